//! Endless seeded problems that get harder as the learner gets them right.

use one_coin_core::ladder::Ladder;
use yew::prelude::*;

use super::controls::{button, main_button, menu};
use super::question::{Figure, Posed, Question, QuestionAction};
use crate::activity::{Activity, Effects, Preset, Sender, Setup};
use crate::progress::{Attempt, Mark, Record};
use crate::text::Text;

/// Which problem to make. The same values must give the same problem in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    pub seed: u32,
    pub index: u32,
    pub level: u32,
    /// The place of the problem's kind in [`Syllabus::topics`].
    pub topic: usize,
    /// The learner chose no topic, so `topic` is just the next in turn.
    pub is_mixed: bool,
}

/// Declares a [`Practice`].
pub trait Syllabus: 'static {
    const ID: &str;
    const LEVELS: u32;
    type Figure: Figure;

    fn topics() -> Vec<Text>;
    fn pose(draw: Draw) -> Posed<Self::Figure>;
}

pub enum PracticeAction<Gesture> {
    Figure(Gesture),
    Question(QuestionAction),
    /// 0 is every topic in turn.
    Topic(usize),
    Next,
}

pub struct Practice<S: Syllabus> {
    figure: S::Figure,
    question: Question,
    place: Place,
    solved: u32,
}

#[derive(Clone, Copy)]
struct Place {
    seed: u32,
    index: u32,
    ladder: Ladder,
    topic_choice: usize,
}

impl Place {
    fn draw(self, topics: usize) -> Draw {
        let topic = self.topic_choice.checked_sub(1).unwrap_or(self.index as usize) % topics;
        Draw { seed: self.seed, index: self.index, level: self.ladder.level(), topic, is_mixed: self.topic_choice == 0 }
    }
}

impl<S: Syllabus> Practice<S> {
    fn move_on(&mut self) {
        let attempts = self.question.attempts();
        if attempts.iter().all(|attempt| attempt.mark == Mark::Correct && attempt.misses == 0) {
            self.place.ladder = self.place.ladder.climb(S::LEVELS);
        } else if attempts.iter().any(|attempt| matches!(attempt.mark, Mark::Wrong | Mark::Revealed)) {
            self.place.ladder = self.place.ladder.slip();
        }
        self.place.index = self.place.index.wrapping_add(1);
        let (figure, question) = S::pose(self.place.draw(S::topics().len())).asked(S::ID, &[]);
        self.figure.give_way(figure);
        self.question = question;
    }
}

impl<S: Syllabus> Activity for Practice<S> {
    const ID: &str = S::ID;
    /// One for each of the first problems solved.
    const POINTS: u8 = 5;
    type Action = PracticeAction<<S::Figure as Figure>::Gesture>;

    fn start(setup: &mut Setup) -> Self {
        let topics = S::topics().len();
        let (place, attempts) = match setup.record.state[..] {
            [seed, index, rung, topic, ref attempts @ ..] if seed == setup.seed => {
                let ladder = Ladder { rung }.within(S::LEVELS);
                (Place { seed, index, ladder, topic_choice: (topic as usize).min(topics) }, attempts)
            }
            _ => (Place { seed: setup.seed, index: 0, ladder: Ladder::default(), topic_choice: 0 }, &[][..]),
        };
        let attempts: Vec<Attempt> = attempts.iter().map(|&number| Attempt::unpacked(number)).collect();
        let (figure, question) = S::pose(place.draw(topics)).asked(S::ID, &attempts);
        Self { figure, question, place, solved: setup.record.count }
    }

    fn reduce(&mut self, action: Self::Action, effects: &mut Effects) {
        match action {
            PracticeAction::Figure(gesture) => self.figure.follow(gesture, &mut self.question, effects),
            PracticeAction::Question(action) => {
                let was_solved = self.question.overall() == Mark::Correct;
                self.question.reduce(action, effects);
                self.solved =
                    self.solved.saturating_add((!was_solved && self.question.overall() == Mark::Correct).into());
            }
            PracticeAction::Topic(choice) => {
                self.place.topic_choice = choice;
                self.move_on();
            }
            PracticeAction::Next => {
                self.move_on();
                effects.announce(t!("practice.dealt"));
                effects.focus(".part input");
            }
        }
    }

    fn view(&self, send: &Sender<Self::Action>) -> Html {
        let topics = [vec![t!("practice.mixed")], S::topics()].concat();
        let (level, levels, solved) = (self.place.ladder.level() + 1, S::LEVELS, self.solved);
        let on_next = send.with(|()| PracticeAction::Next);
        let is_finished = self.question.overall() >= Mark::Revealed;
        html! {
            <>
                <div class="controls spread">
                    { menu(t!("practice.topic"), topics, self.place.topic_choice, send.with(PracticeAction::Topic)) }
                    <p class="aside">{ t!("practice.standing", level, levels, solved) }</p>
                </div>
                <div class="pair">
                    <div>{ self.figure.draw(&self.question, &send.with(PracticeAction::Figure)) }</div>
                    <div class="stack">
                        { self.question.view(&send.with(PracticeAction::Question)) }
                        <div class="controls">
                            { if is_finished { main_button(t!("practice.next"), on_next) } else { button(t!("practice.skip"), on_next) } }
                        </div>
                    </div>
                </div>
            </>
        }
    }

    fn save(&self, record: &mut Record) {
        let Place { seed, index, ladder, topic_choice } = self.place;
        record.state = vec![seed, index, ladder.rung, topic_choice as u32];
        record.state.extend(self.question.attempts().iter().map(Attempt::packed));
        record.count = self.solved;
        (0..Self::POINTS).for_each(|part| record.earn(part.into(), self.solved > part.into()));
    }

    fn preset(&self) -> Preset {
        Preset::default().with("seed", &self.place.seed)
    }
}

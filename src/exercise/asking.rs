//! Runs any exercise as an activity. Fixed questions, rounds and practice differ only in their supply.

use one_coin_core::classroom::AIDS;
use one_coin_core::exercise::{AnyExercise, Exercise, Source, Supply};
use one_coin_core::ladder::Ladder;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::figure::{Controls, Figure};
use super::question::{Drafts, Question, QuestionAction};
use super::sheet::Sheet;
use super::view::PartView;
use crate::activity::{Activity, Common, Effects, Sender, Setting, Setup, Spec};
use crate::link::Preset;
use crate::progress::Mark;
use crate::text::label;
use crate::widgets::controls::{button, main_button, menu};

/// The activity that asks `exercise` beside the figure `F`, which must be for its kind of task.
pub fn asked_beside<F: Figure>(exercise: &'static dyn AnyExercise) -> Spec {
    let Some(exercise) = exercise.of_kind() else { panic!("an exercise has a figure for another kind of task") };
    let spec = Spec::new(exercise.id, move |setup, saved| Asking::<F>::start(exercise, setup, saved));
    let is_seeded = !matches!(exercise.supply, Supply::Fixed);
    Spec { points: exercise.points, is_seeded, resumes_presets: true, ..spec }
}

enum Action<Gesture> {
    Figure(Gesture),
    Question(QuestionAction),
    Topic(usize),
    Next,
}

/// The learner's place in practice.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Standing {
    ladder: Ladder,
    /// 0 is every topic in turn.
    topic_choice: usize,
}

#[derive(Default, Serialize, Deserialize)]
struct Saved<F> {
    source: Source,
    standing: Standing,
    figure: F,
    drafts: Drafts,
}

struct Asking<F: Figure> {
    sheet: Sheet<F::Task>,
    figure: F,
    standing: Standing,
}

impl Standing {
    /// In practice, sets the topic and the level.
    fn aim(self, supply: Supply, source: Source) -> Source {
        let Supply::Practice { topics, levels, mixed } = supply else { return source };
        let chosen = (0..topics.len() as u8).find(|&topic| usize::from(topic) + 1 == self.topic_choice);
        Source {
            topic: chosen.unwrap_or(mixed(source.number)),
            level: self.ladder.within(levels).level() as u8,
            ..source
        }
    }

    /// Up a rung for a problem solved at once, and down one for a problem left wrong or shown.
    fn leave(&mut self, supply: Supply, question: &Question) {
        let Supply::Practice { levels, .. } = supply else { return };
        let attempts = || (0..question.parts.len()).map(|index| question.attempt(index));
        if attempts().all(|attempt| attempt.mark == Mark::Correct && attempt.misses == 0) {
            self.ladder = self.ladder.climb(levels);
        } else if attempts().any(|attempt| matches!(attempt.mark, Mark::Wrong | Mark::Revealed)) {
            self.ladder = self.ladder.slip();
        }
    }

    /// What comes before a practice problem, and what comes after it.
    fn view(
        self,
        supply: Supply,
        question: &Question,
        on_topic: Callback<usize>,
        on_next: Callback<()>,
    ) -> (Html, Html) {
        let (Supply::Practice { topics, levels, .. }, Setting::Lesson) = (supply, question.setting) else {
            return Default::default();
        };
        let names = topics.iter().map(|topic| label(&format!("{}.topic.{topic}", question.id), &[]));
        let names = [t!("practice.mixed")].into_iter().chain(names).collect();
        let (level, solved) = (question.source.level.saturating_add(1), question.solved());
        let header = html! {
            <div class="controls spread">
                { menu(t!("practice.topic"), names, self.topic_choice, on_topic) }
                <p class="aside">{ t!("practice.standing", level, levels, solved) }</p>
            </div>
        };
        let next = match question.overall().is_finished() {
            true => main_button(t!("practice.next"), on_next),
            false => button(t!("practice.skip"), on_next),
        };
        (header, html! { <div class="controls">{ next }</div> })
    }
}

/// Whether a link whose first problem is `first` still opens as it says on the problem `saved`.
fn keeps_to(first: &Source, saved: &Source) -> bool {
    first == saved || first.preset.is_empty() && (first.topic, first.level) == (saved.topic, saved.level)
}

impl<F: Figure> Asking<F> {
    fn start(exercise: &'static Exercise<F::Task>, setup: &mut Setup, saved: Option<Saved<F>>) -> Self {
        let is_fixed = matches!(exercise.supply, Supply::Fixed);
        let seed = if is_fixed { 0 } else { setup.seed };
        let mut first = Standing::default().aim(exercise.supply, Source { seed, ..Source::default() });
        // A round whose preset is at fault has no problem, and opens as its link would.
        let assigned = setup.assigned.clone().filter(|assigned| !exercise.parts(&assigned.source).is_empty());
        match &assigned {
            Some(assigned) => first = assigned.source.clone(),
            None => F::open(&mut first, setup),
        }
        let setting = assigned.map(|assigned| assigned.setting).unwrap_or_default();
        let is_usable = |Saved { source, .. }: &Saved<F>| {
            *source == first
                || !is_fixed
                    && setting == Setting::Lesson
                    && (!setup.has_preset() || keeps_to(&first, source))
                    && !exercise.parts(source).is_empty()
        };
        let figure = F::with_aids(&Vec::from_iter(setup.param(AIDS).unwrap_or_default().split(',')));
        let Saved { source, standing, figure, drafts } =
            saved.filter(is_usable).unwrap_or_else(|| Saved { source: first.clone(), figure, ..Saved::default() });
        let mut sheet = Sheet::new(exercise, source, setting, F::reword);
        (sheet.question.drafts, sheet.question.shows_answers) = (drafts, setup.shows_answers);
        Self { sheet, figure, standing }
    }

    fn move_on(&mut self) {
        let supply = self.sheet.exercise.supply;
        self.standing.leave(supply, &self.sheet.question);
        self.sheet.deal(self.standing.aim(supply, self.sheet.source().next()));
    }
}

impl<F: Figure> Activity for Asking<F> {
    type Action = Action<F::Gesture>;
    type Saved = Saved<F>;

    fn reduce(&mut self, action: Self::Action, effects: &mut Effects<Self::Action>) {
        let source = self.sheet.source().clone();
        match action {
            Action::Figure(gesture) => {
                self.figure.follow(gesture, &mut self.sheet, &mut effects.within(Action::Figure))
            }
            Action::Question(action) => match (F::lock(&self.sheet), &action) {
                (Some(refusal), QuestionAction::Show(_)) => effects.announce(refusal),
                _ => self.sheet.question.reduce(action, effects),
            },
            Action::Topic(choice) => {
                self.standing.topic_choice = choice;
                self.move_on();
            }
            Action::Next => {
                self.move_on();
                if matches!(self.sheet.exercise.supply, Supply::Practice { .. }) {
                    effects.focus(".part input");
                }
            }
        }
        if *self.sheet.source() != source {
            effects.is_new_problem = true;
            self.figure.begin(&self.sheet, &mut effects.within(Action::Figure));
        }
    }

    fn view(&self, send: &Sender<Self::Action>) -> Html {
        let (sheet, question, on_next) = (&self.sheet, &self.sheet.question, send.with(|()| Action::Next));
        let (header, footer) =
            self.standing.view(sheet.exercise.supply, question, send.with(Action::Topic), on_next.clone());
        let tappable =
            Some(question.active()).filter(|&index| F::takes_taps(sheet) && !question.mark(index).is_finished());
        let parts = PartView { send: send.with(Action::Question), tappable, lock: F::lock(sheet) };
        let controls = Controls { send: send.within(Action::Figure), parts, on_next, footer };
        html! { <>{ header }{ self.figure.view(sheet, &controls) }</> }
    }

    fn saved(&self) -> Saved<F> {
        let Question { source, drafts, .. } = &self.sheet.question;
        Saved { source: source.clone(), standing: self.standing, figure: self.figure.clone(), drafts: drafts.clone() }
    }

    fn follow(&mut self, common: &Common, _: &mut Effects<Self::Action>) {
        self.sheet.question.record.clone_from(common.record);
    }

    fn is_being_typed_in(&self) -> bool {
        self.sheet.question.is_typed_here && self.sheet.question.has_drafts()
    }

    fn preset(&self) -> Preset {
        let (mut preset, aids) = (F::preset(&self.sheet), self.figure.switched_aids().join(","));
        preset.0.extend((!aids.is_empty()).then_some((AIDS, aids)));
        match (preset, self.sheet.source().seed) {
            (preset, _)
                if self.sheet.parts.is_empty()
                    || !self.sheet.source().preset.is_empty()
                    || matches!(self.sheet.exercise.supply, Supply::Fixed) =>
            {
                preset
            }
            (preset, seed) => preset.with("seed", &seed),
        }
    }
}

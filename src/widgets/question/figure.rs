//! A question beside a figure on which the learner can give the answer.

use std::convert::Infallible;

use yew::prelude::*;

use super::{Part, Question, QuestionAction};
use crate::activity::{Activity, Effects, Sender, Setup};
use crate::progress::{Attempt, Record};

/// A lesson's board or grid, as the companion of a question.
pub trait Figure: Sized + 'static {
    /// What the learner can do on it.
    type Gesture: 'static;
    /// The classes of the element that holds the figure and the question.
    const LAYOUT: &str = "pair";

    fn follow(&mut self, gesture: Self::Gesture, question: &mut Question, effects: &mut Effects);

    fn draw(&self, question: &Question, send: &Callback<Self::Gesture>) -> Html;

    /// Gives way to the next problem's figure, which may inherit settings.
    fn give_way(&mut self, next: Self) {
        *self = next;
    }
}

/// For problems that need no figure.
impl Figure for () {
    type Gesture = Infallible;

    fn follow(&mut self, _: Infallible, _: &mut Question, _: &mut Effects) {}

    fn draw(&self, _: &Question, _: &Callback<Infallible>) -> Html {
        Html::default()
    }
}

/// A problem, ready to be asked.
pub struct Posed<F> {
    pub figure: F,
    pub parts: Vec<Part>,
    /// See [`Question::picked_on_board`].
    pub pickable: u8,
}

impl<F> Posed<F> {
    pub fn new(figure: F, parts: Vec<Part>) -> Self {
        Self { figure, parts, pickable: 0 }
    }

    pub fn asked(self, id: &'static str, saved: &[Attempt]) -> (F, Question) {
        (self.figure, Question::new(id, self.parts, saved).picked_on_board(self.pickable))
    }
}

/// Declares a [`FigureQuiz`].
pub trait FigureSheet: 'static {
    const ID: &str;
    /// The number of parts.
    const POINTS: u8;
    type Figure: Figure;

    fn pose() -> Posed<Self::Figure>;
}

pub enum FigureAction<Gesture> {
    Figure(Gesture),
    Question(QuestionAction),
}

/// An activity that is one fixed problem.
pub struct FigureQuiz<Sheet: FigureSheet>(Sheet::Figure, Question);

/// Generic in the figure alone, so that a bundle holds it once for all its sheets.
fn side_by_side<F: Figure>(figure: &F, question: &Question, send: &Sender<FigureAction<F::Gesture>>) -> Html {
    html! {
        <div class={F::LAYOUT}>
            { figure.draw(question, &send.with(FigureAction::Figure)) }
            <div class="stack">{ question.view(&send.with(FigureAction::Question)) }</div>
        </div>
    }
}

impl<Sheet: FigureSheet> Activity for FigureQuiz<Sheet> {
    const ID: &str = Sheet::ID;
    const POINTS: u8 = Sheet::POINTS;
    type Action = FigureAction<<Sheet::Figure as Figure>::Gesture>;

    fn start(setup: &mut Setup) -> Self {
        let (figure, question) = Sheet::pose().asked(Self::ID, &setup.record.parts);
        Self(figure, question)
    }

    fn reduce(&mut self, action: Self::Action, effects: &mut Effects) {
        match action {
            FigureAction::Figure(gesture) => self.0.follow(gesture, &mut self.1, effects),
            FigureAction::Question(action) => self.1.reduce(action, effects),
        }
    }

    fn view(&self, send: &Sender<Self::Action>) -> Html {
        side_by_side(&self.0, &self.1, send)
    }

    fn save(&self, record: &mut Record) {
        self.1.save(record);
    }
}

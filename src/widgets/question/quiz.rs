//! An activity that is one question, answered in its fields alone.

use std::marker::PhantomData;

use yew::{Callback, Html};

use super::{Part, Question, QuestionAction};
use crate::activity::{Activity, Effects, Sender, Setup};
use crate::progress::Record;

/// Declares a [`Quiz`].
pub trait QuizSheet: 'static {
    const ID: &str;
    /// The number of parts.
    const POINTS: u8;

    fn parts() -> Vec<Part>;

    /// A sheet can set pictures around its question.
    fn view(question: &Question, send: &Callback<QuestionAction>) -> Html {
        question.view(send)
    }
}

pub struct Quiz<Sheet>(Question, PhantomData<Sheet>);

impl<Sheet: QuizSheet> Activity for Quiz<Sheet> {
    const ID: &str = Sheet::ID;
    const POINTS: u8 = Sheet::POINTS;
    type Action = QuestionAction;

    fn start(setup: &mut Setup) -> Self {
        Self(Question::new(Self::ID, Sheet::parts(), &setup.record.parts), PhantomData)
    }

    fn reduce(&mut self, action: QuestionAction, effects: &mut Effects) {
        self.0.reduce(action, effects);
    }

    fn view(&self, send: &Sender<QuestionAction>) -> Html {
        Sheet::view(&self.0, &send.with(std::convert::identity))
    }

    fn save(&self, record: &mut Record) {
        self.0.save(record);
    }
}

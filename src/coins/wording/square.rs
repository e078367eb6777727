//! How an answer that is a square is asked for, read back and refused.

use one_coin_core::answer::{Base, Marked, Notation, Reading};
use one_coin_core::coins::Problem;
use one_coin_core::exercise::{Answer, Unread};
use one_coin_core::grammar;

use super::feedback::explain_slip;
use super::phrases::label;
use super::prompts::wording;
use crate::prelude::*;

impl Worded for Problem {
    fn wording(&self) -> Wording {
        wording(self)
    }

    fn explain(&self, wrong: &Answer, misses: u8) -> Text {
        let &Answer::Number(given) = wrong else { return Text::default() };
        let Marked::Mistake(slip) = self.mark(given) else { return Text::default() };
        explain_slip(self, slip, given, misses)
    }

    fn written(&self, answer: &Answer) -> Text {
        match (answer, self.notation()) {
            (Answer::Number(square), Notation::Only(Base::Binary)) => {
                Text::code(&format!("{square:00$b}", usize::from(self.board.size().width())))
            }
            (Answer::Number(square), _) => Text::of(square),
            _ => Text::default(),
        }
    }

    fn read_as(&self, answer: &Answer) -> Text {
        if let &Answer::Number(value) = answer { reading(self, value, Base::Decimal) } else { Text::default() }
    }

    fn reading(&self, text: &str) -> Option<Text> {
        let read = grammar::square(text, self.board.size(), self.notation(), lexicon()).ok()?;
        Some(reading(self, read.value, read.base))
    }

    fn refusal(&self, cause: &Unread, _: &str) -> Text {
        match cause {
            Unread::TwoSquares { decimal, .. } => t!("coins.ask.which", digits = Text::code(decimal)),
            Unread::OffTheBoard(_) => t!("coins.too-large").then(expected(self)),
            _ => unclear(cause).then(expected(self)),
        }
    }

    fn meanings(&self, text: &str) -> Vec<(Text, Answer)> {
        let read = grammar::square(text, self.board.size(), self.notation(), lexicon());
        let Ok(Reading { value: decimal, other: Some(binary), .. }) = read else { return Vec::new() };
        vec![
            (t!("coins.ask.decimal", value = decimal), Answer::Number(decimal)),
            (t!("coins.ask.binary", digits = decimal, value = binary), Answer::Number(binary)),
        ]
    }
}

fn expected(problem: &Problem) -> Text {
    let (last, width) = (problem.board.size().last(), problem.board.size().width());
    match problem.notation() {
        Notation::Either => t!("coins.expect.either", last, width),
        Notation::Only(Base::Binary) => t!("coins.expect.binary", width),
        Notation::Only(Base::Decimal) => t!("coins.expect.decimal", last),
    }
}

fn reading(problem: &Problem, value: u32, base: Base) -> Text {
    let size = problem.board.size();
    match (size.square(value), problem.notation(), base) {
        // Showing the other base would do a conversion's work for the learner.
        (Some(square), Notation::Only(Base::Binary), _) => t!("coins.reading.label", label = label(size, square)),
        (None, Notation::Only(Base::Binary), _) => expected(problem),
        (None, ..) => t!("coins.reading.past-the-end", value, last = size.last()),
        (Some(_), Notation::Only(Base::Decimal), _) => t!("coins.reading.number", value),
        (Some(square), _, Base::Binary) => t!("coins.reading.binary", value, label = label(size, square)),
        (Some(square), _, Base::Decimal) => t!("coins.reading.decimal", value, label = label(size, square)),
    }
}

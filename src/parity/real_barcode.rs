//! Checks any barcode that the learner finds, and shows the working.

use one_coin_core::grammar::{self, Unclear};
use one_coin_core::parity::barcode::{check_digit, terms, weighted_sum};

use crate::prelude::*;

pub fn spec() -> Spec {
    Spec::new("parity-real-barcode", |_, saved| RealBarcode(saved.unwrap_or_else(|| "978 0 14 103614 4".into())))
}

struct RealBarcode(String);

impl RealBarcode {
    /// The working, or why there is none.
    fn verdict(&self) -> (Tone, Text) {
        let expect = t!("parity.barcode.expect");
        let digits = match grammar::barcode(&self.0, lexicon()) {
            Ok(digits) => digits,
            Err(Unclear::Length(count)) => return (Tone::Plain, t!("answer.length", count).then(expect)),
            Err(_) => return (Tone::Plain, expect),
        };
        let (opening, printed) = (&digits[..digits.len() - 1], digits[digits.len() - 1]);
        let (sum, check) = (weighted_sum(opening), check_digit(opening));
        let working = t!("parity.barcode.working", terms = Text::join(terms(opening), " + "), sum, check);
        match check == printed {
            true => (Tone::Good, working.then(t!("parity.barcode.fits"))),
            false => (Tone::Bad, working.then(t!("parity.barcode.misfits", printed))),
        }
    }
}

impl Activity for RealBarcode {
    type Action = String;
    type Saved = String;

    fn reduce(&mut self, typed: String, effects: &mut Effects<String>) {
        self.0 = typed;
        if let (Tone::Good | Tone::Bad, words) = self.verdict() {
            effects.announce(words);
        }
    }

    fn view(&self, send: &Sender<String>) -> Html {
        let (tone, words) = self.verdict();
        html! { <>{ text_field(t!("parity.barcode.own"), &self.0, send.0.clone()) }{ result(note(tone, words)) }</> }
    }

    fn saved(&self) -> String {
        self.0.clone()
    }
}

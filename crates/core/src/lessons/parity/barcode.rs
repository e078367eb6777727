//! Working out a barcode's check digit.

use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use crate::exercise::{Answer, Exercise, Part, Task, Unread};
use crate::grammar::{self, Lexicon};
use crate::parity::barcode::{check_digit, weighted_sum};

/// The digits before the check that is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Barcode(pub [u8; 7]);

impl Task for Barcode {
    fn read(&self, text: &str, words: Lexicon) -> Result<Answer, Unread> {
        Ok(Answer::Number(grammar::check_digit(text, &self.0, words)?))
    }

    fn solution(&self) -> Answer {
        Answer::Number(check_digit(&self.0).into())
    }

    fn slip(&self, wrong: &Answer) -> Option<&'static str> {
        let (sum, plain_sum) = (weighted_sum(&self.0), self.0.into_iter().map(u32::from).sum::<u32>());
        let slips = [(sum, "whole-sum"), (sum % 10, "last-digit"), ((10 - plain_sum % 10) % 10, "not-tripled")];
        slips.into_iter().find(|slip| Answer::Number(slip.0) == *wrong).map(|slip| slip.1)
    }
}

/// One short barcode.
pub const EXERCISE: Exercise<Barcode> = Exercise::fixed("parity-barcode", 1, |_| parts([2, 0, 1, 2, 3, 0, 1]))
    .with_twin(|rng| parts([(); 7].map(|()| rng.below(6) as u8)));

fn parts(digits: [u8; 7]) -> Vec<Part<Barcode>> {
    let (sum, check) = (weighted_sum(&digits), check_digit(&digits));
    let part = Part::new(1, "check", Barcode(digits)).fact("digits", &digits.map(|digit| digit.to_string()).join(" "));
    vec![part.fact("sum", &sum).fact("check", &check).fact("total", &(sum + u32::from(check)))]
}

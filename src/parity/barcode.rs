//! Working out a barcode's check digit.

use one_coin_core::parity::barcode::{check_digit, weighted_sum};

use crate::text::Text;
use crate::widgets::question::{Part, QuizSheet};

const DIGITS: [u8; 7] = [2, 0, 1, 2, 3, 0, 1];

pub struct Barcode;

impl QuizSheet for Barcode {
    const ID: &str = "parity-barcode";
    const POINTS: u8 = 1;

    fn parts() -> Vec<Part> {
        let (sum, check) = (weighted_sum(&DIGITS), check_digit(&DIGITS));
        let plain_sum: u32 = DIGITS.iter().copied().map(u32::from).sum();
        let slips = vec![
            (sum, t!("parity.barcode.whole-sum")),
            (sum % 10, t!("parity.barcode.last-digit")),
            (10 - plain_sum % 10, t!("parity.barcode.not-tripled")),
        ];
        let part = Part::count(
            t!("parity.barcode.prompt", digits = Text::join(DIGITS, " ")),
            check.into(),
            slips,
            t!("parity.barcode.other"),
            vec![t!("parity.barcode.hint"), t!("parity.barcode.hint-sum", sum)],
            t!("parity.barcode.solution", sum, check, total = sum + u32::from(check)),
        );
        let marker = Box::new(move |text: &str, misses| part.marker.mark(without_opening(text), misses));
        vec![Part { marker, ..part }]
    }
}

/// The last digit alone, if `text` is the whole barcode.
fn without_opening(text: &str) -> &str {
    let rest = DIGITS.iter().try_fold(text, |rest, &digit| rest.trim_start().strip_prefix(char::from(b'0' + digit)));
    rest.filter(|rest| !rest.trim().is_empty()).unwrap_or(text)
}

//! A checksum, and two flips that cancel in it.

use crate::exercise::{Count, Exercise, Part, Point};
use crate::parity::scheme::checksum;

/// The bytes of each part: as they were sent, and after two flips.
pub const SUMMED_BYTES: [[u8; 3]; 2] = [[200, 90, 100], [232, 90, 68]];

/// Its sum passes 256 once.
pub const CHECKSUM: Exercise<Count> = Exercise::fixed("parity-checksum-quiz", 0, |_| {
    let (total, left) = (SUMMED_BYTES[0].into_iter().map(u32::from).sum(), checksum(&SUMMED_BYTES[0]).into());
    let parts = [
        Part::count(1, "checksum", left, &[(total, "whole-sum"), (256 - left, "topped-up")]),
        Part::choice(2, "cancelling", &["noticed", "missed"], "missed"),
    ];
    let quoting = |(part, [first, second, third]): (Part<Count>, [u8; 3])| {
        let part = part.fact("first", &first).fact("second", &second).fact("third", &third);
        part.fact("total", &total).fact("checksum", &left).earning(Point::None)
    };
    parts.into_iter().zip(SUMMED_BYTES).map(quoting).collect()
});

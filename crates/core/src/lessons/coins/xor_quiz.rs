//! XOR by hand, and by its rules.

use alloc::vec;

use crate::coins::{Problem, Size, Task};
use crate::exercise::{Exercise, Part};

/// Two sums to work, and one that cancels.
pub const XOR_QUIZ: Exercise<Problem> = Exercise::fixed("coins-xor-quiz", 3, |_| {
    let xor = |terms: &[u8]| Problem::on_empty(Size::CHESSBOARD, Task::Xor(terms.into()));
    vec![
        Part::new(1, "small", xor(&[6, 3])),
        Part::new(2, "large", xor(&[27, 46])),
        Part::new(3, "cancel", xor(&[19, 44, 19])),
    ]
});

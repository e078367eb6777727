//! XOR by hand, and by its rules.

use alloc::vec;

use crate::coins::{Problem, Size, Task};
use crate::exercise::{Exercise, Part};

/// Two sums to work, and one that cancels.
pub const EXERCISE: Exercise<Problem> = Exercise::fixed("coins-xor-quiz", 3, |_| {
    vec![xor(1, "small", &[6, 3]), xor(2, "large", &[27, 46]), xor(3, "cancel", &[19, 44, 19])]
})
.with_twin(|rng| {
    let mut from = |least: u8| least + rng.below(least.into()) as u8;
    let twice = from(16);
    vec![
        xor(1, "small", &[from(8), from(4)]),
        xor(2, "large", &[from(16), from(32)]),
        xor(3, "pair", &[twice, from(32), twice]),
    ]
});

fn xor(number: u8, key: &'static str, terms: &[u8]) -> Part<Problem> {
    Part::new(number, key, Problem::on_empty(Size::CHESSBOARD, Task::Xor(terms.into())))
}

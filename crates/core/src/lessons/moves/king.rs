//! A first move sent and read: a king's eight steps, in three buzzes.

use alloc::vec;

use super::scenes::{known_move, position};
use crate::exercise::{Exercise, Part};
use crate::grammar::Unit;
use crate::moves::code::Code;
use crate::moves::question::Question;

/// The squares round the king are numbered from 0 in scan order, and a square's pattern is its number.
pub const EXERCISE: Exercise<Question> = Exercise::fixed("moves-king", 2, |_| {
    let position = position("7k/8/8/8/8/8/1K6/8 w");
    let send = Question::Encode { chess_move: known_move(&position, "Ka2"), position, code: Code::ListCeil };
    vec![
        Part::new(1, "send", send).fact("square", &3),
        Part::count(2, "read", 6, &[Unit::Squares], &[(110, "copied")]).fact("square", &6).fact("buzzes", &"110"),
    ]
});

//! A position whose knight looks free to move, and is not.

use alloc::vec;
use alloc::vec::Vec;

use shakmaty::{Chess, Move};

use super::scenes::{known_move, position};
use crate::exercise::{Exercise, Part};
use crate::moves::code::Code;
use crate::moves::practice::{LEVELS, scene};
use crate::moves::question::Question;
use crate::moves::scan::legal_moves;

pub const EXERCISE: Exercise<Question> = Exercise::fixed("moves-quiz-pinned", 3, |_| {
    let position = position("4r2k/8/8/8/4N3/8/P6P/4K3 w");
    let [numbered, sent] = ["h3", "Kf2"].map(|text| known_move(&position, text));
    parts(position, numbered, sent)
})
.with_twin(|rng| {
    let (position, numbered) = scene(rng, LEVELS - 1);
    let others = Vec::from_iter(legal_moves(&position).into_iter().filter(|&other| other != numbered));
    let sent = rng.pick(&others).copied().unwrap_or(numbered);
    parts(position, numbered, sent)
});

fn parts(position: Chess, numbered: Move, sent: Move) -> Vec<Part<Question>> {
    vec![
        Part::new(1, "count", Question::CountMoves { position: position.clone(), from: None }),
        Part::new(2, "number", Question::MoveNumber { position: position.clone(), chess_move: numbered }),
        Part::new(3, "send", Question::Encode { position, chess_move: sent, code: Code::List }),
    ]
}

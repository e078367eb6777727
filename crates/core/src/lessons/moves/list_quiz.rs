//! The learner runs the scan by hand, for Black.

use alloc::vec;

use super::scenes::{known_move, position};
use crate::exercise::{Exercise, Part};
use crate::moves::practice::scene;
use crate::moves::question::Question;

pub const EXERCISE: Exercise<Question> = Exercise::fixed("moves-list-quiz", 2, |_| {
    let position = position("7k/6p1/8/8/8/8/4K3/n7 b");
    vec![
        Part::new(1, "count", Question::CountMoves { position: position.clone(), from: None }),
        Part::new(2, "number", Question::MoveNumber { chess_move: known_move(&position, "g5"), position }),
    ]
})
.with_twin(|rng| {
    let (position, chess_move) = scene(rng, 4);
    vec![
        Part::new(1, "count", Question::CountMoves { position: position.clone(), from: None }),
        Part::new(2, "number", Question::MoveNumber { position, chess_move }),
    ]
});

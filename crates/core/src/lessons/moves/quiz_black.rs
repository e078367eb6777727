//! Black is to move, and the scan still starts at a8.

use alloc::vec;

use super::scenes::{known_move, position};
use crate::exercise::{Exercise, Part};
use crate::moves::code::Code;
use crate::moves::question::Question;

pub const EXERCISE: Exercise<Question> = Exercise::fixed("moves-quiz-black", 3, |_| {
    let position = position("k7/p7/P7/8/7n/8/2p5/4K3 b");
    let send =
        |text, code| Question::Encode { position: position.clone(), chess_move: known_move(&position, text), code };
    let chess_move = known_move(&position, "Nf5");
    vec![
        Part::new(1, "receive", Question::Decode { position: position.clone(), chess_move, code: Code::List }),
        Part::new(2, "send", send("Ng2", Code::PieceSquare)),
        Part::new(3, "promote", send("c1=N", Code::Squares)),
    ]
});

//! Black is to move, and the scan still starts at a8.

use alloc::vec;
use alloc::vec::Vec;

use shakmaty::{Chess, Color, File, Move, Rank, Role, Square};

use super::scenes::{known_move, position};
use crate::exercise::{Exercise, Part};
use crate::moves::code::Code;
use crate::moves::editor::Editor;
use crate::moves::question::Question;
use crate::moves::scan::legal_moves;
use crate::rng::Rng;

pub const EXERCISE: Exercise<Question> = Exercise::fixed("moves-quiz-black", 3, |_| {
    let position = position("k7/p7/P7/8/7n/8/2p5/4K3 b");
    parts(&position, ["Nf5", "Ng2", "c1=N"].map(|text| known_move(&position, text)))
})
.with_twin(|rng| {
    loop {
        if let Some(parts) = scattered(rng) {
            return parts;
        }
    }
});

fn parts(position: &Chess, [received, sent, promotion]: [Move; 3]) -> Vec<Part<Question>> {
    let send = |chess_move, code| Question::Encode { position: position.clone(), chess_move, code };
    vec![
        Part::new(
            1,
            "receive",
            Question::Decode { position: position.clone(), chess_move: received, code: Code::List },
        ),
        Part::new(2, "send", send(sent, Code::PieceSquare)),
        Part::new(3, "promote", send(promotion, Code::Squares)),
    ]
}

/// The kings, a black knight and a black pawn that can promote, if they make a position.
fn scattered(rng: &mut Rng) -> Option<Vec<Part<Question>>> {
    let mut editor = Editor::empty();
    editor.turn = Color::Black;
    for piece in [Color::Black.knight(), Color::Black.king(), Color::White.king()] {
        editor.set(Square::new(rng.below(64)), Some(piece));
    }
    editor.set(Square::from_coords(File::new(rng.below(8)), Rank::Second), Some(Color::Black.pawn()));
    let position = editor.position().ok()?;
    let of = |role| Vec::from_iter(legal_moves(&position).into_iter().filter(|listed| listed.role() == role));
    let (mut leaps, promotion) = (of(Role::Knight), *rng.pick(&of(Role::Pawn))?);
    rng.shuffle(&mut leaps);
    Some(parts(&position, [leaps.pop()?, leaps.pop()?, promotion]))
}

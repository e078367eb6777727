//! Positions and moves in the form in which they are saved. Unpacking checks them.

use one_coin_core::moves::editor::{Editor, validate};
use one_coin_core::moves::shakmaty::packed::{PackedSetup, PackedUciMove};
use one_coin_core::moves::shakmaty::uci::UciMove;
use one_coin_core::moves::shakmaty::{Chess, EnPassantMode, Move, Position};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PackedPosition(Vec<u8>);

impl PackedPosition {
    pub fn of(position: &Chess) -> Self {
        let packed = PackedSetup::pack_standard(&position.to_setup(EnPassantMode::Legal));
        Self(packed.map(|packed| packed.as_bytes().into()).unwrap_or_default())
    }

    pub fn of_editor(editor: &Editor) -> Self {
        Self(PackedSetup::pack_board(&editor.board).as_bytes().into())
    }

    pub fn position(&self) -> Option<Chess> {
        validate(PackedSetup::try_from_bytes(&self.0).ok()?.unpack_standard().ok()?).ok()
    }

    /// The pieces, which need not make a position.
    pub fn editor(&self) -> Option<Editor> {
        let mut editor = Editor::empty();
        editor.board = PackedSetup::try_from_bytes(&self.0).ok()?.unpack_board().ok()?;
        Some(editor)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PackedMoves(Vec<[u8; PackedUciMove::BYTES]>);

impl PackedMoves {
    pub fn of(moves: &[Move]) -> Self {
        Self(moves.iter().map(|&played| PackedUciMove::pack(UciMove::from_standard(played)).to_bytes()).collect())
    }

    /// The moves, if each is legal in turn from `start`.
    pub fn played_from(&self, start: &Chess) -> Option<Vec<Move>> {
        let mut position = start.clone();
        let play = |&bytes| {
            let played = PackedUciMove::from_bytes(bytes).unpack().to_move(&position).ok()?;
            position.play_unchecked(played);
            Some(played)
        };
        self.0.iter().map(play).collect()
    }
}

//! Positions and moves in the form in which they are saved. Unpacking checks them.

use std::num::NonZeroU32;

use one_coin_core::moves::editor::{Editor, validate};
use one_coin_core::moves::shakmaty::packed::{PackedSetup, PackedUciMove};
use one_coin_core::moves::shakmaty::uci::UciMove;
use one_coin_core::moves::shakmaty::{Board, Chess, Color, EnPassantMode, Move, Position, Role, Setup, Square};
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
        validate(self.version_1().or_else(|| PackedSetup::try_from_bytes(&self.0).ok()?.unpack_standard().ok())?).ok()
    }

    /// The pieces, which need not make a position.
    pub fn editor(&self) -> Option<Editor> {
        let mut editor = Editor::empty();
        editor.board = match self.version_1() {
            Some(setup) => setup.board,
            None => PackedSetup::try_from_bytes(&self.0).ok()?.unpack_board().ok()?,
        };
        Some(editor)
    }

    /// Version 1 had eleven numbers, which is longer than anything that is packed now. There is one for each rank, at
    /// 4 bits a square: 0 for none, 1 to 6 for White's pawn to king, 9 to 14 for Black's. Then come the rights and FEN's
    /// two counters. From the lowest bit, the rights are: Black to move, castling in each corner, and the en passant
    /// square, or 0 for none.
    fn version_1(&self) -> Option<Setup> {
        let numbers = <[[u8; 4]; 11]>::try_from(self.0.as_chunks::<4>().0).ok()?.map(u32::from_le_bytes);
        let ([.., rights, halfmoves, fullmoves], mut board) = (numbers, Board::empty());
        for (index, square) in Square::ALL.into_iter().enumerate() {
            let nibble = numbers[index / 8] >> (index % 8 * 4) & 15;
            if let Ok(role) = Role::try_from(nibble & 7) {
                board.set_piece_at(square, role.of(Color::from_white(nibble < 8)));
            }
        }
        let corners = [Square::A1, Square::H1, Square::A8, Square::H8].into_iter().zip(1..);
        Some(Setup {
            board,
            turn: Color::from_white(rights & 1 == 0),
            castling_rights: corners.filter(|(_, bit)| rights >> bit & 1 == 1).map(|(corner, _)| corner).collect(),
            ep_square: Square::try_from(rights >> 5).ok().filter(|&square| square != Square::A1),
            halfmoves,
            fullmoves: NonZeroU32::new(fullmoves)?,
            ..Setup::empty()
        })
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

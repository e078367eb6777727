//! A version 1 state's numbers, as the opening fields of that activity's state in version 2.

use std::num::NonZeroU32;

use one_coin_core::coins::{Board, Size};
use one_coin_core::moves::shakmaty::packed::PackedSetup;
use one_coin_core::moves::shakmaty::{self, Color, Role, Setup, Square};
use one_coin_core::parity::{Grid, Shape};

use super::old_record::OldRecord;
use crate::progress::encoding::to_bytes;

/// A state is its fields one after another, so each is written by itself.
macro_rules! fields {
    ($($field:expr),*) => { [$(to_bytes(&$field)),*].concat() };
}

pub fn state(id: &str, old: &OldRecord) -> Option<Vec<u8>> {
    let numbers = &old.state[..];
    Some(match (id, numbers) {
        ("coins-demo", &[target, ref coins @ ..]) => fields![board(coins)?, target as u8, old.count],
        ("coins-two" | "coins-cube" | "coins-cube-skip" | "moves-stream", &[number, ..]) => fields![number],
        ("coins-guess", &[guess, ..]) => fields![Some(guess as u8)],
        ("coins-labels", &[square, ..]) => fields![square as u8],
        ("coins-xor", &[first, second, ..]) => fields![first as u8, second as u8],
        ("coins-table", _) => fields![board(numbers)?],
        ("coins-checks", _) => fields![board(numbers)?, Some(board(numbers)?.size().width() - 1)],
        ("coins-any-size", &[squares, ..]) => fields![squares.to_string()],
        ("coins-friend", &[stage, target, choice, ref coins @ ..]) => {
            let board = board(coins)?;
            fields![board, stage % 6, board.size().square(target), board.size().square(choice)]
        }
        ("coins-sandbox", &[target, numbering, ref coins @ ..]) => fields![board(coins)?, target as u8, numbering],
        ("coins-kit", &[seed, copies, size, ..]) => fields![size, seed, copies],
        ("parity-kit", &[seed, copies, rows, columns, kinds, starter, ..]) => {
            fields![Shape::nearest(rows, columns), kinds, starter, seed, copies]
        }
        ("parity-make", &[erased, ref words @ ..]) => {
            let message = Grid::from_words(words)?;
            fields![message, erased.checked_sub(1).and_then(|number| message.shape().place(number as u8))]
        }
        ("parity-sandbox", _) => fields![Grid::from_words(numbers)?],
        ("moves-build", _) => fields![PackedSetup::pack_board(&pieces(numbers)?).as_bytes(), old.count],
        ("moves-encoder", _) => {
            let chosen = numbers.get(11).and_then(|number| number.checked_sub(1)).map(|place| place as u8);
            fields![PackedSetup::pack_standard(&position(numbers)?).ok()?.as_bytes(), chosen]
        }
        ("moves-fit" | "moves-surprise" | "moves-duel", &[first, second, third, ..]) => fields![first, second, third],
        ("moves-entropy", &[first, second, third, fourth, ..]) => fields![first, second, third, fourth],
        ("moves-huffman", [_, ..]) => fields![numbers.as_chunks::<2>().0],
        // A pattern had a 1 before it, which kept its leading zeros.
        ("moves-repair", _) => numbers.first_chunk::<4>()?.map(|word| to_bytes(&&format!("{word:b}")[1..])).concat(),
        _ => return None,
    })
}

fn board(numbers: &[u32]) -> Option<Board> {
    let (&squares, words) = numbers.split_first()?;
    Some(Board::from_words(Size::new(squares)?, words))
}

/// A number for each rank, at 4 bits a square: 0 for none, 1 to 6 for White's pawn to king, 9 to 14 for Black's.
fn pieces(numbers: &[u32]) -> Option<shakmaty::Board> {
    let mut board = shakmaty::Board::empty();
    for (index, square) in Square::ALL.into_iter().enumerate() {
        let nibble = numbers.get(index / 8)? >> (index % 8 * 4) & 15;
        if let Ok(role) = Role::try_from(nibble & 7) {
            board.set_piece_at(square, role.of(Color::from_white(nibble < 8)));
        }
    }
    Some(board)
}

/// The pieces, the rights and FEN's two counters. From the lowest bit, the rights are: Black to move, castling
/// in each corner, and the en passant square, or 0 for none.
fn position(numbers: &[u32]) -> Option<Setup> {
    let &[rights, halfmoves, fullmoves] = numbers.get(8..11)? else { return None };
    let corners = [Square::A1, Square::H1, Square::A8, Square::H8].into_iter().zip(1..);
    Some(Setup {
        board: pieces(numbers)?,
        turn: Color::from_white(rights & 1 == 0),
        castling_rights: corners.filter(|(_, bit)| rights >> bit & 1 == 1).map(|(corner, _)| corner).collect(),
        ep_square: Square::try_from(rights >> 5).ok().filter(|&square| square != Square::A1),
        halfmoves,
        fullmoves: NonZeroU32::new(fullmoves)?,
        ..Setup::empty()
    })
}

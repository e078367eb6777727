//! A version 1 state's numbers, as the opening fields of that activity's state in version 2.

use one_coin_core::coins::{Board, Size};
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
        ("moves-build", _) => fields![position(&[numbers.get(..8)?, &[0, 0, 1]].concat())?, old.count],
        ("moves-encoder", _) => {
            let chosen = numbers.get(11).and_then(|number| number.checked_sub(1)).map(|place| place as u8);
            fields![position(numbers)?, chosen]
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

/// The moves lesson reads these numbers itself, so that no other lesson's bundle links the chess library and its GPL.
fn position(numbers: &[u32]) -> Option<Vec<u8>> {
    Some(numbers.get(..11)?.iter().flat_map(|number| number.to_le_bytes()).collect())
}

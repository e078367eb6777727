//! The coin board as a Hamming code: a board that stood for 0 names the one coin that was flipped.
//!
//! ```
//! use one_coin_core::coins::{Board, Size};
//! use one_coin_core::parity::hamming::encode;
//!
//! let sent = encode(Board::with_heads(Size::CHESSBOARD, [3, 10, 36]));
//! assert_eq!(sent.flipped(22).value(), 22);
//! ```

use crate::coins::{Board, Size};

/// The squares that only one check watches, whose coins serve as check digits.
pub fn check_squares(size: Size) -> impl Iterator<Item = u8> {
    (0..size.width()).map(|place| 1 << place)
}

/// The board with its check coins turned so that it stands for 0.
pub fn encode(board: Board) -> Board {
    check_squares(board.size()).filter(|square| board.value() & square != 0).fold(board, Board::flipped)
}

/// What becomes of every pair of flips, with square 0 left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DoubleFlips {
    /// The number of pairs.
    pub total: u32,
    /// The pairs after which the board names a coin that was not flipped.
    pub blame_innocent: u32,
}

/// Tries every pair of flips on a board that stands for 0.
pub fn double_flips(size: Size) -> DoubleFlips {
    let mut tally = DoubleFlips::default();
    for first in 1..=size.last() {
        for second in 1..first {
            let named = Board::tails(size).flipped(first).flipped(second).value();
            tally.total += 1;
            tally.blame_innocent += u32::from(![0, first, second].contains(&named));
        }
    }
    tally
}

/// What the value of a damaged board says about the flips that it suffered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Nothing was flipped.
    Untouched,
    /// Coin 0 alone was flipped, and no check watches it.
    UnwatchedCoin,
    /// One coin was flipped, and the board names it.
    Found,
    /// Several flips cancel, and the board names none.
    Cancelled,
    /// The board names just one of several flips.
    Partly,
    /// The board names a coin that was not flipped.
    Innocent,
}

/// What becomes of the flips of the coins that are heads in `flips`.
pub fn finding(flips: &Board) -> Finding {
    match (flips.head_count(), flips.value()) {
        (0, _) => Finding::Untouched,
        (1, 0) => Finding::UnwatchedCoin,
        (1, _) => Finding::Found,
        (_, 0) => Finding::Cancelled,
        (_, named) if flips.is_heads(named) => Finding::Partly,
        _ => Finding::Innocent,
    }
}

//! Small phrases about labels and boards.

use one_coin_core::coins::{Board, Size, has_digit};

use crate::text::Text;

/// With more heads than this, it is easier to count halves of the board than to list labels.
pub const MOST_LISTED: usize = 10;

pub fn label(size: Size, square: u8) -> Text {
    Text::label(square.into(), size.width())
}

/// What a place is worth: 1, 2, 4 and so on.
pub fn worth(place: u8) -> u32 {
    1 << place
}

/// The worths of the places where `value` has a 1, highest first.
pub fn worths_in(value: u8) -> Vec<u32> {
    (0..8).rev().filter(|&place| has_digit(value, place)).map(worth).collect()
}

/// `42 = 32 + 8 + 2`
pub fn expansion(square: u8) -> Text {
    if square == 0 {
        t!("coins.expansion-zero")
    } else if square.is_power_of_two() {
        t!("coins.expansion-single", square)
    } else {
        t!("coins.expansion", square, terms = Text::join(worths_in(square), " + "))
    }
}

/// Says where the heads are.
pub fn heads_phrase(board: &Board) -> Text {
    match board.head_count() {
        0 => t!("coins.no-heads"),
        count if count as usize > MOST_LISTED => t!("coins.many-heads", count),
        _ => t!("coins.heads-on", squares = Text::list(board.heads())),
    }
}

/// What a screen reader hears after a flip.
pub fn flip_news(board: &Board, square: u8) -> Text {
    let value = board.value();
    if board.is_heads(square) { t!("coins.now-heads", square, value) } else { t!("coins.now-tails", square, value) }
}

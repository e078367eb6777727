//! Reads the boards that links describe.

use alloc::string::String;

use super::{Board, Size};
use crate::answer::tidy;
use crate::grammar::parameter;

/// What is wrong with a value in a link.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkError {
    /// This text is not a whole number of 0 or more that fits 32 bits.
    NotANumber(String),
    /// No method works on this many squares.
    NotAPowerOfTwo(u32),
    /// The number of squares is below 2 or above 256.
    SizeOutOfRange(u32),
    /// The board has no square with this number.
    OffTheBoard(u32),
    /// The list of heads is longer than this many bytes.
    TooLong(usize),
}

const MAX_LIST_BYTES: usize = 4096;

fn number(text: &str) -> Result<u32, LinkError> {
    parameter(text).ok_or_else(|| LinkError::NotANumber(text.chars().take(24).collect()))
}

/// Reads a number of squares.
pub fn read_size(text: &str) -> Result<Size, LinkError> {
    let squares = number(text)?;
    Size::new(squares).ok_or(if squares == 0 || squares.is_power_of_two() {
        LinkError::SizeOutOfRange(squares)
    } else {
        LinkError::NotAPowerOfTwo(squares)
    })
}

/// Reads one square's number.
pub fn read_square(text: &str, size: Size) -> Result<u8, LinkError> {
    let number = number(text)?;
    size.square(number).ok_or(LinkError::OffTheBoard(number))
}

/// Reads a list of squares, parted by commas, semicolons or spaces. It may be empty.
pub fn read_heads(text: &str, size: Size) -> Result<Board, LinkError> {
    if text.len() > MAX_LIST_BYTES {
        return Err(LinkError::TooLong(MAX_LIST_BYTES));
    }
    let text = tidy(text);
    let items = text.split([',', ';', ' ', '[', ']']).filter(|item| !item.is_empty());
    let heads = items.map(|item| read_square(item, size)).collect::<Result<alloc::vec::Vec<_>, _>>()?;
    Ok(Board::with_heads(size, heads))
}

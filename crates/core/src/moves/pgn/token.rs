//! The words that a file is cut into, and what separates them.

use super::game::MAX_LEFT_OUT_CHARS;
use crate::classroom::tidy_name;
use crate::moves::notation::spelling::Spelling;
use crate::moves::text::Cursor;
use alloc::string::String;
use core::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `12.`, `12...` or a bare `12`.
    Number {
        value: u32,
        dots: u32,
    },
    Move(Spelling),
    /// ICCF's digits, which could as well be a year.
    NumericMove(Spelling),
    /// Not a move, but so like one that it is taken for a slip: `Nf9`.
    NearMove,
    Result,
    /// Dots on their own, as in `1. ... e5`.
    Dots,
    /// A mark that changes no move: `$6`, `+/-`, a clock time.
    Mark,
    /// A word that changes no move: `e.p.`, `mate`, `resigns`.
    Remark,
    Prose,
}

/// What lies between a word and the word before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Space,
    Line,
    Paragraph,
}

#[derive(Clone, Copy)]
pub struct Word {
    pub kind: Kind,
    pub gap: Gap,
    pub start: usize,
    pub end: usize,
}

/// A move number, which waits for the word after it.
#[derive(Clone, Copy)]
pub struct Number {
    pub value: u32,
    pub dots: u32,
    pub start: usize,
}

/// Whether `byte` ends a word.
#[inline]
pub fn is_separator(byte: u8) -> bool {
    static SEPARATORS: [bool; 256] = {
        let (mut table, list, mut at) = ([false; 256], b" \r\n{}()[];,*\"'`|<>_\\$", 0);
        while at < list.len() {
            table[list[at] as usize] = true;
            at += 1;
        }
        table
    };
    SEPARATORS[usize::from(byte)]
}

/// A word as the file has it.
pub fn written(word: Word, cursor: &Cursor) -> String {
    let mut cursor = Cursor { at: word.start, ..*cursor };
    core::iter::from_fn(|| if cursor.at < word.end { cursor.next_raw() } else { None }).collect()
}

/// The start of a stretch of the file, on one line.
pub fn excerpt(bytes: Range<usize>, cursor: &Cursor) -> String {
    let mut cursor = Cursor { bytes: &cursor.bytes[..bytes.end], at: bytes.start, ..*cursor };
    cursor.skip_blanks();
    let mut text: String = core::iter::from_fn(|| cursor.next_raw()).take(MAX_LEFT_OUT_CHARS).collect();
    text.extend((cursor.at < bytes.end).then_some('…'));
    tidy_name(&text)
}

//! A pattern of short (0) and long (1) buzzes.
//!
//! ```
//! use one_coin_core::moves::buzzes::Buzzes;
//!
//! let pattern = Buzzes::new(2, 3).then_buzz(false);
//! assert_eq!(pattern, Buzzes::new(4, 4));
//! assert_eq!(pattern.to_string(), "0100");
//! ```

use super::text::{self, ELLIPSIS, INVISIBLE};
use alloc::vec::Vec;
use core::fmt::{self, Write};

/// Up to [`Buzzes::MAX_LEN`] buzzes. It displays as 0s and 1s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Buzzes {
    value: u32,
    len: u32,
}

/// Why a text is not a pattern of buzzes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuzzesError {
    /// It holds no buzz.
    Empty,
    /// This character is neither a buzz nor a separator.
    Character(char),
    /// It holds more than [`Buzzes::MAX_LEN`] buzzes.
    TooLong,
}

/// Longer spellings come before the shorter ones that they start with.
const WORDS: [(&str, bool); 10] = [
    ("short", false),
    ("long", true),
    ("dash", true),
    ("dah", true),
    ("dot", false),
    ("dit", false),
    ("zero", false),
    ("one", true),
    ("s", false),
    ("l", true),
];

impl Buzzes {
    /// The longest pattern.
    pub const MAX_LEN: u32 = 32;

    /// The last `len` binary digits of `value`, the highest first.
    pub fn new(value: u32, len: u32) -> Self {
        let len = len.min(Self::MAX_LEN);
        let value = value & ((1_u64 << len) - 1) as u32;
        Self { value, len }
    }

    /// The pattern as a binary number.
    pub fn value(self) -> u32 {
        self.value
    }

    /// The number of buzzes.
    pub fn len(self) -> u32 {
        self.len
    }

    /// Whether there is no buzz at all.
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    /// The buzzes in the order they are sent. `true` is long.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = bool> {
        (0..self.len).rev().map(move |place| self.value >> place & 1 == 1)
    }

    /// This pattern, then `next`. Whatever would pass [`Buzzes::MAX_LEN`] is left off.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        let (next, _) = next.split_at(Self::MAX_LEN - self.len);
        Self::new(self.value.unbounded_shl(next.len) | next.value, self.len + next.len)
    }

    /// This pattern, then one more buzz.
    #[must_use]
    pub fn then_buzz(self, long: bool) -> Self {
        self.then(Self::new(long.into(), 1))
    }

    /// The first `count` buzzes, and the rest.
    pub fn split_at(self, count: u32) -> (Self, Self) {
        let rest = self.len.saturating_sub(count);
        (Self::new(self.value.unbounded_shr(rest), self.len - rest), Self::new(self.value, rest))
    }

    /// Reads 0 and 1, dots and dashes, S and L, or words such as "short" and "long", grouped in any way.
    /// Among digits or words, dots and dashes only separate. A phone's `…` is three dots; its `—` is
    /// two dashes among dots or hyphens of the keyboard, where it was typed as `--`.
    #[deprecated(note = "use `grammar::buzzes`")]
    pub fn read(typed: &str) -> Result<Self, BuzzesError> {
        let plain: Vec<u8> = typed.chars().map(|c| text::plain(c).to_ascii_lowercase()).collect();
        let morse = !plain.iter().any(u8::is_ascii_alphanumeric);
        let keyboard_morse = typed.contains(['.', '-', '…']);
        let mut skip = if plain.starts_with(b"0b") { 2 } else { 0 };
        let mut buzzes = Self::default();
        for (at, character) in typed.chars().enumerate() {
            if skip > 0 {
                skip -= 1;
                continue;
            }
            let word = WORDS.iter().find(|(word, _)| plain[at..].starts_with(word.as_bytes()));
            let (long, count) = match (plain[at], word) {
                (_, Some(&(word, long))) => {
                    skip = word.len() - 1;
                    (long, 1)
                }
                (b'0' | b'o', _) => (false, 1),
                (b'1', _) => (true, 1),
                (b'-', _) if morse && keyboard_morse && character == '—' => (true, 2),
                (b'-' | b'_', _) if morse => (true, 1),
                (b'.', _) if morse => (false, 1),
                (ELLIPSIS, _) if morse => (false, 3),
                _ if "·•∙⋅●".contains(character) => (false, morse.into()),
                (INVISIBLE | ELLIPSIS, _) => continue,
                (byte, _) if b" \r\n,;:/|+.-_'\"`()[]".contains(&byte) => continue,
                _ => return Err(BuzzesError::Character(character)),
            };
            if buzzes.len + count > Self::MAX_LEN {
                return Err(BuzzesError::TooLong);
            }
            buzzes = buzzes.then(Self::new(if long { u32::MAX } else { 0 }, count));
        }
        if buzzes.is_empty() { Err(BuzzesError::Empty) } else { Ok(buzzes) }
    }
}

impl fmt::Display for Buzzes {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|long| formatter.write_char(if long { '1' } else { '0' }))
    }
}

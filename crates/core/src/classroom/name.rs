//! Pupils' names, as they are shown and as they are compared.

use alloc::string::String;
use alloc::vec::Vec;

use crate::grammar::fold;

/// The longest name, in characters.
pub const MAX_NAME_CHARS: usize = 60;

/// `text` on one line, with single spaces, and with nothing that could turn the text around it.
pub fn tidy_name(text: &str) -> String {
    let is_invisible =
        |letter: char| matches!(letter, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let words = words.map(|word| word.replace(is_invisible, "")).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// The same for a name in any case, spacing or accents, so that a pupil is one pupil on every keyboard.
pub fn name_key(name: &str) -> String {
    let letters = tidy_name(name);
    letters.chars().flat_map(char::to_lowercase).flat_map(fold).collect()
}

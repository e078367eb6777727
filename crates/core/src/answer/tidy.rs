//! Undoes what keyboards and word processors do to typed text.

use alloc::string::String;

/// The zero of each script whose digits are read: Arabic, Persian, Devanagari, Bengali and Thai.
const ZEROS: [u32; 5] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

/// Trims `text` and gives its digits, spaces, dashes, quotes and full-width forms in ASCII.
/// Invisible marks are dropped.
pub fn tidy(text: &str) -> String {
    let plain: String = text.chars().filter_map(plain_form).collect();
    plain.trim().into()
}

pub fn plain_form(character: char) -> Option<char> {
    let code = u32::from(character);
    if let Some(zero) = ZEROS.iter().find(|&&zero| (zero..zero + 10).contains(&code)) {
        return char::from_digit(code - zero, 10);
    }
    match character {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(code - 0xfee0),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '‘' | '’' => Some('\''),
        '“' | '”' | '„' | '«' | '»' => Some('"'),
        '。' => Some('.'),
        '、' | '،' => Some(','),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

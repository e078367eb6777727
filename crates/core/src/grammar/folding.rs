//! Gives each character one form, whatever its case, accent or script of digits.

use crate::answer::plain_form;

/// The zero of each run of decimal digits (category Nd of Unicode 17) in plane 0, and in plane 1.
const ZEROS: [&[u16]; 2] = [
    &[
        0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6, 0xe50, 0xed0, 0xf20,
        0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90, 0x1b50, 0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0,
        0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0xff10,
    ],
    &[
        0x04a0, 0x0d30, 0x0d40, 0x1066, 0x10f0, 0x1136, 0x11d0, 0x12f0, 0x1450, 0x14d0, 0x1650, 0x16c0, 0x16d0, 0x16da,
        0x1730, 0x18e0, 0x1950, 0x1bf0, 0x1c50, 0x1d50, 0x1da0, 0x1de0, 0x1f50, 0x6130, 0x6a60, 0x6ac0, 0x6b50, 0x6d70,
        0xccf0, 0xd7ce, 0xd7d8, 0xd7e2, 0xd7ec, 0xd7f6, 0xe140, 0xe2f0, 0xe4f0, 0xe5f1, 0xe950, 0xfbf0,
    ],
];

/// The letter under the accent, from U+00C0 to U+017F. A dot leaves the character as it is.
const BASE_LETTERS: &[u8; 192] =
    b"aaaaaa.ceeeeiiii.nooooo.ouuuuy..aaaaaa.ceeeeiiii.nooooo.ouuuuy.yaaaaaaccccccccddddeeeeeeeeeegggg\
    gggghhhhiiiiiiiiii..jjkk.llllll..llnnnnnn...oooooo..rrrrrrsssssssstttt..uuuuuuuuuuuuwwyyyzzzzzz.";

/// What `character` is compared as: nothing if it is invisible, and two letters for ß.
pub fn fold(character: char) -> impl Iterator<Item = char> {
    let is_sharp_s = matches!(character, 'ß' | 'ẞ');
    let folded = if is_sharp_s { Some('s') } else { simple_form(character) };
    folded.into_iter().chain(is_sharp_s.then_some('s'))
}

fn simple_form(character: char) -> Option<char> {
    let code = u32::from(character);
    let folded = match character {
        '!'..='~' => character,
        '\u{300}'..='\u{36f}' | '\u{fe00}'..='\u{fe0f}' | '\u{61c}' => return None,
        'À'..='ſ' => match BASE_LETTERS[code as usize - 0xc0] {
            b'.' => character,
            letter => letter.into(),
        },
        '´' | 'ʼ' | '٬' => '\'',
        '٫' => '.',
        '؟' => '?',
        _ => digit(code).or_else(|| plain_form(character))?,
    };
    Some(folded.to_ascii_lowercase())
}

fn digit(code: u32) -> Option<char> {
    let zeros = ZEROS.get((code >> 16) as usize)?;
    zeros.iter().find_map(|&zero| char::from_digit((code as u16).wrapping_sub(zero).into(), 10))
}

/// Whether a folded character can be part of a word. Ranges stand in for Unicode's tables, which are large.
pub fn is_letter(character: char) -> bool {
    matches!(character, 'a'..='z' | 'ª' | 'º' | 'À'..='\u{1fff}' | '\u{3040}'..='\u{fdff}')
        && !matches!(character, '×' | '÷')
}

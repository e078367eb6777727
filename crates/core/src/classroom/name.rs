//! Pupils' names, as they are shown and as they are compared.

use alloc::string::String;
use alloc::vec::Vec;

use crate::classroom::ordering::sorted;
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

/// Accents and vowel points, which people leave out. The marks of Indic scripts and of kana are not among them.
fn is_accent(letter: char) -> bool {
    matches!(letter,
        '\u{300}'..='\u{36f}' | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}' | '\u{20d0}'..='\u{20ff}'
        | '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}' | '\u{5c2}' | '\u{64b}'..='\u{65f}')
}

/// Unicode's default ignorable characters, and the empty Braille cell.
fn is_blank(letter: char) -> bool {
    matches!(letter,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}'
        | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
        | '\u{e0000}'..='\u{e0fff}')
}

/// Unicode's form NFKD.
fn decomposed(text: &str) -> String {
    #[cfg(all(feature = "js", target_arch = "wasm32"))]
    return js_sys::JsString::from(text).normalize("NFKD").into();
    #[cfg(not(all(feature = "js", target_arch = "wasm32")))]
    unicode_normalization::UnicodeNormalization::nfkd(text).collect()
}

/// The same for a name in any case, spacing or accents, so that a pupil is one pupil on every keyboard.
/// It is empty if nothing in the name can be seen.
pub fn name_key(name: &str) -> String {
    let name = if name.is_ascii() { name.into() } else { decomposed(name) };
    let letters = name.chars().filter(|&letter| !is_accent(letter) && !is_blank(letter)).flat_map(char::to_lowercase);
    let letters = String::from_iter(letters.map(|letter| if letter == 'ς' { 'σ' } else { letter }));
    tidy_name(&letters).chars().flat_map(fold).collect()
}

/// The key that gives the problems of work with no [`Sitting`](super::Sitting).
pub(super) fn first_name_key(name: &str) -> String {
    tidy_name(name).chars().flat_map(char::to_lowercase).flat_map(fold).collect()
}

/// Whether two names have the same words, in whatever order.
pub fn is_same_name(one: &str, other: &str) -> bool {
    one == other || Words::of(one).sorted() == Words::of(other).sorted()
}

/// A name as its words, which may come in any order, and with or without the gaps between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Words(Vec<String>);

impl Words {
    pub fn of(name: &str) -> Self {
        let key = name_key(name).replace('\'', "");
        let words = key.split([' ', ',', ';', '-', '.', '_', '"', '(', ')']).filter(|word| !word.is_empty());
        let words = Vec::from_iter(words.take(12).map(String::from));
        Self(if words.is_empty() && !key.is_empty() { [key].into() } else { words })
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn sorted(&self) -> String {
        sorted(self.0.iter().map(String::as_str), |&word| word).join(" ")
    }

    /// Two names are the same if they have one of these in common.
    pub fn spellings(&self) -> Vec<String> {
        let turned = |from: usize| self.0[from..].concat() + &self.0[..from].concat();
        (0..self.0.len()).map(turned).chain([self.sorted()]).collect()
    }

    /// Whether each word is another of `fuller`'s, or the initial of one. Initials alone are too little.
    pub fn shortens(&self, fuller: &Self) -> bool {
        if !self.0.iter().any(|word| fuller.0.contains(word)) {
            return false;
        }
        let (mut left, mut initials) = (Vec::from_iter(&fuller.0), Vec::new());
        for word in &self.0 {
            match left.iter().position(|&other| other == word) {
                Some(place) => _ = left.remove(place),
                None if word.len() <= 2 && word.chars().count() == 1 && word.chars().all(char::is_alphabetic) => {
                    initials.push(word);
                }
                None => return false,
            }
        }
        initials.iter().all(|&initial| {
            left.iter().position(|other| other.starts_with(initial)).map(|place| left.remove(place)).is_some()
        })
    }

    /// Whether both could be one person's: `Nora Q.` and `Quill, Nora`, or `Nora Quill` and `Quill, Nora J.`.
    pub fn fits(&self, other: &Self) -> bool {
        self.shortens(other) || other.shortens(self)
    }

    /// How many of its words begin as one of `other`'s does, which puts likely guesses first.
    pub fn likeness(&self, other: &Self) -> usize {
        let is_like = |word: &&String| other.0.iter().any(|other| other.chars().take(3).eq(word.chars().take(3)));
        self.0.iter().filter(is_like).count()
    }
}

//! Finds a language's words in text.

use super::folding::{fold, is_letter};
use super::meaning::Meaning;

/// The page's labels as `(key, text)`, sorted by key. The grammar reads the lists whose keys begin with `words.`, and
/// takes a missing one as empty.
#[derive(Clone, Copy)]
pub struct Lexicon<'a>(pub &'a [(&'a str, &'a str)]);

impl<'a> Lexicon<'a> {
    pub(super) fn list(self, key: &str) -> &'a str {
        self.0.binary_search_by(|label| label.0.cmp(key)).map_or("", |found| self.0[found].1)
    }
}

/// The longest entry found so far at the start of some folded text.
pub(super) struct Search<'t> {
    text: &'t [char],
    /// Whether an entry may end inside a word.
    is_partial: bool,
    pub found: Option<(Meaning, usize)>,
}

impl<'t> Search<'t> {
    pub fn new(text: &'t [char], is_partial: bool) -> Self {
        Self { text, is_partial, found: None }
    }

    /// Tries each entry of `list`. Of two that are as long, the one tried first stays.
    pub fn try_list(&mut self, list: &str, meaning: Meaning) {
        for entry in list.split(',') {
            let (entry, meaning) = with_value(entry.trim_ascii(), meaning);
            if let Some(length) = self.length_of(entry)
                && length > self.found.map_or(0, |found| found.1)
            {
                self.found = Some((meaning, length));
            }
        }
    }

    fn length_of(&self, entry: &str) -> Option<usize> {
        let (mut length, mut is_phrase) = (0, false);
        for wanted in entry.chars().flat_map(fold) {
            match wanted {
                '\'' => {}
                ' ' => {
                    is_phrase = true;
                    length += self.text[length..].iter().take_while(|&&next| matches!(next, ' ' | '-')).count();
                }
                _ if self.text.get(length) == Some(&wanted) => length += 1,
                _ => return None,
            }
        }
        let (last, next) = (self.text[length.checked_sub(1)?], self.text.get(length).copied().unwrap_or(' '));
        // "Row" ends before the digit of "row2", but "takes a" must leave "a4" whole.
        let splits_word = is_letter(last) && (is_letter(next) || is_phrase && next.is_ascii_digit());
        let splits_number = last.is_ascii_digit() && next.is_ascii_digit();
        (self.is_partial || !splits_word && !splits_number).then_some(length)
    }
}

/// Takes the value off an entry such as `twenty=20`.
fn with_value(entry: &str, meaning: Meaning) -> (&str, Meaning) {
    let valued =
        entry.split_once('=').and_then(|(name, value)| Some((name.trim_ascii(), value.trim_ascii().parse().ok()?)));
    match (valued, meaning) {
        (Some((name, value)), Meaning::Spelled(_)) => (name, Meaning::Spelled(value)),
        (Some((name, value)), Meaning::Ordinal(_)) => (name, Meaning::Ordinal(value)),
        (Some((name, value)), Meaning::Exponent(_)) => (name, Meaning::Exponent(value)),
        _ => (entry, meaning),
    }
}

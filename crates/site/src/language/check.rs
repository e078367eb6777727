//! What a translation must keep.

use std::collections::BTreeSet;

use one_coin_labels::{compile, placeholders};

use super::Message;

pub fn has_same_placeholders(english: &str, translation: &str) -> bool {
    placeholders(english) == placeholders(translation)
}

/// Each tag, and each link's address.
fn marks(text: &str) -> Vec<&str> {
    let after = |open, close| text.split(open).skip(1).filter_map(move |rest: &str| Some(rest.split_once(close)?.0));
    let mut marks = Vec::from_iter(after("<", '>').filter(|tag| !tag.contains(' ')).chain(after("](", ')')));
    marks.sort_unstable();
    marks
}

/// Without the marks between their digits. 0 and 1 are left out, since "a 1" may well become a word.
fn numbers(text: &str) -> BTreeSet<String> {
    let outside_braces =
        String::from_iter(text.split('{').map(|piece| piece.split_once('}').map_or(piece, |halves| halves.1)));
    let runs = outside_braces.split(|mark: char| !mark.is_ascii_digit() && !".,\u{202f}".contains(mark));
    runs.map(|run| run.replace(|mark: char| !mark.is_ascii_digit(), ""))
        .filter(|run| !["", "0", "1"].contains(&run.as_str()))
        .collect()
}

pub fn fault(Message { context, english, .. }: &Message, translation: &str) -> Option<String> {
    if context.starts_with("words.") {
        None
    } else if !has_same_placeholders(english, translation) {
        Some(format!("it needs the placeholders {:?}", placeholders(english)))
    } else if marks(english) != marks(translation) {
        Some(format!("it needs the tags and links {:?}", marks(english)))
    } else if numbers(english) != numbers(translation) {
        Some(format!("it needs the numbers {:?}, and has {:?}", numbers(english), numbers(translation)))
    } else {
        compile(translation).err().map(|error| error.to_string())
    }
}

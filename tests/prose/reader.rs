//! A lesson's Markdown, from which each checked claim is struck out.

use std::fmt::Display;

pub struct Prose(String);

impl Prose {
    pub fn of(lesson: &str) -> Self {
        let path = format!("{}/content/en/{lesson}.md", env!("CARGO_MANIFEST_DIR"));
        Self(std::fs::read_to_string(path).unwrap())
    }

    /// Requires these very words, whose numbers the caller has from the core.
    #[track_caller]
    pub fn says(&mut self, claim: impl Display) {
        let claim = claim.to_string();
        assert!(self.0.contains(&claim), "the prose does not say: {claim}");
        self.0 = self.0.replace(&claim, "…");
    }

    /// Requires that no number is left unchecked, except these, which name things and claim nothing.
    #[track_caller]
    pub fn has_no_other_numbers(&self, names: &[&str]) {
        let is_unchecked = |number: &str| !number.is_empty() && !names.contains(&number);
        let has_unchecked = |line: &&str| line.split(|character: char| !character.is_ascii_digit()).any(is_unchecked);
        // The numbers inside a drawing's tags are its geometry.
        let outside_tags = |piece: &str| piece.split_once('>').map_or(piece, |halves| halves.1).to_owned() + " ";
        let words = String::from_iter(self.0.split('<').map(outside_tags));
        let lines: Vec<&str> = words.lines().filter(has_unchecked).collect();
        assert!(lines.is_empty(), "these lines have numbers that no test checks:\n{}", lines.join("\n"));
    }
}

/// `6561` as "6,561".
pub fn thousands(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", thousands(number / 1000), number % 1000) }
}

//! All that it takes to pose a problem again.

use alloc::string::String;

use serde::{Deserialize, Serialize};

/// Which of an exercise's problems is meant. A field that the exercise doesn't use is left at its default.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Source {
    /// A figure that a link set, as its parameters: `heads=3,10&target=13`.
    pub preset: String,
    /// Picks the sequence of problems.
    pub seed: u32,
    /// The problem's place in that sequence, from 0.
    pub number: u32,
    /// The kind of problem.
    pub topic: u8,
    /// How hard it is.
    pub level: u8,
}

impl Source {
    /// The value of one of the preset's parameters.
    pub fn param(&self, name: &str) -> Option<&str> {
        self.preset.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    /// The generated problem that follows this one.
    #[must_use]
    pub fn next(&self) -> Self {
        Self { preset: String::new(), number: self.number.wrapping_add(1), ..*self }
    }
}

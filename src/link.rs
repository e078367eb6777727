//! The parameters that open an activity in a certain way.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::text::{Argument, Text};

/// The seed of a link that has none. It is fixed so that the prerendered problems are the live ones.
pub const DEFAULT_SEED: u32 = 1;

/// Lists and positions stay legible.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b',').remove(b'-').remove(b'_').remove(b'.').remove(b'/');

/// URL parameters, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preset(pub Vec<(&'static str, String)>);

impl Preset {
    /// The least that gives this seed.
    pub fn seeded(seed: u32) -> Self {
        if seed == DEFAULT_SEED { Self::default() } else { Self::default().with("seed", &seed) }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: &dyn Argument) -> Self {
        self.0.push((name, Text::of(value).plain()));
        self
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    /// `heads=3,10&target=13`
    pub fn query(&self) -> String {
        let pair = |(name, value): &(&str, String)| format!("{name}={}", utf8_percent_encode(value, ESCAPED));
        self.0.iter().map(pair).collect::<Vec<_>>().join("&")
    }

    /// The query that opens the activity `id` with these parameters, from its `?` on.
    pub fn opening(&self, id: &str) -> String {
        format!("?activity={id}{}{}", if self.0.is_empty() { "" } else { "&" }, self.query())
    }
}

//! A line that flips bits at random, and what becomes of a text sent down it.
//!
//! ```
//! use one_coin_core::parity::noise::{Fate, Noise, letters};
//! use one_coin_core::parity::scheme::Scheme;
//!
//! let delivery = Noise { seed: 1, one_in: 1, sending: 0 }.send(Scheme::Plain, &letters("Hi"));
//! assert_eq!((delivery.bits.len(), delivery.fate), (14, Fate::Missed));
//! ```

use alloc::vec::Vec;

use super::scheme::{Bit, Scheme};
use crate::rng::Rng;

/// The most letters that are sent.
pub const MAX_LETTERS: usize = 16;

/// The first sending's stream. With the usual seed and noise, it flips one early bit.
const FIRST_STREAM: u64 = 46;

/// Whether seven bits can carry this character, and a page can show it.
pub fn is_sendable(character: char) -> bool {
    (' '..='~').contains(&character)
}

/// The ASCII codes of the first [`MAX_LETTERS`] characters, with a question mark for any that can't be sent.
pub fn letters(text: &str) -> Vec<u8> {
    text.chars()
        .take(MAX_LETTERS)
        .map(|character| if is_sendable(character) { character as u8 } else { b'?' })
        .collect()
}

/// How a sending ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// No bit flipped.
    Untouched,
    /// Bits flipped, and the receiver still has the right text.
    Corrected,
    /// The receiver must ask for it again.
    Detected,
    /// The receiver trusts a wrong text.
    Missed,
}

/// One text, sent once under one scheme.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delivery {
    /// Each bit as it was sent, and whether it flipped.
    pub bits: Vec<(Bit, bool)>,
    /// The text that the receiver read.
    pub letters: Vec<u8>,
    /// How it ended.
    pub fate: Fate,
}

/// The noise of one sending. It flips the same places under every scheme, so that they can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Noise {
    /// Picks the series of sendings.
    pub seed: u32,
    /// Each bit flips with a chance of one in this many.
    pub one_in: u32,
    /// How many sendings came before.
    pub sending: u32,
}

impl Noise {
    /// Encodes `letters`, damages the bits, and decodes them.
    pub fn send(self, scheme: Scheme, letters: &[u8]) -> Delivery {
        let mut rng = Rng::new(self.seed.into(), FIRST_STREAM + u64::from(self.sending));
        let bits: Vec<_> = scheme.encode(letters).into_iter().map(|bit| (bit, rng.below(self.one_in) == 0)).collect();
        let reading = scheme.decode(&bits.iter().map(|(bit, is_flipped)| bit.value ^ is_flipped).collect::<Vec<_>>());
        let fate = if reading.is_refused {
            Fate::Detected
        } else if reading.letters != letters {
            Fate::Missed
        } else if bits.iter().any(|bit| bit.1) {
            Fate::Corrected
        } else {
            Fate::Untouched
        };
        Delivery { bits, letters: reading.letters, fate }
    }

    /// How many of the series' first `sendings` end in each [`Fate`], in the order of its variants.
    pub fn tally(self, scheme: Scheme, letters: &[u8], sendings: u32) -> [u32; 4] {
        let mut counts = [0; 4];
        (0..sendings).for_each(|sending| counts[Self { sending, ..self }.send(scheme, letters).fate as usize] += 1);
        counts
    }
}

//! Bytes as capitals and digits: base 32, with no padding.

use alloc::string::String;
use alloc::vec::Vec;

const ALPHABET: base32::Alphabet = base32::Alphabet::Rfc4648 { padding: false };

pub fn encode(bytes: &[u8]) -> String {
    base32::encode(ALPHABET, bytes)
}

/// The library overlooks a spare letter or a changed last one, which here are signs of damage.
pub fn decode(text: &str) -> Option<Vec<u8>> {
    base32::decode(ALPHABET, text).filter(|bytes| encode(bytes) == text)
}

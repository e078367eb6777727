//! Ways to protect a text of seven-bit letters, and to read it back.
//!
//! ```
//! use one_coin_core::parity::scheme::Scheme;
//!
//! let mut bits: Vec<bool> = Scheme::ParityBlock.encode(b"CAT").iter().map(|bit| bit.value).collect();
//! bits[9] ^= true;
//! assert_eq!(Scheme::ParityBlock.decode(&bits).letters, b"CAT");
//! ```

use alloc::vec::Vec;

use crate::coins::xor_all;

/// The bits in a letter, as in ASCII.
pub const WIDTH: usize = 7;

/// The bit that gives `data` an even number of 1s.
pub fn even_bit(data: u8) -> bool {
    data.count_ones() % 2 == 1
}

/// What is left of the bytes' sum after taking away 256 as often as possible.
pub fn checksum(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0, |sum, &byte| sum.wrapping_add(byte))
}

/// In each place, the bit that at least two of the copies have.
pub fn majority([first, second, third]: [u8; 3]) -> u8 {
    first & second | first & third | second & third
}

/// The low `width` bits of `value`, from the left.
pub fn bits_of(value: u8, width: usize) -> impl Iterator<Item = bool> {
    (0..width).rev().map(move |place| value >> place & 1 == 1)
}

fn value_of(bits: &[bool]) -> u8 {
    bits.iter().fold(0, |value, &bit| value << 1 | u8::from(bit))
}

/// What is sent besides the letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    /// Nothing.
    Plain,
    /// A [`checksum`] of eight bits, after the last letter.
    Checksum,
    /// An even parity bit after each letter.
    ParityBit,
    /// A parity bit after each letter, and then one for each of the seven columns.
    ParityBlock,
    /// Two more copies of each bit.
    MajorityVote,
}

/// One bit as it is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bit {
    /// Whether it is 1.
    pub value: bool,
    /// Whether the scheme added it.
    pub is_extra: bool,
}

/// What a receiver makes of some bits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The text, after any repair.
    pub letters: Vec<u8>,
    /// Whether the receiver saw damage that it could not repair.
    pub is_refused: bool,
}

impl Scheme {
    /// Every scheme, from the least protection to the most.
    pub const ALL: [Self; 5] = [Self::Plain, Self::Checksum, Self::ParityBit, Self::ParityBlock, Self::MajorityVote];

    /// The bits to send. A letter's eighth bit is ignored.
    pub fn encode(self, letters: &[u8]) -> Vec<Bit> {
        let letters: Vec<u8> = letters.iter().map(|letter| letter & 0x7f).collect();
        let extra = |value| Bit { value, is_extra: true };
        let mut bits = Vec::new();
        for &letter in &letters {
            for value in bits_of(letter, WIDTH) {
                bits.push(Bit { value, is_extra: false });
                if self == Self::MajorityVote {
                    bits.extend([extra(value); 2]);
                }
            }
            if matches!(self, Self::ParityBit | Self::ParityBlock) {
                bits.push(extra(even_bit(letter)));
            }
        }
        let (ending, width) = match self {
            Self::Checksum => (checksum(&letters), 8),
            Self::ParityBlock => (xor_all(letters), WIDTH),
            _ => (0, 0),
        };
        bits.extend(bits_of(ending, width).map(extra));
        bits
    }

    /// Reads what [`Scheme::encode`] gave, however many of its bits have flipped.
    pub fn decode(self, bits: &[bool]) -> Reading {
        let values = |bits: &[bool], width| bits.chunks_exact(width).map(value_of).collect::<Vec<u8>>();
        let ending = |width| bits.split_at(bits.len().saturating_sub(width));
        match self {
            Self::Plain => Reading { letters: values(bits, WIDTH), is_refused: false },
            Self::Checksum => {
                let (data, sum) = ending(8);
                let letters = values(data, WIDTH);
                Reading { is_refused: checksum(&letters) != value_of(sum), letters }
            }
            Self::ParityBit => {
                let (letters, odd_rows) = rows(&values(bits, WIDTH + 1));
                Reading { letters, is_refused: !odd_rows.is_empty() }
            }
            Self::ParityBlock => {
                let (data, column_checks) = ending(WIDTH);
                let (mut letters, odd_rows) = rows(&values(data, WIDTH + 1));
                let odd_columns = xor_all(letters.iter().copied()) ^ value_of(column_checks);
                let is_refused = odd_rows.len() > 1 || odd_columns.count_ones() > 1;
                if let (&[row], false) = (&odd_rows[..], is_refused) {
                    letters[row] ^= odd_columns;
                }
                Reading { letters, is_refused }
            }
            Self::MajorityVote => {
                let winners: Vec<bool> = values(bits, 3).into_iter().map(|votes| votes.count_ones() > 1).collect();
                Self::Plain.decode(&winners)
            }
        }
    }
}

/// The letters in bytes that end in a parity bit, and the places of the odd bytes.
fn rows(bytes: &[u8]) -> (Vec<u8>, Vec<usize>) {
    (bytes.iter().map(|byte| byte >> 1).collect(), (0..bytes.len()).filter(|&row| even_bit(bytes[row])).collect())
}

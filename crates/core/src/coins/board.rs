//! A board of coins and the number that it stands for.

use super::Size;
use crate::rng::Rng;

/// The XOR of all `labels`, or 0 if there are none.
pub fn xor_all(labels: impl IntoIterator<Item = u8>) -> u8 {
    labels.into_iter().fold(0, |value, label| value ^ label)
}

/// Whether `label` has a 1 in the place worth 2 to the power `place`. The check for that place
/// watches exactly these squares.
pub fn has_digit(label: u8, place: u8) -> bool {
    place < 8 && label >> place & 1 == 1
}

/// A coin on every square. Squares past the last one are ignored wherever they are passed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    heads: [u32; 8],
}

impl Board {
    /// All tails.
    pub fn tails(size: Size) -> Self {
        Self { size, heads: [0; 8] }
    }

    /// Heads on these squares, and tails on the rest. A square named twice is still heads.
    pub fn with_heads(size: Size, heads: impl IntoIterator<Item = u8>) -> Self {
        let turn_up = |board: Self, square| if board.is_heads(square) { board } else { board.flipped(square) };
        heads.into_iter().fold(Self::tails(size), turn_up)
    }

    /// Every coin tossed, in the order of the squares.
    pub fn random(size: Size, rng: &mut Rng) -> Self {
        Self::with_heads(size, (0..=size.last()).filter(|_| rng.toss()))
    }

    /// Exactly `count` heads on random squares, or all heads if there are fewer squares.
    pub fn scattered(size: Size, count: u32, rng: &mut Rng) -> Self {
        let mut board = Self::tails(size);
        while board.head_count() < count.min(size.squares()) {
            let square = rng.below(size.squares()) as u8;
            if !board.is_heads(square) {
                board = board.flipped(square);
            }
        }
        board
    }

    /// The board that [`Board::words`] gave. Missing words are tails.
    pub fn from_words(size: Size, words: &[u32]) -> Self {
        let is_set =
            |&square: &u8| words.get(usize::from(square / 32)).is_some_and(|word| word >> (square % 32) & 1 == 1);
        Self::with_heads(size, (0..=size.last()).filter(is_set))
    }

    /// The coins, 32 to a word, with square 0 in the lowest bit of the first.
    pub fn words(&self) -> &[u32] {
        &self.heads[..self.size.squares().div_ceil(32) as usize]
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `square` shows heads.
    pub fn is_heads(&self, square: u8) -> bool {
        self.heads[usize::from(square / 32)] >> (square % 32) & 1 == 1
    }

    /// The squares that show heads, in order.
    pub fn heads(&self) -> impl Iterator<Item = u8> + '_ {
        (0..=self.size.last()).filter(|&square| self.is_heads(square))
    }

    /// How many coins show heads.
    pub fn head_count(&self) -> u32 {
        self.heads.iter().map(|word| word.count_ones()).sum()
    }

    /// The board after turning over the coin on `square`.
    #[must_use]
    pub fn flipped(mut self, square: u8) -> Self {
        if square <= self.size.last() {
            self.heads[usize::from(square / 32)] ^= 1 << (square % 32);
        }
        self
    }

    /// The square that the board stands for. This is the whole of the second partner's work.
    pub fn value(&self) -> u8 {
        xor_all(self.heads())
    }

    /// The one coin whose flip makes the board stand for `target`.
    pub fn flip_for(&self, target: u8) -> u8 {
        self.value() ^ target
    }

    /// This board or one a flip away, chosen so that the coin to flip for `target` is neither coin 0
    /// nor the target's own. Those two cases mislead a beginner.
    #[must_use]
    pub fn without_shortcut(self, target: u8) -> Self {
        let nearby = (0..4).map(|coin| if coin == 0 { self } else { self.flipped(coin) });
        nearby.into_iter().find(|board| ![0, target].contains(&board.value())).unwrap_or(self)
    }

    /// How many heads the check for `place` sees.
    pub fn heads_watched(&self, place: u8) -> u32 {
        self.heads().filter(|&square| has_digit(square, place)).count() as u32
    }
}

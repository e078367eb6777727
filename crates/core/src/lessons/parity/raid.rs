//! Rebuilding a word from a failed disk, out of the other disks and their parity.

use alloc::vec;

use crate::exercise::{Answer, Exercise, Part, Task, Unread};
use crate::grammar::{self, Lexicon};
use crate::parity::raid::{code, letter, parity};

/// Three disks with a word each, of which the word on the failed one is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LostDisk {
    /// For each letter, its code on each disk. The last disk holds the parity.
    pub stripes: [[u8; Self::DISKS]; Self::LETTERS],
}

impl LostDisk {
    /// The letters in a word.
    pub const LETTERS: usize = 3;
    /// The disks, with the parity's.
    pub const DISKS: usize = 4;
    /// The failed disk's place, from 0.
    pub const FAILED: usize = 1;

    fn storing(words: [[char; Self::LETTERS]; 3]) -> Self {
        let stripe = |place: usize| {
            let [first, second, third] = words.map(|word| code(word[place]).unwrap_or_default());
            [first, second, third, parity(&[first, second, third])]
        };
        Self { stripes: core::array::from_fn(stripe) }
    }

    /// The failed disk's codes, as the other disks give them.
    pub fn rebuilt(&self) -> [u8; Self::LETTERS] {
        self.stripes.map(|[first, _, third, spare]| parity(&[first, third, spare]))
    }

    /// The place and the code of the first wrong letter in `word`.
    pub fn first_wrong(&self, word: &str) -> Option<(usize, u8)> {
        let letters = word.chars().filter_map(code).zip(self.rebuilt()).enumerate();
        letters.filter(|(_, (given, right))| given != right).map(|(place, (given, _))| (place, given)).next()
    }
}

impl Task for LostDisk {
    fn read(&self, text: &str, words: Lexicon) -> Result<Answer, Unread> {
        Ok(Answer::Word(grammar::word(text, Self::LETTERS, words)?))
    }

    fn solution(&self) -> Answer {
        Answer::Word(self.rebuilt().into_iter().filter_map(letter).collect())
    }

    fn slip(&self, wrong: &Answer) -> Option<&'static str> {
        let Answer::Word(word) = wrong else { return None };
        self.first_wrong(word).map(|_| "wrong-letter")
    }
}

/// One array of disks.
pub const EXERCISE: Exercise<LostDisk> = Exercise::fixed("parity-raid", 1, |_| {
    vec![Part::new(1, "word", LostDisk::storing([['C', 'A', 'T'], ['O', 'W', 'L'], ['B', 'E', 'E']]))]
});

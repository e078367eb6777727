//! Finds games by their number or their tags.

use super::game::{Game, Tag};
use crate::classroom::name_key;
use alloc::string::String;
use alloc::vec::Vec;

const SEARCHED: [Tag; 5] = [Tag::White, Tag::Black, Tag::Event, Tag::Date, Tag::Opening];

/// A list of games, prepared once for many searches.
pub struct Search {
    /// Each game's number, and its tags as they are compared.
    keys: Vec<(u32, String)>,
}

impl Search {
    /// Prepares `games`.
    pub fn new(games: &[Game]) -> Self {
        let key = |game: &Game| name_key(&SEARCHED.map(|tag| game.tag(tag).unwrap_or_default()).join(" "));
        Self { keys: games.iter().map(|game| (game.number(), key(game))).collect() }
    }

    /// The places in the list of the game with this number, and then of those with every word in a
    /// player, event, date or opening. Case and accents make no difference.
    pub fn find(&self, words: &str) -> Vec<usize> {
        let words = name_key(words);
        let own = words.parse().ok().and_then(|number: u32| self.keys.iter().position(|key| key.0 == number));
        let fits = |&place: &usize| words.split([' ', ',']).all(|word| self.keys[place].1.contains(word));
        own.into_iter().chain((0..self.keys.len()).filter(|&place| Some(place) != own).filter(fits)).collect()
    }
}

//! A file's games, a page at a time, with a search.

use one_coin_core::moves::pgn::{Game, Search, Tag};

use super::GameAction;
use crate::moves::wording::causes::game_error;
use crate::prelude::*;

const PAGE_GAMES: usize = 6;
const ERRORS_NAMED: usize = 5;

#[derive(Default)]
pub struct GameList {
    pub games: Vec<Game>,
    faulty: usize,
    /// Made at the first search, so that a large file shows sooner.
    search: Option<Search>,
    words: String,
    /// The places of the games that fit `words`.
    found: Vec<usize>,
    page: usize,
}

impl GameList {
    pub fn new(games: Vec<Game>) -> Self {
        let faulty = games.iter().filter(|game| game.error.is_some()).count();
        Self { found: (0..games.len()).collect(), games, faulty, ..Self::default() }
    }

    pub fn summary(&self) -> Text {
        t!("moves.games.summary", read = self.games.len() - self.faulty, count = self.games.len())
    }

    /// The first few errors in full, and a count of the rest.
    pub fn errors(&self) -> Text {
        let errors = self.games.iter().filter_map(|game| game.error.as_deref());
        let named = Text::join(errors.take(ERRORS_NAMED).map(game_error), " ");
        match self.faulty.saturating_sub(ERRORS_NAMED) {
            0 => named,
            count => named.then(t!("moves.games.more-errors", count)),
        }
    }

    /// Keeps the games with this number, or with every word in a tag.
    pub fn search(&mut self, words: String) -> Text {
        self.found = self.search.get_or_insert_with(|| Search::new(&self.games)).find(&words);
        self.words = words;
        self.turn_to(0)
    }

    pub fn turn_to(&mut self, page: usize) -> Text {
        self.page = page;
        self.range()
    }

    fn range(&self) -> Text {
        let (first, count) = (self.page * PAGE_GAMES + 1, self.found.len());
        match count {
            0 => t!("moves.games.no-match"),
            _ => t!("moves.games.range", first, last = count.min(first + PAGE_GAMES - 1), count),
        }
    }

    pub fn view(&self, chosen: Option<usize>, send: &Callback<GameAction>) -> Html {
        let row = |&index: &usize| {
            let game = &self.games[index];
            let detail = match game.error {
                Some(_) => t!("moves.games.faulty"),
                None if game.left_out().is_some() => t!("moves.games.doubtful"),
                None => t!("moves.games.length", count = game.moves.len()),
            };
            html! {
                <li>
                    <button type="button" aria-pressed={aria(chosen == Some(index))}
                        onclick={send.reform(move |_: MouseEvent| GameAction::Choose(index))}>
                        <b>{ game.number() }</b>{ " " }<span>{ title(game) }</span>{ " " }<small>{ detail }</small>
                    </button>
                </li>
            }
        };
        let (page, is_long) = (self.page, self.games.len() > PAGE_GAMES);
        let has_later = (page + 1) * PAGE_GAMES < self.found.len();
        html! {
            <>
                <p class="aside">{ self.summary() }</p>
                if is_long {
                    { text_field(t!("moves.games.search"), &self.words, send.reform(GameAction::Search)) }
                }
                <ul class="game-list" aria-label={t!("moves.games.list")}>
                    { for self.found.iter().skip(page * PAGE_GAMES).take(PAGE_GAMES).map(row) }
                </ul>
                if is_long {
                    <div class="controls">
                        { button_if(page > 0, t!("moves.games.earlier"), send.reform(move |()| GameAction::Page(page - 1))) }
                        { button_if(has_later, t!("moves.games.later"), send.reform(move |()| GameAction::Page(page + 1))) }
                        <p class="aside">{ self.range() }</p>
                    </div>
                }
            </>
        }
    }
}

/// The players, event and date, as far as the tags give them.
pub fn title(game: &Game) -> Text {
    let player = |tag| game.tag(tag).map_or_else(|| t!("moves.games.unknown-player"), |name| Text::of(&name));
    let heading = match game.tag(Tag::White).or(game.tag(Tag::Black)) {
        Some(_) => t!("moves.games.players", white = player(Tag::White), black = player(Tag::Black)),
        None => t!("moves.games.untitled", number = game.number()),
    };
    let details = [Tag::Event, Tag::Date].into_iter().filter_map(|tag| game.tag(tag));
    let details = details.map(|value| Text::of(&value.trim_end_matches(".??")));
    Text::join([heading].into_iter().chain(details), ", ")
}

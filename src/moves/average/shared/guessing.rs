//! The guessing game: a few tries at each move of the sample game, priced in buzzes, against a rival.

use std::cmp::Ordering;

use one_coin_core::moves::average::{GUESSES, guessed_price, unguessed_price};
use one_coin_core::moves::learned::History;
use one_coin_core::moves::pgn::Game;
use one_coin_core::moves::sample;
use one_coin_core::moves::scan::{destination, origin};
use one_coin_core::moves::shakmaty::{Move, Position};
use yew::prelude::*;

use crate::activity::Effects;
use crate::moves::shared::mover::{Mover, MoverAction};
use crate::moves::shared::words::move_name;
use crate::progress::Record;
use crate::text::Text;
use crate::widgets::chess_board::side_name;
use crate::widgets::controls::{Tone, button, main_button, note, readout};

/// The moves to play for the activity's point.
const MOVES_FOR_POINT: u32 = 5;

#[derive(Clone, Copy)]
pub enum GuessAction {
    Board(MoverAction),
    GiveUp,
    Next,
}

/// Gives the rival's price for a move out of so many legal ones, and says how it came about.
pub type Rival<'a> = &'a dyn Fn(&History, Move, u32) -> (u32, Text);

pub struct Guessing {
    game: Game,
    /// The moves played before the one to guess.
    ply: usize,
    history: History,
    mover: Mover,
    misses: Vec<Move>,
    is_settled: bool,
    standing: (Tone, Text),
    rounds: u32,
    own_buzzes: u32,
    rival_buzzes: u32,
}

impl Guessing {
    pub fn new(first_ply: u32, record: &Record) -> Self {
        let game = sample::game();
        let saved = |index| record.number(index).unwrap_or(0).min(u32::MAX / 2);
        let mut guessing = Self {
            ply: 0,
            history: History::new(game.start()),
            mover: Mover::new(game.start(), None),
            game,
            misses: Vec::new(),
            is_settled: false,
            standing: (Tone::Plain, Text::default()),
            rounds: saved(0),
            own_buzzes: saved(1),
            rival_buzzes: saved(2),
        };
        guessing.go((first_ply + guessing.rounds) as usize);
        guessing
    }

    /// Past the game's end it starts again.
    fn go(&mut self, ply: usize) {
        self.ply = ply % self.game.moves.len();
        self.history = History::new(self.game.start());
        let played = &self.game.moves[..self.ply];
        for &chess_move in played {
            self.history.play(chess_move);
        }
        self.mover.set(self.history.position().clone(), None);
        let last = played
            .last()
            .map_or_else(|| t!("average.guess.first"), |&last| t!("average.guess.last", name = move_name(last)));
        let ask = t!("average.guess.ask", side = side_name(self.history.position().turn()), legal = self.legal());
        (self.misses, self.is_settled, self.standing) = (Vec::new(), false, (Tone::Plain, last.then(ask)));
    }

    fn legal(&self) -> u32 {
        self.mover.book().moves().len() as u32
    }

    pub fn reduce(&mut self, action: GuessAction, rival: Rival, effects: &mut Effects) {
        match action {
            GuessAction::Board(MoverAction::Pick(_)) | GuessAction::GiveUp if self.is_settled => {
                return effects.announce(t!("average.guess.over"));
            }
            GuessAction::Board(action) => match self.mover.reduce(action, effects) {
                Some(guess) => self.guess(guess, rival),
                None => return,
            },
            GuessAction::GiveUp => self.settle(false, rival),
            GuessAction::Next if self.is_settled => self.go(self.ply + 1),
            GuessAction::Next => {}
        }
        effects.announce(self.standing.1.clone());
    }

    fn guess(&mut self, guess: Move, rival: Rival) {
        if guess == self.game.moves[self.ply] {
            return self.settle(true, rival);
        }
        self.mover.choose(None);
        if self.misses.contains(&guess) {
            self.standing = (Tone::Plain, t!("average.guess.again", name = move_name(guess)));
            return;
        }
        self.misses.push(guess);
        match GUESSES - self.misses.len() as u32 {
            0 => self.settle(false, rival),
            left => self.standing = (Tone::Bad, t!("average.guess.miss", name = move_name(guess), left)),
        }
    }

    fn settle(&mut self, is_guessed: bool, rival: Rival) {
        let (real, legal) = (self.game.moves[self.ply], self.legal());
        // Giving up pays for the unused guesses too, or it would be cheaper than trying.
        let misses = if is_guessed { self.misses.len() as u32 } else { GUESSES.min(legal - 1) };
        let price = if is_guessed { guessed_price(misses, legal) } else { unguessed_price(misses, legal) };
        let (rival_price, rival_story) = rival(&self.history, real, legal);
        let name = move_name(real);
        let (tone, story) = if is_guessed {
            (Tone::Good, t!("average.guess.hit", name, number = misses + 1, price))
        } else {
            (
                Tone::Plain,
                t!("average.guess.surprise", name, price, misses, rest = price - misses, left = legal - misses),
            )
        };
        self.rounds += 1;
        self.own_buzzes += price;
        self.rival_buzzes += rival_price;
        self.mover.choose(Some(real));
        let story = story.then(rival_story);
        let story = if self.rounds >= MOVES_FOR_POINT { story.then(self.verdict()) } else { story };
        (self.is_settled, self.standing) = (true, (tone, story));
    }

    fn verdict(&self) -> Text {
        let (rounds, gap) = (self.rounds, self.own_buzzes.abs_diff(self.rival_buzzes));
        match self.own_buzzes.cmp(&self.rival_buzzes) {
            Ordering::Less => t!("average.guess.ahead", rounds, gap),
            Ordering::Equal => t!("average.guess.level", rounds),
            Ordering::Greater => t!("average.guess.behind", rounds, gap),
        }
    }

    pub fn board(&self, send: &Callback<GuessAction>) -> Html {
        let mut board = self.mover.board();
        if let Some(&last) = self.game.moves[..self.ply].last().filter(|_| !self.is_settled) {
            board.arrow = Some((origin(last), destination(last)));
        }
        self.mover.view(board, &send.reform(GuessAction::Board))
    }

    pub fn panel(&self, rival_name: Text, send: &Callback<GuessAction>) -> Html {
        // Both are one element, so the focus stays when one becomes the other.
        let onward = if self.is_settled {
            main_button(t!("average.guess.next"), send.reform(|()| GuessAction::Next))
        } else {
            button(t!("average.guess.give-up"), send.reform(|()| GuessAction::GiveUp))
        };
        html! {
            <div class="stack model-ready" tabindex="-1">
                <div class="steady">{ note(self.standing.0, self.standing.1.clone()) }</div>
                <div class="controls">{ onward }</div>
                { self.scores(rival_name) }
            </div>
        }
    }

    pub fn has_begun(&self) -> bool {
        self.rounds > 0
    }

    pub fn scores(&self, rival_name: Text) -> Html {
        let score = |name, label, total: u32| {
            readout(name, label, Text::of(&total), t!("average.guess.for-moves", total, rounds = self.rounds))
        };
        html! {
            <div class="readouts">
                { score("you", t!("average.guess.you"), self.own_buzzes) }
                { score("rival", rival_name, self.rival_buzzes) }
            </div>
        }
    }

    pub fn save(&self, record: &mut Record) {
        record.state = vec![self.rounds, self.own_buzzes, self.rival_buzzes];
        record.earn(0, self.rounds >= MOVES_FOR_POINT);
    }
}

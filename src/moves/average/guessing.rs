//! The guessing game: a few tries at each move of the sample game, priced in buzzes, against a rival.

use std::cmp::Ordering;

use one_coin_core::moves::average::{GUESSES, guessed_price, unguessed_price};
use one_coin_core::moves::learned::History;
use one_coin_core::moves::pgn::Game;
use one_coin_core::moves::sample;
use one_coin_core::moves::scan::{destination, origin};
use one_coin_core::moves::shakmaty::{Move, Position};

use crate::moves::figures::mover::{Hand, Mover, MoverAction};
use crate::moves::wording::names::move_name;
use crate::prelude::*;
use crate::widgets::chess_board::side_name;

/// The moves to guess at for the activity's point.
const MOVES_FOR_POINT: u32 = 5;

#[derive(Clone, Copy)]
pub enum GuessAction {
    Board(MoverAction),
    GiveUp,
    Next,
    Restart,
}

/// Gives the rival's price for a move out of so many legal ones, and says how it came about.
pub type Rival<'a> = &'a dyn Fn(&History, Move, u32) -> (u32, Text);

/// How far the game has gone. Moves are named by their places in the list.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Score {
    rounds: u32,
    own_buzzes: u32,
    rival_buzzes: u32,
    /// The wrong guesses at the move on show.
    misses: Vec<u8>,
    /// The last guess was this one of the misses again.
    repeated: Option<u8>,
    /// Once the move is known, whether it was guessed.
    outcome: Option<bool>,
    hand: Hand,
    /// The rounds that were given up with no guess, which count for no point.
    passes: u32,
}

pub struct Guessing {
    game: Game,
    first_ply: u32,
    history: History,
    mover: Mover,
    score: Score,
}

impl Guessing {
    pub fn new(first_ply: u32, saved: Option<Score>) -> Self {
        let (game, mut score) = (sample::game(), saved.unwrap_or_default());
        score.misses.truncate(GUESSES as usize);
        let (history, mover) = (History::new(game.start()), Mover::new(game.start(), None));
        let mut guessing = Self { game, first_ply, history, mover, score };
        guessing.set_up();
        guessing
    }

    pub fn saved(&self) -> Score {
        Score { hand: self.mover.hand(), ..self.score.clone() }
    }

    /// The moves played before the one to guess. Past the game's end it starts again.
    fn ply(&self) -> usize {
        let earlier = self.score.rounds.saturating_sub(self.score.outcome.is_some().into());
        self.first_ply.wrapping_add(earlier) as usize % self.game.moves.len()
    }

    fn set_up(&mut self) {
        self.history = History::new(self.game.start());
        for &chess_move in &self.game.moves[..self.ply()] {
            self.history.play(chess_move);
        }
        self.mover = Mover::holding(self.history.position().clone(), self.score.hand);
    }

    fn legal(&self) -> u32 {
        self.mover.book().moves().len() as u32
    }

    pub fn reduce(&mut self, action: GuessAction, rival: Rival, cues: &mut Cues) {
        let (is_settled, hand) = (self.score.outcome.is_some(), self.mover.hand().emptied());
        match action {
            GuessAction::Board(MoverAction::Pick(_)) | GuessAction::GiveUp if is_settled => {
                return cues.announce(t!("average.guess.over"));
            }
            GuessAction::Board(action) => match self.mover.reduce(action, cues) {
                Some(guess) => self.guess(guess, rival, cues),
                None => return,
            },
            GuessAction::GiveUp => {
                cues.record(Entry::GaveUp);
                self.score.passes = self.score.passes.saturating_add(self.score.misses.is_empty().into());
                self.settle(false, rival, cues);
            }
            GuessAction::Next if !is_settled => {}
            GuessAction::Next => {
                cues.is_new_problem = true;
                self.score = Score { misses: Vec::new(), repeated: None, outcome: None, hand, ..self.score };
                self.set_up();
            }
            GuessAction::Restart => {
                self.score = Score { hand, ..Score::default() };
                self.set_up();
                cues.focus(".model-ready");
            }
        }
        cues.announce(self.standing(rival).1);
    }

    fn guess(&mut self, guess: Move, rival: Rival, cues: &mut Cues) {
        if guess == self.game.moves[self.ply()] {
            return self.settle(true, rival, cues);
        }
        self.mover.choose(None);
        let place = self.mover.book().index(guess).unwrap_or_default() as u8;
        self.score.repeated = self.score.misses.contains(&place).then_some(place);
        if self.score.repeated.is_none() {
            self.score.misses.push(place);
            cues.record(Entry::Missed("wrong-guess"));
        }
        if self.score.misses.len() as u32 >= GUESSES {
            self.settle(false, rival, cues);
        }
    }

    /// The guesses that are paid for, and the move's price.
    fn price(&self, is_guessed: bool) -> (u32, u32) {
        let legal = self.legal();
        // Giving up pays for the unused guesses too, or it would be cheaper than trying.
        let misses = if is_guessed { self.score.misses.len() as u32 } else { GUESSES }.min(legal - 1);
        (misses, if is_guessed { guessed_price(misses, legal) } else { unguessed_price(misses, legal) })
    }

    fn settle(&mut self, is_guessed: bool, rival: Rival, cues: &mut Cues) {
        let real = self.game.moves[self.ply()];
        let (own_price, rival_price) = (self.price(is_guessed).1, rival(&self.history, real, self.legal()).0);
        let Score { rounds, own_buzzes, rival_buzzes, outcome, .. } = &mut self.score;
        (*rounds, *outcome) = (rounds.saturating_add(1), Some(is_guessed));
        (*own_buzzes, *rival_buzzes) = (own_buzzes.saturating_add(own_price), rival_buzzes.saturating_add(rival_price));
        self.mover.choose(Some(real));
        if self.score.rounds.saturating_sub(self.score.passes) >= MOVES_FOR_POINT {
            cues.record(Entry::Won(1));
        }
    }

    fn standing(&self, rival: Rival) -> (Tone, Text) {
        let (Score { misses, repeated, outcome, rounds, .. }, ply, legal) = (&self.score, self.ply(), self.legal());
        let name =
            |place: u8| self.mover.book().moves().get(usize::from(place)).copied().map(move_name).unwrap_or_default();
        let is_guessed = match (*outcome, *repeated, misses.last()) {
            (Some(is_guessed), ..) => is_guessed,
            (_, Some(place), _) => return (Tone::Plain, t!("average.guess.again", name = name(place))),
            (_, _, Some(&place)) => {
                return (Tone::Bad, t!("average.guess.miss", name = name(place), left = GUESSES - misses.len() as u32));
            }
            _ => {
                let last = self.game.moves[..ply].last();
                let last = last.map_or_else(
                    || t!("average.guess.first"),
                    |&last| t!("average.guess.last", name = move_name(last)),
                );
                return (
                    Tone::Plain,
                    last.then(t!("average.guess.ask", side = side_name(self.history.position().turn()), legal)),
                );
            }
        };
        let ((misses, price), name) = (self.price(is_guessed), move_name(self.game.moves[ply]));
        let (tone, story) = if is_guessed {
            (Tone::Good, t!("average.guess.hit", name, number = misses + 1, price))
        } else {
            (
                Tone::Plain,
                t!("average.guess.surprise", name, price, misses, rest = price - misses, left = legal - misses),
            )
        };
        let story = story.then(rival(&self.history, self.game.moves[ply], legal).1);
        (tone, if *rounds >= MOVES_FOR_POINT { story.then(self.verdict()) } else { story })
    }

    fn verdict(&self) -> Text {
        let (rounds, gap) = (self.score.rounds, self.score.own_buzzes.abs_diff(self.score.rival_buzzes));
        match self.score.own_buzzes.cmp(&self.score.rival_buzzes) {
            Ordering::Less => t!("average.guess.ahead", rounds, gap),
            Ordering::Equal => t!("average.guess.level", rounds),
            Ordering::Greater => t!("average.guess.behind", rounds, gap),
        }
    }

    pub fn board(&self, rival_name: Text, send: &Callback<GuessAction>) -> Html {
        let mut board = self.mover.board();
        if let Some(&last) = self.game.moves[..self.ply()].last().filter(|_| self.score.outcome.is_none()) {
            board.arrow = Some((origin(last), destination(last)));
        }
        let score = |name, label, total: u32| readout(name, label, Text::of(&total), Text::default());
        let scores = html! {
            <div class="readouts">
                { score("you", t!("average.guess.you"), self.score.own_buzzes) }
                { score("rival", rival_name, self.score.rival_buzzes) }
                <p class="aside">{ t!("average.guess.for-moves", rounds = self.score.rounds) }</p>
            </div>
        };
        self.mover.view(board, scores, &send.reform(GuessAction::Board))
    }

    pub fn panel(&self, rival: Rival, send: &Callback<GuessAction>) -> Html {
        let (tone, standing) = self.standing(rival);
        // Both are one element, so the focus stays when one becomes the other.
        let onward = if self.score.outcome.is_some() {
            main_button(t!("average.guess.next"), send.reform(|()| GuessAction::Next))
        } else {
            button(t!("average.guess.give-up"), send.reform(|()| GuessAction::GiveUp))
        };
        html! {
            <div class="stack model-ready" tabindex="-1">
                { note(tone, standing) }
                <div class="controls">
                    { onward }
                    if self.score.rounds > 0 {
                        { quiet_button(t!("average.restart"), send.reform(|()| GuessAction::Restart)) }
                    }
                </div>
            </div>
        }
    }
}

//! A whole game, move by move, with each move's codes and the running totals.

mod totals;

use one_coin_core::moves::code::{Code, Codebook};
use one_coin_core::moves::scan::{destination, origin};
use one_coin_core::moves::shakmaty::{Chess, Move, Position};
use totals::Totals;

use super::figures::mover::{captioned, fold, turned};
use super::figures::pattern::pattern;
use super::figures::stepper::stepper;
use super::games::{ChosenGame, GameAction, GamePicker};
use super::wording::names::{move_name, san, standing};
use crate::prelude::*;
use crate::widgets::chess_board::{ChessBoard, side_name};

pub fn spec() -> Spec {
    Spec::new("moves-game", WholeGame::start)
}

enum Action {
    Games(GameAction),
    /// Shows the move with this number, counting both sides' moves from 1.
    Go(usize),
    Turn,
    /// Goes on adding up a very long game.
    Count,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Saved {
    /// The fingerprint of the game in which the learner went to `number`.
    game: u32,
    number: usize,
    is_turned: bool,
}

struct WholeGame {
    game: ChosenGame,
    picker: GamePicker,
    totals: Totals,
    number: usize,
    /// The position before the move on show.
    position: Chess,
    place: Saved,
}

impl WholeGame {
    fn start(_: &mut Setup, saved: Option<Saved>) -> Self {
        let (game, place) = (ChosenGame::default(), saved.unwrap_or_default());
        let mut totals = Totals::new(&game);
        totals.count_more(&game);
        Self { position: game.start.clone(), picker: GamePicker::default(), game, totals, number: 1, place }
    }

    fn chess_move(&self) -> Move {
        self.game.moves[self.number - 1]
    }

    fn go(&mut self, number: usize) {
        self.number = number.clamp(1, self.totals.counted());
        self.position = self.totals.position_after(&self.game, self.number - 1);
    }

    fn count(&mut self, effects: &mut Effects<Action>) {
        if !self.totals.count_more(&self.game) {
            effects.after(0, Action::Count);
        }
    }

    fn description(&self) -> Text {
        let (position, chess_move) = (&self.position, self.chess_move());
        t!(
            "moves.game.move",
            turn = position.fullmoves().get(),
            side = side_name(position.turn()),
            name = move_name(chess_move),
            san = san(position, chess_move),
            count = position.legal_moves().len(),
        )
    }
}

impl Activity for WholeGame {
    type Action = Action;
    type Saved = Saved;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match action {
            Action::Games(action) => self.picker.reduce(action, &mut effects.within(Action::Games)),
            Action::Go(number) => {
                self.go(number);
                (self.place.game, self.place.number) = (self.game.fingerprint(), self.number);
                effects.announce(self.description());
            }
            Action::Turn => {
                self.place.is_turned ^= true;
                effects.announce(turned(self.place.is_turned));
            }
            Action::Count => self.count(effects),
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let (book, chess_move) = (Codebook::new(&self.position), self.chess_move());
        let board = ChessBoard {
            is_turned: self.place.is_turned,
            arrow: Some((origin(chess_move), destination(chess_move))),
            ..ChessBoard::new(self.position.board())
        };
        let (number, count) = (self.number, self.totals.counted());
        let every_code = html! {
            <>{ for Code::LESSON.map(|code| pattern(&book, code, Some(chess_move))) }{ result(self.totals.means()) }</>
        };
        html! {
            <>
                <div class="pair">
                    { captioned(board.view(None), Html::default(), standing(&self.position), send.with(|()| Action::Turn)) }
                    <div class="stack">
                        <p class="game-title">{ &self.game.title }</p>
                        { stepper(t!("moves.game.slider", number, count), number, count, &send.with(Action::Go)) }
                        <p class="aside">{ self.description() }</p>
                        { self.totals.view(number) }
                    </div>
                </div>
                { fold(t!("moves.game.every-code"), every_code) }
                { self.picker.view(&self.game, &send.with(Action::Games)) }
            </>
        }
    }

    fn saved(&self) -> Saved {
        self.place
    }

    fn follow(&mut self, common: &Common, effects: &mut Effects<Action>) {
        if self.game.follow(common) {
            self.totals = Totals::new(&self.game);
            self.count(effects);
        }
        self.go(if self.place.game == self.game.fingerprint() { self.place.number } else { 1 });
    }
}

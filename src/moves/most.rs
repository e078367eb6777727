//! The position with the most legal moves, and all of them.

use one_coin_core::lessons::moves::position;
use one_coin_core::moves::code::Code;
use one_coin_core::moves::fen::MOST_MOVES;
use one_coin_core::moves::scan::origin;

use super::figures::marks::add_code_marks;
use super::figures::mover::{Hand, Mover, MoverAction};

use super::figures::stepper::stepper;
use super::wording::names::move_name;
use crate::prelude::*;
use crate::widgets::chess_board::role_name;

pub fn spec() -> Spec {
    Spec::new("moves-most", MostMoves::start)
}

enum Action {
    Board(MoverAction),
    Go(usize),
}

struct MostMoves {
    mover: Mover,
}

impl MostMoves {
    fn start(_: &mut Setup, saved: Option<Hand>) -> Self {
        let mut most = Self { mover: Mover::holding(position(MOST_MOVES), saved.unwrap_or_default()) };
        if most.mover.chosen.is_none() {
            most.go(1);
        }
        most
    }

    fn go(&mut self, number: usize) {
        let moves = self.mover.book().moves();
        self.mover.choose(Some(moves[number.clamp(1, moves.len()) - 1]));
    }

    /// The chosen move's place in the list, from 1.
    fn number(&self) -> usize {
        self.mover.chosen.and_then(|chosen| self.mover.book().index(chosen)).unwrap_or_default() as usize + 1
    }

    fn description(&self) -> Text {
        match (self.mover.selected, self.mover.chosen) {
            (None, Some(chosen)) => t!("moves.scan.newest", number = self.number(), name = move_name(chosen)),
            _ => t!("moves.most.choose-square"),
        }
    }
}

impl Activity for MostMoves {
    type Action = Action;
    type Saved = Hand;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        effects.is_new_problem = matches!(action, Action::Board(_));
        match action {
            Action::Board(action) if self.mover.reduce(action, effects).is_none() => return,
            Action::Board(_) => {}
            Action::Go(number) => self.go(number),
        }
        effects.announce(self.description());
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let book = self.mover.book();
        let focus = self.mover.selected.or(self.mover.chosen.map(origin));
        let mut board = self.mover.board();
        add_code_marks(&mut board, book, Code::List, focus);
        // With this many pieces, their own numbers would bury the moves'.
        board.marks.retain(|mark| !book.pieces().contains(&mark.square));
        let own = focus.map_or(&[][..], |from| book.moves_from(from));
        let piece =
            own.first().map(|&first| t!("moves.most.piece", role = role_name(first.role()), square = origin(first)));
        html! {
            <div class="pair result-marks">
                { self.mover.view(board, Html::default(), &send.with(Action::Board)) }
                <div class="stack">
                    { stepper(t!("moves.game.slider", number = self.number(), count = book.moves().len()), self.number(), book.moves().len(), &send.with(Action::Go)) }
                    <p>{ self.description() }</p>
                    <div class="readouts">
                        { readout("own", t!("moves.most.own"), Text::of(&own.len()), piece.unwrap_or_default()) }
                        { readout("legal", t!("moves.legal"), Text::of(&book.moves().len()), Text::default()) }
                    </div>
                </div>
            </div>
        }
    }

    fn saved(&self) -> Hand {
        self.mover.hand()
    }
}

//! How each piece moves, for a learner who has never played.

use one_coin_core::moves::editor::Editor;
use one_coin_core::moves::shakmaty::{Color, Rank, Role, Square};
use yew::prelude::*;

use super::shared::words::role_rule;
use crate::activity::{Activity, Effects, Sender, Setup};
use crate::text::Text;
use crate::widgets::chess_board::{ChessBoard, piece_button, role_name};
use crate::widgets::controls::{Tone, note};

const ROLES: [Role; 6] = [Role::Rook, Role::Bishop, Role::Queen, Role::King, Role::Knight, Role::Pawn];

#[derive(Clone)]
pub enum Action {
    Choose(Role),
    Pick(Square),
}

pub struct Primer {
    role: Role,
    editor: Editor,
    square: Square,
    news: Text,
}

impl Primer {
    /// The piece, with one of its own side in its way and two of the other side to capture.
    fn new(role: Role) -> Self {
        let square = if role == Role::Pawn { Square::D2 } else { Square::D4 };
        let mut editor = Editor::empty();
        editor.set(square, Some(role.of(Color::White)));
        editor.set(Square::G4, Some(Color::White.pawn()));
        editor.set(Square::B6, Some(Color::Black.pawn()));
        editor.set(Square::C3, Some(Color::Black.pawn()));
        Self { role, editor, square, news: Text::default() }
    }

    fn targets(&self) -> Vec<Square> {
        let board = &self.editor.board;
        let mut targets = self.editor.reach(self.square);
        targets
            .retain(|&to| self.role != Role::King || board.attacks_to(to, Color::Black, board.occupied()).is_empty());
        targets
    }

    fn reach(&self) -> Text {
        match self.targets() {
            targets if targets.is_empty() => t!("moves.primer.blocked", square = self.square),
            targets => t!("moves.primer.reach", square = self.square, targets = Text::list(targets)),
        }
    }

    fn go(&mut self, to: Square) -> Text {
        if !self.targets().contains(&to) {
            return t!("moves.primer.cannot", to);
        }
        let captures = self.editor.board.piece_at(to).is_some();
        self.editor.carry(self.square, to);
        self.square = to;
        if self.role == Role::Pawn && to.rank() == Rank::Eighth {
            self.role = Role::Queen;
            self.editor.set(to, Some(Color::White.queen()));
            return t!("moves.primer.promoted");
        }
        if captures { t!("moves.primer.captured", to) } else { t!("moves.primer.moved", to) }
    }
}

impl Activity for Primer {
    const ID: &str = "moves-primer";
    type Action = Action;

    fn start(_: &mut Setup) -> Self {
        Self::new(ROLES[0])
    }

    fn reduce(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Choose(role) => {
                *self = Self::new(role);
                effects.announce(role_rule(role));
            }
            Action::Pick(square) if square == self.square => {}
            Action::Pick(square) => {
                self.news = self.go(square);
                effects.announce(self.news.clone());
            }
        }
        effects.announce(self.reach());
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let board = ChessBoard {
            selected: Some(self.square),
            targets: self.targets().into_iter().collect(),
            ..ChessBoard::new(&self.editor.board)
        };
        let choice = |role: Role| {
            let (piece, on_press) = (role.of(Color::White), send.just(Action::Choose(role)));
            html! {
                <div class="named-piece">
                    { piece_button(piece, role_name(role), Some(role == self.role), on_press) }
                    <span aria-hidden="true">{ role_name(role) }</span>
                </div>
            }
        };
        html! {
            <div class="pair">
                { board.view_draggable(self.square.into(), Some(send.with(Action::Pick))) }
                <div class="stack">
                    <div class="controls palette" role="group" aria-label={t!("moves.primer.pieces")}>{ for ROLES.map(choice) }</div>
                    { note(Tone::Plain, role_rule(self.role)) }
                    <div class="stack other-rules">
                        { for ROLES.into_iter().filter(|&role| role != self.role).map(|role| note(Tone::Plain, role_rule(role))) }
                    </div>
                    <p class="aside">{ self.news.clone().then(self.reach()) }</p>
                </div>
            </div>
        }
    }
}

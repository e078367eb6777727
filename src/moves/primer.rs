//! How each piece moves, for a learner who has never played.

use one_coin_core::moves::editor::Editor;
use one_coin_core::moves::shakmaty::{Color, Rank, Role, Square};

use super::figures::mover::board_figure;
use super::packed::PackedPosition;
use super::wording::names::role_rule;
use crate::prelude::*;
use crate::widgets::chess_board::{ChessBoard, piece_button, role_name};

pub fn spec() -> Spec {
    Spec::new("moves-primer", Primer::start)
}

const ROLES: [Role; 6] = [Role::Rook, Role::Bishop, Role::Queen, Role::King, Role::Knight, Role::Pawn];

#[derive(Clone)]
enum Action {
    Choose(Role),
    Pick(Square),
}

/// What the last pick did.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum News {
    None,
    Refused(u8),
    Moved,
    Captured,
    Promoted,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    pieces: PackedPosition,
    square: u8,
    news: News,
}

struct Primer {
    role: Role,
    editor: Editor,
    square: Square,
    news: News,
}

impl Primer {
    fn start(_: &mut Setup, saved: Option<Saved>) -> Self {
        let restored = saved.and_then(|Saved { pieces, square, news }| {
            let (editor, square) = (pieces.editor()?, Square::try_from(square).ok()?);
            Some(Self { role: editor.board.role_at(square)?, editor, square, news })
        });
        restored.unwrap_or_else(|| Self::new(ROLES[0]))
    }

    /// The piece, with one of its own side in its way and two of the other side to capture.
    fn new(role: Role) -> Self {
        let square = if role == Role::Pawn { Square::D2 } else { Square::D4 };
        let mut editor = Editor::empty();
        editor.set(square, Some(role.of(Color::White)));
        editor.set(Square::G4, Some(Color::White.pawn()));
        editor.set(Square::B6, Some(Color::Black.pawn()));
        editor.set(Square::C3, Some(Color::Black.pawn()));
        Self { role, editor, square, news: News::None }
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

    fn news(&self) -> Text {
        match self.news {
            News::None => Text::default(),
            News::Refused(square) => t!("moves.primer.cannot", to = Square::try_from(square).unwrap_or(self.square)),
            News::Moved => t!("moves.primer.moved", to = self.square),
            News::Captured => t!("moves.primer.captured", to = self.square),
            News::Promoted => t!("moves.primer.promoted"),
        }
    }

    fn go(&mut self, to: Square) -> News {
        if !self.targets().contains(&to) {
            return News::Refused(to.into());
        }
        let captures = self.editor.board.piece_at(to).is_some();
        self.editor.carry(self.square, to);
        self.square = to;
        if self.role == Role::Pawn && to.rank() == Rank::Eighth {
            self.role = Role::Queen;
            self.editor.set(to, Some(Color::White.queen()));
            return News::Promoted;
        }
        if captures { News::Captured } else { News::Moved }
    }
}

impl Activity for Primer {
    type Action = Action;
    type Saved = Saved;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match action {
            Action::Choose(role) => {
                *self = Self::new(role);
                effects.announce(role_rule(role));
            }
            Action::Pick(square) if square == self.square => {}
            Action::Pick(square) => {
                self.news = self.go(square);
                effects.announce(self.news());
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
                { board_figure(board.view_draggable(self.square.into(), Some(send.with(Action::Pick))), html! { <p class="aside">{ self.news().then(self.reach()) }</p> }) }
                <div class="stack">
                    <div class="controls palette" role="group" aria-label={t!("moves.primer.pieces")}>{ for ROLES.map(choice) }</div>
                    { note(Tone::Plain, role_rule(self.role)) }
                    <div class="stack other-rules">
                        { for ROLES.into_iter().filter(|&role| role != self.role).map(|role| note(Tone::Plain, role_rule(role))) }
                    </div>
                </div>
            </div>
        }
    }

    fn saved(&self) -> Saved {
        Saved { pieces: PackedPosition::of_editor(&self.editor), square: self.square.into(), news: self.news }
    }
}

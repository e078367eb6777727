//! Choosing a legal move on a board: a piece, then a square, then any promotion.

use one_coin_core::moves::code::Codebook;
use one_coin_core::moves::scan::{destination, origin};
use one_coin_core::moves::shakmaty::{Chess, Move, Position, Role, Square};
use yew::prelude::*;

use crate::activity::Effects;
use crate::text::Text;
use crate::widgets::chess_board::{ChessBoard, piece_name, promotion_picker, side_name, square_selector};
use crate::widgets::controls::quiet_button;

#[derive(Clone, Copy)]
pub enum MoverAction {
    Pick(Square),
    Promote(Option<Role>),
    Turn,
}

/// A position and the move chosen in it. The move is shown by an arrow, and never played.
pub struct Mover {
    position: Chess,
    book: Codebook,
    pub chosen: Option<Move>,
    pub selected: Option<Square>,
    pub is_turned: bool,
    /// Where the selected pawn goes, while the learner decides what it becomes.
    promoting: Option<Square>,
    /// Why the last click did nothing.
    refusal: Text,
}

impl Mover {
    pub fn new(position: Chess, chosen: Option<Move>) -> Self {
        let book = Codebook::new(&position);
        Self { position, book, chosen, selected: None, is_turned: false, promoting: None, refusal: Text::default() }
    }

    /// Starts afresh, with the board the same way round.
    pub fn set(&mut self, position: Chess, chosen: Option<Move>) {
        *self = Self { is_turned: self.is_turned, ..Self::new(position, chosen) };
    }

    pub fn choose(&mut self, chosen: Option<Move>) {
        (self.chosen, self.selected, self.promoting, self.refusal) = (chosen, None, None, Text::default());
    }

    pub fn position(&self) -> &Chess {
        &self.position
    }

    pub fn book(&self) -> &Codebook {
        &self.book
    }

    /// Gives the move that this action completes. Announcing it is left to the caller.
    pub fn reduce(&mut self, action: MoverAction, effects: &mut Effects) -> Option<Move> {
        self.refusal = Text::default();
        let completed = match action {
            MoverAction::Pick(square) => self.pick(square, effects)?,
            MoverAction::Promote(role) => {
                let (from, to) = (self.selected?, self.promoting.take()?);
                effects.focus(&square_selector(to));
                self.book.moves_between(from, to).find(|chess_move| chess_move.promotion() == role)?
            }
            MoverAction::Turn => {
                self.is_turned ^= true;
                effects.announce(turned(self.is_turned));
                return None;
            }
        };
        self.choose(Some(completed));
        self.chosen
    }

    fn pick(&mut self, square: Square, effects: &mut Effects) -> Option<Move> {
        self.promoting = None;
        let own_piece = self.position.board().piece_at(square).filter(|piece| piece.color == self.position.turn());
        match (self.selected, own_piece) {
            (Some(from), _) if from == square => {
                self.selected = None;
                effects.announce(t!("moves.mover.put-down"));
            }
            (_, Some(piece)) => {
                self.selected = Some(square);
                let (piece, count) = (piece_name(piece), self.book.moves_from(square).len());
                if count == 0 {
                    self.refusal = t!("moves.mover.stuck", piece, square);
                } else {
                    let targets = Text::list(self.book.destinations(square));
                    effects.announce(t!("moves.mover.picked", piece, square, targets));
                }
            }
            (Some(from), None) => match self.book.moves_between(from, square).next() {
                Some(chess_move) if chess_move.is_promotion() => {
                    self.promoting = Some(square);
                    effects.focus(".promotion button");
                }
                Some(chess_move) => return Some(chess_move),
                None => self.refusal = t!("moves.mover.unreachable", from, to = square),
            },
            (None, None) => self.refusal = t!("moves.mover.not-own", side = side_name(self.position.turn())),
        }
        effects.announce(self.refusal.clone());
        None
    }

    /// The board as it stands. Add any marks, and pass it to [`Self::view`].
    pub fn board(&self) -> ChessBoard {
        let shown_move = self.chosen.filter(|_| self.selected.is_none());
        ChessBoard {
            is_turned: self.is_turned,
            selected: self.selected,
            targets: self.selected.iter().flat_map(|&from| self.book.destinations(from)).collect(),
            arrow: shown_move.map(|chess_move| (origin(chess_move), destination(chess_move))),
            ..ChessBoard::new(self.position.board())
        }
    }

    pub fn view(&self, mut board: ChessBoard, send: &Callback<MoverAction>) -> Html {
        if self.promoting.is_some() {
            board.overlay = promotion_picker(self.position.turn(), &send.reform(MoverAction::Promote));
        }
        let caption =
            if self.refusal.is_empty() { super::words::standing(&self.position) } else { self.refusal.clone() };
        self.framed(board, caption, Some(send.reform(MoverAction::Pick)), send)
    }

    /// Without `on_pick` the markup is the same, so a board keeps the focus when it stops being played.
    pub fn framed(
        &self,
        board: ChessBoard,
        caption: Text,
        on_pick: Option<Callback<Square>>,
        send: &Callback<MoverAction>,
    ) -> Html {
        captioned(board.view_draggable(self.position.us(), on_pick), caption, send.reform(|()| MoverAction::Turn))
    }
}

/// A board with a line of text beneath it, and the button that turns it round.
pub fn captioned(board: Html, caption: Text, on_turn: Callback<()>) -> Html {
    html! {
        <div class="chess-figure">
            { board }
            <p class="aside">{ caption }</p>
            { quiet_button(t!("moves.board.turn"), on_turn) }
        </div>
    }
}

/// What to announce once a board has been turned round.
pub fn turned(is_turned: bool) -> Text {
    if is_turned { t!("moves.board.now-black") } else { t!("moves.board.now-white") }
}

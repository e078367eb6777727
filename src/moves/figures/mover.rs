//! Choosing a legal move on a board: a piece, then a square, then any promotion.

use one_coin_core::moves::code::Codebook;
use one_coin_core::moves::scan::{destination, origin};
use one_coin_core::moves::shakmaty::{Chess, Move, Piece, Position, Role, Square};

use crate::moves::wording::names::standing;
use crate::prelude::*;
use crate::widgets::chess_board::{ChessBoard, piece_name, promotion_picker, side_name, square_selector};

#[derive(Clone, Copy)]
pub enum MoverAction {
    Pick(Square),
    Promote(Option<Role>),
    Turn,
}

/// What the learner has done with a [`Mover`], in the form in which it is saved.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Hand {
    /// The chosen move's place in the list.
    chosen: Option<u8>,
    selected: Option<u8>,
    promoting: Option<u8>,
    refused: Option<u8>,
    is_turned: bool,
}

impl Hand {
    /// With nothing chosen, and the board the same way round.
    #[must_use]
    pub fn emptied(self) -> Self {
        Self { is_turned: self.is_turned, ..Self::default() }
    }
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
    /// The square of the last click, if that did nothing.
    refused: Option<Square>,
}

impl Mover {
    pub fn new(position: Chess, chosen: Option<Move>) -> Self {
        let book = Codebook::new(&position);
        Self { position, book, chosen, selected: None, is_turned: false, promoting: None, refused: None }
    }

    pub fn holding(position: Chess, hand: Hand) -> Self {
        let (mover, square) = (Self::new(position, None), |square: Option<u8>| Square::try_from(square?).ok());
        Self {
            chosen: hand.chosen.and_then(|place| mover.book.moves().get(usize::from(place)).copied()),
            selected: square(hand.selected),
            promoting: square(hand.promoting),
            refused: square(hand.refused),
            is_turned: hand.is_turned,
            ..mover
        }
    }

    pub fn hand(&self) -> Hand {
        let chosen = self.chosen.and_then(|chosen| self.book.index(chosen)).map(|place| place as u8);
        let [selected, promoting, refused] =
            [self.selected, self.promoting, self.refused].map(|square| square.map(u8::from));
        Hand { chosen, selected, promoting, refused, is_turned: self.is_turned }
    }

    fn own_piece(&self, square: Square) -> Option<Piece> {
        self.position.board().piece_at(square).filter(|piece| piece.color == self.position.turn())
    }

    fn refusal(&self) -> Option<Text> {
        let square = self.refused?;
        Some(match (self.own_piece(square), self.selected) {
            (Some(piece), _) => t!("moves.mover.stuck", piece = piece_name(piece), square),
            (None, Some(from)) => t!("moves.mover.unreachable", from, to = square),
            (None, None) => t!("moves.mover.not-own", side = side_name(self.position.turn())),
        })
    }

    /// Starts afresh, with the board the same way round.
    pub fn set(&mut self, position: Chess, chosen: Option<Move>) {
        *self = Self { is_turned: self.is_turned, ..Self::new(position, chosen) };
    }

    pub fn choose(&mut self, chosen: Option<Move>) {
        (self.chosen, self.selected, self.promoting, self.refused) = (chosen, None, None, None);
    }

    pub fn position(&self) -> &Chess {
        &self.position
    }

    pub fn book(&self) -> &Codebook {
        &self.book
    }

    /// Gives the move that this action completes. Announcing it is left to the caller.
    pub fn reduce(&mut self, action: MoverAction, cues: &mut Cues) -> Option<Move> {
        self.refused = None;
        let completed = match action {
            MoverAction::Pick(square) => self.pick(square, cues)?,
            MoverAction::Promote(role) => {
                let (from, to) = (self.selected?, self.promoting.take()?);
                cues.focus(&square_selector(to));
                self.book.moves_between(from, to).find(|chess_move| chess_move.promotion() == role)?
            }
            MoverAction::Turn => {
                self.is_turned ^= true;
                cues.announce(turned(self.is_turned));
                return None;
            }
        };
        self.choose(Some(completed));
        self.chosen
    }

    fn pick(&mut self, square: Square, cues: &mut Cues) -> Option<Move> {
        self.promoting = None;
        match (self.selected, self.own_piece(square)) {
            (Some(from), _) if from == square => {
                self.selected = None;
                cues.announce(t!("moves.mover.put-down"));
            }
            (_, Some(piece)) => {
                self.selected = Some(square);
                let (piece, count) = (piece_name(piece), self.book.moves_from(square).len());
                if count == 0 {
                    self.refused = Some(square);
                } else {
                    let targets = Text::list(self.book.destinations(square));
                    cues.announce(t!("moves.mover.picked", piece, square, targets));
                }
            }
            (Some(from), None) => match self.book.moves_between(from, square).next() {
                Some(chess_move) if chess_move.is_promotion() => {
                    self.promoting = Some(square);
                    cues.focus(".promotion button");
                }
                Some(chess_move) => return Some(chess_move),
                None => self.refused = Some(square),
            },
            (None, None) => self.refused = Some(square),
        }
        cues.announce(self.refusal().unwrap_or_default());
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

    /// `side` stands beside the board, or beneath it.
    pub fn view(&self, mut board: ChessBoard, side: Html, send: &Callback<MoverAction>) -> Html {
        if self.promoting.is_some() {
            board.overlay = promotion_picker(self.position.turn(), &send.reform(MoverAction::Promote));
        }
        let caption = self.refusal().unwrap_or_else(|| standing(&self.position));
        self.framed(board, side, caption, Some(send.reform(MoverAction::Pick)), send)
    }

    /// Without `on_pick` the markup is the same, so a board keeps the focus when it stops being played.
    pub fn framed(
        &self,
        board: ChessBoard,
        side: Html,
        caption: Text,
        on_pick: Option<Callback<Square>>,
        send: &Callback<MoverAction>,
    ) -> Html {
        captioned(board.view_draggable(self.position.us(), on_pick), side, caption, send.reform(|()| MoverAction::Turn))
    }
}

/// A board as a figure, with `side` in whatever room it leaves.
pub fn board_figure(board: Html, side: Html) -> Html {
    html! { <div class="problem-board"><div class="chess-figure">{ board }<div class="board-side">{ side }</div></div></div> }
}

/// A [`board_figure`] with a line of text, and the button that turns it round.
pub fn captioned(board: Html, side: Html, caption: Text, on_turn: Callback<()>) -> Html {
    board_figure(
        board,
        html! { <>{ side }<p class="aside">{ caption }</p>{ quiet_button(t!("moves.board.turn"), on_turn) }</> },
    )
}

/// What few need, folded away.
pub fn fold(summary: Text, content: Html) -> Html {
    html! { <details class="more"><summary>{ summary }</summary><div class="stack">{ content }</div></details> }
}

/// What to announce once a board has been turned round.
pub fn turned(is_turned: bool) -> Text {
    if is_turned { t!("moves.board.now-black") } else { t!("moves.board.now-white") }
}

//! A chessboard with pieces, marks and an arrow. Its `data-square` numbers run from a8, 0, to h1, 63.

mod drag;
mod piece;

pub use drag::Drag;
use one_coin_core::moves::scan;
use one_coin_core::moves::shakmaty::{self, Bitboard, File, Rank, Square};
pub use piece::{piece_art, piece_button, piece_name, promotion_picker, role_name, side_name};
use yew::prelude::*;

use super::board::{Board, Cell, Cells};
use crate::text::{Argument, Text};

impl Argument for Square {
    fn write_to(&self, text: &mut String) {
        text.extend([self.file().char(), self.rank().char()]);
    }
}

/// A few characters on a square, and what a screen reader says for them.
#[derive(Clone)]
pub struct SquareMark {
    pub square: Square,
    pub shown: Text,
    pub spoken: Text,
}

pub struct ChessBoard {
    pub pieces: shakmaty::Board,
    /// Black's side is at the bottom.
    pub is_turned: bool,
    pub selected: Option<Square>,
    /// Where the selected piece may go. These get a dot, unless they have a mark.
    pub targets: Bitboard,
    /// Squares in the background, such as those already scanned.
    pub faded: Bitboard,
    pub arrow: Option<(Square, Square)>,
    pub marks: Vec<SquareMark>,
    /// Lies over the squares, as a [`promotion_picker`] does.
    pub overlay: Html,
}

/// Matches a square's button, for `effects.focus`.
pub fn square_selector(square: Square) -> String {
    format!("[data-square='{}']", scan::index(square))
}

impl ChessBoard {
    pub fn new(pieces: &shakmaty::Board) -> Self {
        Self {
            pieces: pieces.clone(),
            is_turned: false,
            selected: None,
            targets: Bitboard::EMPTY,
            faded: Bitboard::EMPTY,
            arrow: None,
            marks: Vec::new(),
            overlay: Html::default(),
        }
    }

    /// Without `on_pick` the board can be explored but not changed.
    pub fn view(self, on_pick: Option<Callback<Square>>) -> Html {
        let lines = || (0..8).map(|line| if self.is_turned { 7 - line } else { line });
        let rows: Vec<Cells> =
            lines().map(|row| lines().map(|column| self.cell(square_at(8 * row + column))).collect()).collect();
        let row_marks: Vec<Html> = lines().map(|row| Rank::new(7 - row).char().into()).collect();
        let column_marks: Vec<Html> = lines().map(|column| File::new(column).char().into()).collect();
        let label = if self.is_turned { t!("moves.board.from-black") } else { t!("moves.board.from-white") };
        let class = if self.marks.is_empty() { "chess-board chequered unmarked" } else { "chess-board chequered" };
        let on_pick = on_pick.map(|on_pick| on_pick.reform(|index: u16| square_at(index.into())));
        let overlay = html! { <>{ self.arrow.map(|(from, to)| self.arrow_art(from, to)) }{ self.overlay }</> };
        html! { <Board {label} {class} {rows} {row_marks} {column_marks} {on_pick} {overlay} /> }
    }

    /// A [`Self::view`] on which the pieces on `movable` can be dragged too.
    pub fn view_draggable(self, movable: Bitboard, on_pick: Option<Callback<Square>>) -> Html {
        let (selected, board) = (self.selected, self.view(on_pick.clone()));
        html! { <Drag {movable} {selected} on_pick={on_pick.unwrap_or_default()}>{ board }</Drag> }
    }

    fn cell(&self, square: Square) -> Cell {
        let piece = self.pieces.piece_at(square);
        let mark = self.marks.iter().find(|mark| mark.square == square);
        let mut name =
            piece.map_or(Text::of(&square), |piece| t!("moves.board.holds", square, piece = piece_name(piece)));
        let class = if self.selected == Some(square) {
            name = t!("moves.board.selected", name);
            "selected"
        } else if self.arrow.is_some_and(|arrow| arrow.0 == square) {
            name = t!("moves.board.origin", name);
            "moved"
        } else if self.arrow.is_some_and(|arrow| arrow.1 == square) {
            name = t!("moves.board.destination", name);
            "moved arrival"
        } else if self.targets.contains(square) {
            name = t!("moves.board.target", name);
            "reachable"
        } else if self.faded.contains(square) {
            "faded"
        } else {
            ""
        };
        if let Some(mark) = mark {
            name = t!("moves.board.marked", name, mark = mark.spoken);
        }
        let content = match (piece, mark) {
            (None, None) => Html::default(),
            _ => html! { <>{ piece.map(piece_art) }{ mark.map(|mark| html! { <b>{ &mark.shown }</b> }) }</> },
        };
        Cell { square: scan::index(square) as u16, name: name.into(), class: class.into(), content, ..Cell::default() }
    }

    fn arrow_art(&self, from: Square, to: Square) -> Html {
        let centre = |square: Square| {
            let index = scan::index(if self.is_turned { square.rotate_180() } else { square }) as i32;
            (index % 8 * 100 + 50, index / 8 * 100 + 50)
        };
        let ((x0, y0), (x1, y1)) = (centre(from), centre(to));
        let (across, down) = (x1 - x0, y1 - y0);
        let length = (across * across + down * down).isqrt().max(1);
        // The matrix lays the x axis along the move, in thousandths.
        let (cos, sin) = (across * 1000 / length, down * 1000 / length);
        let transform = format!("translate({x0} {y0})scale(.001)matrix({cos} {sin} {} {cos} 0 0)", -sin);
        let outline = format!("M32-7H{}v-14l32 21-32 21V7H32z", length - 52);
        html! { <svg class="move-arrow" viewBox="0 0 800 800" aria-hidden="true"><path d={outline} {transform} /></svg> }
    }
}

fn square_at(index: u32) -> Square {
    Square::new(index % 64).flip_vertical()
}

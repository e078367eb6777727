//! A chessboard with pieces, marks and an arrow. Its `data-square` numbers run from a8, 0, to h1, 63.

mod drag;
mod piece;
mod squares;

pub use drag::Drag;
use one_coin_core::moves::scan;
use one_coin_core::moves::shakmaty::{self, Bitboard, Square};
pub use piece::{piece_art, piece_button, piece_name, promotion_picker, role_name, side_name};
use squares::{Look, Squares, Tint};
use yew::prelude::*;

use crate::text::{Argument, Text};

impl Argument for Square {
    fn write_to(&self, text: &mut String) {
        text.extend([self.file().char(), self.rank().char()]);
    }
}

/// A few characters on a square, and what a screen reader says for them.
#[derive(Clone, PartialEq)]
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
    /// Squares that the learner has ticked off.
    pub counted: Bitboard,
    pub arrow: Option<(Square, Square)>,
    /// The arrow's move has just been played, so its piece slides along it.
    pub is_arriving: bool,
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
            counted: Bitboard::EMPTY,
            arrow: None,
            is_arriving: false,
            marks: Vec::new(),
            overlay: Html::default(),
        }
    }

    /// Without `on_pick` the board can be explored but not changed.
    pub fn view(self, on_pick: Option<Callback<Square>>) -> Html {
        let shown = |square: Square| if self.is_turned { square.rotate_180() } else { square };
        let looks: Vec<Look> = scan::squares().map(|square| self.look(shown(square))).collect();
        let class = match (self.is_arriving, self.marks.is_empty()) {
            (true, _) => "chess-board chequered arriving",
            (_, true) => "chess-board chequered unmarked",
            (_, false) => "chess-board chequered",
        };
        let slide = self.arrow.filter(|_| self.is_arriving).map(|(from, to)| self.slide_art(from, to));
        let (outline, transform) = self.arrow.map(|(from, to)| self.arrow_path(from, to)).unzip();
        // One drawing that is always there: a click then restyles and repaints no square but those that it tints.
        let overlay = html! {
            <>
                <svg class="move-arrow signs" viewBox="0 0 800 800" aria-hidden="true">
                    <path d={String::from_iter(looks.iter().filter_map(|look| self.target_path(look)))} />
                    <path class="arrow" d={outline} {transform} />
                </svg>
                { slide }
                { self.overlay }
            </>
        };
        html! { <Squares {looks} is_turned={self.is_turned} {class} {on_pick} {overlay} /> }
    }

    /// A [`Self::view`] on which the pieces on `movable` can be dragged too.
    pub fn view_draggable(self, movable: Bitboard, on_pick: Option<Callback<Square>>) -> Html {
        let (selected, board) = (self.selected, self.view(on_pick.clone()));
        html! { <Drag {movable} {selected} on_pick={on_pick.unwrap_or_default()}>{ board }</Drag> }
    }

    fn look(&self, square: Square) -> Look {
        let tint = match self.arrow {
            _ if self.selected == Some(square) => Tint::Selected,
            Some((from, _)) if from == square => Tint::Origin,
            Some((_, to)) if to == square => Tint::Destination,
            _ if self.targets.contains(square) => Tint::Target,
            _ if self.counted.contains(square) => Tint::Counted,
            _ if self.faded.contains(square) => Tint::Faded,
            _ => Tint::None,
        };
        let mark = self.marks.iter().find(|mark| mark.square == square).cloned();
        Look { square, piece: self.pieces.piece_at(square), tint, mark }
    }

    /// In a drawing of the board whose squares are 100 wide.
    fn centre(&self, square: Square) -> (i32, i32) {
        let index = scan::index(if self.is_turned { square.rotate_180() } else { square }) as i32;
        (index % 8 * 100 + 50, index / 8 * 100 + 50)
    }

    /// The style sheet moves the inner group from no offset to its own. The key starts that again for each move.
    fn slide_art(&self, from: Square, to: Square) -> Html {
        let ((x0, y0), (x1, y1)) = (self.centre(from), self.centre(to));
        let offset = format!("translate({} {})", x1 - x0, y1 - y0);
        html! {
            <svg class="move-arrow slide" viewBox="0 0 800 800" aria-hidden="true">
                <g key={format!("{x0} {y0} {offset}")} transform={offset.clone()}>
                    <svg x={(x0 - 50).to_string()} y={(y0 - 50).to_string()} width="100" height="100">{ self.pieces.piece_at(to).map(piece_art) }</svg>
                </g>
            </svg>
        }
    }

    /// A ring round a piece that can be taken, or a dot on an empty square that has no mark.
    fn target_path(&self, look: &Look) -> Option<String> {
        let (x, y) = self.centre(look.square);
        let circles = match (look.tint, look.piece, &look.mark) {
            (Tint::Target, Some(_), _) => {
                "m-47 0a47 47 0 0 0 94 0a47 47 0 0 0-94 0m6 0a41 41 0 0 1 82 0a41 41 0 0 1-82 0"
            }
            (Tint::Target, None, None) => "m-14 0a14 14 0 0 0 28 0a14 14 0 0 0-28 0",
            _ => return None,
        };
        Some(format!("M{x} {y}{circles}"))
    }

    /// An outline, and its transform.
    fn arrow_path(&self, from: Square, to: Square) -> (String, String) {
        let ((x0, y0), (x1, y1)) = (self.centre(from), self.centre(to));
        let (across, down) = (x1 - x0, y1 - y0);
        let length = (across * across + down * down).isqrt().max(1);
        // The matrix lays the x axis along the move, in thousandths.
        let (cos, sin) = (across * 1000 / length, down * 1000 / length);
        let transform = format!("translate({x0} {y0})scale(.001)matrix({cos} {sin} {} {cos} 0 0)", -sin);
        (format!("M32-7H{}v-14l32 21-32 21V7H32z", length - 52), transform)
    }
}

fn square_at(index: u32) -> Square {
    Square::new(index % 64).flip_vertical()
}

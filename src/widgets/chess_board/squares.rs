//! The squares. Naming them is most of the work of a redraw, so a square that looks as it did keeps its cell.

use std::cell::RefCell;

use one_coin_core::moves::scan;
use one_coin_core::moves::shakmaty::{File, Piece, Rank, Square};
use yew::prelude::*;

use super::{SquareMark, piece_art, piece_name, square_at};
use crate::text::Text;
use crate::widgets::board::{Board, Cell, Cells};

#[derive(Clone, Copy, PartialEq)]
pub enum Tint {
    None,
    Selected,
    Origin,
    Destination,
    Target,
    Counted,
    Faded,
}

/// All that one square shows.
#[derive(Clone, PartialEq)]
pub struct Look {
    pub square: Square,
    pub piece: Option<Piece>,
    pub tint: Tint,
    pub mark: Option<SquareMark>,
}

impl Look {
    fn cell(&self) -> Cell {
        let Self { square, piece, tint, ref mark } = *self;
        let name = piece.map_or(Text::of(&square), |piece| t!("moves.board.holds", square, piece = piece_name(piece)));
        let (mut name, class) = match tint {
            Tint::None => (name, ""),
            Tint::Selected => (t!("moves.board.selected", name), "selected"),
            Tint::Origin => (t!("moves.board.origin", name), "moved"),
            Tint::Destination => (t!("moves.board.destination", name), "moved arrival"),
            Tint::Target => (t!("moves.board.target", name), if mark.is_some() { "reachable" } else { "" }),
            Tint::Counted => (t!("moves.board.counted", name), "counted"),
            Tint::Faded => (name, "faded"),
        };
        if let Some(mark) = mark {
            name = t!("moves.board.marked", name, mark = mark.spoken);
        }
        let content = match (piece, mark) {
            (None, None) => Html::default(),
            _ => html! { <>{ piece.map(piece_art) }{ mark.as_ref().map(|mark| html! { <b>{ &mark.shown }</b> }) }</> },
        };
        Cell { square: scan::index(square) as u16, name: name.into(), class: class.into(), content, ..Cell::default() }
    }
}

#[derive(Properties, PartialEq)]
pub struct SquaresProps {
    /// In the order shown.
    pub looks: Vec<Look>,
    pub is_turned: bool,
    pub class: &'static str,
    pub on_pick: Option<Callback<Square>>,
    pub overlay: Html,
}

#[derive(Default)]
pub struct Squares {
    /// Each square as it was last drawn.
    drawn: RefCell<Vec<(Look, Cell)>>,
}

impl Component for Squares {
    type Message = ();
    type Properties = SquaresProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &SquaresProps { ref looks, is_turned, class, ref on_pick, ref overlay } = context.props();
        let before = self.drawn.take();
        let draw = |(place, look): (usize, &Look)| {
            before.get(place).filter(|drawn| drawn.0 == *look).cloned().unwrap_or_else(|| (look.clone(), look.cell()))
        };
        let drawn = Vec::from_iter(looks.iter().enumerate().map(draw));
        let rows: Vec<Cells> = drawn.chunks(8).map(|rank| rank.iter().map(|drawn| drawn.1.clone()).collect()).collect();
        self.drawn.replace(drawn);
        let lines = || (0..8).map(|line| if is_turned { 7 - line } else { line });
        let row_marks: Vec<Html> = lines().map(|row| Rank::new(7 - row).char().into()).collect();
        let column_marks: Vec<Html> = lines().map(|column| File::new(column).char().into()).collect();
        let label = if is_turned { t!("moves.board.from-black") } else { t!("moves.board.from-white") };
        let on_pick = on_pick.as_ref().map(|on_pick| on_pick.reform(|index: u16| square_at(index.into())));
        html! { <Board {label} {class} {rows} {row_marks} {column_marks} {on_pick} overlay={overlay.clone()} /> }
    }
}

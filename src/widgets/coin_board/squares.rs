//! A coin board's squares. Naming 256 of them is slow, so each is kept until its look changes.

use one_coin_core::coins::has_digit;
use yew::prelude::*;

use super::art::{KEY, art};
use super::{CoinBoard, Numbering};
use crate::text::Text;
use crate::widgets::board::{Board, Cell, Cells};

#[derive(Properties, PartialEq)]
pub struct SquaresProps {
    pub figure: CoinBoard,
    pub on_pick: Option<Callback<u16>>,
    pub on_point: Option<Callback<Option<u16>>>,
}

pub struct Squares {
    cells: Vec<Cell>,
    rows: Vec<Cells>,
}

impl Component for Squares {
    type Message = ();
    type Properties = SquaresProps;

    fn create(context: &Context<Self>) -> Self {
        let figure = &context.props().figure;
        let size = figure.coins.size();
        let cells: Vec<Cell> = (0..=size.last()).map(|square| figure.cell(square)).collect();
        Self { rows: cells.chunks(size.columns() as usize).map(row_of).collect(), cells }
    }

    fn changed(&mut self, context: &Context<Self>, old: &SquaresProps) -> bool {
        let (figure, old) = (&context.props().figure, &old.figure);
        if (figure.coins.size(), figure.numbering, figure.watched) != (old.coins.size(), old.numbering, old.watched) {
            *self = <Self as Component>::create(context);
            return true;
        }
        let columns = figure.coins.size().columns() as usize;
        for (row, cells) in self.rows.iter_mut().zip(self.cells.chunks_mut(columns)) {
            let mut has_changed = false;
            for cell in cells.iter_mut() {
                let square = cell.square as u8;
                if figure.look(square) != old.look(square) {
                    (*cell, has_changed) = (figure.cell(square), true);
                }
            }
            if has_changed {
                *row = row_of(cells);
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let SquaresProps { figure, on_pick, on_point } = context.props();
        let size = figure.coins.size();
        let edge = |count: u32, low_place: u8| -> Vec<Html> {
            let count = if figure.has_edge_labels || figure.numbering == Numbering::Binary { count } else { 0 };
            (0..count).filter(|_| count > 1).map(|index| edge_label(index, count.ilog2() as u8, low_place)).collect()
        };
        let class = match (figure.has_coins, figure.numbering) {
            (true, Numbering::Decimal) => "coin-board chequered with-coins decimal",
            (true, Numbering::Binary) => "coin-board chequered with-coins binary",
            (true, Numbering::Hidden) => "coin-board chequered with-coins",
            (false, _) => "coin-board chequered decimal",
        };
        let label = if figure.has_coins {
            t!("coin-board.with-coins", squares = size.squares())
        } else {
            t!("coin-board.bare", squares = size.squares())
        };
        html! {
            <Board {label} {class} rows={self.rows.clone()} on_pick={on_pick.clone()} on_point={on_point.clone()}
                row_marks={edge(size.rows(), size.column_width())} column_marks={edge(size.columns(), 0)} />
        }
    }
}

fn row_of(cells: &[Cell]) -> Cells {
    cells.iter().cloned().collect()
}

/// What sets one square apart from the others.
#[derive(PartialEq)]
struct Look {
    is_heads: Option<bool>,
    is_target: bool,
    is_chosen: bool,
    is_flipped: bool,
    is_named: bool,
    is_pointed: bool,
}

impl CoinBoard {
    fn look(&self, square: u8) -> Look {
        Look {
            is_heads: self.has_coins.then(|| self.coins.is_heads(square)),
            is_target: self.target == Some(square),
            is_chosen: self.chosen == Some(square),
            is_flipped: self.flipped.or(self.advised) == Some(square),
            is_named: self.named == Some(square),
            is_pointed: self.pointed == Some(square.into()),
        }
    }

    fn cell(&self, square: u8) -> Cell {
        let digits = || format!("{square:00$b}", usize::from(self.coins.size().width()));
        let (mut name, written) = match self.numbering {
            Numbering::Decimal => (t!("coin-board.square", square), square.to_string()),
            Numbering::Binary => (
                t!("coin-board.labelled", square, label = Text::label(square.into(), self.coins.size().width())),
                digits(),
            ),
            Numbering::Hidden => {
                let (row, column) = self.coins.size().place_of(square);
                (t!("coin-board.place", row, column), String::new())
            }
        };
        let mut class = String::new();
        let look = self.look(square);
        if look.is_target {
            class += "target ";
            name = t!("coin-board.is-target", name);
        }
        if look.is_chosen {
            class += "chosen ";
            name = t!("coin-board.is-chosen", name);
        }
        match self.watched {
            Some(place) if has_digit(square, place) => {
                class += &format!("watched place-{place} ");
                name = t!("coin-board.is-watched", name);
            }
            Some(_) => class += "unwatched ",
            None => {}
        }
        for (is_marked, mark) in
            [(look.is_flipped, "flipped "), (look.is_named, "named "), (look.is_pointed, "pointed ")]
        {
            if is_marked {
                class += mark;
            }
        }
        let written = html! { <span>{ written }</span> };
        let face = look.is_heads.map(|is_heads| if is_heads { t!("coin-board.heads") } else { t!("coin-board.tails") });
        Cell {
            square: square.into(),
            name_in_full: face.map(|face| t!("list.next", before = name, next = face).into()),
            name: name.into(),
            class: class.into(),
            pressed: look.is_heads,
            content: if look.is_target { [written, art(KEY)].into_iter().collect() } else { written },
        }
    }
}

fn edge_label(index: u32, width: u8, low_place: u8) -> Html {
    let digit = |place: u8| html! { <b class={format!("place-{}", low_place + place)}>{ index >> place & 1 }</b> };
    html! { <span class="digits">{ for (0..width).rev().map(digit) }</span> }
}

//! Boards and label tables on paper. Boards are SVG, whose shading prints when backgrounds don't.

use one_coin_core::coins::{Board, Size, has_digit};

use crate::coins::wording::phrases::worth;
use crate::prelude::*;

/// A square's side, in the drawing's units.
const SIDE: u32 = 20;

/// What is drawn on the squares.
#[derive(Clone, Copy)]
pub enum Look {
    /// Numbers and labels along each square's top edge, where a real coin leaves them in view.
    Labelled,
    Coins(Board),
    /// The squares that this place's check watches are shaded.
    Half(u8),
}

pub fn paper_board(size: Size, look: Look, name: Text) -> Html {
    let (width, height) = (size.columns() * SIDE, size.rows() * SIDE);
    let mut lines = String::new();
    (0..=size.rows()).for_each(|row| lines += &format!("M0 {}h{width}", row * SIDE));
    (0..=size.columns()).for_each(|column| lines += &format!("M{} 0v{height}", column * SIDE));
    let class = match look {
        Look::Labelled => "kit-board labelled",
        Look::Coins(_) => "kit-board",
        Look::Half(_) => "kit-board half",
    };
    html! {
        <svg {class} viewBox={format!("0 0 {width} {height}")} role="img" aria-label={name}>
            { for (0..=size.last()).map(|square| draw_square(size, square, look)) }
            <path d={lines} />
        </svg>
    }
}

fn draw_square(size: Size, square: u8, look: Look) -> Html {
    let (row, column) = size.place_of(square);
    let (x, y) = (|offset: u32| (column * SIDE + offset).to_string(), |offset: u32| (row * SIDE + offset).to_string());
    match look {
        Look::Labelled => {
            let width = usize::from(size.column_width());
            html! {
                <>
                    <text x={x(1)} y={y(3)}>{ square }</text>
                    <text class="label" x={x(6)} y={y(3)}>{ format!("{row:0width$b} {column:0width$b}") }</text>
                </>
            }
        }
        Look::Coins(board) if board.is_heads(square) => {
            html! { <><circle cx={x(10)} cy={y(10)} r="8" /><text class="head" x={x(10)} y={y(13)}>{ square }</text></> }
        }
        Look::Half(place) if has_digit(square, place) => html! {
            <>
                <rect x={x(0)} y={y(0)} width={SIDE.to_string()} height={SIDE.to_string()} />
                <text class="head" x={x(10)} y={y(13)}>{ square }</text>
            </>
        },
        _ => html! { <text x={x(10)} y={y(13)}>{ square }</text> },
    }
}

/// A label table with `heads` empty rows, and then a row for each of `results`.
pub fn blank_table(size: Size, heads: u32, results: &[Text]) -> Html {
    let cells = || (0..size.width()).map(|_| html! { <td /> });
    let places = (0..size.width()).rev().map(|place| html! { <th scope="col">{ worth(place) }</th> });
    html! {
        <table class="kit-table">
            <tbody>
                <tr><th scope="col">{ t!("kit.coins.table.square") }</th>{ for places }</tr>
                { for (0..heads).map(|_| html! { <tr><td />{ for cells() }</tr> }) }
                { for results.iter().map(|result| html! { <tr class="result"><th scope="row">{ result }</th>{ for cells() }</tr> }) }
            </tbody>
        </table>
    }
}

/// The first partner's rows of a label table.
pub fn steering_rows() -> [Text; 3] {
    [t!("kit.coins.table.value"), t!("kit.coins.table.target"), t!("kit.coins.table.flip")]
}

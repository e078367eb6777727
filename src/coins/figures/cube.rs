//! The boards of two or three coins, as the corners of a square or a cube.

use one_coin_core::coins::has_digit;

use crate::prelude::*;

/// Where each board sits, in hundredths. `coins-plans.css` places the buttons to match.
const SQUARE_CORNERS: [(u8, u8); 4] = [(20, 20), (80, 20), (20, 80), (80, 80)];
const CUBE_CORNERS: [(u8, u8); 8] = [(12, 38), (62, 38), (12, 90), (62, 90), (38, 10), (88, 10), (38, 62), (88, 62)];

/// The class of a flip that is drawn with a head.
pub const ARROW: &str = "arrow";

/// The lines between boards. `class_of` dresses the flip from one board to another.
pub fn flips(squares: u8, class_of: &dyn Fn(u8, u8) -> Option<&'static str>) -> Html {
    let corners = if squares == 2 { &SQUARE_CORNERS[..] } else { &CUBE_CORNERS };
    let (mut lines, mut has_arrows) = (Vec::new(), false);
    for from in 0..1 << squares {
        for to in (0..squares).map(|coin| from ^ 1 << coin) {
            let ((x1, y1), (x2, y2)) = (corners[usize::from(from)], corners[usize::from(to)]);
            let class = class_of(from, to);
            has_arrows |= class == Some(ARROW);
            if from < to || class.is_some() {
                lines.push(html! { <path {class} d={format!("M{x1} {y1}L{} {} {x2} {y2}", x1.midpoint(x2), y1.midpoint(y2))} /> });
            }
        }
    }
    html! {
        <svg viewBox="0 0 100 100" aria-hidden="true">
            if has_arrows { <marker id="coins-arrowhead" orient="auto" overflow="visible"><path d="M-1-2l4 2-4 2z" /></marker> }
            { for lines }
        </svg>
    }
}

pub struct Corner {
    pub board: u8,
    pub colour: Option<u8>,
    /// A tick or a cross.
    pub works: Option<bool>,
    pub description: Text,
}

pub fn meaning(squares: u8, board: u8, colour: Option<u8>) -> Text {
    let face = |square| if has_digit(board, square) { t!("coin-board.heads") } else { t!("coin-board.tails") };
    let faces = Text::join((0..squares).map(face), " ");
    colour.map_or_else(|| t!("coins.plan.blank", faces), |colour| t!("coins.plan.means", faces, colour))
}

impl Corner {
    pub fn view(self, squares: u8, on_pick: &Callback<u8>) -> Html {
        let Self { board, colour, works, description } = self;
        let name = meaning(squares, board, colour);
        let coin = |square| html! { <i class={if has_digit(board, square) { "coin heads" } else { "coin" }} /> };
        let verdict = works.map(|works| if works { "works" } else { "fails" });
        html! {
            <button type="button" class={classes!(colour.map(|colour| format!("colour-{colour}")), verdict)}
                data-corner={board.to_string()} aria-description={description}
                onclick={on_press(&name, on_pick.reform(move |()| board))} aria-label={name.plain()}>
                <span class="coins">{ for (0..squares).map(coin) }</span>
                <b aria-hidden="true">{ colour.map_or("?".into(), |colour| colour.to_string()) }</b>
            </button>
        }
    }
}

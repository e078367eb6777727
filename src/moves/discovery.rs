//! Questions whose answers each add the next code to the running chart.

use std::convert::Infallible;

use one_coin_core::lessons::moves::{DISCOVERIES, LONGEST_PAUSE_PATTERN};
use one_coin_core::moves::buzzes::Buzzes;
use one_coin_core::moves::code::{Code, Codebook};
use one_coin_core::moves::doubling::patterns;
use one_coin_core::moves::question::Question as Problem;
use one_coin_core::moves::shakmaty::{Chess, Position};

use super::figures::chart::with_running_chart;
use super::figures::marks::add_code_marks;
use super::figures::pattern::pattern_list;
use crate::prelude::*;
use crate::widgets::chess_board::ChessBoard;

pub fn specs() -> Vec<Spec> {
    exercise::specs::<Discovery>(DISCOVERIES)
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Discovery;

impl Figure for Discovery {
    type Task = Problem;
    type Gesture = Infallible;

    fn follow(&mut self, _: Infallible, _: &mut Sheet<Problem>, _: &mut Effects<Infallible>) {}

    fn view(&self, sheet: &Sheet<Problem>, controls: &Controls<Infallible>) -> Html {
        let (code, figure) = match sheet.question.id {
            "moves-pairs" => (Code::Squares, None),
            "moves-pieces" => (Code::PieceSquare, Some(own_pieces(sheet.question.mark(0).is_finished()))),
            "moves-pause" => (Code::PieceShort, Some(short_patterns())),
            _ => (Code::List, None),
        };
        with_running_chart(code, sheet.question.overall().is_finished(), figure, controls.question(sheet))
    }
}

fn own_pieces(are_counted: bool) -> Html {
    let position = Chess::default();
    let mut board = ChessBoard::new(position.board());
    if are_counted {
        board.faded = !position.us();
        add_code_marks(&mut board, &Codebook::new(&position), Code::PieceSquare, None);
    }
    board.view(None)
}

fn short_patterns() -> Html {
    let of_length = |count: u32| {
        let all = (0..patterns(count) as u32).map(|value| Buzzes::new(value, count));
        pattern_list(t!("moves.buzzes", count), all.collect())
    };
    html! { <div class="stack">{ for (1..=LONGEST_PAUSE_PATTERN).map(of_length) }</div> }
}

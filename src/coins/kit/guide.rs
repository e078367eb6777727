//! The host's page, boards for real coins, the six halves and a blank label table.

use one_coin_core::coins::Size;

use super::paper::{Look, blank_table, paper_board, steering_rows};
use crate::prelude::*;
use crate::widgets::kit::{masthead, points};

/// The board's printed width, which the style sheet sets.
const BOARD_MILLIMETRES: u32 = 176;
const TABLE_ROWS: u32 = 20;

pub fn pages() -> Vec<Html> {
    let table = html! {
        <>
            { masthead(t!("kit.coins.table.title"), Text::default()) }
            <p>{ t!("kit.coins.table.how") }</p>
            { blank_table(Size::CHESSBOARD, TABLE_ROWS, &steering_rows()) }
        </>
    };
    vec![
        host_page(),
        board(Size::SIXTEEN, t!("kit.coins.board.any-coin")),
        board(Size::CHESSBOARD, t!("kit.coins.board.small-coins")),
        halves(),
        table,
    ]
}

fn host_page() -> Html {
    let running = [t!("kit.coins.host.show"), t!("kit.coins.host.method"), t!("kit.coins.host.play")];
    let questions = [t!("kit.coins.host.ask-which"), t!("kit.coins.host.ask-zero"), t!("kit.coins.host.ask-tails")];
    let slips = [t!("kit.coins.host.slip-one"), t!("kit.coins.host.slip-carry"), t!("kit.coins.host.slip-target")];
    html! {
        <>
            { masthead(t!("kit.coins.sheet.title"), t!("kit.for-host")) }
            { points(t!("kit.host.needs"), &[t!("kit.coins.host.time"), t!("kit.coins.host.materials")]) }
            { points(t!("kit.host.running"), &running) }
            { points(t!("kit.host.questions"), &questions) }
            { points(t!("kit.host.slips"), &slips) }
            { points(t!("kit.host.printing"), &[t!("kit.advice")]) }
        </>
    }
}

fn board(size: Size, coins: Text) -> Html {
    let title = t!("kit.coins.board.title", squares = size.squares());
    html! {
        <>
            { masthead(title.clone(), t!("kit.coins.board.top")) }
            { paper_board(size, Look::Labelled, title) }
            <p>{ t!("kit.coins.board.scale", width = BOARD_MILLIMETRES / size.columns()).then(coins) }</p>
        </>
    }
}

fn halves() -> Html {
    let half = |place: u8| {
        let name = t!("kit.coins.halves.check", worth = 1u32 << place);
        html! { <div><p class="kit-topic">{ &name }</p>{ paper_board(Size::CHESSBOARD, Look::Half(place), name.clone()) }</div> }
    };
    html! {
        <>
            { masthead(t!("kit.coins.halves.title"), Text::default()) }
            <p>{ t!("kit.coins.halves.how") }</p>
            <div class="kit-halves">{ for (0..Size::CHESSBOARD.width()).rev().map(half) }</div>
        </>
    }
}

//! The numbered worksheets, and their keys.

use one_coin_core::coins::{Board, Worksheet};

use super::paper::{Look, blank_table, paper_board, steering_rows};
use crate::prelude::*;
use crate::widgets::kit::{blank, masthead};

const KEYS_PER_PAGE: usize = 6;

fn name(seed: u32, index: usize, sheet: &Worksheet) -> Text {
    t!("kit.coins.sheet.name", place = index + 1, seed, squares = sheet.to_read.size().squares())
}

pub fn pages(seed: u32, sheets: &[Worksheet]) -> Vec<Html> {
    sheets.iter().enumerate().map(|(index, sheet)| page(name(seed, index, sheet), sheet)).collect()
}

fn page(name: Text, sheet: &Worksheet) -> Html {
    let rows = steering_rows();
    let work = |board: Board, results: &[Text]| {
        let name = t!("kit.coins.sheet.board", heads = Text::list(board.heads()));
        html! {
            <div class="kit-pair">
                { paper_board(board.size(), Look::Coins(board), name) }
                { blank_table(board.size(), Worksheet::MAX_HEADS, results) }
            </div>
        }
    };
    html! {
        <>
            { masthead(t!("kit.coins.sheet.title"), name) }
            <p class="kit-row">{ blank(t!("kit.names")) }</p>
            <p>{ t!("kit.coins.sheet.rules") }</p>
            <p class="kit-row">{ blank(t!("kit.coins.sheet.read")) }</p>
            { work(sheet.to_read, &rows[..1]) }
            <p class="kit-row">{ blank(t!("kit.coins.sheet.flip", target = sheet.target)) }</p>
            { work(sheet.to_flip, &rows) }
        </>
    }
}

pub fn key_pages(seed: u32, sheets: &[Worksheet]) -> Vec<Html> {
    let keys: Vec<Html> =
        sheets.iter().enumerate().map(|(index, sheet)| key(name(seed, index, sheet), sheet)).collect();
    let page = |keys: &[Html]| {
        html! { <>{ masthead(t!("kit.coins.key.title"), t!("kit.coins.key.apart")) }{ for keys.iter().cloned() }</> }
    };
    keys.chunks(KEYS_PER_PAGE).map(page).collect()
}

fn key(name: Text, &Worksheet { to_read, to_flip, target }: &Worksheet) -> Html {
    let label = |square: u8| Text::label(square.into(), to_read.size().width());
    let sum = |board: Board| {
        let (heads, labels) = (Text::join(board.heads(), " ⊕ "), Text::join(board.heads().map(label), " ⊕ "));
        t!("kit.coins.key.sum", heads, labels, label = label(board.value()), value = board.value())
    };
    let (value, coin) = (to_flip.value(), to_flip.flip_for(target));
    html! {
        <div class="kit-key">
            <div>
                <p class="kit-topic">{ name }</p>
                <p>{ t!("kit.coins.key.read", value = to_read.value(), sum = sum(to_read)) }</p>
                <p>{ t!("kit.coins.key.flip", coin, sum = sum(to_flip), value, target) }</p>
            </div>
        </div>
    }
}

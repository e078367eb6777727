//! The moves lesson: a file for each activity that has code of its own, beside what they draw and say.

mod average;
mod build;
mod buzz_to_move;
mod discovery;
mod doubling;
mod encoder;
mod figures;
mod game;
mod games;
mod most;
mod packed;
mod primer;
mod promotion;
mod queen;
mod receive;
mod scan;
mod scenes;
mod send;
mod try_code;
mod wording;

use figures::on_position::OnPosition;
use one_coin_core::lessons::moves::QUESTIONS;

use crate::prelude::*;

pub fn activities() -> Vec<Spec> {
    let own = vec![
        build::spec(),
        buzz_to_move::spec(),
        doubling::spec(),
        encoder::spec(),
        game::spec(),
        most::spec(),
        primer::spec(),
        promotion::spec(),
        queen::spec(),
        receive::spec(),
        scan::spec(),
        send::spec(),
    ];
    [exercise::specs::<OnPosition>(QUESTIONS), discovery::specs(), try_code::specs(), own, average::activities()]
        .concat()
}

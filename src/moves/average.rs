//! The last chapter's activities, on how far the average can fall.

mod chart;
mod drawings;
mod duel;
mod entropy;
mod figure;
mod fit;
mod guessing;
mod huffman;
mod model;
mod model_gate;
mod repair;
mod stream;
mod surprise;
mod wording;

use one_coin_core::lessons::moves::AVERAGE_QUESTIONS;

use crate::prelude::*;

pub fn activities() -> Vec<Spec> {
    let own = vec![
        duel::spec(),
        entropy::spec(),
        fit::spec(),
        huffman::spec(),
        model::spec(),
        repair::spec(),
        stream::spec(),
        surprise::spec(),
    ];
    [exercise::specs::<figure::Working>(AVERAGE_QUESTIONS), chart::specs(), own].concat()
}

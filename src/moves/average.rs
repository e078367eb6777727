//! The second part's activities, on how far the average can fall.

mod chart;
mod drawings;
mod duel;
mod entropy;
pub mod figure;
mod fit;
mod guessing;
mod huffman;
mod model;
mod model_gate;
mod repair;
mod stream;
mod surprise;
mod wording;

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
    [chart::specs(), own].concat()
}

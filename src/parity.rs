//! The parity lesson: a file for each activity that has code of its own, beside what they draw and say.

mod barcode;
mod census;
mod checksum;
mod disagree;
mod figures;
mod find;
mod fool;
mod hamming;
pub mod kit;
mod line;
mod link;
mod make;
mod raid;
mod real_barcode;
mod round;
mod sandbox;
mod secret;
mod wording;

use one_coin_core::exercise::AnyExercise;
use one_coin_core::lessons::parity::{Bits, EXERCISES};

use crate::exercise::asked_beside;
use crate::prelude::*;

pub fn activities() -> Vec<Spec> {
    let own = vec![
        census::spec(),
        fool::spec(),
        hamming::spec(),
        line::spec(),
        make::spec(),
        real_barcode::spec(),
        sandbox::spec(),
    ];
    [EXERCISES.iter().copied().map(with_figure).collect(), own, secret::specs().into()].concat()
}

/// Only an exercise with a figure of its own is named here.
fn with_figure(exercise: &'static dyn AnyExercise) -> Spec {
    match exercise.id() {
        "parity-barcode" => asked_beside::<barcode::Sticker>(exercise),
        "parity-checksum-quiz" => asked_beside::<checksum::Tracks>(exercise),
        "parity-disagree" => asked_beside::<disagree::Twins>(exercise),
        "parity-find" | "parity-small" => asked_beside::<find::Find>(exercise),
        "parity-raid" => asked_beside::<raid::Rebuilt>(exercise),
        "parity-round" => Spec { is_seeded: false, params: round::PARAMS, ..asked_beside::<round::Numbered>(exercise) },
        "parity-starter" | "parity-lopsided" => asked_beside::<figures::worksheet::Worksheet>(exercise),
        _ if exercise.of_kind::<Bits>().is_some() => asked_beside::<figures::on_bits::OnBits>(exercise),
        _ => asked_beside::<figures::on_grid::OnGrid>(exercise),
    }
}

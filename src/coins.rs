//! The coin lesson: a file for each activity that has code of its own, beside what they draw and say.

mod any_size;
mod demo;
mod figures;
mod four;
mod friend;
mod guess;
pub mod kit;
mod labels;
mod link;
mod plan;
mod proof;
mod reading;
mod roles;
mod sandbox;
mod why;
mod wording;
mod xor;
mod xor_quiz;

use one_coin_core::classroom::AIDS;
use one_coin_core::exercise::AnyExercise;
use one_coin_core::lessons::coins::EXERCISES;

use crate::exercise::asked_beside;
use crate::prelude::*;

pub fn activities() -> Vec<Spec> {
    let own = vec![
        any_size::spec(),
        demo::spec(),
        friend::spec(),
        guess::spec(),
        labels::spec(),
        sandbox::spec(),
        xor::spec(),
    ];
    [EXERCISES.iter().copied().map(with_figure).collect(), plan::specs(), reading::specs(), own].concat()
}

/// Only an exercise with a figure of its own is named here.
pub fn with_figure(exercise: &'static dyn AnyExercise) -> Spec {
    match exercise.id() {
        "coins-first" => asked_beside::<roles::Aids>(exercise).params(&["squares", "heads", "target", AIDS]),
        "coins-second" => asked_beside::<roles::Aids>(exercise).params(&["squares", "heads", AIDS]),
        "coins-four" => asked_beside::<four::FourSquares>(exercise),
        "coins-proof" => asked_beside::<proof::Arrows>(exercise),
        "coins-why" => asked_beside::<why::AnyFlip>(exercise),
        "coins-xor-quiz" => asked_beside::<xor_quiz::ColumnSum>(exercise),
        _ => asked_beside::<figures::on_board::OnBoard>(exercise),
    }
}

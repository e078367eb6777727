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
mod king;
mod most;
mod packed;
mod primer;
mod promotion;
mod queen;
mod round;
mod scan;
mod scenes;
mod try_code;
mod wording;

use one_coin_core::exercise::AnyExercise;
use one_coin_core::lessons::moves::EXERCISES;
use one_coin_core::moves::average::Problem as Average;

use crate::exercise::asked_beside;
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
        scan::spec(),
    ];
    [EXERCISES.iter().copied().map(with_figure).collect(), try_code::specs(), own, average::activities()].concat()
}

/// Only an exercise with a figure of its own is named here.
fn with_figure(exercise: &'static dyn AnyExercise) -> Spec {
    match exercise.id() {
        "moves-pairs" | "moves-pieces" | "moves-pause" | "moves-floor" => {
            asked_beside::<discovery::Discovery>(exercise)
        }
        "moves-king" => asked_beside::<king::King>(exercise),
        "moves-promotion" => asked_beside::<promotion::Twins>(exercise),
        "moves-queen" => asked_beside::<queen::Queen>(exercise),
        "moves-receive" => asked_beside::<round::Round<round::Lamp>>(exercise).params(round::PARAMS),
        "moves-send" => asked_beside::<round::Round<round::Pad>>(exercise).params(round::PARAMS),
        _ if exercise.of_kind::<Average>().is_some() => asked_beside::<average::figure::Working>(exercise),
        _ => asked_beside::<figures::on_position::OnPosition>(exercise),
    }
}

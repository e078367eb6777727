//! The coin lesson: a file for each activity that has code of its own, beside what they draw and say.

mod any_size;
mod checks;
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
mod roles;
mod sandbox;
mod table;
mod why;
mod wording;
mod xor;
mod xor_quiz;

use figures::on_board::OnBoard;
use one_coin_core::lessons::coins::QUESTIONS;

use crate::prelude::*;

pub fn activities() -> Vec<Spec> {
    let own = vec![
        any_size::spec(),
        checks::spec(),
        demo::spec(),
        four::spec(),
        friend::spec(),
        guess::spec(),
        labels::spec(),
        proof::spec(),
        sandbox::spec(),
        table::spec(),
        why::spec(),
        xor::spec(),
        xor_quiz::spec(),
    ];
    [exercise::specs::<OnBoard>(QUESTIONS), roles::specs(), plan::specs(), own].concat()
}

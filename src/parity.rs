//! The parity lesson: a file for each activity that has code of its own, beside what they draw and say.

mod barcode;
mod census;
mod disagree;
mod figures;
mod find;
mod fool;
mod hamming;
pub mod kit;
mod link;
mod make;
mod raid;
mod round;
mod sandbox;
mod secret;
mod wording;

use figures::on_grid::OnGrid;
use figures::worksheet::Worksheet;
use one_coin_core::lessons::parity::{FIRST_REPAIRS, QUESTIONS};

use crate::prelude::*;

pub fn activities() -> Vec<Spec> {
    let own = vec![
        barcode::spec(),
        census::spec(),
        disagree::spec(),
        find::spec(),
        fool::spec(),
        hamming::spec(),
        make::spec(),
        raid::spec(),
        round::spec(),
        sandbox::spec(),
        secret::spec(),
    ];
    [exercise::specs::<OnGrid>(QUESTIONS), exercise::specs::<Worksheet>(FIRST_REPAIRS), own].concat()
}

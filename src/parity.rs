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

use figures::on_bits::OnBits;
use figures::on_grid::OnGrid;
use figures::worksheet::Worksheet;
use one_coin_core::lessons::parity::{BIT_QUESTIONS, FIRST_REPAIRS, QUESTIONS};

use crate::prelude::*;

pub fn activities() -> Vec<Spec> {
    let own = vec![
        barcode::spec(),
        census::spec(),
        checksum::spec(),
        disagree::spec(),
        find::spec(),
        fool::spec(),
        hamming::spec(),
        line::spec(),
        make::spec(),
        raid::spec(),
        real_barcode::spec(),
        round::spec(),
        sandbox::spec(),
        secret::spec(),
    ];
    [
        exercise::specs::<OnGrid>(QUESTIONS),
        exercise::specs::<Worksheet>(FIRST_REPAIRS),
        exercise::specs::<OnBits>(BIT_QUESTIONS),
        own,
    ]
    .concat()
}

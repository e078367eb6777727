//! Working out a barcode's check digit.

use one_coin_core::lessons::parity::{BARCODE, Barcode};

use crate::prelude::*;

pub fn spec() -> Spec {
    exercise::spec::<NoFigure<Barcode>>(&BARCODE)
}

/// Its words are all the part's own.
impl Worded for Barcode {}

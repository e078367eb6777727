//! Writing the checks for a message.

use one_coin_core::parity::{Exercise, Grid};

use super::shared::on_grid::on_grid;
use crate::widgets::question::{FigureSheet, Posed};

pub struct Checks;

impl FigureSheet for Checks {
    const ID: &str = "parity-checks";
    const POINTS: u8 = 2;
    type Figure = Exercise;

    fn pose() -> Posed<Exercise> {
        on_grid(Exercise::making_checks(Grid::from_rows(4, &[0b1101, 0b0110, 0b0010])))
    }
}

//! Check yourself: two flips, which no single repair explains.

use one_coin_core::parity::{Exercise, Grid, Place, Task};

use super::shared::on_grid::on_grid;
use crate::widgets::question::{FigureSheet, Posed};

pub struct QuizTwo;

impl FigureSheet for QuizTwo {
    const ID: &str = "parity-quiz-two";
    const POINTS: u8 = 1;
    type Figure = Exercise;

    fn pose() -> Posed<Exercise> {
        let sent = Grid::from_rows(4, &[0b0101, 0b1110, 0b1001]);
        let grid = sent.flipped(Place::Data { row: 0, column: 0 }).flipped(Place::Data { row: 2, column: 2 });
        on_grid(Exercise { grid, tasks: vec![Task::Culprit] })
    }
}

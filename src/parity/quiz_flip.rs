//! Check yourself: an unmarked flip.

use one_coin_core::parity::{Exercise, Grid, Place, Task};

use super::shared::on_grid::on_grid;
use crate::widgets::question::{FigureSheet, Posed};

pub struct QuizFlip;

impl FigureSheet for QuizFlip {
    const ID: &str = "parity-quiz-flip";
    const POINTS: u8 = 1;
    type Figure = Exercise;

    fn pose() -> Posed<Exercise> {
        let grid = Grid::from_rows(4, &[0b1000, 0b0111, 0b1010, 0b0011]).flipped(Place::Data { row: 3, column: 1 });
        on_grid(Exercise { grid, tasks: vec![Task::Culprit] })
    }
}

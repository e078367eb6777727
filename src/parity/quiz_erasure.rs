//! Check yourself: a count, a bit, and the message without its check.

use one_coin_core::parity::{Exercise, Grid, Line, Place, Task};

use super::shared::on_grid::on_grid;
use crate::widgets::question::{FigureSheet, Posed};

pub struct QuizErasure;

impl FigureSheet for QuizErasure {
    const ID: &str = "parity-quiz-erasure";
    const POINTS: u8 = 3;
    type Figure = Exercise;

    fn pose() -> Posed<Exercise> {
        let grid = Grid::from_rows(4, &[0b0110, 0b1001, 0b1101]).with(Place::Data { row: 2, column: 1 }, None);
        on_grid(Exercise { grid, tasks: vec![Task::Count(Line::row(2)), Task::Bit, Task::Message(2)] })
    }
}

//! Parity grids, against plain counting.

mod diagnosis;
mod links;
mod questions;
mod schemes;
mod sheets;

use one_coin_core::parity::{Grid, Place, read_grid};

fn grid(data: &str, rows: &str, columns: &str) -> Grid {
    read_grid(data, Some(rows), Some(columns)).unwrap()
}

fn cell(row: u8, column: u8) -> Place {
    Place::Data { row, column }
}

fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
}

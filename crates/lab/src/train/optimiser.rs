//! Adam, with a pull towards zero and rows that can be frozen.

use multiversion::multiversion;
use one_coin_core::moves::learned::weights::Weights;
use one_coin_core::rng::Rng;

use super::lane::{Lane, WIDTH, keep_lanes_whole};
use super::network::{self, Accuracy, Tables};
use super::samples::Sample;

/// Positions for each update.
pub const BATCH: usize = 512;

/// The range of each table's first weights.
const SPREADS: [f32; 6] = [0.1, 0.2, 0.05, 0.2, 0.2, 0.2];

/// The L2 penalty on each table.
const PULLS: [f32; 6] = [1.5e-4, 2e-5, 6e-5, 8e-5, 2e-5, 2e-5];

const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.998;

pub struct Optimiser {
    pub values: Tables,
    gradient: Tables,
    /// All ones at first, and zero once frozen.
    pub free: Tables,
    momentum: Tables,
    variance: Tables,
    /// How far the variance has warmed up from its start at zero.
    warmth: f32,
}

impl Optimiser {
    pub fn new(shape: &Weights, rng: &mut Rng) -> Self {
        let zeros = || network::zeros(shape);
        let (mut values, mut free) = (zeros(), zeros());
        for (table, spread) in values.iter_mut().zip(SPREADS) {
            for value in table.iter_mut().flat_map(|lane| &mut lane.0) {
                *value = (2.0 * network::uniform(rng) - 1.0) * spread;
            }
        }
        free.iter_mut().for_each(|table| table.fill(Lane([1.0; WIDTH])));
        Self { values, gradient: zeros(), free, momentum: zeros(), variance: zeros(), warmth: 0.0 }
    }

    /// Takes one step down a batch's gradient.
    pub fn learn(&mut self, batch: &[&Sample], rate: f32, accuracy: &mut Accuracy, rng: &mut Rng) {
        network::run(&self.values, batch, accuracy, Some((&mut self.gradient, rng)));
        self.warmth += (1.0 - self.warmth) * (1.0 - VARIANCE_MEMORY);
        for table in 0..self.values.len() {
            step_table(self, table, rate * self.warmth.sqrt());
        }
    }

    /// How sharply the loss rises as the weights in some lanes move, by the Fisher estimate.
    pub fn curvature(&self, table: usize, lanes: std::ops::Range<usize>) -> f32 {
        let weights = (lanes.len() * WIDTH) as f32;
        let variance: f32 = self.variance[table][lanes].iter().map(|lane| lane.total()).sum();
        variance / weights * BATCH as f32 + PULLS[table]
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+avx2+fma", "x86_64+avx2+fma"))]
fn step_table(state: &mut Optimiser, table: usize, rate: f32) {
    // Keeps unused weights out of the subnormal range, where arithmetic is slow.
    const TINY: f32 = 1e-12;
    let pull = PULLS[table];
    for index in 0..state.values[table].len() {
        let value = state.values[table][index];
        let slope =
            state.gradient[table][index].zip(value, |sum, value| sum * (1.0 / BATCH as f32) + pull * value + TINY);
        let momentum = state.momentum[table][index].zip(slope, |mean, slope| mean + (slope - mean) * (1.0 - MOMENTUM));
        let variance = state.variance[table][index]
            .zip(slope, |mean, slope| mean + (slope * slope + TINY * TINY - mean) * (1.0 - VARIANCE_MEMORY));
        let change = momentum.zip(variance, |momentum, variance| momentum / (variance.sqrt() + 1e-6));
        state.values[table][index] = value.plus_scaled(change.times(state.free[table][index]), -rate);
        state.momentum[table][index] = momentum;
        state.variance[table][index] = variance;
        state.gradient[table][index] = Lane::ZERO;
        keep_lanes_whole();
    }
}

//! The core's network in floats, with its gradient.

use multiversion::multiversion;
use one_coin_core::moves::learned::weights::{self, Weights};
use one_coin_core::rng::Rng;

use super::lane::{self, Lane, WIDTH};
use super::samples::Sample;

const BOARD: usize = weights::BOARD_UNITS / WIDTH;
const FACT: usize = weights::FACT_UNITS / WIDTH;
const PATTERN: usize = weights::PATTERN_UNITS / WIDTH;
const MOVE: usize = FACT + PATTERN;
const MIX: usize = weights::MIX_UNITS / WIDTH;

/// Moves with a smaller error than this are trained on at random, with the error scaled up to it.
const SMALL_ERROR: f32 = 0.02;

/// How many in 256 of the board's rows, and of the move units, sit out each training position.
const BOARD_DROPOUT: u32 = 50;
const UNIT_DROPOUT: u32 = 36;

/// Numbers in the shapes and order of [`Weights::tables`].
pub type Tables = [Vec<Lane>; 6];

pub fn zeros(shape: &Weights) -> Tables {
    shape.tables.each_ref().map(|table| vec![Lane::ZERO; table.values.len() / WIDTH])
}

/// How well some positions were guessed.
#[derive(Default)]
pub struct Accuracy {
    positions: f64,
    surprise: f64,
    pause: f64,
    first: f64,
}

/// What the backward pass needs to know of one move.
struct Trace<'a> {
    key: [Lane; PATTERN],
    units: [Lane; MOVE],
    mixed: [Lane; MIX],
    squares: &'a [u16],
    facts: &'a [u16],
    score: f32,
}

/// What it needs to know of the position.
struct Setting<'a> {
    board: Vec<u16>,
    shared: &'a [u16],
    summary: [Lane; BOARD],
    context: [Lane; MOVE],
    /// Zero for the move units that sit this position out.
    mask: [Lane; MOVE],
}

/// Scores a batch, and adds its gradient if given somewhere to put it.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+avx2+fma", "x86_64+avx2+fma"))]
pub fn run(tables: &Tables, batch: &[&Sample], accuracy: &mut Accuracy, mut learning: Option<(&mut Tables, &mut Rng)>) {
    let spread_back = lane::transposed(&tables[1], weights::MOVE_UNITS);
    let mix_back = lane::transposed(&tables[4], weights::MIX_UNITS);
    let mut traces = Vec::new();
    for sample in batch {
        let mut lists = sample.lists();
        let (Some(board), Some(shared)) = (lists.next(), lists.next()) else { continue };
        let setting = Setting::new(tables, board, shared, learning.as_mut().map(|(_, rng)| &mut **rng));
        let base = lane::gather(&tables[2], shared, fact_part(&setting.context));
        traces.clear();
        while let (Some(squares), Some(facts)) = (lists.next(), lists.next()) {
            traces.push(Trace::new(tables, &setting, base, squares, facts));
        }
        to_probabilities(&mut traces);
        accuracy.count(&traces, sample.played);

        let Some((gradient, rng)) = &mut learning else { continue };
        let mut d_context = [Lane::ZERO; MOVE];
        for (index, trace) in traces.iter().enumerate() {
            let error = trace.score - f32::from(index == sample.played);
            if error.abs() >= SMALL_ERROR || error.abs() > SMALL_ERROR * uniform(rng) {
                let error = error.abs().max(SMALL_ERROR).copysign(error);
                let d_units = trace.back_to_units(&tables[5], &mix_back, error, gradient);
                trace.back_to_rows(&setting, d_units, &mut d_context, gradient);
            }
        }
        setting.back(&spread_back, d_context, gradient);
    }
}

/// What makes up for dropping `share` of 256 inputs.
const fn boost(share: u32) -> f32 {
    256.0 / (256 - share) as f32
}

#[inline(always)]
fn fact_part(units: &[Lane; MOVE]) -> [Lane; FACT] {
    std::array::from_fn(|index| units[index])
}

impl<'a> Setting<'a> {
    /// With a generator, some inputs and units are dropped, so that none is relied on too much.
    #[inline(always)]
    fn new(tables: &Tables, board: &[u16], shared: &'a [u16], rng: Option<&mut Rng>) -> Self {
        let (mut board, mut scale, mut mask) = (board.to_vec(), 1.0, [Lane([1.0; WIDTH]); MOVE]);
        if let Some(rng) = rng {
            board.retain(|_| rng.next_u32() >> 24 >= BOARD_DROPOUT);
            scale = boost(BOARD_DROPOUT);
            for keep in mask.iter_mut().flat_map(|lane| &mut lane.0) {
                *keep = f32::from(rng.next_u32() >> 24 >= UNIT_DROPOUT) * boost(UNIT_DROPOUT);
            }
        }
        let mut summary = lane::gather(&tables[0], &board, [Lane::ZERO; BOARD]);
        for unit in &mut summary {
            *unit = Lane::ZERO.plus_scaled(unit.gated(*unit), scale);
        }
        Self { board, shared, summary, context: lane::multiply(&tables[1], &summary), mask }
    }

    #[inline(always)]
    fn back(&self, spread_back: &[Lane], d_context: [Lane; MOVE], gradient: &mut Tables) {
        let [d_board, d_spread, d_facts, ..] = gradient;
        lane::scatter(d_facts, self.shared, fact_part(&d_context));
        lane::add_outer(d_spread, &self.summary, d_context);
        let mut d_summary: [Lane; BOARD] = lane::multiply(spread_back, &d_context);
        for (change, unit) in d_summary.iter_mut().zip(self.summary) {
            *change = Lane::ZERO.plus_scaled(change.gated(unit), boost(BOARD_DROPOUT));
        }
        lane::scatter(d_board, &self.board, d_summary);
    }
}

impl<'a> Trace<'a> {
    #[inline(always)]
    fn new(tables: &Tables, setting: &Setting, base: [Lane; FACT], squares: &'a [u16], facts: &'a [u16]) -> Self {
        let [_, _, fact_table, square_table, mix, score] = tables;
        let key = lane::gather(square_table, squares, [Lane::ZERO; PATTERN]);
        let sums = lane::gather(fact_table, facts, base);
        let mut units = setting.mask;
        for index in 0..FACT {
            units[index] = sums[index].gated(sums[index]).times(units[index]);
        }
        for index in FACT..MOVE {
            units[index] = key[index - FACT].times(setting.context[index]).times(units[index]);
        }
        let mut mixed: [Lane; MIX] = lane::multiply(mix, &units);
        let mut total = Lane::ZERO;
        for index in 0..MOVE {
            total = total.plus(units[index].times(score[index]));
        }
        for index in 0..MIX {
            mixed[index] = mixed[index].gated(mixed[index]);
            total = total.plus(mixed[index].times(score[MOVE + index]));
        }
        Self { key, units, mixed, squares, facts, score: total.total() }
    }

    #[inline(always)]
    fn back_to_units(&self, score: &[Lane], mix_back: &[Lane], error: f32, gradient: &mut Tables) -> [Lane; MOVE] {
        let [.., d_mix, d_score] = gradient;
        let mut d_mixed = [Lane::ZERO; MIX];
        for (index, place) in (MOVE..MOVE + MIX).enumerate() {
            d_mixed[index] = Lane::ZERO.plus_scaled(score[place], error).gated(self.mixed[index]);
            d_score[place] = d_score[place].plus_scaled(self.mixed[index], error);
        }
        lane::add_outer(d_mix, &self.units, d_mixed);
        let mut d_units: [Lane; MOVE] = lane::multiply(mix_back, &d_mixed);
        for index in 0..MOVE {
            d_units[index] = d_units[index].plus_scaled(score[index], error);
            d_score[index] = d_score[index].plus_scaled(self.units[index], error);
        }
        d_units
    }

    #[inline(always)]
    fn back_to_rows(
        &self,
        setting: &Setting,
        d_units: [Lane; MOVE],
        d_context: &mut [Lane; MOVE],
        gradient: &mut Tables,
    ) {
        let (mut d_sums, mut d_key) = ([Lane::ZERO; FACT], [Lane::ZERO; PATTERN]);
        for index in 0..FACT {
            d_sums[index] = d_units[index].times(setting.mask[index]).gated(self.units[index]);
            d_context[index] = d_context[index].plus(d_sums[index]);
        }
        for (index, place) in (FACT..MOVE).enumerate() {
            let change = d_units[place].times(setting.mask[place]);
            d_key[index] = change.times(setting.context[place]);
            d_context[place] = d_context[place].plus(change.times(self.key[index]));
        }
        lane::scatter(&mut gradient[2], self.facts, d_sums);
        lane::scatter(&mut gradient[3], self.squares, d_key);
    }
}

#[inline(always)]
fn to_probabilities(traces: &mut [Trace]) {
    let best = traces.iter().fold(f32::MIN, |best, trace| best.max(trace.score));
    let mut total = 0.0;
    for trace in traces.iter_mut() {
        trace.score = lane::exp2(trace.score - best);
        total += trace.score;
    }
    for trace in traces {
        trace.score /= total;
    }
}

impl Accuracy {
    fn count(&mut self, traces: &[Trace], played: usize) {
        let chance = traces[played].score;
        let rank = traces.iter().filter(|trace| trace.score > chance).count();
        self.positions += 1.0;
        self.surprise -= f64::from(chance.log2());
        self.pause += f64::from((rank + 2).ilog2());
        self.first += f64::from(rank == 0);
    }
}

impl std::fmt::Display for Accuracy {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [surprise, pause, first] = [self.surprise, self.pause, self.first * 100.0].map(|sum| sum / self.positions);
        write!(formatter, "surprise {surprise:.4} bits, with a pause {pause:.4}, first guess {first:.1}%")
    }
}

/// From 0 up to 1.
pub fn uniform(rng: &mut Rng) -> f32 {
    (rng.next_u32() >> 8) as f32 / (1 << 24) as f32
}

//! `train [--holdout] GAMES WEIGHTS`: fits the move model. The same games always give the same bytes.

mod lane;
mod network;
mod optimiser;
mod rounding;
mod samples;

use std::time::Instant;

use one_coin_core::moves::learned::weights::Weights;
use one_coin_core::moves::pgn;
use one_coin_core::moves::shakmaty::{Chess, Move};
use one_coin_core::rng::Rng;

use network::Accuracy;
use optimiser::{BATCH, Optimiser};
use rounding::Rounding;
use samples::Sample;

const USAGE: &str = "usage: train [--holdout] GAMES.pgn WEIGHTS.bin";

const SEED: u64 = 1;
/// Passes over the positions. One more follows, during which the weights are rounded.
const EPOCHS: usize = 9;
const PEAK_RATE: f32 = 0.0025;
const WARM_UP_STEPS: usize = 200;
const ROUNDING_STAGES: usize = 10;
/// `--holdout` keeps one position in this many from the network, to tune on.
const HOLDOUT: usize = 20;

pub fn run(arguments: &[String]) -> Result<(), String> {
    let (flags, paths): (Vec<&String>, Vec<&String>) =
        arguments.iter().partition(|argument| argument.starts_with("--"));
    if let Some(flag) = flags.iter().find(|&&flag| flag != "--holdout") {
        return Err(format!("unknown option {flag}\n{USAGE}"));
    }
    let [input, output] = paths[..] else { return Err(USAGE.into()) };
    let file = std::fs::read(input).map_err(|error| format!("cannot read {input}: {error}"))?;
    let games: Vec<Vec<Move>> = pgn::read(&file)
        .into_iter()
        .filter(|game| game.error.is_none() && game.start() == Chess::default())
        .map(|game| game.moves)
        .collect();
    if games.is_empty() {
        return Err(format!("{input} holds no readable game from the standard start"));
    }
    // Finds an unwritable path now, without touching the weights that are there.
    let unwritable = |error| format!("cannot write {output}: {error}");
    std::fs::File::options().append(true).create(true).open(output).map_err(unwritable)?;

    let started = Instant::now();
    let samples = samples::describe_by_folds(&games);
    let (held_out, training) = samples.split_at(if flags.is_empty() { 0 } else { samples.len() / HOLDOUT });
    eprintln!("{} games: {} positions to fit, {} held out", games.len(), training.len(), held_out.len());
    let blank = Weights { book: samples::opening_table(games.iter()), ..Weights::blank() };
    let weights = fit(blank, training.iter().collect(), held_out.iter().collect(), started);
    let bytes = weights.to_bytes().filter(|bytes| bytes.len() <= rounding::MAX_BYTES);
    let bytes = bytes.ok_or(format!("the model does not fit in {} bytes", rounding::MAX_BYTES))?;
    std::fs::write(output, &bytes).map_err(unwritable)?;
    eprintln!("wrote {} bytes to {output}", bytes.len());
    Ok(())
}

fn fit(blank: Weights, mut training: Vec<&Sample>, held_out: Vec<&Sample>, started: Instant) -> Weights {
    let mut rng = Rng::new(SEED, 0);
    let mut optimiser = Optimiser::new(&blank, &mut rng);
    let batches = training.len().div_ceil(BATCH);
    let warm_up = WARM_UP_STEPS.min(batches) as f32;
    let report = |pass: usize, fitted: Accuracy, optimiser: &Optimiser| {
        let mut line = format!("pass {pass} of {}, {:.0?}: {fitted}", EPOCHS + 1, started.elapsed());
        if !held_out.is_empty() {
            let mut accuracy = Accuracy::default();
            network::run(&optimiser.values, &held_out, &mut accuracy, None);
            line += &format!("; held out: {accuracy}");
        }
        eprintln!("{line}");
    };
    for epoch in 0..EPOCHS {
        rng.shuffle(&mut training);
        let mut accuracy = Accuracy::default();
        for (index, batch) in training.chunks(BATCH).enumerate() {
            let step = (epoch * batches + index) as f32;
            let rate = PEAK_RATE * (1.02 - step / (EPOCHS * batches) as f32) * (step / warm_up).min(1.0);
            optimiser.learn(batch, rate, &mut accuracy, &mut rng);
        }
        report(epoch + 1, accuracy, &optimiser);
    }

    rng.shuffle(&mut training);
    let (mut rounding, mut accuracy) = (Rounding::new(blank, &optimiser), Accuracy::default());
    let mut stage = 0;
    for (index, batch) in training.chunks(BATCH).enumerate() {
        if index * ROUNDING_STAGES >= stage * batches {
            stage += 1;
            // The finest few rows stay free to the end.
            rounding.freeze(&mut optimiser, stage as f32 * 0.097);
        }
        let rate = PEAK_RATE * 0.08 * (1.0 - index as f32 / batches as f32);
        optimiser.learn(batch, rate, &mut accuracy, &mut rng);
    }
    rounding.freeze(&mut optimiser, 1.0);
    report(EPOCHS + 1, accuracy, &optimiser);
    rounding.weights
}

//! Opens version 1 of progress and of suspend data.

mod figures;
mod old_record;
mod rounds;
mod symbols;

use std::collections::BTreeMap;

use old_record::OldRecord;
use one_coin_core::exercise::Source;
use serde::Deserialize;

use super::attempt::{Attempt, Mark};
use super::figures::OWN_SLOT;
use super::learner::{MAX_ACTIVITIES, Progress};
use super::record::{Record, Work};

/// Version 1 told no devices apart, so two copies of its counts are taken for the same work.
const DEVICE: u32 = 0;

/// The activities whose parts were points won with no question.
const GAMES: &str = "coins-demo coins-two coins-guess coins-cube coins-cube-skip parity-fool parity-hamming \
    moves-build moves-fit moves-stream moves-repair moves-surprise moves-duel moves-huffman moves-entropy";

pub fn from_json(text: &str) -> Option<Progress> {
    #[derive(Deserialize)]
    struct OldProgress {
        activities: BTreeMap<String, OldRecord>,
    }
    serde_json_wasm::from_str(text).ok().map(|OldProgress { activities }| migrate(&mut activities.into_iter()))
}

pub fn from_suspend_data(text: &str) -> Option<Progress> {
    symbols::read_records(text).map(|records| migrate(&mut records.into_iter()))
}

fn migrate(records: &mut dyn Iterator<Item = (String, OldRecord)>) -> Progress {
    let mut progress = Progress::default();
    // One too many is enough to be refused by.
    records.take(MAX_ACTIVITIES + 1).for_each(|(id, old)| *progress.record_mut(&id) = migrate_record(&id, &old));
    progress
}

fn migrate_record(id: &str, old: &OldRecord) -> Record {
    let mut record = Record { era: old.resets, ..Record::default() };
    if old.resets > 0 {
        record.counts.of(DEVICE).resets = old.resets.try_into().unwrap_or(u16::MAX);
    }
    (1..=u8::MAX).zip(&old.parts).for_each(|(point, part)| record.raise(point, part.mark));
    if let Some(points) = rounds::points_for_solving(id) {
        (record.solved.points, record.solved.unlisted) = (points, old.count.try_into().unwrap_or(u16::MAX));
    }
    if let Some(round) = rounds::current(id, &old.state) {
        record.figures.restore(round.slot, old.revision, &round.state);
        add_work(&mut record, round.source, round.attempts);
    } else if let Some(state) = figures::state(id, old) {
        record.figures.restore(OWN_SLOT, old.revision, &state);
    } else if !rounds::has_rounds(id) && !GAMES.split(' ').any(|game| game == id) {
        add_work(&mut record, Source::default(), old.attempts());
    }
    record
}

fn add_work(record: &mut Record, source: Source, mut attempts: Vec<Attempt>) {
    for attempt in &mut attempts {
        // Showing the answer or the working counted as one hint past the last, and no part had more than two.
        attempt.hints = match attempt.mark {
            Mark::Revealed => attempt.hints.saturating_sub(1),
            Mark::Correct if attempt.hints > 2 => 0,
            _ => attempt.hints,
        };
    }
    attempts.retain(|attempt| attempt.mark > Mark::Open || attempt.hints > 0);
    for attempt in &attempts {
        let counts = record.counts.of(DEVICE);
        counts.misses += u16::from(attempt.misses);
        counts.hints += u16::from(attempt.hints);
        counts.shown += u16::from(attempt.mark == Mark::Revealed);
    }
    record.merge_work(&Work { source, stamp: 0, attempts });
}

//! The generated problem that a version 1 state was on.

use one_coin_core::coins::Size;
use one_coin_core::exercise::Source;
use one_coin_core::ladder::Ladder;
use one_coin_core::parity::SheetNumber;

use super::old_record::packed_attempts;
use crate::link::Preset;
use crate::progress::attempt::Attempt;
use crate::progress::encoding::to_bytes;
use crate::progress::figures::slot_of;

/// Each practice's levels.
const PRACTICE: [(&str, u32); 4] =
    [("coins-practice", 6), ("parity-practice", 5), ("moves-practice", 6), ("moves-average-practice", 3)];

pub struct Round {
    pub source: Source,
    pub attempts: Vec<Attempt>,
    pub slot: u32,
    /// The opening fields of an exercise's state in version 2.
    pub state: Vec<u8>,
}

pub fn points_for_solving(id: &str) -> Option<u8> {
    if id == "parity-find" { Some(2) } else { PRACTICE.iter().any(|practice| practice.0 == id).then_some(5) }
}

pub fn has_rounds(id: &str) -> bool {
    points_for_solving(id).is_some() || matches!(id, "coins-first" | "coins-second" | "moves-send" | "moves-receive")
}

pub fn current(id: &str, state: &[u32]) -> Option<Round> {
    let numbered = |seed, number| Source { seed, number, ..Source::default() };
    let (mut ladder, mut topic_choice, mut aids) = (Ladder::default(), 0, [false; 4]);
    let (source, attempts) = match (id, state) {
        ("coins-first" | "coins-second", &[seed, number, shown, _, attempt, squares, ..]) => {
            // Numbers, table and totals are now saved as hidden or not, and the halves as shown or not.
            aids = [shown & 1 == 0, shown & 2 == 0, shown & 4 == 0, shown & 16 != 0];
            let (topic, level) = ((shown & 8 == 0).into(), Size::new(squares)?.width());
            (Source { topic, level, ..numbered(seed, number) }, packed_attempts(&[attempt]))
        }
        ("moves-send" | "moves-receive", &[seed, number, code, ref attempts @ ..]) => {
            (Source { topic: code.min(4) as u8, ..numbered(seed, number) }, packed_attempts(attempts))
        }
        ("parity-find", &[seed, number, ref attempts @ ..]) => (numbered(seed, number), packed_attempts(attempts)),
        ("parity-round", &[code, ref attempts @ ..]) => (
            Source { preset: format!("sheet={}", SheetNumber::from_code(code)?), ..Source::default() },
            packed_attempts(attempts),
        ),
        (_, &[seed, number, rung, choice, ref attempts @ ..]) => {
            let &(_, levels) = PRACTICE.iter().find(|practice| practice.0 == id)?;
            let (topics, mixed) = if id == "moves-practice" { (3, 3) } else { (4, number % 4) };
            (ladder, topic_choice) = (Ladder { rung }.within(levels), choice.min(topics));
            let (topic, level) = (topic_choice.checked_sub(1).unwrap_or(mixed) as u8, ladder.level() as u8);
            (Source { topic, level, ..numbered(seed, number) }, packed_attempts(attempts))
        }
        _ => return None,
    };
    let link = if id == "parity-round" { Preset::default() } else { Preset::seeded(source.seed) };
    Some(Round { slot: slot_of(&link), state: to_bytes(&(&source, ladder, topic_choice, aids)), source, attempts })
}

//! Rebuilding a word from a failed disk, out of the other disks and their parity.

use one_coin_core::exercise::{Answer, Unread};
use one_coin_core::grammar::Unclear;
use one_coin_core::lessons::parity::LostDisk;
use one_coin_core::parity::raid::{WIDTH, letter};

use super::figures::art::{drawing, path};
use super::figures::grid::{bit_cell, glyph};
use crate::prelude::*;
use crate::widgets::board::{Board, Cell, Cells};

const LETTERS: usize = LostDisk::LETTERS;
const DISKS: usize = LostDisk::DISKS;
const FAILED: usize = LostDisk::FAILED;
const PARITY: usize = DISKS - 1;

const DRIVE: [(&str, &str); 4] = [
    ("case", "M6 2h48q4 0 4 4v56q0 4-4 4H6q-4 0-4-4V6q0-4 4-4z"),
    ("platter", "M30 8a21 21 0 1 0 .1 0zM30 25a4 4 0 1 0 .1 0z"),
    ("arm", "M11 58l13-19"),
    ("crack", "M40 2L28 20l12 9-14 16 8 7-5 14"),
];

fn spelled(code: u8) -> String {
    letter(code).unwrap_or('?').into()
}

fn bits(code: u8) -> String {
    format!("{code:00$b}", usize::from(WIDTH))
}

impl Worded for LostDisk {
    fn wording(&self) -> Wording {
        let lost = self.rebuilt();
        let letters = lost.map(|code| t!("parity.raid.letter-is", bits = bits(code), code, letter = spelled(code)));
        let hints = vec![t!("parity.raid.hint"), t!("parity.raid.hint-first", bits = bits(lost[0]))];
        let solution = t!("parity.raid.solution", letters = Text::list(letters));
        Wording { input: Input::Letters, ..Wording::new(t!("parity.raid.prompt", disk = FAILED + 1), hints, solution) }
    }

    fn explain(&self, wrong: &Answer, _: u8) -> Text {
        let wrong_letter = self.first_wrong(&self.written(wrong).plain());
        let words = |(place, code): (usize, u8)| {
            t!("parity.raid.wrong", number = place + 1, letter = spelled(code), bits = bits(code))
        };
        wrong_letter.map(words).unwrap_or_default()
    }

    fn written(&self, answer: &Answer) -> Text {
        if let Answer::Word(word) = answer { Text::of(word) } else { Text::default() }
    }

    fn refusal(&self, cause: &Unread, _: &str) -> Text {
        let why = if matches!(cause, Unread::Unclear(Unclear::Length(_))) { Text::default() } else { unclear(cause) };
        why.then(t!("parity.raid.expect", count = LETTERS))
    }
}

/// The learner's bits for the failed disk: for each letter, from the left.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Rebuilt([[Option<bool>; WIDTH as usize]; LETTERS]);

impl Rebuilt {
    fn disks<'a>(&'a self, sheet: &'a Sheet<LostDisk>) -> Option<Disks<'a>> {
        Some(Disks {
            array: sheet.first_task()?,
            rebuilt: &self.0,
            is_finished: sheet.question.overall().is_finished(),
        })
    }
}

impl Figure for Rebuilt {
    type Task = LostDisk;
    type Gesture = u16;

    fn follow(&mut self, square: u16, sheet: &mut Sheet<LostDisk>, effects: &mut Effects<u16>) {
        let (row, place) = (usize::from(square) / usize::from(WIDTH), usize::from(square) % usize::from(WIDTH));
        let (stripe, disk) = (row / DISKS % LETTERS, row % DISKS);
        if disk != FAILED {
            return effects.announce(t!("parity.raid.intact", disk = FAILED + 1));
        }
        let bit = &mut self.0[stripe][place];
        *bit = Some(*bit == Some(false));
        let Some(disks) = self.disks(sheet) else { return };
        effects.announce(t!("parity.raid.now", worth = worth(place), digit = glyph(disks.bit(stripe, disk, place))));
        effects.announce(disks.spelling(stripe, disk));
        let word = disks.word(FAILED);
        if !word.contains('?') && !disks.is_finished {
            sheet.question.tap(0, Answer::Word(word), effects);
        }
    }

    fn view(&self, sheet: &Sheet<LostDisk>, controls: &Controls<u16>) -> Html {
        let Some(disks) = self.disks(sheet) else { return Html::default() };
        let figure = html! {
            <div class="stack">
                <ul class="parity-drives">{ for (0..DISKS).map(|disk| disks.view_drive(disk)) }</ul>
                <div class="parity-disks">{ for (0..LETTERS).map(|stripe| disks.view_stripe(stripe, controls.send.0.clone())) }</div>
            </div>
        };
        beside(figure, controls.question(sheet))
    }
}

/// The disks as the learner sees them.
struct Disks<'a> {
    array: &'a LostDisk,
    rebuilt: &'a [[Option<bool>; WIDTH as usize]; LETTERS],
    is_finished: bool,
}

impl Disks<'_> {
    fn bit(&self, stripe: usize, disk: usize, place: usize) -> Option<bool> {
        if disk == FAILED && !self.is_finished {
            return self.rebuilt[stripe][place];
        }
        Some(self.array.stripes[stripe][disk] >> (usize::from(WIDTH) - 1 - place) & 1 == 1)
    }

    /// The number in a disk's bits, once they are all there.
    fn code(&self, stripe: usize, disk: usize) -> Option<u8> {
        (0..WIDTH.into()).try_fold(0, |code, place| Some(code << 1 | u8::from(self.bit(stripe, disk, place)?)))
    }

    fn word(&self, disk: usize) -> String {
        (0..LETTERS).map(|stripe| spelled(self.code(stripe, disk).unwrap_or_default())).collect()
    }

    fn view_drive(&self, disk: usize) -> Html {
        let class = if disk == FAILED && !self.is_finished { "parity-drive failed" } else { "parity-drive" };
        let word = if disk == PARITY { String::new() } else { self.word(disk) };
        html! { <li>{ drawing(class, "0 0 60 68", DRIVE.map(|(class, d)| path(class, d)).into()) }{ disk_name(disk) }{ " " }<b translate="no">{ word }</b></li> }
    }

    fn spelling(&self, stripe: usize, disk: usize) -> Text {
        match self.code(stripe, disk).map(letter) {
            Some(Some(letter)) => t!("parity.raid.spells", disk = disk + 1, letter = letter.to_string()),
            Some(None) => t!("parity.raid.no-letter", disk = disk + 1),
            None => t!("parity.raid.unfinished", disk = disk + 1),
        }
    }

    fn cell(&self, stripe: usize, disk: usize, place: usize) -> Cell {
        let square = ((stripe * DISKS + disk) * usize::from(WIDTH) + place) as u16;
        let name = t!("parity.raid.place", disk = disk_name(disk), worth = worth(place));
        bit_cell(square, name, self.bit(stripe, disk, place), &[(disk == PARITY, "check"), (disk == FAILED, "lit")])
    }

    fn view_stripe(&self, stripe: usize, on_pick: Callback<u16>) -> Html {
        let rows: Vec<Cells> =
            (0..DISKS).map(|disk| (0..WIDTH.into()).map(|place| self.cell(stripe, disk, place)).collect()).collect();
        let row_marks: Vec<Html> = (0..DISKS).map(|disk| disk_name(disk).html()).collect();
        let column_marks: Vec<Html> = (0..WIDTH.into()).map(|place| worth(place).into()).collect();
        let label = t!("parity.raid.stripe", number = stripe + 1);
        html! {
            <div class="figure">
                <p class="caption" aria-hidden="true">{ &label }</p>
                <Board {label} class="parity-grid" {rows} {row_marks} {column_marks} {on_pick} />
                <p class="caption">{ self.spelling(stripe, FAILED) }</p>
            </div>
        }
    }
}

/// What a 1 is worth at this place from the left.
fn worth(place: usize) -> u32 {
    1 << (usize::from(WIDTH) - 1 - place)
}

fn disk_name(disk: usize) -> Text {
    if disk == PARITY { t!("parity.raid.parity-disk") } else { t!("parity.raid.disk", number = disk + 1) }
}

//! Rebuilding a word from a failed disk, out of the other disks and their parity.

use one_coin_core::answer::tidy;
use one_coin_core::parity::raid::{WIDTH, code, letter, parity};
use yew::prelude::*;

use super::shared::figure::glyph;
use crate::activity::{Activity, Effects, Sender, Setup};
use crate::progress::{Mark, Record};
use crate::text::Text;
use crate::widgets::board::{Board, Cell, Cells};
use crate::widgets::question::{Field, Part, Question, QuestionAction, Verdict};

const LETTERS: usize = 3;
const DISKS: usize = 4;
const FAILED: usize = 1;
const PARITY: usize = DISKS - 1;
const BITS: u16 = WIDTH as u16;

pub enum Action {
    Pick(u16),
    Question(QuestionAction),
}

pub struct Raid {
    /// For each letter, its code on each disk.
    stripes: [[u8; DISKS]; LETTERS],
    /// The learner's bits for the failed disk, from the left.
    rebuilt: [[Option<bool>; WIDTH as usize]; LETTERS],
    question: Question,
}

fn codes(text: &str) -> Vec<u8> {
    text.chars().filter_map(code).collect()
}

fn spelled(code: u8) -> String {
    letter(code).unwrap_or('?').into()
}

fn bits(code: u8) -> String {
    format!("{code:00$b}", usize::from(WIDTH))
}

fn part(lost: [u8; LETTERS]) -> Part {
    let word: String = lost.into_iter().map(spelled).collect();
    let letters = lost.map(|code| t!("parity.raid.letter-is", bits = bits(code), code, letter = spelled(code)));
    let solution = t!("parity.raid.solution", letters = Text::list(letters));
    let praise = solution.clone();
    let marker = move |text: &str, _| {
        let given = codes(&tidy(text));
        match given.iter().zip(lost).position(|(&given, right)| given != right) {
            _ if given.len() != LETTERS => Verdict::Unreadable(t!("parity.raid.expect", count = LETTERS)),
            Some(at) => {
                let (letter, bits) = (spelled(given[at]), bits(given[at]));
                Verdict::Wrong(t!("parity.raid.wrong", number = at + 1, letter, bits))
            }
            None => Verdict::Correct(praise.clone()),
        }
    };
    Part {
        prompt: t!("parity.raid.prompt", disk = FAILED + 1),
        field: Field::Letters,
        marker: Box::new(marker),
        hints: vec![t!("parity.raid.hint"), t!("parity.raid.hint-first", bits = bits(lost[0]))],
        answer: word,
        solution,
        working: Html::default(),
    }
}

impl Raid {
    fn bit(&self, stripe: usize, disk: usize, place: usize) -> Option<bool> {
        if disk == FAILED && self.question.mark(0) < Mark::Revealed {
            return self.rebuilt[stripe][place];
        }
        Some(self.stripes[stripe][disk] >> (usize::from(WIDTH) - 1 - place) & 1 == 1)
    }

    /// What a disk's bits spell, once they are all there.
    fn spelling(&self, stripe: usize, disk: usize) -> Text {
        let code =
            (0..WIDTH.into()).try_fold(0, |code, place| Some(code << 1 | u8::from(self.bit(stripe, disk, place)?)));
        match code.map(letter) {
            Some(Some(letter)) => t!("parity.raid.spells", disk = disk + 1, letter = letter.to_string()),
            Some(None) => t!("parity.raid.no-letter", disk = disk + 1),
            None => t!("parity.raid.unfinished", disk = disk + 1),
        }
    }

    fn cell(&self, stripe: usize, disk: usize, place: usize) -> Cell {
        let bit = self.bit(stripe, disk, place);
        let digit = super::shared::words::digit(bit);
        let class = match (disk, bit) {
            (PARITY, _) => "check",
            (FAILED, None) => "erased",
            (FAILED, _) => "changed",
            _ => "",
        };
        Cell {
            square: ((stripe * DISKS + disk) * usize::from(WIDTH) + place) as u16,
            name: t!("parity.raid.bit", disk = disk_name(disk), worth = worth(place), digit).into(),
            class: class.into(),
            pressed: None,
            content: glyph(bit).into(),
        }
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

impl Activity for Raid {
    const ID: &str = "parity-raid";
    const POINTS: u8 = 1;
    type Action = Action;

    fn start(setup: &mut Setup) -> Self {
        let stored = codes(&t!("parity.raid.words").plain());
        let stripes = std::array::from_fn(|stripe| {
            let [first, second, third] =
                [0, 1, 2].map(|disk| stored.get(disk * LETTERS + stripe).copied().unwrap_or(1));
            [first, second, third, parity(&[first, second, third])]
        });
        let lost = stripes.map(|[first, _, third, spare]: [u8; DISKS]| parity(&[first, third, spare]));
        let question = Question::new(Self::ID, vec![part(lost)], &setup.record.parts);
        Self { stripes, rebuilt: Default::default(), question }
    }

    fn reduce(&mut self, action: Action, effects: &mut Effects) {
        let square = match action {
            Action::Question(action) => return self.question.reduce(action, effects),
            Action::Pick(square) => square,
        };
        let (row, place) = (usize::from(square / BITS), usize::from(square % BITS));
        let (stripe, disk) = (row / DISKS % LETTERS, row % DISKS);
        if disk != FAILED {
            return effects.announce(t!("parity.raid.intact", disk = FAILED + 1));
        }
        let bit = &mut self.rebuilt[stripe][place];
        *bit = Some(*bit == Some(false));
        effects.announce(t!("parity.raid.now", worth = worth(place), digit = glyph(self.bit(stripe, disk, place))));
        effects.announce(self.spelling(stripe, disk));
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        html! {
            <>
                <div class="parity-disks">{ for (0..LETTERS).map(|stripe| self.view_stripe(stripe, send.with(Action::Pick))) }</div>
                { self.question.view(&send.with(Action::Question)) }
            </>
        }
    }

    fn save(&self, record: &mut Record) {
        self.question.save(record);
    }
}

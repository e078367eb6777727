//! Rows of bits with gaps to fill: a byte's parity bit, or the result of a vote.

use one_coin_core::exercise::{Answer, Unread};
use one_coin_core::lessons::parity::Bits;
use one_coin_core::parity::scheme::{WIDTH, bits_of};

use super::counting::mistake;
use super::grid::{bit_cell, glyph, written_bits};
use crate::prelude::*;
use crate::widgets::board::{Board, Cell, Cells};

/// Squares are numbered as if every row were a byte.
const ROW: usize = WIDTH + 1;
const VOTE_ROW: usize = 3;

impl Worded for Bits {
    fn explain(&self, wrong: &Answer, _: u8) -> Text {
        self.first_wrong(wrong).map(|place| t!("parity.bits.outvoted", number = place + 1)).unwrap_or_default()
    }

    fn written(&self, answer: &Answer) -> Text {
        match answer {
            Answer::Number(bit) => Text::of(bit),
            Answer::Digits(bits) => Text::join(bits, " "),
            _ => Text::default(),
        }
    }

    fn refusal(&self, cause: &Unread, _: &str) -> Text {
        unclear(cause).then(match self {
            Self::Parity { .. } => t!("parity.expect.bit"),
            Self::Vote(_) => t!("parity.expect.bits", count = Self::VOTE_WIDTH),
        })
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct OnBits;

/// A part's gaps, as far as they are filled.
fn gaps(sheet: &Sheet<Bits>, index: usize, count: usize) -> Vec<Option<bool>> {
    let mut bits = written_bits(&sheet.question, index);
    bits.resize(count, None);
    bits
}

fn cell(name: &Text, row: usize, place: usize, bit: Option<bool>, marks: &[(bool, &str)]) -> Cell {
    bit_cell((row * ROW + place) as u16, t!("parity.bits.place", name, number = place + 1), bit, marks)
}

/// Each row's name and cells.
fn rows(sheet: &Sheet<Bits>) -> Vec<(Text, Cells)> {
    let (mut rows, question) = (Vec::new(), &sheet.question);
    for (index, task) in sheet.tasks() {
        let is_open = question.active() == index && !question.mark(index).is_finished();
        let wrong = mistake(question, index).filter(|_| is_open);
        let mut add_row = |name: Text, bits: Vec<Option<bool>>, first_gap: usize| {
            let cells = bits.into_iter().enumerate().map(|(place, bit)| {
                let is_byte = matches!(task, Bits::Parity { .. });
                let is_wrong = wrong.as_ref().is_some_and(|wrong| is_byte || task.first_wrong(wrong) == Some(place));
                let marks = [(place >= first_gap, "check"), (is_open && is_byte, "lit"), (is_wrong, "miscounted")];
                cell(&name, rows.len(), place, bit, &marks)
            });
            let cells = cells.collect();
            rows.push((name, cells));
        };
        match *task {
            Bits::Parity { data, is_odd } => {
                let name = if is_odd { t!("parity.bits.odd") } else { t!("parity.bits.even") };
                add_row(name, bits_of(data, WIDTH).map(Some).chain(gaps(sheet, index, 1)).collect(), WIDTH);
            }
            Bits::Vote(copies) => {
                for (copy, number) in copies.into_iter().zip(1u8..) {
                    add_row(t!("parity.bits.copy", number), bits_of(copy, Bits::VOTE_WIDTH).map(Some).collect(), ROW);
                }
                add_row(t!("parity.bits.vote"), gaps(sheet, index, Bits::VOTE_WIDTH), 0);
            }
        }
    }
    rows
}

impl Figure for OnBits {
    type Task = Bits;
    type Gesture = u16;

    fn follow(&mut self, square: u16, sheet: &mut Sheet<Bits>, effects: &mut Effects<u16>) {
        let (index, gap, count) = match (sheet.first_task(), usize::from(square) / ROW, usize::from(square) % ROW) {
            (Some(Bits::Parity { .. }), row @ 0..2, WIDTH) => (row, 0, 1),
            (Some(Bits::Vote(_)), VOTE_ROW, place @ ..Bits::VOTE_WIDTH) => (0, place, Bits::VOTE_WIDTH),
            _ => return effects.announce(t!("parity.bits.given")),
        };
        let mut bits = gaps(sheet, index, count);
        let bit = Some(bits[gap] == Some(false));
        bits[gap] = bit;
        if sheet.question.fill(index, bits.into_iter().map(glyph).collect(), None, effects) {
            effects.announce(t!("parity.bits.now", digit = glyph(bit)));
        }
    }

    fn view(&self, sheet: &Sheet<Bits>, controls: &Controls<u16>) -> Html {
        let (row_marks, rows): (Vec<Html>, Vec<Cells>) =
            rows(sheet).into_iter().map(|(name, cells)| (name.html(), cells)).unzip();
        let (label, on_pick) = (t!("parity.bits.name"), controls.send.0.clone());
        let figure = html! { <div class="figure"><Board {label} class="parity-grid parity-bits" {rows} {row_marks} {on_pick} /></div> };
        beside(figure, controls.question(sheet))
    }
}

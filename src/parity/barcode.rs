//! Working out a barcode's check digit, and printing it on the barcode.

use one_coin_core::exercise::Answer;
use one_coin_core::lessons::parity::Barcode;
use one_coin_core::parity::barcode::{DIGIT_STRIPES, GUARDS, dark_stripes, first_stripe};

use super::figures::art::{drawing, path, writing};
use crate::prelude::*;
use crate::widgets::board::{Board, Cell, Cells};

/// Its words are all the part's own.
impl Worded for Barcode {}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Sticker;

/// A stripe is two units wide, so that a digit's middle is a whole number.
fn stripes(stripes: impl Iterator<Item = u8>, height: u8) -> String {
    stripes.map(|stripe| format!("M{} 0h2v{height}h-2z", 2 * stripe)).collect()
}

fn sticker(opening: &[u8], check: Option<u8>) -> Html {
    let digits: Vec<u8> = opening.iter().copied().chain(check).collect();
    let middle = |place: u8| u32::from(2 * first_stripe(place) + DIGIT_STRIPES);
    let mut parts = vec![
        path("sticker", "M-15-9H149V85H-15z"),
        path("gap", if check.is_some() { "M114 55h14v15h-14z" } else { "M114 0h13v70h-13z" }),
        path("bars", stripes(dark_stripes(&digits), 52) + &stripes(GUARDS.into_iter(), 62)),
        path("beam", "M-10 26H144"),
        writing("check", middle(7), 66, check.map_or(Text::of(&"?"), |check| Text::of(&check))),
    ];
    for (digit, place) in opening.iter().zip(0..) {
        parts.push(writing("digit", middle(place), 66, Text::of(digit)));
        parts.push(writing("weight", middle(place), 79, t!("parity.barcode.times", weight = 3 - place % 2 * 2)));
    }
    drawing("parity-sticker", "-16 -10 166 96", parts)
}

impl Figure for Sticker {
    type Task = Barcode;
    type Gesture = u16;

    fn follow(&mut self, digit: u16, sheet: &mut Sheet<Barcode>, effects: &mut Effects<u16>) {
        sheet.question.tap(0, Answer::Number(digit.into()), effects);
    }

    fn view(&self, sheet: &Sheet<Barcode>, controls: &Controls<u16>) -> Html {
        let Some(Barcode(opening)) = sheet.first_task() else { return Html::default() };
        let check = (0..10u8).find(|&digit| sheet.question.answer(0) == Some(Answer::Number(digit.into())));
        let key = |digit: u8| Cell {
            square: digit.into(),
            name: digit.to_string().into(),
            pressed: Some(check == Some(digit)),
            content: digit.into(),
            ..Cell::default()
        };
        let rows: Vec<Cells> = vec![(0..10).map(key).collect()];
        let figure = html! {
            <div class="stack parity-till">
                { sticker(opening, check) }
                <Board label={t!("parity.barcode.keys")} class="parity-keys" {rows} on_pick={controls.send.0.clone()} />
            </div>
        };
        beside(figure, controls.question(sheet))
    }
}

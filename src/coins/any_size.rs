//! The counting argument for any number of squares.

use std::num::NonZeroU32;

use one_coin_core::coins::{Division, divide_boards};
use one_coin_core::grammar;

use crate::prelude::*;

pub fn spec() -> Spec {
    Spec::new("coins-any-size", AnySize::start).params(&["squares"])
}

const SUGGESTIONS: [u32; 7] = [3, 4, 5, 6, 8, 64, 100];
/// Above this, the number of boards is too long to take in.
const MOST_BOARDS_SHOWN: u64 = 100_000;

/// Longer rows of dots are drawn to scale, at this length.
const LONGEST_ROW: u32 = 128;

/// A dot for each board, in rows as long as the number of squares. What is left over makes a short last row.
fn rows_of_boards(squares: NonZeroU32) -> Html {
    let Division { boards, remainder, .. } = divide_boards(squares);
    let width = squares.get().min(LONGEST_ROW);
    let left_over = (u64::from(remainder) * u64::from(width)).div_ceil(squares.get().into()) as u32;
    let (all, room) = (boards.map_or(u64::MAX, |boards| boards / u64::from(squares.get())), (width / 2).max(10));
    let rows = all.min(room.into()) as u32;
    // Each dot is a dash of no length, with round ends.
    let row = |row: u32, dots: u32| if dots == 0 { String::new() } else { format!("M1 {}h{}.1", row + 1, dots - 1) };
    let paths = [
        ("full", row(0, width)),
        ("full result", (1..rows).map(|index| row(index, width)).collect()),
        ("gap result", row(rows, if left_over == 0 { 0 } else { width })),
        ("left-over result", row(rows, left_over)),
    ];
    html! {
        <svg class={if all > room.into() { "board-rows endless" } else { "board-rows" }} aria-hidden="true"
            viewBox={format!("0 0 {} {}", width + 1, rows + 2)}>
            { for paths.map(|(class, d)| html! { <path {class} {d} /> }) }
        </svg>
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct AnySize {
    typed: String,
}

impl AnySize {
    fn start(setup: &mut Setup, saved: Option<Self>) -> Self {
        saved.unwrap_or_else(|| Self { typed: setup.number("squares", 1, u32::MAX).unwrap_or(3).to_string() })
    }

    fn squares(&self) -> Result<NonZeroU32, Text> {
        let number = grammar::count_of(&self.typed, &[grammar::Unit::Squares], lexicon())
            .map_err(|cause| unclear(&cause.into()));
        number
            .and_then(|number| NonZeroU32::new(number).ok_or_else(|| t!("coins.any.zero")))
            .map_err(|cause| cause.then(t!("coins.any.expect")))
    }

    fn verdict(&self) -> (Tone, Text) {
        let squares = match self.squares() {
            Ok(squares) => squares,
            Err(why) => return (Tone::Plain, why),
        };
        let Division { boards, remainder, odd_part } = divide_boards(squares);
        let squares = squares.get();
        let count = match boards.filter(|&boards| boards <= MOST_BOARDS_SHOWN) {
            Some(boards) => t!("coins.any.boards", squares, boards),
            None => t!("coins.any.many-boards", squares),
        };
        if remainder == 0 {
            (Tone::Good, t!("coins.any.possible").then(count).then(t!("coins.any.divides", squares)))
        } else {
            (
                Tone::Bad,
                t!("coins.any.impossible").then(count).then(t!("coins.any.leaves", squares, remainder, odd_part)),
            )
        }
    }
}

impl Activity for AnySize {
    type Action = String;
    type Saved = Self;

    fn reduce(&mut self, typed: String, effects: &mut Effects<String>) {
        self.typed = typed;
        effects.is_new_problem = true;
        effects.announce(self.verdict().1);
    }

    fn view(&self, send: &Sender<String>) -> Html {
        let (tone, verdict) = self.verdict();
        let suggestion = |squares: &u32| button(Text::of(squares), send.just(squares.to_string()));
        let squares = self.squares().ok();
        let figure = html! {
            <div class="figure">
                { squares.map(rows_of_boards).unwrap_or_default() }
                <p class="caption">{ squares.map(|squares| t!("coins.any.caption", squares = squares.get())).unwrap_or_default() }</p>
            </div>
        };
        let rest = html! {
            <>
                <div class="controls sizes" role="group" aria-label={t!("coins.any.suggestions")}>{ for SUGGESTIONS.iter().map(suggestion) }</div>
                { text_field(t!("coins.any.label"), &self.typed, send.with(std::convert::identity)) }
                { if squares.is_some() { result(note(tone, verdict)) } else { note(tone, verdict) } }
            </>
        };
        beside(figure, rest)
    }

    fn saved(&self) -> Self {
        self.clone()
    }

    fn preset(&self) -> Preset {
        self.squares().map_or(Preset::default(), |squares| Preset::default().with("squares", &squares.get()))
    }
}

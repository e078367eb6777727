//! The chart of buzzes per move. A pause is a third signal, so codes that need one stand apart.

use one_coin_core::moves::code::Code;

use crate::moves::wording::names::{code_name, decimal};
use crate::prelude::*;
use crate::widgets::bar_chart::{Bar, BarGroup, bar_chart};

pub struct ChartRow {
    pub bar: Bar,
    pub needs_pause: bool,
}

impl ChartRow {
    /// The fewest and the most buzzes that the code takes in any position.
    pub fn range(code: Code) -> Self {
        let (min, max) = code.lengths();
        let value = if min == max { Text::of(&max) } else { t!("moves.chart.range", min, max) };
        let bar = Bar { label: code_name(code), value, length: min * 100, reach: max * 100, is_current: false };
        Self { bar, needs_pause: code.needs_pause() }
    }

    /// The mean of `total` buzzes over `moves` moves.
    pub fn mean(label: Text, needs_pause: bool, total: u32, moves: u32) -> Self {
        let length = ((u64::from(total) * 200 / u64::from(moves.max(1))).div_ceil(2)) as u32;
        Self { bar: Bar { label, value: decimal(length), length, reach: length, is_current: false }, needs_pause }
    }
}

pub fn buzz_chart(caption: Text, rows: Vec<ChartRow>) -> Html {
    let mut groups =
        [Text::default(), t!("moves.chart.with-pause")].map(|heading| BarGroup { heading, bars: Vec::new() });
    for row in rows {
        groups[usize::from(row.needs_pause)].bars.push(row.bar);
    }
    bar_chart(caption, Code::Squares.lengths().1, groups.into())
}

/// The lesson's codes as far as `newest`, whose bar stays empty until the learner has found it.
fn running_chart(newest: Code, is_found: bool) -> Html {
    let mut rows: Vec<ChartRow> = Code::LESSON
        .into_iter()
        .take_while(|&code| code != newest)
        .filter(|code| !code.needs_pause())
        .map(ChartRow::range)
        .collect();
    let mut row = ChartRow::range(newest);
    row.bar.is_current = true;
    if !is_found {
        (row.bar.value, row.bar.length, row.bar.reach) = (t!("moves.chart.unknown"), 0, 0);
    }
    rows.push(row);
    buzz_chart(t!("moves.chart.running"), rows)
}

/// The figure beside the question, and the running chart beneath the question.
pub fn with_running_chart(newest: Code, is_found: bool, figure: Html, question: Html) -> Html {
    beside(figure, html! { <>{ question }<div class="running">{ running_chart(newest, is_found) }</div></> })
}

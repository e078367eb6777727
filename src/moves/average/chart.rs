//! The chart of buzzes per move, which gains a lower bar after each step.

use one_coin_core::moves::average::Tally;
use one_coin_core::moves::code::Code;
use one_coin_core::moves::pgn::Game;
use one_coin_core::moves::sample;
use yew::prelude::*;

use super::shared::shelf::{OwnGame, Shelf, ShelfAction, share_game};
use crate::activity::{Activity, Effects, Sender, Setup};
use crate::moves::shared::chart::ChartRow;
use crate::moves::shared::games::{GameAction, GamePicker};
use crate::moves::shared::words::code_name;
use crate::text::Text;
use crate::widgets::bar_chart::{Bar, BarGroup, bar_chart};
use crate::widgets::controls::{button, quiet_button};

/// The steps that a chart can follow.
pub const FIT: usize = 0;
pub const HUNCH: usize = 1;
pub const MODEL: usize = 2;
pub const LIMIT: usize = 3;

/// The moves counted between two frames, without the model and with it.
const SLICE_MOVES: usize = 128;
const MODEL_SLICE_MOVES: usize = 4;

pub enum Action {
    Shelf(ShelfAction),
    Games(GameAction),
    OpenPicker,
    BackToSample,
    /// Carries its count's number, since a newer count replaces an older one.
    Count(u32),
}

pub struct Chart<const STEP: usize>(Means);

impl<const STEP: usize> Activity for Chart<STEP> {
    const ID: &str = ["moves-chart-fit", "moves-chart-hunch", "moves-chart-model", "moves-chart-limit"][STEP];
    type Action = Action;

    fn start(_: &mut Setup) -> Self {
        Self(Means::new(STEP))
    }

    fn reduce(&mut self, action: Action, effects: &mut Effects) {
        self.0.reduce(action, effects);
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        self.0.view(send)
    }
}

struct Means {
    step: usize,
    shelf: Shelf,
    sample: Game,
    picker: Option<GamePicker>,
    tally: Tally,
    counts: u32,
    /// The learner asked for the count here, so this chart is the one to say its result.
    was_asked: bool,
}

impl Means {
    fn new(step: usize) -> Self {
        let sample = sample::game();
        let mut tally = Tally::new(sample.start());
        tally.add(&sample.moves, None);
        Self { step, shelf: Shelf::default(), sample, picker: None, tally, counts: 0, was_asked: false }
    }

    fn game(&self) -> &Game {
        self.shelf.game().map_or(&self.sample, |own| &own.game)
    }

    fn reduce(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Shelf(action) => {
                self.was_asked |= matches!(action, ShelfAction::Load);
                let news = self.shelf.reduce(action, Action::Shelf, effects);
                if news.has_game || news.has_model && self.step >= MODEL {
                    (self.tally, self.counts) = (Tally::new(self.game().start()), self.counts + 1);
                    effects.after(0, Action::Count(self.counts));
                }
            }
            Action::Games(action) => {
                let Some(picker) = &mut self.picker else { return };
                if picker.reduce(action, Action::Games, effects) {
                    let is_own = *picker.game() != self.sample;
                    share_game(is_own.then(|| OwnGame { game: picker.game().clone(), title: picker.title() }), effects);
                    self.was_asked = true;
                }
            }
            Action::OpenPicker => {
                self.picker = Some(GamePicker::new());
                effects.focus("textarea");
            }
            Action::BackToSample => {
                share_game(None, effects);
                self.was_asked = true;
                effects.focus(".game-title");
            }
            Action::Count(count) if count == self.counts => self.count(effects),
            Action::Count(_) => {}
        }
    }

    fn count(&mut self, effects: &mut Effects) {
        let model = self.shelf.model().filter(|_| self.step >= MODEL);
        let moves = &self.shelf.game().map_or(&self.sample, |own| &own.game).moves;
        let rest = &moves[self.tally.totals().moves as usize..];
        let slice = rest.len().min(if model.is_some() { MODEL_SLICE_MOVES } else { SLICE_MOVES });
        if self.tally.add(&rest[..slice], model) && slice < rest.len() {
            effects.after(0, Action::Count(self.counts));
        } else if std::mem::take(&mut self.was_asked)
            && let Some(best) = self.prefix_bars().pop()
        {
            effects.announce(t!("average.chart.result", code = best.label, mean = best.value));
        }
    }

    fn bar(&self, label: Text, total: u32) -> Bar {
        ChartRow::mean(label, false, total, self.tally.totals().moves).bar
    }

    fn prefix_bars(&self) -> Vec<Bar> {
        let totals = self.tally.totals();
        let mut bars = vec![
            self.bar(code_name(Code::List), totals.list),
            self.bar(code_name(Code::ListCeil), totals.ceil),
            self.bar(code_name(Code::ListTruncated), totals.truncated),
        ];
        if self.step >= HUNCH {
            bars.push(self.bar(t!("average.chart.hunch"), totals.hunch));
        }
        if self.step >= MODEL && self.shelf.model().is_some() {
            bars.push(self.bar(t!("average.code.learned"), totals.learned));
        }
        bars.last_mut().into_iter().for_each(|bar| bar.is_current = true);
        bars
    }

    fn charts(&self) -> Html {
        let (totals, blocks) = (self.tally.totals(), Code::List.lengths().1);
        let mut groups = vec![BarGroup { heading: Text::default(), bars: self.prefix_bars() }];
        if self.step < LIMIT {
            return bar_chart(t!("average.chart.caption"), blocks, groups);
        }
        let mut paused = vec![self.bar(code_name(Code::ListPause), totals.list_pause)];
        if self.shelf.model().is_some() {
            let mean = (totals.surprise / u64::from(totals.moves.max(1))) as u32;
            let bars = vec![ChartRow::mean(t!("average.chart.surprise"), false, mean, 1000).bar];
            groups.push(BarGroup { heading: t!("average.chart.limit"), bars });
            paused.push(self.bar(t!("average.code.learned-pause"), totals.learned_pause));
        }
        html! {
            <div class="pair signals">
                { bar_chart(t!("average.chart.two-signals"), blocks, groups) }
                { bar_chart(t!("average.chart.three-signals"), blocks, vec![BarGroup { heading: Text::default(), bars: paused }]) }
            </div>
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let title = self.shelf.game().map_or_else(|| t!("moves.games.sample-title"), |own| own.title.clone());
        let (counted, count) = (self.tally.totals().moves as usize, self.game().moves.len());
        html! {
            <>
                <p class="game-title model-ready" tabindex="-1">{ title }</p>
                { self.charts() }
                { self.shelf.view(self.step >= MODEL, &send.with(Action::Shelf)) }
                <div class="controls spread">
                    <p class="aside">
                        { if counted < count { t!("average.chart.counting", counted, count) } else { t!("average.chart.counted", count) } }
                    </p>
                    if self.shelf.game().is_some() {
                        { quiet_button(t!("average.chart.sample"), send.with(|()| Action::BackToSample)) }
                    }
                    if self.picker.is_none() {
                        { button(t!("average.chart.own"), send.with(|()| Action::OpenPicker)) }
                    }
                </div>
                if let Some(picker) = &self.picker { { picker.view(&send.with(Action::Games)) } }
            </>
        }
    }
}

//! The chart of buzzes per move, which gains a lower bar after each step.

use one_coin_core::moves::average::Tally;
use one_coin_core::moves::code::Code;

use super::model_gate::{GateAction, ModelGate};
use crate::moves::figures::chart::ChartRow;
use crate::moves::games::{ChosenGame, GameAction, GamePicker};
use crate::moves::wording::names::code_name;
use crate::prelude::*;
use crate::widgets::bar_chart::{Bar, BarGroup, bar_chart};

/// The steps that a chart can follow.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Step {
    Fit,
    Hunch,
    Model,
    Limit,
}

/// The moves counted between two frames, without the model and with it.
const SLICE_MOVES: usize = 128;
const MODEL_SLICE_MOVES: usize = 4;

pub fn specs() -> Vec<Spec> {
    let spec = |id, step| Spec::new(id, move |_, saved| Means::start(step, saved));
    vec![
        spec("moves-chart-fit", Step::Fit),
        spec("moves-chart-hunch", Step::Hunch),
        spec("moves-chart-model", Step::Model),
        spec("moves-chart-limit", Step::Limit),
    ]
}

enum Action {
    Gate(GateAction),
    Games(GameAction),
    OpenPicker,
    BackToSample,
    /// Carries its count's number, since a newer count replaces an older one.
    Count(u32),
}

#[derive(Serialize, Deserialize)]
struct Saved {
    has_picker: bool,
}

struct Means {
    step: Step,
    gate: ModelGate,
    game: ChosenGame,
    picker: Option<GamePicker>,
    tally: Tally,
    counts: u32,
    /// The learner asked for the count here, so this chart is the one to say its result.
    was_asked: bool,
}

impl Means {
    fn start(step: Step, saved: Option<Saved>) -> Self {
        let game = ChosenGame::default();
        let mut tally = Tally::new(game.start.clone());
        tally.add(&game.moves, None);
        let picker = saved.is_some_and(|saved| saved.has_picker).then(GamePicker::default);
        Self { step, gate: ModelGate::default(), game, picker, tally, counts: 0, was_asked: false }
    }

    fn count(&mut self, effects: &mut Effects<Action>) {
        let (model, moves) = (self.gate.model(), &self.game.moves);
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
        if self.step >= Step::Hunch {
            bars.push(self.bar(t!("average.chart.hunch"), totals.hunch));
        }
        if self.gate.model().is_some() {
            bars.push(self.bar(t!("average.code.learned"), totals.learned));
        }
        bars.last_mut().into_iter().for_each(|bar| bar.is_current = true);
        bars
    }

    fn charts(&self) -> Html {
        let (totals, blocks) = (self.tally.totals(), Code::List.lengths().1);
        let mut groups = vec![BarGroup { heading: Text::default(), bars: self.prefix_bars() }];
        if self.step < Step::Limit {
            return bar_chart(t!("average.chart.caption"), blocks, groups);
        }
        let mut paused = vec![self.bar(code_name(Code::ListPause), totals.list_pause)];
        if self.gate.model().is_some() {
            let mean = (totals.surprise / u64::from(totals.moves.max(1))) as u32;
            let bars = vec![ChartRow::mean(t!("average.chart.surprise"), false, mean, 1000).bar];
            groups.push(BarGroup { heading: t!("average.chart.limit"), bars });
            paused.push(self.bar(t!("average.code.learned-pause"), totals.learned_pause));
        }
        html! {
            <div class="stack signals">
                { bar_chart(t!("average.chart.two-signals"), blocks, groups) }
                { bar_chart(t!("average.chart.three-signals"), blocks, vec![BarGroup { heading: Text::default(), bars: paused }]) }
            </div>
        }
    }
}

impl Activity for Means {
    type Action = Action;
    type Saved = Saved;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match action {
            Action::Gate(action) => self.gate.reduce(action, &mut effects.within(Action::Gate)),
            Action::Games(action) => {
                self.picker.get_or_insert_default().reduce(action, &mut effects.within(Action::Games))
            }
            Action::OpenPicker => {
                self.picker = Some(GamePicker::default());
                effects.focus("textarea");
            }
            Action::BackToSample => {
                ChosenGame::choose_sample(effects);
                effects.focus(".game-title");
            }
            Action::Count(count) if count == self.counts => self.count(effects),
            Action::Count(_) => {}
        }
        self.was_asked |= effects.shared.is_some();
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let (counted, count) = (self.tally.totals().moves as usize, self.game.moves.len());
        html! {
            <>
                <div class="stage stack means result-marks">
                    { self.charts() }
                </div>
                <p class="game-title model-ready" tabindex="-1">{ &self.game.title }</p>
                if self.step >= Step::Model {
                    { self.gate.view(&send.with(Action::Gate)) }
                }
                <div class="controls spread">
                    <p class="aside">
                        { if counted < count { t!("average.chart.counting", counted, count) } else { t!("average.chart.counted", count) } }
                    </p>
                    if self.game.is_own {
                        { quiet_button(t!("average.chart.sample"), send.with(|()| Action::BackToSample)) }
                    }
                    if self.picker.is_none() {
                        { button(t!("average.chart.own"), send.with(|()| Action::OpenPicker)) }
                    }
                </div>
                if let Some(picker) = &self.picker { { picker.view(&self.game, &send.with(Action::Games)) } }
            </>
        }
    }

    fn saved(&self) -> Saved {
        Saved { has_picker: self.picker.is_some() }
    }

    fn follow(&mut self, common: &Common, effects: &mut Effects<Action>) {
        if self.game.follow(common)
            | (self.step >= Step::Model && self.gate.follow(common, &mut effects.within(Action::Gate)))
        {
            (self.tally, self.counts) = (Tally::new(self.game.start.clone()), self.counts + 1);
            effects.after(0, Action::Count(self.counts));
        }
    }
}

//! Rounds in which the learner is one of the partners, with aids to ask for.

use one_coin_core::coins::{Problem, Size, Task};
use one_coin_core::exercise::{Answer, Source};
use one_coin_core::lessons::coins::{FEW_HEADS, TOSSED};

use super::figures::label_table::{Working, heads_table};
use super::figures::on_board::board_for;
use super::figures::partner::with_partner;
use super::link::{board_preset, read_link};
use super::wording::phrases::worth;
use crate::prelude::*;
use crate::widgets::coin_board::art::{FOX, OWL};
use crate::widgets::coin_board::{BOARD_STOP, CoinBoard, Numbering};

/// The widths of the labels on the boards that are offered.
const WIDTHS: [u8; 5] = [2, 3, 4, 5, 6];
const SWITCHES: [&str; 4] = ["no-numbers", "no-table", "totals", "halves"];

#[derive(Clone)]
pub enum Gesture {
    Size(usize),
    Grow,
    Toggle(fn(&mut Aids) -> &mut bool),
    ToggleFewHeads,
    Watch(usize),
    Pick(u8),
    Point(Option<u16>),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Aids {
    hides_numbers: bool,
    hides_table: bool,
    hides_totals: bool,
    shows_halves: bool,
    /// 0 lights up no check, and 1 the highest place's.
    watch_choice: usize,
    #[serde(skip)]
    pointed: Option<u16>,
}

impl Figure for Aids {
    type Task = Problem;
    type Gesture = Gesture;

    fn open(source: &mut Source, setup: &mut Setup) {
        let linked = read_link(setup);
        let usual = if linked.target.is_some() { Size::CHESSBOARD } else { Size::FOUR };
        source.level = linked.board.map(|board| board.size()).or(linked.size).unwrap_or(usual).width();
        let heads = linked.board.map(|board| ("heads", Text::join(board.heads(), ",").plain()));
        let target = linked.target.map(|target| ("target", target.to_string()));
        source.preset = Preset(heads.into_iter().chain(target).collect()).query();
    }

    fn preset(sheet: &Sheet<Problem>) -> Preset {
        match sheet.first_task() {
            Some(Problem { board, task: Task::Flip { target, .. } }) => board_preset(board).with("target", target),
            Some(Problem { board, .. }) => board_preset(board),
            None => Preset::default(),
        }
    }

    fn with_aids(switched: &[&str]) -> Self {
        let [hides_numbers, hides_table, shows_totals, shows_halves] = SWITCHES.map(|name| switched.contains(&name));
        Self { hides_numbers, hides_table, hides_totals: !shows_totals, shows_halves, ..Self::default() }
    }

    fn switched_aids(&self) -> Vec<&'static str> {
        let switches = [self.hides_numbers, self.hides_table, !self.hides_totals, self.shows_halves];
        SWITCHES.into_iter().zip(switches).filter(|switch| switch.1).map(|switch| switch.0).collect()
    }

    fn follow(&mut self, gesture: Gesture, sheet: &mut Sheet<Problem>, effects: &mut Effects<Gesture>) {
        let next = sheet.source().next();
        match gesture {
            Gesture::Size(index) => sheet.deal(Source { level: WIDTHS[index % WIDTHS.len()], ..next }),
            Gesture::Grow => {
                sheet.deal(Source { level: Size::CHESSBOARD.width().min(next.level + 2), ..next });
                effects.focus(BOARD_STOP);
            }
            Gesture::ToggleFewHeads => {
                sheet.deal(Source { topic: if next.topic == TOSSED { FEW_HEADS } else { TOSSED }, ..next })
            }
            Gesture::Toggle(aid) => *aid(self) ^= true,
            Gesture::Watch(choice) => self.watch_choice = choice,
            Gesture::Pick(square) => sheet.question.tap(0, Answer::Number(square.into()), effects),
            Gesture::Point(square) => self.pointed = square,
        }
    }

    fn begin(&mut self, sheet: &Sheet<Problem>, effects: &mut Effects<Gesture>) {
        self.watch_choice = 0;
        effects.announce(sheet.question.prompt());
    }

    fn view(&self, sheet: &Sheet<Problem>, controls: &Controls<Gesture>) -> Html {
        let Some(problem) = sheet.first_task() else { return Html::default() };
        let (id, size, send) = (sheet.question.id, problem.board.size(), &controls.send);
        let board = CoinBoard {
            numbering: if self.hides_numbers { Numbering::Hidden } else { Numbering::Decimal },
            pointed: self.pointed,
            watched: (0..size.width()).rev().nth(self.watch_choice.wrapping_sub(1)).filter(|_| self.shows_halves),
            ..board_for(&sheet.question, problem)
        };
        let sizes = WIDTHS.map(|width| Text::of(&worth(width))).into();
        let chosen_size = WIDTHS.iter().position(|&width| width == size.width()).unwrap_or(WIDTHS.len());
        let worths = (0..size.width()).rev().map(|place| Text::of(&worth(place)));
        let checks = [t!("coins.turn.no-half")].into_iter().chain(worths).collect();
        let working = match problem.task {
            _ if self.hides_totals => Working::Nothing,
            // The last line of the table is the second partner's answer.
            Task::Value(_) => Working::Counts,
            _ => Working::Everything,
        };
        let aid = |label, is_on, aid| checkbox(label, is_on, send.just(Gesture::Toggle(aid)));
        let work = html! {
            <>
                if self.shows_halves {
                    { options(&format!("{id}-half"), t!("coins.turn.half"), checks, self.watch_choice, send.with(Gesture::Watch)) }
                }
                { controls.question(sheet) }
                if sheet.is_free() && sheet.question.overall().is_finished() && size < Size::CHESSBOARD {
                    <div class="controls">{ main_button(t!("coins.turn.bigger"), send.just(Gesture::Grow)) }</div>
                }
                if sheet.has_aids() {
                    <details class="more">
                        <summary>{ t!("coins.turn.aids") }</summary>
                        { aid(t!("coins.turn.totals"), !self.hides_totals, |aids| &mut aids.hides_totals) }
                        { aid(t!("coins.turn.table"), !self.hides_table, |aids| &mut aids.hides_table) }
                        { aid(t!("coins.turn.half"), self.shows_halves, |aids| &mut aids.shows_halves) }
                        { aid(t!("coins.turn.numbers"), !self.hides_numbers, |aids| &mut aids.hides_numbers) }
                        if sheet.is_free() {
                            { checkbox(t!("coins.turn.few-heads"), sheet.source().topic == FEW_HEADS, send.just(Gesture::ToggleFewHeads)) }
                            { options(&format!("{id}-size"), t!("coins.squares"), sizes, chosen_size, send.with(Gesture::Size)) }
                            { button(t!("coins.turn.new-round"), controls.on_next.clone()) }
                        }
                    </details>
                }
            </>
        };
        let table = html! {
            if !self.hides_table && sheet.has_aids() { { heads_table(&problem.board, working, self.pointed, send.with(Gesture::Point)) } }
        };
        let role = if matches!(problem.task, Task::Value(_)) { OWL } else { FOX };
        let board = board.view(Some(send.with(Gesture::Pick)), Some(send.with(Gesture::Point)));
        let figure = with_partner(board, role, sheet.question.overall() == Mark::Correct, table);
        beside(figure, work)
    }
}

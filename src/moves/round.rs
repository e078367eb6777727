//! A round of sending or receiving: a choice of code, a board, a buzzer, and the learner's end of the line.

mod lamp;
mod pad;

pub use lamp::Lamp;
use one_coin_core::classroom::AIDS;
use one_coin_core::exercise::Source;
use one_coin_core::moves::code::Code;
use one_coin_core::moves::question::Question as Problem;
pub use pad::{Key, Pad, keys, tapped};
use serde::de::DeserializeOwned;

use super::figures::buzzer::{Buzzer, BuzzerAction};
use super::figures::mover::fold;
use super::figures::on_position::{self, Aid, OnPosition};
use super::wording::names::{code_name, code_rule};
use crate::prelude::*;

pub const PARAMS: &[&str] = &["code", AIDS];
const NO_NUMBERS: &str = "no-numbers";

/// The place of `list` in [`Code::LESSON`].
const DEFAULT_CODE: usize = 4;

/// The pieces of a device: beside the board, before the question, and among the options.
#[derive(Default)]
pub struct Panel {
    side: Html,
    text: Html,
    options: Html,
}

/// What the learner sends or receives with.
pub trait Device: Clone + Default + Serialize + DeserializeOwned + 'static {
    type Action: 'static;

    fn reduce(
        &mut self,
        action: Self::Action,
        buzzer: &Buzzer,
        sheet: &mut Sheet<Problem>,
        effects: &mut Effects<Self::Action>,
    );

    /// Gets ready for a new round, and gives what to announce.
    fn begin(&mut self, sheet: &Sheet<Problem>) -> Text;

    fn view(&self, sheet: &Sheet<Problem>, send: &Sender<Self::Action>) -> Panel;
}

pub enum Gesture<Action> {
    Board(on_position::Gesture),
    Buzzer(BuzzerAction),
    Code(usize),
    Device(Action),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Round<D> {
    board: OnPosition,
    buzzer: Buzzer,
    device: D,
}

fn code_of(sheet: &Sheet<Problem>) -> Code {
    Code::LESSON[usize::from(sheet.source().topic).min(DEFAULT_CODE)]
}

impl<D: Device> Figure for Round<D> {
    type Task = Problem;
    type Gesture = Gesture<D::Action>;

    fn open(source: &mut Source, setup: &mut Setup) {
        source.topic = setup.word("code", &Code::LESSON.map(Code::name)).unwrap_or(DEFAULT_CODE) as u8;
    }

    fn with_aids(switched: &[&str]) -> Self {
        let mut round = Self::default();
        round.board.is_aid_switched = switched.contains(&NO_NUMBERS);
        round
    }

    fn switched_aids(&self) -> Vec<&'static str> {
        Vec::from_iter(self.board.is_aid_switched.then_some(NO_NUMBERS))
    }

    fn preset(sheet: &Sheet<Problem>) -> Preset {
        Preset::default().with("code", &code_of(sheet).name())
    }

    fn follow(&mut self, gesture: Self::Gesture, sheet: &mut Sheet<Problem>, effects: &mut Effects<Self::Gesture>) {
        match gesture {
            Gesture::Board(gesture) => self.board.play(gesture, sheet, effects),
            Gesture::Buzzer(action) => self.buzzer.reduce(action, &mut effects.within(Gesture::Buzzer)),
            Gesture::Code(code) => sheet.deal(Source { topic: code.min(DEFAULT_CODE) as u8, ..sheet.source().next() }),
            Gesture::Device(action) => {
                self.device.reduce(action, &self.buzzer, sheet, &mut effects.within(Gesture::Device))
            }
        }
    }

    fn begin(&mut self, sheet: &Sheet<Problem>, effects: &mut Effects<Self::Gesture>) {
        self.board.clear();
        effects.announce(self.device.begin(sheet));
    }

    fn view(&self, sheet: &Sheet<Problem>, controls: &Controls<Self::Gesture>) -> Html {
        let (send, next) =
            (&controls.send, if sheet.question.overall().is_finished() { main_button } else { quiet_button });
        let (panel, on_board, code) =
            (self.device.view(sheet, &send.within(Gesture::Device)), send.with(Gesture::Board), code_of(sheet));
        let options = html! {
            <div class="controls">
                { panel.options }
                { self.buzzer.view(&send.with(Gesture::Buzzer)) }
                { self.board.aid_switch(sheet, Aid::Numbers, &on_board) }
                if sheet.is_free() {
                    { menu(t!("moves.round.code"), Code::LESSON.map(code_name).into(), sheet.source().topic.into(), send.with(Gesture::Code)) }
                }
            </div>
        };
        let question = html! {
            <>
                { panel.text }
                { controls.question(sheet) }
                // The step's own words give the rule of the list.
                <p class={classes!("aside", (code == Code::List).then_some("restated"))}>{ code_rule(code) }</p>
                <div class="round-options">
                    { fold(t!("moves.round.options"), options) }
                    if sheet.is_free() { { next(t!("moves.round.next"), controls.on_next.clone()) } }
                </div>
            </>
        };
        beside(self.board.draw(sheet, Aid::Numbers, panel.side, &on_board).unwrap_or_default(), question)
    }
}

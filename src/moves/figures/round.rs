//! What the sender's and the receiver's rounds have in common: a choice of code, a board and a buzzer.

use one_coin_core::classroom::AIDS;
use one_coin_core::exercise::Source;
use one_coin_core::moves::code::Code;
use one_coin_core::moves::question::Question as Problem;

use super::buzzer::{Buzzer, BuzzerAction};
use super::on_position::{self, Aid, OnPosition};
use crate::moves::wording::names::{code_name, code_rule};
use crate::prelude::*;

pub const PARAMS: &[&str] = &["code", AIDS];
const NO_NUMBERS: &str = "no-numbers";

/// The place of `list` in [`Code::LESSON`].
const DEFAULT_CODE: usize = 4;

pub enum RoundAction {
    Board(on_position::Gesture),
    Buzzer(BuzzerAction),
    Code(usize),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Round {
    pub board: OnPosition,
    pub buzzer: Buzzer,
}

fn code_of(sheet: &Sheet<Problem>) -> Code {
    Code::LESSON[usize::from(sheet.source().topic).min(DEFAULT_CODE)]
}

impl Round {
    pub fn open(source: &mut Source, setup: &mut Setup) {
        source.topic = setup.word("code", &Code::LESSON.map(Code::name)).unwrap_or(DEFAULT_CODE) as u8;
    }

    pub fn with_aids(switched: &[&str]) -> Self {
        let mut round = Self::default();
        round.board.is_aid_switched = switched.contains(&NO_NUMBERS);
        round
    }

    pub fn switched_aids(&self) -> Vec<&'static str> {
        Vec::from_iter(self.board.is_aid_switched.then_some(NO_NUMBERS))
    }

    pub fn preset(sheet: &Sheet<Problem>) -> Preset {
        Preset::default().with("code", &code_of(sheet).name())
    }

    pub fn reduce(&mut self, action: RoundAction, sheet: &mut Sheet<Problem>, effects: &mut Effects<RoundAction>) {
        match action {
            RoundAction::Board(gesture) => self.board.play(gesture, sheet, effects),
            RoundAction::Buzzer(action) => self.buzzer.reduce(action, &mut effects.within(RoundAction::Buzzer)),
            RoundAction::Code(code) => {
                sheet.deal(Source { topic: code.min(DEFAULT_CODE) as u8, ..sheet.source().next() })
            }
        }
    }

    pub fn view(&self, device: Html, sheet: &Sheet<Problem>, controls: &Controls<RoundAction>) -> Html {
        let (send, next) = (&controls.send, if sheet.question.overall().is_finished() { main_button } else { button });
        let question = html! {
            <>
                { device }
                { controls.question(sheet) }
                if sheet.is_free() {
                    <div class="controls spread">
                        { next(t!("moves.round.next"), controls.on_next.clone()) }
                        { menu(t!("moves.round.code"), Code::LESSON.map(code_name).into(), sheet.source().topic.into(), send.with(RoundAction::Code)) }
                    </div>
                }
                <p class="aside">{ code_rule(code_of(sheet)) }</p>
            </>
        };
        beside(self.board.draw(sheet, Aid::Numbers, &send.with(RoundAction::Board)).unwrap_or_default(), question)
    }
}

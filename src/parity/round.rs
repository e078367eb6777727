//! A printed sheet's round, opened by its number, or a friend's round, opened by its link.

use one_coin_core::parity::{Round, Sheet};
use yew::prelude::*;

use super::shared::link::{grid_preset, linked_round, sheet_refusal};
use super::shared::parts::BitField;
use super::shared::play::{Play, PlayAction};
use crate::activity::{Activity, Effects, Preset, Sender, Setup};
use crate::progress::{Attempt, Record};
use crate::text::Text;
use crate::widgets::controls::{alert, button, text_field};

#[derive(Clone)]
pub enum Action {
    Type(String),
    Open,
    Play(PlayAction),
}

pub struct OpenRound {
    /// A friend's round has no number.
    sheet: Option<Sheet>,
    play: Option<Play>,
    typed: String,
    refusal: Option<Text>,
}

fn play(round: Round, saved: &[Attempt]) -> Play {
    Play::new(OpenRound::ID, round, BitField::Choice, saved)
}

fn linked_sheet(setup: &mut Setup) -> Option<Sheet> {
    let text = setup.param("sheet").filter(|text| !text.is_empty())?;
    let refuse = |error| t!("parity.number.in-link", value = Setup::excerpt(&text)).then(sheet_refusal(error));
    Sheet::read(&text).map_err(|error| setup.alerts.push(refuse(error))).ok()
}

impl Activity for OpenRound {
    const ID: &str = "parity-round";
    const PARAMS: &[&str] = &["sheet", "data", "rows", "cols"];
    type Action = Action;

    fn start(setup: &mut Setup) -> Self {
        let earlier_alerts = setup.alerts.len();
        let sheet = linked_sheet(setup).or(setup.record.number(0).and_then(Sheet::from_code));
        let saved: Vec<Attempt> = setup.record.state.iter().skip(1).map(|&number| Attempt::unpacked(number)).collect();
        let round = match sheet {
            None if setup.alerts.len() == earlier_alerts => linked_round(setup),
            sheet => sheet.map(Sheet::round),
        };
        let typed = sheet.map(|sheet| sheet.to_string()).or(setup.param("sheet")).unwrap_or_default();
        // A bad link falls back to the starter, and with no link the activity waits for a number.
        let (sheet, round) = match round {
            None if setup.alerts.len() > earlier_alerts => (Some(Sheet::STARTER), Some(Round::starter())),
            _ => (sheet, round),
        };
        Self { sheet, play: round.map(|round| play(round, &saved)), typed, refusal: None }
    }

    fn reduce(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Type(text) => (self.typed, self.refusal) = (text, None),
            Action::Play(action) => self.play.iter_mut().for_each(|play| play.reduce(action.clone(), effects)),
            Action::Open => match Sheet::read(&self.typed) {
                Err(error) => self.refusal = Some(sheet_refusal(error)),
                Ok(sheet) => {
                    if self.sheet.replace(sheet) != Some(sheet) {
                        self.play = Some(play(sheet.round(), &[]));
                    }
                    effects.announce(t!("parity.number.opened", number = sheet.to_string()));
                }
            },
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let on_open = send.just(Action::Open);
        let onkeydown = Callback::from(move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.is_composing() {
                on_open.emit(());
            }
        });
        let title = match self.sheet {
            Some(sheet) => t!("parity.number.title", number = sheet.to_string()),
            None => t!("parity.number.from-friend"),
        };
        html! {
            <>
                <div class="controls toolbar">
                    <div {onkeydown}>{ text_field(t!("parity.number.field"), &self.typed, send.with(Action::Type)) }</div>
                    { button(t!("parity.number.open"), send.just(Action::Open)) }
                </div>
                if let Some(refusal) = &self.refusal { { alert(refusal.clone()) } }
                if let Some(play) = &self.play {
                    <p class="parity-title">{ title }</p>
                    { play.view(&send.with(Action::Play)) }
                }
            </>
        }
    }

    fn save(&self, record: &mut Record) {
        if let (Some(sheet), Some(play)) = (self.sheet, &self.play) {
            record.state = vec![sheet.code()];
            record.state.extend(play.question.attempts().iter().map(Attempt::packed));
        }
    }

    fn preset(&self) -> Preset {
        match (self.sheet, &self.play) {
            (Some(sheet), _) => Preset::default().with("sheet", &sheet.to_string()),
            (None, Some(play)) => grid_preset(&play.round.received),
            (None, None) => Preset::default(),
        }
    }
}

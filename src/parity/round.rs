//! A printed sheet's round, opened by its number, or a friend's round, opened by its link.

use one_coin_core::exercise::Source;
use one_coin_core::parity::{Problem, SheetNumber};

use super::figures::on_grid::grid_of;
use super::figures::worksheet::{self, Worksheet};
use super::link::{grid_preset, linked_round, sheet_refusal};
use crate::activity::Request;
use crate::prelude::*;

pub const PARAMS: &[&str] = &["sheet", "data", "rows", "cols"];

#[derive(Clone)]
pub enum Gesture {
    Type(String),
    Open,
    Work(worksheet::Gesture),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Numbered {
    worksheet: Worksheet,
    /// Until the learner types, the field has the open sheet's number.
    typed: Option<String>,
    was_refused: bool,
}

fn numbered(sheet: SheetNumber) -> Preset {
    Preset::default().with("sheet", &sheet.to_string())
}

/// A bad link falls back to the starter, and with no link the activity waits for a number.
fn linked(setup: &mut Setup) -> Preset {
    let earlier_alerts = setup.alerts.len();
    let linked = match setup.param("sheet").filter(|text| !text.is_empty()) {
        Some(text) => {
            let refuse = |error| t!("parity.number.in-link", value = Setup::excerpt(&text)).then(sheet_refusal(error));
            SheetNumber::read(&text).map_err(|error| setup.alerts.push(refuse(error))).ok().map(numbered)
        }
        None => linked_round(setup).map(|round| grid_preset(&round.received)),
    };
    linked.or((setup.alerts.len() > earlier_alerts).then(|| numbered(SheetNumber::STARTER))).unwrap_or_default()
}

impl Numbered {
    fn text<'a>(&'a self, sheet: &'a Sheet<Problem>) -> &'a str {
        self.typed.as_deref().or(sheet.source().param("sheet")).unwrap_or_default()
    }
}

impl Figure for Numbered {
    type Task = Problem;
    type Gesture = Gesture;

    fn open(source: &mut Source, setup: &mut Setup) {
        *source = Source { preset: linked(setup).query(), ..Source::default() };
    }

    fn preset(sheet: &Sheet<Problem>) -> Preset {
        match sheet.source().param("sheet") {
            Some(number) => Preset::default().with("sheet", &number),
            None if sheet.parts.is_empty() => Preset::default(),
            None => grid_preset(&grid_of(sheet)),
        }
    }

    fn follow(&mut self, gesture: Gesture, sheet: &mut Sheet<Problem>, effects: &mut Effects<Gesture>) {
        match gesture {
            Gesture::Type(text) => (self.typed, self.was_refused) = (Some(text), false),
            Gesture::Work(gesture) => self.worksheet.follow(gesture, sheet, &mut effects.within(Gesture::Work)),
            Gesture::Open => match SheetNumber::read(self.text(sheet)) {
                Err(_) => self.was_refused = true,
                Ok(number) => {
                    let source = Source { preset: numbered(number).query(), ..Source::default() };
                    if source != *sheet.source() {
                        sheet.deal(source);
                        // A reload opens what the link says, so the link must follow the sheet that is open.
                        effects.request = Some(Request::FollowLink(numbered(number)));
                    }
                    effects.announce(t!("parity.number.opened", number = number.to_string()));
                }
            },
        }
    }

    fn begin(&mut self, _: &Sheet<Problem>, _: &mut Effects<Gesture>) {
        self.worksheet = Worksheet::default();
    }

    fn view(&self, sheet: &Sheet<Problem>, controls: &Controls<Gesture>) -> Html {
        let (send, text) = (&controls.send, self.text(sheet));
        let title = match sheet.source().param("sheet") {
            Some(number) => t!("parity.number.title", number),
            None => t!("parity.number.from-friend"),
        };
        html! {
            <>
                if sheet.is_free() {
                    <div class="controls toolbar">
                        <div onkeydown={on_enter(send.just(Gesture::Open))}>{ text_field(t!("parity.number.field"), text, send.with(Gesture::Type)) }</div>
                        { button(t!("parity.number.open"), send.just(Gesture::Open)) }
                    </div>
                }
                if let Some(error) = SheetNumber::read(text).err().filter(|_| self.was_refused) {
                    { alert(sheet_refusal(error)) }
                }
                if !sheet.parts.is_empty() {
                    <p class="parity-title">{ title }</p>
                    { self.worksheet.view(sheet, &controls.within(Gesture::Work)) }
                }
            </>
        }
    }

    fn lock(sheet: &Sheet<Problem>, index: usize) -> Option<Text> {
        Worksheet::lock(sheet, index)
    }
}

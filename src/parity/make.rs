//! Making a round for a friend: any message, its checks, and one erased cell.

use one_coin_core::parity::{Grid, Place, Round, Shape};
use yew::prelude::*;

use super::kit::ParityKit;
use super::round::OpenRound;
use super::shared::figure::{Figure, picked, shape_menus};
use super::shared::link::{grid_preset, round_refusal};
use super::shared::words::{digit_news, place_name};
use crate::activity::{Activity, Effects, Sender, Setup};
use crate::host::address::query_for;
use crate::progress::Record;
use crate::text::Text;
use crate::widgets::controls::{Tone, alert, note, options};
use crate::widgets::copy_field::share_link;

pub enum Action {
    Pick(u16),
    Tool(usize),
    Shape(Shape),
}

pub struct Make {
    message: Grid,
    erased: Option<Place>,
    is_erasing: bool,
    refusal: Option<Text>,
}

impl Make {
    fn pick(&mut self, place: Place, effects: &mut Effects) {
        match Round::make(self.message, place) {
            Err(error) if self.is_erasing => self.refusal = Some(round_refusal(error)),
            Err(_) => self.refusal = Some(t!("parity.make.computed")),
            Ok(_) if self.is_erasing => {
                self.erased = Some(place);
                effects.announce(t!("parity.make.ready", place = place_name(place)));
            }
            Ok(_) => {
                if self.erased.take_if(|erased| *erased == place).is_none() {
                    self.message = self.message.flipped(place).with_checks();
                }
                effects.announce(digit_news(&self.message, place));
            }
        }
    }
}

fn sharing(round: &Round, place: Place) -> Html {
    let preset = grid_preset(&round.received);
    let paper = |part: &str, words: Text| {
        html! { <a href={query_for(ParityKit::ID, &preset.clone().with("part", &part))} target="_blank">{ words }</a> }
    };
    html! {
        <>
            { note(Tone::Good, t!("parity.make.ready", place = place_name(place))) }
            { share_link(t!("parity.make.link"), OpenRound::ID, &preset) }
            <p class="controls parity-paper">
                { paper("sheets", t!("parity.make.print-sheet")) }
                { paper("keys", t!("parity.make.print-key")) }
            </p>
        </>
    }
}

impl Activity for Make {
    const ID: &str = "parity-make";
    type Action = Action;

    fn start(setup: &mut Setup) -> Self {
        let saved =
            setup.record.state.split_first().and_then(|(&erased, words)| Some((erased, Grid::from_words(words)?)));
        let (erased, message) = saved.unwrap_or((0, Grid::from_rows(3, &[0b010, 0b111, 0b010])));
        let erased = erased.checked_sub(1).and_then(|number| picked(&message, number as u16));
        let message = message.resized(message.shape());
        Self { message, erased: erased.filter(|place| place.is_data()), is_erasing: false, refusal: None }
    }

    fn reduce(&mut self, action: Action, effects: &mut Effects) {
        self.refusal = None;
        match action {
            Action::Tool(tool) => self.is_erasing = tool == 1,
            Action::Shape(shape) => {
                self.message = self.message.resized(shape);
                self.erased = self.erased.filter(|&place| shape.number(place).is_some());
            }
            Action::Pick(number) => {
                picked(&self.message, number).into_iter().for_each(|place| self.pick(place, effects))
            }
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let made = self.erased.and_then(|place| Some((Round::make(self.message, place).ok()?, place)));
        let tools = vec![t!("parity.make.write"), t!("parity.tool.erase")];
        html! {
            <div class="pair">
                { Figure::new(made.map_or(self.message, |made| made.0.received)).view(Some(send.with(Action::Pick))) }
                <div class="stack">
                    <div class="controls toolbar">
                        { options("parity-make-tool", t!("parity.tool.legend"), tools, self.is_erasing.into(), send.with(Action::Tool)) }
                        { shape_menus(self.message.shape(), &send.with(Action::Shape)) }
                    </div>
                    if let Some(refusal) = &self.refusal { { alert(refusal.clone()) } }
                    { made.map_or_else(|| note(Tone::Plain, t!("parity.make.unfinished")), |(round, place)| sharing(&round, place)) }
                </div>
            </div>
        }
    }

    fn save(&self, record: &mut Record) {
        let erased = self.erased.and_then(|place| self.message.shape().number(place));
        record.state = [vec![erased.map_or(0, |number| u32::from(number) + 1)], self.message.words()].concat();
    }
}

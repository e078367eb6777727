//! Making a round for a friend: any message, its checks, and one erased cell.

use one_coin_core::lessons::parity::ROUND;
use one_coin_core::parity::{Grid, Place, Round, Shape};

use super::figures::grid::{GridFigure, picked, shape_menus};
use super::kit;
use super::link::{grid_preset, round_refusal};
use super::wording::names::{digit_news, place_name};

use crate::prelude::*;
use crate::widgets::copy_field::share_link;

pub fn spec() -> Spec {
    Spec::new("parity-make", Make::start)
}

enum Action {
    Pick(u16),
    Tool(usize),
    Shape(Shape),
}

#[derive(Clone, Serialize, Deserialize)]
struct Make {
    message: Grid,
    erased: Option<Place>,
    is_erasing: bool,
    #[serde(skip)]
    refusal: Option<Text>,
}

impl Make {
    fn start(_: &mut Setup, saved: Option<Self>) -> Self {
        let message = saved.as_ref().map_or(Grid::from_rows(3, &[0b010, 0b111, 0b010]), |saved| saved.message);
        let (erased, is_erasing) = saved.map(|saved| (saved.erased, saved.is_erasing)).unwrap_or_default();
        let erased = erased.filter(|&place| place.is_data() && message.shape().number(place).is_some());
        Self { message: message.resized(message.shape()), erased, is_erasing, refusal: None }
    }

    fn pick(&mut self, place: Place, effects: &mut Effects<Action>) {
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
        html! { <a href={preset.clone().with("part", &part).opening(kit::ID)} target="_blank">{ words }</a> }
    };
    html! {
        <>
            { note(Tone::Good, t!("parity.make.ready", place = place_name(place))) }
            { share_link(t!("parity.make.link"), ROUND.id, &preset) }
            <p class="controls parity-paper">
                { paper("sheets", t!("parity.make.print-sheet")) }
                { paper("keys", t!("parity.make.print-key")) }
            </p>
        </>
    }
}

impl Activity for Make {
    type Action = Action;
    type Saved = Self;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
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
        let rest = html! {
            <>
                { options("parity-make-tool", t!("parity.tool.legend"), tools, self.is_erasing.into(), send.with(Action::Tool)) }
                if let Some(refusal) = &self.refusal { { alert(refusal.clone()) } }
                <div class="stack on-screen">
                    { made.map_or_else(|| note(Tone::Plain, t!("parity.make.unfinished")), |(round, place)| sharing(&round, place)) }
                </div>
                <details class="more">
                    <summary>{ t!("parity.make.size") }</summary>
                    { shape_menus(self.message.shape(), &send.with(Action::Shape)) }
                </details>
            </>
        };
        let figure = GridFigure::new(made.map_or(self.message, |made| made.0.received));
        beside(figure.view(Some(send.with(Action::Pick))), rest)
    }

    fn saved(&self) -> Self {
        self.clone()
    }
}

//! The checker's verdict on every possible set of a few flips.

use one_coin_core::parity::{Census, Shape};

use super::figures::grid::shape_menus;
use crate::prelude::*;

pub fn spec() -> Spec {
    Spec::new("parity-census", FlipCensus::start)
}

enum Action {
    Shape(Shape),
    Flips(usize),
}

#[derive(Serialize, Deserialize)]
struct Saved {
    shape: Shape,
    flips: u8,
}

struct FlipCensus {
    shape: Shape,
    flips: u8,
    census: Census,
}

impl FlipCensus {
    fn start(_: &mut Setup, saved: Option<Saved>) -> Self {
        let Saved { shape, flips } = saved.unwrap_or(Saved { shape: Shape::STARTER, flips: 2 });
        Self::new(shape, flips.clamp(1, Census::MAX_FLIPS))
    }

    fn new(shape: Shape, flips: u8) -> Self {
        Self { shape, flips, census: Census::of(shape, flips).unwrap_or_default() }
    }

    fn summary(&self) -> Text {
        let (total, flips, digits) = (self.census.total(), self.flips, self.shape.digits());
        let ways = t!("parity.census.ways", total = Text::grouped(total), flips, digits);
        ways.then(match flips {
            1 => t!("parity.census.all-found"),
            _ => t!("parity.census.fooled", count = Text::grouped(total - self.census.inconsistent)),
        })
    }
}

impl Activity for FlipCensus {
    type Action = Action;
    type Saved = Saved;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        *self = match action {
            Action::Shape(shape) => Self::new(shape, self.flips),
            Action::Flips(index) => Self::new(self.shape, index as u8 + 1),
        };
        effects.announce(self.summary());
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let Census { clean, data_flip, check_flip, inconsistent } = self.census;
        let row = |verdict: Text, count: u32| {
            html! {
                <tr>
                    <th scope="row">{ verdict }</th>
                    <td>{ Text::grouped(count) }</td>
                    <td aria-hidden="true"><progress max={self.census.total().to_string()} value={count.to_string()} /></td>
                </tr>
            }
        };
        let flips = (1..=Census::MAX_FLIPS).map(|flips| Text::of(&flips)).collect();
        html! {
            <>
                <div class="controls toolbar">
                    { options("parity-census-flips", t!("parity.census.flips"), flips, usize::from(self.flips - 1), send.with(Action::Flips)) }
                    { shape_menus(self.shape, &send.with(Action::Shape)) }
                </div>
                <table class="parity-census">
                    <caption>{ self.summary() }</caption>
                    <tbody>
                        { row(t!("parity.verdict.inconsistent"), inconsistent) }
                        { row(t!("parity.verdict.check-flip"), check_flip) }
                        { row(t!("parity.verdict.data-flip"), data_flip) }
                        { row(t!("parity.verdict.clean"), clean) }
                    </tbody>
                </table>
            </>
        }
    }

    fn saved(&self) -> Saved {
        Saved { shape: self.shape, flips: self.flips }
    }
}

//! The checker's verdict on every possible set of a few flips.

use one_coin_core::parity::{Census, Shape};

use super::figures::art::{drawing, path};
use super::figures::grid::shape_menus;
use crate::prelude::*;

pub fn spec() -> Spec {
    Spec::new("parity-census", FlipCensus::start)
}

/// The most dots that are drawn. Beyond that, each stands for several sets of flips.
const MAX_DOTS: u32 = 500;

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

    /// Each verdict's name, class and count.
    fn verdicts(&self) -> [(Text, &'static str, u32); 4] {
        let Census { clean, data_flip, check_flip, inconsistent } = self.census;
        [
            (t!("parity.verdict.inconsistent"), "inconsistent", inconsistent),
            (t!("parity.verdict.check-flip"), "check-flip", check_flip),
            (t!("parity.verdict.data-flip"), "data-flip", data_flip),
            (t!("parity.verdict.clean"), "clean", clean),
        ]
    }

    fn view_dots(&self) -> Html {
        let ways = self.census.total().div_ceil(MAX_DOTS).max(1);
        let columns = (self.census.total() / ways * 2).isqrt() + 1;
        let mut drawn = 0;
        let dots = self.verdicts().map(|(_, class, count)| {
            let first = drawn;
            drawn += count.div_ceil(ways);
            path(
                class,
                (first..drawn).map(|dot| format!("M{}.5 {}.5h.01", dot % columns, dot / columns)).collect::<String>(),
            )
        });
        html! {
            <>
                { drawing("parity-dots", format!("0 0 {columns} {}", drawn.div_ceil(columns)), dots.into()) }
                <p class="legend">{ t!("parity.census.dot", count = ways) }</p>
            </>
        }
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
        effects.is_new_problem = true;
        effects.announce(self.summary());
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let row = |(verdict, class, count): (Text, &'static str, u32)| {
            html! { <tr><th scope="row" {class}>{ verdict }</th><td class="result">{ Text::grouped(count) }</td></tr> }
        };
        let flips = (1..=Census::MAX_FLIPS).map(|flips| Text::of(&flips)).collect();
        html! {
            <>
                <div class="controls toolbar">
                    { options("parity-census-flips", t!("parity.census.flips"), flips, usize::from(self.flips - 1), send.with(Action::Flips)) }
                    { shape_menus(self.shape, &send.with(Action::Shape)) }
                </div>
                <div class="stage stack result">{ self.view_dots() }</div>
                <table class="parity-census">
                    <caption class="result">{ self.summary() }</caption>
                    <tbody>{ for self.verdicts().map(row) }</tbody>
                </table>
            </>
        }
    }

    fn saved(&self) -> Saved {
        Saved { shape: self.shape, flips: self.flips }
    }
}

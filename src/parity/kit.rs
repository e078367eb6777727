//! Sheets, keys and a guide for playing the parity lesson on paper.

mod guide;
mod keys;
mod paper_grid;
mod sheet;

use one_coin_core::parity::{Kind, Round, Shape, SheetNumber, deal, read_shape};

use super::figures::grid::shape_menus;
use super::link::{grid_preset, linked_round};
use crate::prelude::*;
use crate::widgets::kit::{KitPart, KitView, Order, OrderAction, SavedOrder, keep_in_address};

pub const ID: &str = "parity-kit";

pub fn spec() -> Spec {
    Spec::new(ID, ParityKit::start).params(&["part", "copies", "size", "kinds", "starter", "data", "rows", "cols"])
}

/// In the order of [`Kind::ALL`].
const KIND_WORDS: [&str; 5] = ["erasure", "disagree", "flip", "check", "double"];
const STARTER_WORDS: [&str; 3] = ["no", "first", "only"];
const STARTERS: [Starter; 3] = [Starter::No, Starter::First, Starter::Only];
/// A set of kinds has a bit for each of [`Kind::ALL`].
const ERASURES_ONLY: u32 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Starter {
    No,
    First,
    Only,
}

/// A round on paper. One that a learner made has no number.
#[derive(Clone, Copy)]
struct Printed {
    number: Option<SheetNumber>,
    round: Round,
}

#[derive(Clone)]
enum Action {
    Order(OrderAction),
    Shape(Shape),
    ToggleKind(usize),
    Starter(usize),
}

struct ParityKit {
    order: Order,
    shape: Shape,
    kinds: u32,
    starter: Starter,
    /// Printed in place of dealt rounds.
    own_round: Option<Round>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    shape: Shape,
    kinds: u32,
    starter: usize,
    order: SavedOrder,
}

fn linked_shape(setup: &mut Setup) -> Option<Shape> {
    let text = setup.param("size").filter(|text| !text.is_empty())?;
    let shape = read_shape(&text);
    if shape.is_none() {
        let (value, min, max) = (Setup::excerpt(&text), Shape::MIN_SIDE, Shape::MAX_SIDE);
        setup.alerts.push(t!("kit.parity.bad-size", value, min, max));
    }
    shape
}

fn linked_kinds(setup: &mut Setup) -> Option<u32> {
    let mut kinds = 0;
    for word in setup.param("kinds")?.split([',', ';', ' ']).filter(|word| !word.is_empty()) {
        let Some(index) = KIND_WORDS.iter().position(|known| known.eq_ignore_ascii_case(word)) else {
            let (value, words) = (Setup::excerpt(word), Text::list(KIND_WORDS));
            setup.alerts.push(t!("link.bad-word", name = "kinds", value, words));
            return None;
        };
        kinds |= 1 << index;
    }
    Some(kinds)
}

impl ParityKit {
    fn start(setup: &mut Setup, saved: Option<Saved>) -> Self {
        let (shape, kinds, starter) = saved
            .as_ref()
            .map_or((Shape::STARTER, ERASURES_ONLY, 0), |saved| (saved.shape, saved.kinds, saved.starter));
        let own_round = linked_round(setup);
        Self {
            order: Order::start(setup, saved.map(|saved| saved.order)),
            shape: own_round.map(|round| round.received.shape()).or(linked_shape(setup)).unwrap_or(shape),
            kinds: linked_kinds(setup).unwrap_or(kinds) % (1 << Kind::ALL.len()),
            starter: STARTERS[setup.word("starter", &STARTER_WORDS).unwrap_or(starter) % STARTERS.len()],
            own_round,
        }
    }

    fn chosen(&self) -> impl Iterator<Item = usize> {
        (0..Kind::ALL.len()).filter(|index| self.kinds >> index & 1 == 1)
    }

    fn rounds(&self) -> Vec<Printed> {
        if let Some(round) = self.own_round {
            return vec![Printed { number: None, round }];
        }
        let copies = self.order.copies();
        let starters = [0, 1, copies][self.starter as usize];
        let kinds: Vec<Kind> = self.chosen().map(|index| Kind::ALL[index]).collect();
        let sheets = (0..starters).map(|_| SheetNumber::STARTER).chain(deal(
            self.order.seed(),
            self.shape,
            &kinds,
            copies - starters,
        ));
        sheets.map(|sheet| Printed { number: Some(sheet), round: sheet.round() }).collect()
    }

    fn fields(&self, rounds: &[Printed], send: &Sender<Action>) -> Html {
        if self.own_round.is_some() {
            return note(Tone::Plain, t!("kit.parity.own-round"));
        }
        let names = [
            t!("kit.parity.kind.erasure"),
            t!("kit.parity.kind.disagree"),
            t!("kit.parity.kind.flip"),
            t!("kit.parity.kind.check"),
            t!("kit.parity.kind.double"),
        ];
        let kind = |(index, name)| checkbox(name, self.kinds >> index & 1 == 1, send.just(Action::ToggleKind(index)));
        let starters = vec![t!("kit.parity.starter.no"), t!("kit.parity.starter.first"), t!("kit.parity.starter.only")];
        let is_repeat =
            |&at: &usize| rounds[..at].iter().any(|earlier| earlier.round.received == rounds[at].round.received);
        let repeats = if self.starter == Starter::Only { 0 } else { (0..rounds.len()).filter(is_repeat).count() };
        html! {
            <>
                <div class="controls toolbar">
                    { shape_menus(self.shape, &send.with(Action::Shape)) }
                    { menu(t!("kit.parity.starter.label"), starters, self.starter as usize, send.with(Action::Starter)) }
                </div>
                <fieldset class="kit-kinds">
                    <legend>{ t!("kit.parity.kind.legend") }</legend>
                    { for names.into_iter().enumerate().map(kind) }
                </fieldset>
                if self.kinds == 0 { { note(Tone::Plain, t!("kit.parity.no-kinds")) } }
                { self.order.set_fields(&send.with(Action::Order)) }
                if repeats > 0 { { note(Tone::Plain, t!("kit.parity.repeats", count = repeats)) } }
            </>
        }
    }
}

impl Activity for ParityKit {
    type Action = Action;
    type Saved = Saved;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match action {
            Action::Order(action) => self.order.reduce(action, &mut effects.within(Action::Order)),
            Action::Shape(shape) => self.shape = shape,
            Action::ToggleKind(index) => self.kinds ^= 1 << index,
            Action::Starter(index) => self.starter = STARTERS[index % STARTERS.len()],
        }
        keep_in_address(self.preset(), effects);
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let rounds = self.rounds();
        let pages = match self.order.part {
            KitPart::Sheets => rounds.iter().enumerate().map(|(index, printed)| sheet::page(index, printed)).collect(),
            KitPart::Keys => keys::pages(&rounds),
            KitPart::Guide => guide::pages(self.shape),
        };
        self.order.view(
            KitView { id: ID, preset: self.preset(), fields: self.fields(&rounds, send), pages },
            &send.with(Action::Order),
        )
    }

    fn saved(&self) -> Saved {
        Saved { shape: self.shape, kinds: self.kinds, starter: self.starter as usize, order: self.order.saved() }
    }

    fn preset(&self) -> Preset {
        let mut preset = self.order.preset();
        if let Some(round) = self.own_round {
            preset.0.retain(|(name, _)| *name == "part");
            preset.0.extend(grid_preset(&round.received).0);
            return preset;
        }
        preset
            .with("size", &Text::join([self.shape.rows(), self.shape.columns()], "x"))
            .with("kinds", &Text::join(self.chosen().map(|index| KIND_WORDS[index]), ","))
            .with("starter", &STARTER_WORDS[self.starter as usize])
    }
}

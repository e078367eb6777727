//! Worksheets, keys and a guide for doing the coin trick on paper.

mod guide;
mod paper;
mod worksheet;

use one_coin_core::coins::{Size, Worksheet, read_size};

use crate::prelude::*;
use crate::widgets::kit::{KitPart, KitView, Order, OrderAction, SavedOrder, keep_in_address};

const ID: &str = "coins-kit";

pub fn spec() -> Spec {
    Spec::new(ID, CoinKit::start).params(&["part", "copies", "squares"])
}

const SIZES: [Size; 3] = [Size::FOUR, Size::SIXTEEN, Size::CHESSBOARD];

enum Action {
    Order(OrderAction),
    Size(usize),
}

struct CoinKit {
    order: Order,
    /// A place in `SIZES`.
    size: usize,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    size: usize,
    order: SavedOrder,
}

fn linked_size(setup: &mut Setup) -> Option<usize> {
    let text = setup.param("squares").filter(|text| !text.is_empty())?;
    let place = SIZES.iter().position(|&size| read_size(&text) == Ok(size));
    if place.is_none() {
        let (value, words) = (Setup::excerpt(&text), Text::list(SIZES.map(Size::squares)));
        setup.alerts.push(t!("link.bad-word", name = "squares", value, words));
    }
    place
}

impl CoinKit {
    fn start(setup: &mut Setup, saved: Option<Saved>) -> Self {
        let size =
            linked_size(setup).or(saved.as_ref().map(|saved| saved.size % SIZES.len())).unwrap_or(SIZES.len() - 1);
        Self { size, order: Order::start(setup, saved.map(|saved| saved.order)) }
    }
}

impl Activity for CoinKit {
    type Action = Action;
    type Saved = Saved;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        match action {
            Action::Order(action) => self.order.reduce(action, &mut effects.within(Action::Order)),
            Action::Size(index) => self.size = index % SIZES.len(),
        }
        keep_in_address(self.preset(), effects);
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let (seed, on_order) = (self.order.seed(), send.with(Action::Order));
        let sheets = Worksheet::deal(seed, SIZES[self.size], self.order.copies());
        let pages = match self.order.part {
            KitPart::Sheets => worksheet::pages(seed, &sheets),
            KitPart::Keys => worksheet::key_pages(seed, &sheets),
            KitPart::Guide => guide::pages(),
        };
        let sizes = SIZES.map(|size| Text::of(&size.squares())).into();
        let fields = html! {
            <>
                { options("coins-kit-squares", t!("kit.coins.squares"), sizes, self.size, send.with(Action::Size)) }
                { self.order.set_fields(&on_order) }
            </>
        };
        self.order.view(KitView { id: ID, preset: self.preset(), fields, pages }, &on_order)
    }

    fn saved(&self) -> Saved {
        Saved { size: self.size, order: self.order.saved() }
    }

    fn preset(&self) -> Preset {
        self.order.preset().with("squares", &SIZES[self.size].squares())
    }
}

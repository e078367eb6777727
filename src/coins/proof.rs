//! The proof that three squares have no plan, with a picture of its key step.

use std::convert::Infallible;

use one_coin_core::coins::Problem;
use one_coin_core::exercise::Part;
use one_coin_core::lessons::coins::PROOF;

use crate::prelude::*;

pub fn spec() -> Spec {
    exercise::spec::<Arrows>(&PROOF)
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Arrows;

impl Figure for Arrows {
    type Task = Problem;
    type Gesture = Infallible;

    fn follow(&mut self, _: Infallible, _: &mut Sheet<Problem>, _: &mut Effects<Infallible>) {}

    fn view(&self, sheet: &Sheet<Problem>, controls: &Controls<Infallible>) -> Html {
        controls.question(sheet)
    }

    fn reword(part: &Part<Problem>, wording: &mut Wording) {
        if part.key == "arriving" {
            wording.working = three_arrows();
        }
    }
}

/// Three neighbours, each with its arrow to the board that means 0.
fn three_arrows() -> Html {
    let neighbour = |turn: u32| {
        html! {
            <g transform={format!("rotate({} 60 62)", 120 * turn)}>
                <circle cx="60" cy="12" r="9" /><path d="M60 23v22m-5-7l5 7 5-7" fill="none" />
            </g>
        }
    };
    html! {
        <svg class="arrows" viewBox="0 0 120 100" aria-hidden="true">
            { for (0..3).map(neighbour) }<circle cx="60" cy="62" r="13" /><text x="60" y="67">{ 0 }</text>
        </svg>
    }
}

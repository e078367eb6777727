//! The checker, who is Owl from the coin lesson.

use one_coin_core::parity::Diagnosis;

use crate::prelude::*;
use crate::widgets::coin_board::art::{OWL, art};

#[derive(Clone, Copy)]
pub enum Mood {
    Blindfolded,
    Sure,
    Puzzled,
}

impl Mood {
    pub fn of(diagnosis: Diagnosis) -> Self {
        if diagnosis == Diagnosis::Inconsistent { Self::Puzzled } else { Self::Sure }
    }
}

pub fn owl(mood: Mood, speech: Html) -> Html {
    let class = classes!("parity-owl", ["blindfolded", "sure", "puzzled"][mood as usize]);
    html! { <div class="parity-speaker"><div {class}>{ art(OWL) }</div><div class="parity-speech">{ speech }</div></div> }
}

//! The checker, as an owl that speaks.

use one_coin_core::parity::Diagnosis;

use super::art::{drawing, paths};
use crate::prelude::*;

const OWL: &[(&str, &str)] = &[
    ("body", "M14 8l18 10q18-7 36 0L86 8q4 16 1 28 12 56-37 58Q1 92 13 36q-3-12 1-28z"),
    ("face", "M50 32a18 18 0 1 0 0 20 18 18 0 1 0 0-20zM29 78q2-14 21-14t21 14q-4 12-21 12T29 78z"),
    ("beak", "M44 50h12l-6 12zM32 92h13v6H32zM55 92h13v6H55z"),
    ("eyes", "M35 42h0M65 42h0"),
    ("blindfold", "M10 32q40-8 80 0l9-6-3 13 4 12-10-2q-24 6-40-1-16 7-40 1z"),
];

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
    let class = match mood {
        Mood::Blindfolded => "parity-owl blindfolded",
        Mood::Sure => "parity-owl",
        Mood::Puzzled => "parity-owl puzzled",
    };
    html! { <div class="parity-speaker">{ drawing(class, "0 0 100 100", paths(OWL)) }<div class="parity-speech">{ speech }</div></div> }
}

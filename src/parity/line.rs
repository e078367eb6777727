//! The learner's own text, sent down a noisy line under every scheme at once.

use one_coin_core::parity::noise::{Delivery, Fate, MAX_LETTERS, Noise, is_sendable, letters};
use one_coin_core::parity::scheme::Scheme;

use super::figures::art::{drawing, path};
use crate::prelude::*;

pub fn spec() -> Spec {
    Spec::new("parity-line", NoisyLine::start).seeded()
}

/// One bit in this many flips.
const NOISES: [u32; 3] = [100, 30, 10];
const SENDINGS: u32 = 100;
/// Bits are drawn in columns of this many, so that a vote is one column.
const RIBBON_HEIGHT: usize = 3;

#[derive(Clone)]
enum Action {
    Type(String),
    Noise(usize),
    Send,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Saved {
    /// Absent until the learner types.
    text: Option<String>,
    noise: u8,
    sending: u32,
}

struct NoisyLine {
    seed: u32,
    saved: Saved,
}

fn scheme_name(scheme: Scheme) -> Text {
    match scheme {
        Scheme::Plain => t!("parity.scheme.plain"),
        Scheme::Checksum => t!("parity.scheme.checksum"),
        Scheme::ParityBit => t!("parity.scheme.bit"),
        Scheme::ParityBlock => t!("parity.scheme.block"),
        Scheme::MajorityVote => t!("parity.scheme.vote"),
    }
}

/// The words for it, and their class.
fn fate_name(fate: Fate) -> (Text, &'static str) {
    match fate {
        Fate::Untouched => (t!("parity.fate.untouched"), "result fate right"),
        Fate::Corrected => (t!("parity.fate.corrected"), "result fate right"),
        Fate::Detected => (t!("parity.fate.detected"), "result fate caught"),
        Fate::Missed => (t!("parity.fate.missed"), "result fate wrong"),
    }
}

/// A dot for each bit. Every scheme's ribbon has room for `longest`, so that their lengths compare.
fn ribbon(delivery: &Delivery, longest: usize) -> Html {
    let mut dots: [String; 3] = Default::default();
    for (place, &(bit, is_flipped)) in delivery.bits.iter().enumerate() {
        let kind = if is_flipped { 2 } else { bit.is_extra.into() };
        // A PDF drops a square dot of no length.
        dots[kind] += &format!("M{} {}h.01", place / RIBBON_HEIGHT + 1, place % RIBBON_HEIGHT + 1);
    }
    let parts = ["data", "extra", "flip"].into_iter().zip(dots).map(|(class, dots)| path(class, dots)).collect();
    drawing("parity-ribbon", format!("0 0 {} 4", (longest / RIBBON_HEIGHT).max(77) + 1), parts)
}

fn view_delivery(scheme: Scheme, delivery: &Delivery, sent: &[u8], longest: usize) -> Html {
    let letter = |(&code, &sent): (&u8, &u8)| {
        let shown = Some(char::from(code)).filter(|&letter| is_sendable(letter)).unwrap_or('?');
        if code == sent {
            shown.into()
        } else {
            html! { <mark>{ shown }</mark> }
        }
    };
    let (fate, class) = fate_name(delivery.fate);
    html! {
        <li>
            <p><b>{ scheme_name(scheme) }</b>{ " " }{ t!("parity.noise.cost", bits = delivery.bits.len()) }{ " " }<span {class}>{ fate }</span></p>
            <samp class="arrival result" translate="no">{ for delivery.letters.iter().zip(sent).map(letter) }</samp>
            { ribbon(delivery, longest) }
        </li>
    }
}

impl NoisyLine {
    fn start(setup: &mut Setup, saved: Option<Saved>) -> Self {
        let mut saved = saved.unwrap_or_default();
        saved.noise %= NOISES.len() as u8;
        Self { seed: setup.seed, saved }
    }

    fn text(&self) -> String {
        self.saved.text.clone().unwrap_or_else(|| t!("parity.noise.sample").plain())
    }

    fn noise(&self) -> Noise {
        Noise { seed: self.seed, one_in: NOISES[usize::from(self.saved.noise)], sending: self.saved.sending }
    }

    /// Why the text won't be sent just as it stands.
    fn warning(&self) -> Option<Text> {
        match self.text() {
            text if text.is_empty() => Some(t!("parity.noise.empty")),
            text if text.chars().count() > MAX_LETTERS => Some(t!("parity.noise.too-long", limit = MAX_LETTERS)),
            text => (!text.chars().all(is_sendable)).then(|| t!("parity.noise.not-ascii")),
        }
    }

    fn view_tally(&self, sent: &[u8]) -> Html {
        let row = |scheme| {
            let [untouched, corrected, detected, missed] = self.noise().tally(scheme, sent, SENDINGS);
            let cells =
                [untouched + corrected, detected, missed].map(|count| html! { <td class="result">{ count }</td> });
            html! { <tr><th scope="row">{ scheme_name(scheme) }</th>{ for cells }</tr> }
        };
        let headings =
            [t!("parity.noise.scheme"), t!("parity.noise.right"), t!("parity.noise.caught"), t!("parity.noise.wrong")];
        html! {
            <details class="more">
                <summary>{ t!("parity.noise.many", count = SENDINGS) }</summary>
                <table class="parity-tally">
                    <thead><tr>{ for headings.map(|heading| html! { <th scope="col">{ heading }</th> }) }</tr></thead>
                    <tbody>{ for Scheme::ALL.map(row) }</tbody>
                </table>
            </details>
        }
    }
}

impl Activity for NoisyLine {
    type Action = Action;
    type Saved = Saved;

    fn reduce(&mut self, action: Action, effects: &mut Effects<Action>) {
        effects.is_new_problem = true;
        match action {
            Action::Type(text) => {
                let earlier = self.warning();
                // Enough is kept to show that it is too long.
                self.saved.text = Some(text.chars().take(4 * MAX_LETTERS).collect());
                return effects
                    .announce(self.warning().filter(|now| Some(now) != earlier.as_ref()).unwrap_or_default());
            }
            Action::Noise(noise) => self.saved.noise = (noise % NOISES.len()) as u8,
            Action::Send => self.saved.sending = self.saved.sending.wrapping_add(1),
        }
        for scheme in Scheme::ALL {
            let fate = fate_name(self.noise().send(scheme, &letters(&self.text())).fate).0;
            effects.announce(t!("parity.noise.news", scheme = scheme_name(scheme), fate));
        }
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let (text, sent) = (self.text(), letters(&self.text()));
        let longest = Scheme::MajorityVote.encode(&sent).len();
        let lanes = Scheme::ALL.map(|scheme| view_delivery(scheme, &self.noise().send(scheme, &sent), &sent, longest));
        let noises = NOISES.map(|count| t!("parity.noise.one-in", count)).into();
        let figure = html! {
            <div class="parity-lanes">
                <ul>{ for lanes }</ul>
                <p class="legend" aria-hidden="true">
                    <span><i class="data" />{ t!("parity.noise.data") }</span>
                    <span><i class="extra" />{ t!("parity.noise.extra") }</span>
                    <span><i class="flip" />{ t!("parity.noise.flip") }</span>
                </p>
            </div>
        };
        let rest = html! {
            <>
                <div class="parity-sender" onkeydown={on_enter(send.just(Action::Send))}>
                    { text_field(t!("parity.noise.field"), &text, send.with(Action::Type)) }
                    { menu(t!("parity.noise.legend"), noises, self.saved.noise.into(), send.with(Action::Noise)) }
                </div>
                <div class="controls">{ main_button(t!("parity.noise.send"), send.just(Action::Send)) }</div>
                if let Some(warning) = self.warning() { { note(Tone::Plain, warning) } }
                { self.view_tally(&sent) }
            </>
        };
        beside(figure, rest)
    }

    fn saved(&self) -> Saved {
        self.saved.clone()
    }

    fn preset(&self) -> Preset {
        Preset::default().with("seed", &self.seed)
    }
}

//! A kit to print: the form that every kit has, its preview, and the parts of a page.

use one_coin_core::grammar::parameter;
use one_coin_core::parity::MAX_COPIES;
use one_coin_core::rng::Rng;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::controls::{alert, button, main_button, options, text_field};
use super::copy_field::share_link;
use crate::activity::Request;
use crate::activity::{Effects, Setup};
use crate::host::{IS_BROWSER, page};
use crate::link::Preset;
use crate::text::Text;

const DEFAULT_COPIES: u32 = 12;
/// New sets get numbers that are short enough to note down.
const NEW_SEEDS: u32 = 100_000;

/// The parts are printed apart, so that a key never shares a page with a sheet.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum KitPart {
    Sheets,
    Keys,
    Guide,
}

const PARTS: [KitPart; 3] = [KitPart::Sheets, KitPart::Keys, KitPart::Guide];
const PART_WORDS: [&str; 3] = ["sheets", "keys", "guide"];

#[derive(Clone)]
pub enum OrderAction {
    Part(usize),
    Copies(String),
    Seed(String),
    NewSet,
    Print,
}

/// A number being typed. It keeps its last good value while the text is bad.
struct Entry {
    value: u32,
    text: String,
    range: (u32, u32),
}

impl Entry {
    fn new(value: u32, range: (u32, u32)) -> Self {
        let value = value.max(range.0).min(range.1);
        Self { value, text: value.to_string(), range }
    }

    fn reading(&self) -> Option<u32> {
        parameter(&self.text).filter(|number| (self.range.0..=self.range.1).contains(number))
    }

    fn set(&mut self, text: String) {
        self.text = text;
        self.value = self.reading().unwrap_or(self.value);
    }

    fn complaint(&self, field: Text) -> Option<Html> {
        let ((min, max), value) = (self.range, self.value);
        let is_bad = self.reading().is_none() && !self.text.trim().is_empty();
        is_bad.then(|| alert(t!("kit.bad-number", field, min, max, value)))
    }
}

/// What a kit adds to the form that every kit has.
pub struct KitView {
    pub id: &'static str,
    pub preset: Preset,
    pub fields: Html,
    pub pages: Vec<Html>,
}

/// What the teacher has asked for.
pub struct Order {
    pub part: KitPart,
    copies: Entry,
    seed: Entry,
    rng: Rng,
}

#[derive(Serialize, Deserialize)]
pub struct SavedOrder {
    seed: u32,
    copies: u32,
    part: KitPart,
    /// The fields for the set and the copies, whose text may be bad.
    typed: Option<(String, String)>,
}

impl Order {
    /// The set is saved, so that keys printed after a reload still match their sheets.
    pub fn start(setup: &mut Setup, saved: Option<SavedOrder>) -> Self {
        let SavedOrder { seed, copies, part, typed } = saved.unwrap_or_else(|| SavedOrder {
            seed: setup.seed,
            copies: setup.number("copies", 1, MAX_COPIES).unwrap_or(DEFAULT_COPIES),
            part: PARTS[setup.word("part", &PART_WORDS).unwrap_or(0)],
            typed: None,
        });
        let (mut seed, mut copies) = (Entry::new(seed, (0, u32::MAX)), Entry::new(copies, (1, MAX_COPIES)));
        if let Some(typed) = typed {
            (seed.text, copies.text) = typed;
        }
        if setup.param("seed").is_some() {
            seed = Entry::new(setup.seed, seed.range);
        }
        Self { part, copies, seed, rng: Rng::new(setup.chance.into(), 43) }
    }

    pub fn copies(&self) -> u32 {
        self.copies.value
    }

    pub fn seed(&self) -> u32 {
        self.seed.value
    }

    pub fn saved(&self) -> SavedOrder {
        let typed = Some((self.seed.text.clone(), self.copies.text.clone()));
        SavedOrder { seed: self.seed(), copies: self.copies(), part: self.part, typed }
    }

    pub fn preset(&self) -> Preset {
        let preset = Preset::default().with("seed", &self.seed()).with("copies", &self.copies());
        preset.with("part", &PART_WORDS[self.part as usize])
    }

    pub fn reduce(&mut self, action: OrderAction, effects: &mut Effects<OrderAction>) {
        match action {
            OrderAction::Part(index) => self.part = PARTS[index % PARTS.len()],
            OrderAction::Copies(text) => self.copies.set(text),
            OrderAction::Seed(text) => self.seed.set(text),
            OrderAction::NewSet => {
                self.seed.set(self.rng.below(NEW_SEEDS).to_string());
                effects.announce(t!("kit.new-set-news", seed = self.seed()));
            }
            OrderAction::Print => effects.run(|_| page::print()),
        }
    }

    /// The fields for how many sheets there are, and which.
    pub fn set_fields(&self, send: &Callback<OrderAction>) -> Html {
        html! {
            <>
                <div class="controls toolbar">
                    { text_field(t!("kit.copies"), &self.copies.text, send.reform(OrderAction::Copies)) }
                    { text_field(t!("kit.set"), &self.seed.text, send.reform(OrderAction::Seed)) }
                    { button(t!("kit.new-set"), send.reform(|()| OrderAction::NewSet)) }
                </div>
                { self.copies.complaint(t!("kit.copies")) }
                { self.seed.complaint(t!("kit.set")) }
            </>
        }
    }

    /// Among other activities only the first page shows, with a link to them all. Alone, every page shows and prints.
    pub fn view(&self, KitView { id, preset, fields, pages }: KitView, send: &Callback<OrderAction>) -> Html {
        let preset = &preset;
        let parts = vec![t!("kit.part.sheets"), t!("kit.part.keys"), t!("kit.part.guide")];
        // A learner's own round is in no set, and its sheet goes to someone who must not be offered the key.
        let (count, set) = (pages.len(), preset.get("seed"));
        let stamp = set
            .filter(|_| self.part != KitPart::Guide)
            .map(|set| html! { <p class="kit-set">{ t!("kit.stamp", set) }</p> });
        // Every visitor downloads the prerendered page, so it has no preview.
        let page = |(index, content): (usize, Html)| {
            html! { <div class="kit-page" role="group" aria-label={t!("kit.page", number = index + 1, count)}>{ content }{ stamp.clone() }</div> }
        };
        let pages: Html = match IS_BROWSER {
            true => pages.into_iter().enumerate().map(page).collect(),
            false => html! { <div class="kit-page" /> },
        };
        html! {
            <div class="kit">
                <div class="stack kit-form">
                    { fields }
                    if set.is_some() {
                        { options(&format!("{id}-part"), t!("kit.part.legend"), parts, self.part as usize, send.reform(OrderAction::Part)) }
                    }
                    <p class="kit-open">
                        <a class="button main" href={preset.opening(id)} target="_blank">{ t!("kit.open", count) }</a>
                    </p>
                    <p class="kit-print">{ main_button(t!("kit.print", count), send.reform(|()| OrderAction::Print)) }</p>
                    <p class="aside">{ t!("kit.advice") }</p>
                    { share_link(t!("kit.link"), id, preset) }
                </div>
                <div class="kit-pages">{ pages }</div>
            </div>
        }
    }
}

/// In a kit's own tab the address follows the form, so that a reload or a bookmark gives the same sheets.
pub fn keep_in_address<A: 'static>(preset: Preset, effects: &mut Effects<A>) {
    effects.request = Some(Request::FollowLink(preset));
}

/// A page's title, with a word about it at the far end of the line.
pub fn masthead(title: Text, detail: Text) -> Html {
    html! { <p class="kit-head"><strong>{ title }</strong><span>{ detail }</span></p> }
}

/// Words, and then a line to write on.
pub fn blank(words: Text) -> Html {
    html! { <span class="kit-blank"><span>{ words }</span><i /></span> }
}

/// A box to tick, and its words.
pub fn tick_box(words: Text) -> Html {
    html! { <span class="kit-tick"><i />{ words }</span> }
}

pub fn writing_lines(count: usize) -> Html {
    (0..count).map(|_| html! { <i class="kit-line" /> }).collect()
}

/// A heading and its points.
pub fn points(heading: Text, points: &[Text]) -> Html {
    let items = points.iter().map(|point| html! { <li>{ point }</li> });
    html! { <><p class="kit-topic">{ heading }</p><ul>{ for items }</ul></> }
}

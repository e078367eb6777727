//! Turns the browser's events into plain values. Every control goes through here, so that a native
//! test can list all that a view offers.

use std::ops::RangeInclusive;

use yew::prelude::*;

use crate::host::dom;
use crate::text::Text;

/// Something that a learner could do.
#[cfg(test)]
#[derive(Clone)]
pub enum Offer {
    Press(String, Callback<()>),
    Choose(Vec<usize>, Callback<usize>),
    Type(Callback<String>),
}

#[cfg(test)]
thread_local! {
    pub static OFFERS: std::cell::RefCell<Vec<Offer>> = const { std::cell::RefCell::new(Vec::new()) };
}

/// Records an [`Offer`] in tests, and is nothing otherwise.
macro_rules! offer {
    ($($offer:tt)*) => {
        #[cfg(test)]
        $crate::widgets::input::OFFERS.with_borrow_mut(|offers| offers.push($crate::widgets::input::Offer::$($offer)*));
    };
}
pub(super) use offer;

/// For a button or a checkbox with this name.
pub fn on_press<E: 'static>(_name: &Text, pressed: Callback<()>) -> Callback<E> {
    offer!(Press(_name.plain(), pressed.clone()));
    pressed.reform(|_| ())
}

pub fn on_typing(typed: Callback<String>) -> Callback<InputEvent> {
    offer!(Type(typed.clone()));
    typed.reform(|event: InputEvent| dom::value(&event))
}

/// For a menu or a slider whose values are `range`.
pub fn on_number<E: AsRef<Event> + 'static>(range: RangeInclusive<usize>, chosen: Callback<usize>) -> Callback<E> {
    offer!(Choose(range.clone().collect(), chosen.clone()));
    chosen.reform(move |event: E| dom::value(event.as_ref()).parse().unwrap_or(*range.start()))
}

pub fn on_escape(escaped: Callback<()>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            escaped.emit(());
        }
    })
}

/// A sandboxed frame never submits a form, so Enter is handled here.
pub fn on_enter(entered: Callback<()>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            entered.emit(());
        }
    })
}

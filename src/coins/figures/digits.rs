//! Binary digits as a row of switches.

use one_coin_core::coins::{Size, has_digit};

use crate::coins::wording::phrases::{label, worth};
use crate::prelude::*;

/// The face of a switch for one place.
pub fn digit_face(value: u8, place: u8) -> Html {
    html! { <><small>{ worth(place) }</small><b data-digit={if has_digit(value, place) { "1" } else { "0" }} /></> }
}

/// A chessboard label's digits, in line with a row of switches.
pub fn digit_row(value: u8) -> Html {
    let digit =
        |place| html! { <span class={has_digit(value, place).then_some("on")}>{ digit_face(value, place) }</span> };
    let size = Size::CHESSBOARD;
    html! { <div class="places" role="img" aria-label={label(size, value)}>{ for (0..size.width()).rev().map(digit) }</div> }
}

/// One line of a column sum. The style sheet writes its sign.
pub fn sum_row(digits: Html, number: Option<u8>) -> Html {
    html! { <div class="sum-row">{ digits }<strong>{ number.map_or("?".into(), |number| number.to_string()) }</strong></div> }
}

/// A switch for each of a chessboard label's digits. `on_toggle` gets the digit's worth.
pub fn switches(name: Text, value: u8, on_toggle: &Callback<u8>) -> Html {
    let switch = |place: u8| {
        let (is_on, name) = (has_digit(value, place), t!("coins.digit", worth = worth(place)));
        html! {
            <button type="button" class={is_on.then_some("on")} aria-pressed={aria(is_on)}
                onclick={on_press(&name, on_toggle.reform(move |()| 1 << place))} aria-label={name.plain()}>{ digit_face(value, place) }</button>
        }
    };
    html! { <div class="places" role="group" aria-label={name}>{ for (0..Size::CHESSBOARD.width()).rev().map(switch) }</div> }
}

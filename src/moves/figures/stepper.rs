//! Goes through a numbered run of moves.

use crate::prelude::*;

/// A slider from 1 to `count`, between buttons for one step back and one step on.
pub fn stepper(label: Text, number: usize, count: usize, on_go: &Callback<usize>) -> Html {
    let oninput = on_number(1..=count, on_go.clone());
    html! {
        <div class="controls stepper">
            { button_if(number > 1, t!("moves.earlier"), on_go.reform(move |()| number - 1)) }
            <label class="field">
                <span>{ label }</span>
                <input type="range" min="1" max={count.to_string()} value={number.to_string()} {oninput} />
            </label>
            { button_if(number < count, t!("moves.later"), on_go.reform(move |()| number + 1)) }
        </div>
    }
}

//! A partner, drawn beside something.

use crate::prelude::*;
use crate::widgets::coin_board::art::art;

pub fn partner(name: &'static str, is_glad: bool, beside: Html) -> Html {
    html! { <div class={if is_glad { "partner glad" } else { "partner" }}>{ art(name) }{ beside }</div> }
}

//! A board with a partner at its side.

use crate::prelude::*;
use crate::widgets::coin_board::art::art;

/// `aside` is what the partner says, or the table that they work from.
pub fn with_partner(board: Html, name: &'static str, is_glad: bool, aside: Html) -> Html {
    html! {
        <div class={classes!("with-partner", is_glad.then_some("glad"))}>
            <div>{ board }<div class="at-side">{ art(name) }{ aside }</div></div>
        </div>
    }
}

pub fn speech(line: Text) -> Html {
    html! { <p class="speech">{ line }</p> }
}

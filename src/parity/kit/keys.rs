//! The host's keys, a few to a page.

use yew::prelude::*;

use super::Printed;
use super::paper_grid::paper_grid;
use super::sheet::name;
use crate::parity::figures::grid::glyph;
use crate::parity::wording::key::{line_counts, message, working};
use crate::widgets::kit::masthead;

/// A fixed number to a page makes the same pages on A4 and on Letter.
pub fn pages(rounds: &[Printed]) -> Vec<Html> {
    let is_new = |&(index, printed): &(usize, &Printed)| index == 0 || printed.number != rounds[0].number;
    let keys: Vec<Html> =
        rounds.iter().enumerate().filter(is_new).map(|(index, printed)| key(index, printed)).collect();
    let is_large = rounds.iter().any(|printed| printed.round.received.shape().digits() > 24);
    let page = |keys: &[Html]| {
        html! {
            <>
                { masthead(t!("kit.parity.keys"), t!("kit.keep-apart")) }
                <p>{ t!("kit.parity.as-sent") }</p>
                { for keys.iter().cloned() }
            </>
        }
    };
    keys.chunks(if is_large { 3 } else { 4 }).map(page).collect()
}

fn key(index: usize, printed: &Printed) -> Html {
    let received = &printed.round.received;
    let sent = printed.round.sent.unwrap_or(*received);
    html! {
        <div class="kit-key">
            { paper_grid(sent.shape(), &|place| (glyph(sent.get(place)), sent.get(place) != received.get(place))) }
            <div>
                <p class="kit-topic">{ name(index, printed) }</p>
                <p>{ working(received) }</p>
                <p>{ line_counts(received) }</p>
                <p>{ message(&printed.round) }</p>
            </div>
        </div>
    }
}

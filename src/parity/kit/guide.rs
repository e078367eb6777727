//! The host's page, role cards, and a blank grid for making a round.

use one_coin_core::parity::Shape;

use super::paper_grid::paper_grid;
use crate::prelude::*;
use crate::widgets::kit::{blank, masthead, points};

pub fn pages(shape: Shape) -> Vec<Html> {
    vec![host_page(), role_cards(), blank_round(shape)]
}

fn host_page() -> Html {
    let running = [t!("kit.parity.host.begin"), t!("kit.parity.host.work"), t!("kit.parity.host.finish")];
    let questions =
        [t!("kit.parity.host.ask-both"), t!("kit.parity.host.ask-unmarked"), t!("kit.parity.host.ask-secret")];
    let slips = [
        t!("kit.parity.host.slip-check"),
        t!("kit.parity.host.slip-odd"),
        t!("kit.parity.host.slip-data"),
        t!("kit.parity.host.slip-swap"),
        t!("kit.parity.host.slip-repair"),
    ];
    html! {
        <>
            { masthead(t!("kit.parity.host.title"), t!("kit.for-host")) }
            { points(t!("kit.host.needs"), &[t!("kit.parity.host.time"), t!("kit.parity.host.materials")]) }
            { points(t!("kit.host.running"), &running) }
            { points(t!("kit.host.questions"), &questions) }
            { points(t!("kit.host.slips"), &slips) }
            { points(t!("kit.host.printing"), &[t!("kit.advice"), t!("kit.parity.host.scissors")]) }
        </>
    }
}

fn role_cards() -> Html {
    let roles = [
        (t!("kit.parity.role.reader"), t!("kit.parity.role.reads")),
        (t!("kit.parity.role.counter"), t!("kit.parity.role.counts")),
        (t!("kit.parity.role.recorder"), t!("kit.parity.role.records")),
    ];
    let card = |(role, job): &(Text, Text)| html! { <div><strong>{ role }</strong><p>{ job }</p></div> };
    html! {
        <>
            { masthead(t!("kit.parity.role.title"), t!("kit.parity.role.cut")) }
            <div class="kit-cards">{ for roles.iter().flat_map(|role| [role, role]).map(card) }</div>
        </>
    }
}

fn blank_round(shape: Shape) -> Html {
    let steps = [
        t!("kit.parity.make.write"),
        t!("kit.parity.make.checks"),
        t!("kit.parity.make.copy"),
        t!("kit.parity.make.pass"),
    ];
    html! {
        <>
            { masthead(t!("kit.parity.make.title"), Text::default()) }
            <p class="kit-row">{ blank(t!("kit.parity.make.by")) }{ blank(t!("kit.parity.make.for")) }</p>
            <ol>{ for steps.iter().map(|step| html! { <li>{ step }</li> }) }</ol>
            { paper_grid(shape, &|_| ("", false)) }
            <p class="kit-row">{ blank(t!("kit.parity.sheet.bit")) }</p>
        </>
    }
}

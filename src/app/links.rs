//! Presses on the links and key terms of the prose, which is HTML that Yew doesn't look into.

use yew::prelude::*;

use super::state::{Action, State};
use crate::host::{address, dom, storage};

impl State {
    pub(super) fn on_click(&self) -> Callback<MouseEvent> {
        let (send, is_embedded) =
            (self.send.clone(), self.visit.surroundings.is_framed || self.visit.surroundings.is_package());
        Callback::from(move |event: MouseEvent| {
            let Some(control) = dom::closest(&event, "a[href]:not([download]), .term-use") else { return };
            let Some(href) = control.get_attribute("href") else { return dom::toggle_next(&control) };
            if event.ctrl_key() || event.meta_key() || event.shift_key() || control.has_attribute("target") {
            } else if let Some(fragment) = href.strip_prefix('#') {
                event.prevent_default();
                send.send(Action::Follow(fragment.into()));
            } else if control.has_attribute("hreflang") {
                event.prevent_default();
                storage::hand_over();
                address::leave_for(&href);
            } else if is_embedded {
                let _ = control.set_attribute("target", "_blank");
            }
        })
    }
}

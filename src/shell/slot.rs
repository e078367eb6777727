//! Draws one activity, and only when its view may have changed.

use web_sys::Element;
use yew::prelude::*;

use crate::host::loader;

#[derive(Properties)]
pub struct SlotProps {
    pub element: Element,
    pub version: u32,
    pub content: Html,
}

impl PartialEq for SlotProps {
    fn eq(&self, other: &Self) -> bool {
        self.version == other.version
    }
}

pub struct Slot;

impl Component for Slot {
    type Message = ();
    type Properties = SlotProps;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        loader::before_drawing(&context.props().element);
        context.props().content.clone()
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        loader::after_drawing(&context.props().element);
    }
}

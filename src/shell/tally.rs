//! The lesson's score, how it is being saved, and its reset.

use web_sys::Element;
use yew::prelude::*;

use crate::host::{loader, voice};
use crate::progress::Score;
use crate::progress::store::Trouble;
use crate::widgets::controls::button;

#[derive(Properties, PartialEq)]
pub struct TallyProps {
    pub score: Score,
    #[prop_or_default]
    pub slot: Option<Element>,
    #[prop_or_default]
    pub trouble: Option<Trouble>,
    #[prop_or_default]
    pub on_reset: Callback<()>,
}

pub enum Message {
    ToggleQuestion,
    Reset,
}

pub struct Tally {
    is_asking: bool,
}

impl Component for Tally {
    type Message = Message;
    type Properties = TallyProps;

    fn create(_: &Context<Self>) -> Self {
        Self { is_asking: false }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.is_asking = !self.is_asking;
        if let Message::Reset = message {
            context.props().on_reset.emit(());
            context.props().slot.iter().for_each(|slot| crate::host::dom::focus(slot, "button"));
            voice::say(&t!("tally.was-reset").plain());
        } else if self.is_asking {
            voice::say(&t!("tally.sure").plain());
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let TallyProps { score, trouble, slot, .. } = context.props();
        slot.iter().for_each(loader::before_drawing);
        let saving = match trouble {
            None => t!("tally.saved"),
            Some(Trouble::Blocked) => t!("tally.unsaved"),
            Some(Trouble::Newer) => t!("tally.newer"),
            Some(Trouble::Corrupt) => t!("tally.corrupt"),
            Some(Trouble::Unrecorded) => t!("tally.unrecorded"),
        };
        let toggle = if self.is_asking { t!("tally.keep") } else { t!("tally.reset") };
        html! {
            <div class="tally">
                <p><strong>{ t!("tally.score", earned = score.earned, possible = score.possible) }</strong></p>
                <progress max={score.possible.to_string()} value={score.earned.to_string()} aria-hidden="true" />
                <p class="aside">{ if self.is_asking { t!("tally.sure") } else { saving } }</p>
                <p class="aside take-away">{ t!("tally.take-away") }</p>
                <div class="controls">
                    { button(toggle, context.link().callback(|()| Message::ToggleQuestion)) }
                    if self.is_asking {
                        { button(t!("tally.erase"), context.link().callback(|()| Message::Reset)) }
                    }
                </div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        context.props().slot.iter().for_each(loader::after_drawing);
    }
}

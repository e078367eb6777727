//! Tells a tool where it runs and what is stored, once it is live and whenever that changes.

use gloo_events::EventListener;
use yew::prelude::*;

use crate::host::surroundings::Surroundings;
use crate::host::{download, storage};
use crate::progress::{Progress, store};

#[derive(Clone, Default)]
pub struct Visit {
    pub surroundings: Surroundings,
    pub progress: Progress,
    pub date: String,
}

#[derive(Properties, PartialEq)]
pub struct WatchProps {
    pub on_visit: Callback<Visit>,
}

pub struct Watch(Option<EventListener>);

impl Component for Watch {
    type Message = ();
    type Properties = WatchProps;

    fn create(_: &Context<Self>) -> Self {
        Self(None)
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        let progress = store::peek();
        context.props().on_visit.emit(Visit { surroundings: Surroundings::find(), progress, date: download::today() });
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::default()
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if is_first {
            self.0 = Some(storage::watch(context.link().callback(|()| ())));
            context.link().send_message(());
        }
    }
}

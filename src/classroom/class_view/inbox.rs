//! Tells the class view what is stored, and of any code in the address, once it is live and whenever they change.

use gloo_events::EventListener;
use yew::prelude::*;

use crate::classroom::markbook::desk::{self, Desk};
use crate::host::{address, classes, dom, storage};

/// A pupil's QR code opens the class view with their code after this, and a teacher's own link with their key.
const SCANNED: &str = "#class-oc";

#[derive(Clone)]
pub struct Post {
    pub stored: Option<String>,
    /// What the browser would not store.
    pub refused: Option<String>,
    /// The id of the class that this tab had open before a reload, or else that was opened last.
    pub open: Option<u32>,
    pub desk: Desk,
    pub scanned: Option<String>,
}

impl Post {
    /// Whether reading what is stored takes long enough to want a progress bar.
    pub fn is_large(&self) -> bool {
        self.stored.as_ref().is_some_and(|text| text.len() > 500_000)
    }
}

#[derive(Properties, PartialEq)]
pub struct InboxProps {
    pub on_post: Callback<Post>,
}

pub struct Inbox(Vec<EventListener>);

impl Component for Inbox {
    type Message = ();
    type Properties = InboxProps;

    fn create(_: &Context<Self>) -> Self {
        Self(Vec::new())
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        let scanned = Some(address::fragment()).filter(|fragment| fragment.to_ascii_lowercase().starts_with(SCANNED));
        if scanned.is_some() {
            address::replace("#class");
        }
        context.props().on_post.emit(Post {
            stored: classes::read(classes::CLASSES_KEY),
            refused: storage::refused(classes::CLASSES_KEY),
            open: classes::open(),
            desk: desk::load().unwrap_or_default(),

            scanned,
        });
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::default()
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if is_first {
            let listen = |kind| {
                let link = context.link().clone();
                EventListener::new(&dom::window(), kind, move |_| link.send_message(()))
            };
            self.0 = ["hashchange", "storage", "pageshow"].map(listen).into();
            context.link().send_message(());
        }
    }
}

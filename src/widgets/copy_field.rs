//! Text to take away. It is always shown, since the clipboard may be refused.

use web_sys::Element;
use yew::prelude::*;

use super::controls::button;
use crate::host::{address, clipboard, dom, voice};
use crate::link::Preset;
use crate::text::Text;

/// A link that opens one activity with a preset.
pub fn share_link(label: Text, id: &str, preset: &Preset) -> Html {
    let text = address::page() + &preset.opening(id);
    html! { <CopyField {label} {text} /> }
}

#[derive(Properties, PartialEq)]
pub struct CopyFieldProps {
    pub label: Text,
    pub text: AttrValue,
    /// With a name, the whole text shows in an `<output>`, and not in a field of one line.
    #[prop_or_default]
    pub output: Option<AttrValue>,
    #[prop_or_default]
    pub on_copied: Callback<()>,
}

pub enum Message {
    Copy,
    Finished(bool),
}

pub struct CopyField {
    root: NodeRef,
    was_copied: Option<bool>,
}

impl Component for CopyField {
    type Message = Message;
    type Properties = CopyFieldProps;

    fn create(_: &Context<Self>) -> Self {
        Self { root: NodeRef::default(), was_copied: None }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Copy => {
                let link = context.link().clone();
                clipboard::copy(&context.props().text, move |was_copied| {
                    link.send_message(Message::Finished(was_copied))
                });
            }
            Message::Finished(was_copied) => {
                self.was_copied = Some(was_copied);
                if was_copied {
                    context.props().on_copied.emit(());
                } else {
                    self.root.cast::<Element>().iter().for_each(dom::select_field);
                }
                voice::say(&if was_copied { t!("copy.done") } else { t!("copy.refused") }.plain());
            }
        }
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &CopyFieldProps) -> bool {
        self.was_copied = self.was_copied.filter(|_| old.text == context.props().text);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let CopyFieldProps { label, text, output, .. } = context.props();
        // Only attributes change here: the shell guards text against translators, and doesn't see this update.
        html! {
            <div class="copy" ref={&self.root}>
                <label class="field">
                    <span>{ label }</span>
                    if output.is_some() {
                        <output name={output} role="none" translate="no">{ text }</output>
                    } else {
                        <input type="text" readonly=true value={text} />
                    }
                </label>
                { button(t!("copy.button"), context.link().callback(|()| Message::Copy)) }
                <p class="aside" hidden={self.was_copied != Some(true)}>{ t!("copy.done") }</p>
                <p class="aside" hidden={self.was_copied != Some(false)}>{ t!("copy.refused") }</p>
            </div>
        }
    }
}

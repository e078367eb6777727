//! Hears from the teachers' preview frame.

use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use yew::{Callback, NodeRef};

use super::dom::{self, field};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Height(u32),
    /// The same, at a phone's width.
    PhoneHeight(u32),
    /// The query that opens the activity as it stands.
    Preset(String),
}

fn read(message: &JsValue) -> Option<News> {
    if field(message, "context") != "one-coin" || field(message, "version") != 1 {
        return None;
    }
    match field(message, "type").as_string()?.as_str() {
        "height" => Some(News::Height(field(message, "height").as_f64()? as u32)),
        "phone-height" => Some(News::PhoneHeight(field(message, "height").as_f64()? as u32)),
        "preset" => Some(News::Preset(field(message, "query").as_string()?)),
        _ => None,
    }
}

pub fn listen(frame: NodeRef, on_news: Callback<News>) -> EventListener {
    EventListener::new(&dom::window(), "message", move |event| {
        let is_ours = frame.get().is_some_and(|frame| field(&frame, "contentWindow") == field(event, "source"));
        if let Some(news) = read(&field(event, "data")).filter(|_| is_ours) {
            on_news.emit(news);
        }
    })
}

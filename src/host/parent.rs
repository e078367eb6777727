//! The page that holds this one in a frame.

use gloo_events::EventListener;
use js_sys::JSON;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Window};
use yew::Callback;

use super::dom::{self, field};
use super::page;

/// What a course page leaves of a small screen.
const PHONE_WIDTH: &str = "343px";

#[wasm_bindgen]
extern "C" {
    type ResizeObserver;
    #[wasm_bindgen(constructor)]
    fn new(on_resize: JsValue) -> ResizeObserver;
    #[wasm_bindgen(method)]
    fn observe(this: &ResizeObserver, element: &Element);
}

fn window() -> Window {
    field(&dom::window(), "parent").unchecked_into()
}

pub fn is_present() -> bool {
    window() != dom::window()
}

pub fn post(json: &str) {
    window().post_message(&JSON::parse(json).expect("messages are JSON"), "*").ok();
}

pub fn listen(on_hello: Callback<()>, on_resize: Callback<()>) -> EventListener {
    // Later, since an observer may not change the size that it watches.
    let later = Callback::from(move |()| {
        let on_resize = on_resize.clone();
        super::clock::after(0, Box::new(move || on_resize.emit(())));
    });
    dom::find("body").iter().for_each(|body| ResizeObserver::new(dom::function(later.clone())).observe(body));
    EventListener::new(&dom::window(), "message", move |event| {
        let data = field(event, "data");
        let is_ours = field(&data, "context") == "one-coin" && field(&data, "version") == 1;
        if is_ours && field(&data, "type") == "hello" && field(event, "source") == ***window() {
            on_hello.emit(());
        }
    })
}

/// Moodle never resizes a frame, so a teacher's snippet must be tall enough for a phone. Nothing is painted meanwhile.
pub fn height_on_phone() -> u32 {
    let Ok(Some(frame)) = dom::window().frame_element() else { return 0 };
    let set_width = |width: &str| js_sys::Reflect::set(&field(&frame, "style"), &"width".into(), &width.into());
    set_width(PHONE_WIDTH).ok();
    frame.get_bounding_client_rect();
    let height = page::height();
    set_width("").ok();
    height
}

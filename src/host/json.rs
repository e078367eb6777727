//! The browser's JSON reader, which costs a lesson's bundle nothing.

use js_sys::{JSON, Object};
use wasm_bindgen::JsCast;

use super::dom::field;

/// The strings in one array or object of `text`, if that is an object with this `version`.
pub fn strings_in(text: &str, version: u8, name: &str) -> Vec<String> {
    let value = JSON::parse(text).ok().filter(|value| field(value, "version") == version);
    let list = value.map(|value| field(&value, name)).filter(|list| list.is_object());
    list.iter()
        .flat_map(|list| Object::values(list.unchecked_ref::<Object>()))
        .filter_map(|item| item.as_string())
        .collect()
}

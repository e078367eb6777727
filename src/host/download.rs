//! Handing the learner a file.

use gloo_file::{Blob, BlobContents, ObjectUrl};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::{clock, dom};

/// A browser may ask where to save a file before it reads it.
const FILE_LIFE_MILLISECONDS: u32 = 600_000;

pub fn save(name: &str, media_type: &str, contents: impl BlobContents) -> Option<()> {
    let address = ObjectUrl::from(Blob::new_with_options(contents, Some(media_type)));
    let link: HtmlElement = dom::window().document()?.create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &address).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    clock::after(FILE_LIFE_MILLISECONDS, Box::new(move || drop(address)));
    Some(())
}

/// `words` as the name of a file, on any system.
pub fn file_name(words: &str, extension: &str) -> String {
    let words = words.replace(|letter: char| letter.is_control() || r#"\/:*?"<>|"#.contains(letter), "_");
    format!("{}.{extension}", words.trim_matches([' ', '.']))
}

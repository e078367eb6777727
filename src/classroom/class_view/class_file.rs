//! Classes as JSON: in the teacher's browser, and in a file. docs/assignments.md has the format.

use serde::{Deserialize, Serialize};

use crate::progress::Unusable;

const FORMAT: &str = "one-coin-classes";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    pub name: String,
    /// The class list, as it was typed.
    pub roster: String,
    /// The hand-ins, in the order that they were added.
    pub codes: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    classes: Vec<Class>,
}

pub fn write(classes: &[Class]) -> String {
    let file = File { format: FORMAT.into(), version: VERSION, classes: classes.into() };
    serde_json_wasm::to_string(&file).unwrap_or_default()
}

/// Whether `text` claims to be a file of classes.
pub fn is_class_file(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains(FORMAT)
}

pub fn read(text: &str) -> Result<Vec<Class>, Unusable> {
    let version = text.split_once("\"version\"").map(|(_, rest)| rest.trim_start_matches([':', ' ']));
    let version = version.and_then(|rest| rest.split(|mark: char| !mark.is_ascii_digit()).next()?.parse::<u32>().ok());
    match version {
        Some(later) if later > VERSION => Err(Unusable::Newer),
        Some(VERSION) => {
            serde_json_wasm::from_str::<File>(text).map(|file| file.classes).map_err(|_| Unusable::Corrupt)
        }
        _ => Err(Unusable::Corrupt),
    }
}

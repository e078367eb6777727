//! Classes as JSON: in the teacher's browser, and in a file. docs/class-formats.md has the format.

use serde::{Deserialize, Serialize};

use super::class::Class;
use super::desk::Desk;
use super::entry::{Derived, Entry};
use crate::progress::Unusable;

const FORMAT: &str = "one-coin-classes";
const VERSION: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub classes: Vec<Class>,
    pub desk: Desk,
}

#[derive(Serialize, Deserialize)]
struct File<Classes> {
    format: String,
    version: u32,
    classes: Classes,
    #[serde(default)]
    desk: Desk,
}

#[derive(Deserialize)]
struct Envelope {
    version: u32,
}

#[derive(Deserialize)]
struct FirstClass {
    name: String,
    roster: String,
    codes: Vec<String>,
}

fn write_parts(classes: &[Class], desk: Desk) -> String {
    serde_json_wasm::to_string(&File { format: FORMAT.into(), version: VERSION, classes, desk }).unwrap_or_default()
}

pub fn write(contents: &Contents) -> String {
    write_parts(&contents.classes, contents.desk.clone())
}

pub fn write_classes(classes: &[Class]) -> String {
    write_parts(classes, Desk::default())
}

/// Whether `text` claims to be a file of classes.
pub fn is_class_file(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains(FORMAT)
}

fn read_first(text: &str) -> Option<Vec<Class>> {
    let class = |(FirstClass { name, roster, codes }, id)| {
        let hand_ins = codes.into_iter().map(|code| Entry { code, ..Entry::default() }).collect();
        Class { id, name, roster, hand_ins, pairings: Vec::new() }
    };
    Some(serde_json_wasm::from_str::<File<Vec<_>>>(text).ok()?.classes.into_iter().zip(1..).map(class).collect())
}

pub fn read(text: &str) -> Result<Contents, Unusable> {
    if let Ok(File { version: VERSION, classes, desk, .. }) = serde_json_wasm::from_str(text) {
        return Ok(Contents { classes, desk });
    }
    match serde_json_wasm::from_str(text) {
        Ok(Envelope { version: 1 }) => {
            Ok(Contents { classes: read_first(text).ok_or(Unusable::Corrupt)?, desk: Desk::default() })
        }
        Ok(Envelope { version }) if version > VERSION => Err(Unusable::Newer),
        _ => Err(Unusable::Corrupt),
    }
}

impl Contents {
    /// A file holds no marks, and none is taken from one: they come from the codes.
    #[must_use]
    pub fn without_marks(mut self) -> Self {
        self.classes
            .iter_mut()
            .flat_map(|class| &mut class.hand_ins)
            .for_each(|entry| entry.derived = Derived::default());
        self
    }
}

//! Classes as JSON: in the teacher's browser, and in a file. docs/assignments.md has the format.

use serde::{Deserialize, Serialize};

use crate::progress::Unusable;

const FORMAT: &str = "one-coin-classes";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    /// Tells classes apart within one browser. Where it is missing, the place stands in.
    #[serde(default)]
    pub id: u32,
    pub name: String,
    /// The class list, as it was typed.
    pub roster: String,
    /// The hand-ins, in the order that they were added.
    pub codes: Vec<String>,
}

#[derive(Deserialize)]
struct Envelope {
    version: u32,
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
    let mut classes = match serde_json_wasm::from_str(text).map_err(|_| Unusable::Corrupt)? {
        Envelope { version: VERSION } => {
            serde_json_wasm::from_str::<File>(text).map_err(|_| Unusable::Corrupt)?.classes
        }
        Envelope { version: 0 } => return Err(Unusable::Corrupt),
        _ => return Err(Unusable::Newer),
    };
    classes.iter_mut().zip(1..).filter(|(class, _)| class.id == 0).for_each(|(class, place)| class.id = place);
    Ok(classes)
}

impl Class {
    pub fn is_blank(&self) -> bool {
        *self == Self { id: self.id, ..Self::default() }
    }
}

/// `theirs`, with every change that leads from `base` to `ours`.
pub fn merge(base: &[Class], ours: &[Class], mut theirs: Vec<Class>) -> Vec<Class> {
    theirs.retain(|class| !base.contains(class) || ours.iter().any(|our| our.id == class.id));
    for our in ours.iter().filter(|our| !base.contains(our) && !our.is_blank()) {
        let old = base.iter().find(|old| old.id == our.id).cloned().unwrap_or_default();
        let Some(their) = theirs.iter_mut().find(|their| their.id == our.id) else {
            theirs.push(our.clone());
            continue;
        };
        if our.name != old.name {
            their.name.clone_from(&our.name);
        }
        if our.roster != old.roster {
            their.roster.clone_from(&our.roster);
        }
        their.codes.retain(|code| our.codes.contains(code) || !old.codes.contains(code));
        let added = our.codes.iter().filter(|code| !old.codes.contains(code) && !their.codes.contains(code));
        their.codes.extend(Vec::from_iter(added.cloned()));
    }
    theirs
}

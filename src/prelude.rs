//! What nearly every activity's file needs.

pub use serde::{Deserialize, Serialize};
pub use yew::prelude::*;

pub use crate::activity::{Activity, Common, Cues, Effects, Sender, Setting, Setup, Spec, Undo};
pub use crate::exercise::{self, Controls, Figure, Input, Sheet, Worded, Wording, beside, unclear};
pub use crate::link::Preset;
pub use crate::progress::{Entry, Mark};
pub use crate::text::{Text, lexicon};
pub use crate::widgets::controls::*;
pub use crate::widgets::input::{on_enter, on_number, on_press};

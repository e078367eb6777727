//! What an activity is: a state, a pure reducer, a view and a saved form.

mod contract;
mod effects;
mod running;
mod sender;
mod setup;
mod spec;
mod undo;

pub use contract::{Activity, Common};
pub use effects::{Cues, Effects, Job};
pub use running::Running;
pub use sender::Sender;
pub use setup::Setup;
pub use spec::Spec;
pub use undo::Undo;

//! Yew asks for all of gloo and uses three parts. The rest, with workers and HTTP, is slow to compile.

pub use {gloo_console as console, gloo_timers as timers, gloo_utils as utils};

//! The one list of pages. Routing, prerendering and scoring all read it.

use crate::shell::Page;
use crate::{coins, moves, parity, teach};

/// In the order of the navigation. A bundle that named this would hold every page's code.
pub static PAGES: &[&Page] = &[&COINS, &PARITY, &MOVES, &TEACH];

pub static COINS: Page = Page { name: "coins", activities: coins::activities };
pub static PARITY: Page = Page { name: "parity", activities: parity::activities };
pub static MOVES: Page = Page { name: "moves", activities: moves::activities };
pub static TEACH: Page =
    Page { name: "teach", activities: || [vec![parity::kit::spec(), coins::kit::spec()], teach::tools()].concat() };

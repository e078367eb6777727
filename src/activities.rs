//! The one list of pages. Routing, prerendering and scoring all read it.

use crate::shell::Page;
use crate::{classroom, coins, moves, parity, teach};

/// In the order of the navigation. A bundle that named this would hold every page's code.
pub static PAGES: &[&Page] = &[&COINS, &PARITY, &MOVES, &TEACH, &CLASS, &ASSIGNMENT];

pub static COINS: Page = Page::new("coins", coins::activities);
pub static PARITY: Page = Page::new("parity", parity::activities);
pub static MOVES: Page = Page::new("moves", moves::activities);
pub static TEACH: Page = Page::new("teach", || {
    [vec![parity::kit::spec(), coins::kit::spec(), classroom::builder::spec()], teach::tools()].concat()
});
pub static CLASS: Page = Page { bundle: "teach", ..Page::new("class", || vec![classroom::class_view::spec()]) };
pub static ASSIGNMENT: Page = Page::new("assignment", Vec::new);

//! Zips and spreadsheets in, and `.xlsx` and zips out. It holds no state, and knows nothing of classes.

pub mod repack;
pub mod unpack;
pub mod workbook;

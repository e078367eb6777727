//! Zips and spreadsheets in, and `.xlsx` out. It holds no state, and knows nothing of classes.

pub mod unpack;
pub mod workbook;

//! Deals a class its sheets.

use alloc::vec::Vec;

use super::{Kind, Shape, SheetNumber};
use crate::rng::Rng;

/// The most sheets in a kit.
pub const MAX_COPIES: u32 = 100;

/// A 2×2 grid has fewer than [`MAX_COPIES`] rounds of some kinds, so the search for a new one must end.
const MAX_TRIES: u32 = 500;

/// `copies` sheets, up to [`MAX_COPIES`], whose rounds differ for as long as new ones can be found.
///
/// The kinds come equally often, in a shuffled order. Asking for more copies keeps the earlier ones.
pub fn deal(seed: u32, shape: Shape, kinds: &[Kind], copies: u32) -> Vec<SheetNumber> {
    let rng = &mut Rng::new(seed.into(), 0);
    let (mut sheets, mut pack, mut spent) = (Vec::new(), Vec::new(), Vec::new());
    let mut seen = Vec::from([SheetNumber::STARTER.round().received]);
    for _ in 0..copies.min(MAX_COPIES) {
        if pack.is_empty() {
            pack = kinds.to_vec();
            rng.shuffle(&mut pack);
        }
        let kind = pack.pop().unwrap_or(Kind::Erasure);
        let mut draw = || SheetNumber::new(shape, kind, rng.below(SheetNumber::DRAWS));
        let tries = if spent.contains(&kind) { 0 } else { MAX_TRIES };
        let fresh = (0..tries).map(|_| draw()).find(|sheet| !seen.contains(&sheet.round().received));
        if fresh.is_none() {
            spent.push(kind);
        }
        let sheet = fresh.unwrap_or_else(draw);
        seen.push(sheet.round().received);
        sheets.push(sheet);
    }
    sheets
}

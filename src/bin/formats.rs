//! Suspend data, and older versions of progress. They are a bundle apart, so that no lesson carries them.

use one_coin::catalogue::Catalogue;
use one_coin::progress::{Progress, Unusable, file, suspend};
use wasm_bindgen::prelude::*;

fn main() {}

fn read(held: &str) -> Progress {
    file::read(held).unwrap_or_default()
}

/// Progress of any released version in the present one.
#[wasm_bindgen]
pub fn upgrade(stored: &str) -> Option<String> {
    file::read(stored).ok().map(|progress| file::write(&progress))
}

/// The course system's suspend data joined with the progress `held` in the page.
#[wasm_bindgen]
pub fn restore(suspend_data: &str, held: &str) -> Result<String, String> {
    let mut progress = suspend::unpack(suspend_data)
        .map_err(|cause| if cause == Unusable::Newer { "newer" } else { "corrupt" }.to_owned())?;
    progress.absorb(&read(held));
    Ok(file::write(&progress))
}

#[wasm_bindgen]
pub fn pack(held: &str) -> String {
    suspend::pack(&read(held))
}

/// The questions that every learner of this package meets, in order.
#[wasm_bindgen]
pub fn columns() -> Vec<String> {
    let pages = Catalogue::from_json(&one_coin::host::loader::catalogue()).0;
    pages.into_iter().flat_map(|page| page.activities).flat_map(|item| item.columns).collect()
}

/// The points earned, finished and possible in this package.
#[wasm_bindgen]
pub fn score(held: &str) -> Vec<u32> {
    let score = Catalogue::from_json(&one_coin::host::loader::catalogue()).score(&read(held));
    vec![score.earned, score.finished, score.possible]
}

//! Lists the English labels and their placeholders, so that `t!` can check each use as it compiles.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use one_coin_labels::{Labels, placeholders};

const ENGLISH: &str = "content/en/labels";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let labels = Labels::read(Path::new(ENGLISH))?;
    let mut keys = String::from("&[\n");
    for (key, text) in &labels.0 {
        writeln!(keys, "({key:?}, &{:?}),", Vec::from_iter(placeholders(text)))?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("label_keys.rs"), keys + "]")?;
    fs::write(out.join("english_labels.txt"), labels.table())?;
    Ok(())
}

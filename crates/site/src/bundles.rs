//! Each page's wasm, glue and labels, and the files that are loaded later.

use std::fs;
use std::path::Path;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use one_coin::activities::{PAGES, TEACH};
use one_coin::catalogue::Catalogue;
use one_coin_labels::{Labels, Source};
use serde_json::json;

use crate::files::{Files, read, read_text};
use crate::loader::without_comments;

/// The one bundle that belongs to no page.
pub const FORMATS_BUNDLE: &str = "formats";

/// Moves each bundle's wasm from Trunk's folder into `site`, and gives each one's glue by its name.
pub fn take_built(site: &mut Files, staging: &Path) -> Result<Files> {
    let mut glue = Files::default();
    for name in PAGES.iter().filter(|page| page.bundle == page.name).map(|page| page.name).chain([FORMATS_BUNDLE]) {
        let [wasm, script] = ["_bg.wasm", ".js"].map(|ending| staging.join(format!("{name}{ending}")));
        add_asset(site, &format!("{name}.wasm"), read(&wasm)?);
        glue.add(name, without_comments(&read_text(&script)?));
        [wasm, script].into_iter().try_for_each(fs::remove_file)?;
    }
    Ok(glue)
}

/// Each bundle's script, with its labels.
pub fn scripts(glue: &Files, labels: &[Source]) -> Result<Files> {
    let mut scripts = Files::default();
    for name in glue.0.keys() {
        let glue = glue.text(name)?;
        let table = json!(Labels::of(labels.iter().filter(|label| is_sent_to(name, &label.file)))?.table());
        let mut script =
            format!("oneCoinLoader.define({}, {table}, () => {{\n{glue}return wasm_bindgen;\n}});\n", json!(name));
        if name != FORMATS_BUNDLE && glue.contains("oneCoinLoader.catalogue(") {
            // First, so that a script which is cut short defines no bundle.
            script.insert_str(0, &catalogue_script(&Catalogue::installed()));
        }
        scripts.add(&format!("{name}.js"), script);
    }
    Ok(scripts)
}

/// A file of labels whose name begins with a page's is for that page, and for the teachers' page, which prints
/// the lessons' kits. The templates alone use `site.toml`.
fn is_sent_to(bundle: &str, file: &str) -> bool {
    let owner = PAGES.iter().find(|page| file.starts_with(page.name)).map(|page| page.bundle);
    bundle != FORMATS_BUNDLE && file != "site" && owner.is_none_or(|owner| [owner, TEACH.name].contains(&bundle))
}

/// Gives the loader the catalogue, which is thus no part of a lesson's download.
pub fn catalogue_script(catalogue: &Catalogue) -> String {
    format!("oneCoinLoader.catalogue = () => {};\n", json!(json!(catalogue).to_string()))
}

/// The scripts that these bundles need: their own, and the assets' if any of them loads one.
pub fn files_of<'a>(site: &'a Files, bundles: &[&str]) -> Vec<&'a str> {
    let loads_assets = |name| site.text(&format!("{name}.js")).is_ok_and(|glue| glue.contains("oneCoinLoader.asset("));
    let needs_assets = bundles.iter().any(loads_assets);
    let is_needed = |file: &&str| {
        let Some(stem) = file.strip_suffix(".js") else { return false };
        let is_asset = site.0.contains_key(stem) && !stem.ends_with(".wasm");
        bundles.contains(&stem.trim_end_matches(".wasm")) || needs_assets && is_asset
    };
    site.0.keys().map(String::as_str).filter(is_needed).collect()
}

pub fn add_assets(site: &mut Files, folder: &Path) -> Result<()> {
    let mut assets = Files::default();
    assets.add_folder(folder)?;
    assets.0.into_iter().for_each(|(name, bytes)| add_asset(site, &name, bytes));
    Ok(())
}

/// Adds a file, and its twin as a script for pages that can't fetch.
fn add_asset(site: &mut Files, name: &str, bytes: Vec<u8>) {
    let script = format!("oneCoinLoader.provide({}, \"{}\");\n", json!(name), BASE64_STANDARD.encode(&bytes));
    site.add(&format!("{name}.js"), script);
    site.add(name, bytes);
}

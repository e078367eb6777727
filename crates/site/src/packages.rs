//! A copy of the site as a SCORM package.

use std::env;
use std::io::{Cursor, Write};

use anyhow::Result;
use one_coin::assignment::outline::usual_columns;
use one_coin::classroom::package::{LINK_SCRIPT, MANIFEST, manifest};
use serde_json::json;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::copy::Copy;

pub fn zipped(copy: &Copy, identifier: &str, title: &str) -> Result<Vec<u8>> {
    let mut files = copy.write()?;
    files.0.extend(copy.shared_files().published().0);
    let activities = copy.outline.lessons().flat_map(|lesson| lesson.activities());
    let columns = Vec::from_iter(activities.flat_map(|step| usual_columns(&step.activity, step.points)));
    // The builder replaces this with an assignment's link.
    files.add(LINK_SCRIPT, format!("window.oneCoinPackage = {};\n", json!({ "columns": columns })));
    files.add("package.js", copy.common.scorm_script.clone());
    files.add("NOTICE.txt", copy.notice());
    // Some course systems refuse a package with any other kind of file.
    files.0.retain(|name, _| [".html", ".js", ".css", ".txt"].iter().any(|kind| name.ends_with(kind)));
    let manifest = manifest(identifier, title, &Vec::from_iter(files.0.keys().map(String::as_str)));
    files.add(MANIFEST, manifest);

    // A debug bundle is many times larger, and nobody ships it.
    let level = if env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release") { 6 } else { 1 };
    let options =
        SimpleFileOptions::default().compression_method(CompressionMethod::Deflated).compression_level(Some(level));
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in &files.0 {
        zip.start_file(name, options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

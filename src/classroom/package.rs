//! An assignment's SCORM package, made from the package of all the lessons.

mod manifest;

use std::io::{Cursor, Write};

pub use manifest::manifest;
use one_coin_core::classroom::Assignment;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::assignment::outline::title;
use crate::outline::Outline;

/// The script that tells a package which assignment it is.
pub const LINK_SCRIPT: &str = "assigned.js";
pub const MANIFEST: &str = "imsmanifest.xml";
/// With more, the answers may not fit a course site's suspend data.
pub const MAX_POINTS: usize = 120;

/// The lessons as one page of text, with their answers.
pub const STATIC_LESSONS: &str = "lessons.html";

/// Files are copied as they were compressed.
pub fn for_assignment(whole: &[u8], assignment: &Assignment, outline: &Outline) -> ZipResult<Vec<u8>> {
    let (mut whole, mut zip) = (ZipArchive::new(Cursor::new(whole))?, ZipWriter::new(Cursor::new(Vec::new())));
    let mut names = vec![LINK_SCRIPT.to_owned()];
    for index in 0..whole.len() {
        let file = whole.by_index_raw(index)?;
        let name = String::from_utf8_lossy(file.name_raw()).into_owned();
        if ![LINK_SCRIPT, MANIFEST, STATIC_LESSONS].contains(&name.as_str()) {
            zip.raw_copy_file(file)?;
            names.push(name);
        }
    }
    let identifier = format!("one-coin-assignment-{}", assignment.fingerprint());
    let listed = Vec::from_iter(names.iter().map(String::as_str));
    // A link is percent-encoded, so it has no quotation mark or backslash.
    let script = format!("window.oneCoinPackage = {{ link: \"{}\" }};\n", outline.link_to(assignment));
    for (name, text) in [(MANIFEST, manifest(&identifier, &title(assignment), &listed)), (LINK_SCRIPT, script)] {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

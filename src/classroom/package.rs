//! An assignment's SCORM package, made from the package of all the lessons.

mod manifest;

use std::io::{Cursor, Write};

pub use manifest::manifest;
use one_coin_core::classroom::Assignment;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::outline::title;
use crate::activities::TEACH;
use crate::catalogue::Catalogue;

/// The script that tells a package which assignment it is.
pub const LINK_SCRIPT: &str = "assigned.js";
pub const MANIFEST: &str = "imsmanifest.xml";
/// With more, the answers may not fit a course site's suspend data.
pub const MAX_POINTS: usize = 120;

/// Files are copied as they were compressed. A file's name begins with that of the bundle that it is for.
pub fn for_assignment(whole: &[u8], assignment: &Assignment, catalogue: &Catalogue) -> ZipResult<Vec<u8>> {
    let used =
        Vec::from_iter(assignment.steps.iter().filter_map(|step| Some(&catalogue.step_numbered(step.id)?.0.name)));
    let unused = catalogue.lessons().map(|lesson| &lesson.name).filter(|name| !used.contains(name));
    let left_out = Vec::from_iter(unused.map(String::as_str).chain([TEACH.name, LINK_SCRIPT, MANIFEST]));

    let (mut whole, mut zip) = (ZipArchive::new(Cursor::new(whole))?, ZipWriter::new(Cursor::new(Vec::new())));
    let mut names = vec![LINK_SCRIPT.to_owned()];
    for index in 0..whole.len() {
        let file = whole.by_index_raw(index)?;
        let name = String::from_utf8_lossy(file.name_raw()).into_owned();
        if !left_out.iter().any(|start| name.starts_with(start)) {
            zip.raw_copy_file(file)?;
            names.push(name);
        }
    }
    let identifier = format!("one-coin-assignment-{}", assignment.fingerprint());
    let listed = Vec::from_iter(names.iter().map(String::as_str));
    // A link is percent-encoded, so it has no quotation mark or backslash.
    let script = format!("window.oneCoinAssigned = \"{}\";\n", catalogue.link_to(assignment));
    for (name, text) in [(MANIFEST, manifest(&identifier, &title(assignment), &listed)), (LINK_SCRIPT, script)] {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

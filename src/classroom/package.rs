//! An assignment's SCORM package, made from the package of all the lessons.

mod manifest;

pub use manifest::manifest;
use one_coin_core::classroom::Assignment;

use crate::assignment::outline::title;
use crate::host::sheets;
use crate::outline::Outline;

/// The script that tells a package which assignment it is.
pub const LINK_SCRIPT: &str = "assigned.js";
pub const MANIFEST: &str = "imsmanifest.xml";
/// With more, the answers may not fit a course site's suspend data.
pub const MAX_POINTS: usize = 120;

/// The lessons as one page of text, with their answers.
pub const STATIC_LESSONS: &str = "lessons.html";

/// The files that an assignment's package has in place of the whole one's, given the names of those that it keeps.
fn own_files(assignment: &Assignment, kept: Vec<String>) -> Vec<(&'static str, String)> {
    let identifier = format!("one-coin-assignment-{}", assignment.fingerprint());
    let listed = Vec::from_iter([LINK_SCRIPT].into_iter().chain(kept.iter().map(String::as_str)));
    // A link is percent-encoded, so it has no quotation mark or backslash.
    let script = format!("window.oneCoinPackage = {{ link: \"{}\" }};\n", Outline::installed().link_to(assignment));
    vec![(MANIFEST, manifest(&identifier, &title(assignment), &listed)), (LINK_SCRIPT, script)]
}

/// A lesson that the assignment doesn't use leaves its large files behind.
pub fn for_assignment(whole: Vec<u8>, assignment: Assignment, then: Box<dyn FnOnce(Option<Vec<u8>>)>) {
    let outline = Outline::installed();
    let used = Vec::from_iter(
        assignment.steps.iter().filter_map(|step| outline.step_numbered(step.id)).map(|found| &found.0.name),
    );
    let is_kept = move |file: &str| {
        let is_unused = outline.lessons().any(|lesson| file.starts_with(&lesson.name) && !used.contains(&&lesson.name));
        !is_unused && ![LINK_SCRIPT, MANIFEST, STATIC_LESSONS].contains(&file)
    };
    sheets::repack(whole, Box::new(is_kept), Box::new(move |kept| own_files(&assignment, kept)), then);
}

//! A SCORM package of every lesson, and one of each.

use std::env;
use std::io::{Cursor, Write};

use anyhow::Result;

use one_coin::catalogue::{Catalogue, Listing, package_name};
use one_coin::classroom::package::{LINK_SCRIPT, MANIFEST, manifest};
use one_coin_labels::Labels;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::bundles::{FORMATS_BUNDLE, catalogue_script, files_of};
use crate::files::Files;
use crate::template::{Edition, Templates};

type Zip = ZipWriter<Cursor<Vec<u8>>>;

/// `site` holds only the files that the page itself uses, and `script` is the package's own.
pub fn scorm_packages(site: &Files, script: &str, templates: &Templates, labels: &Labels) -> Result<Files> {
    // Some course systems refuse a package with any other kind of file.
    let is_allowed = |name: &str| [".js", ".css", ".txt"].iter().any(|kind| name.ends_with(kind));
    let mut compressed = Zip::new(Cursor::default());
    for (name, bytes) in site.0.iter().filter(|(name, _)| is_allowed(name)) {
        add(&mut compressed, &site.public_name(name), bytes)?;
    }
    let mut compressed: ZipArchive<_> = compressed.finish_into_readable()?;

    let catalogue = Catalogue::installed();
    let mut packages = Files::default();
    for lesson in [None].into_iter().chain(catalogue.lessons().map(Some)) {
        let pages = lesson.map_or(catalogue.0.clone(), |lesson| vec![lesson.clone()]);
        let names: Vec<&str> = pages.iter().map(|page| page.name.as_str()).collect();
        let mut shared = files_of(site, &[&names[..], &[FORMATS_BUNDLE]].concat());
        shared.extend(["NOTICE.txt", "loader.js", "styles.css"]);
        let shared = Vec::from_iter(shared.into_iter().map(|name| site.public_name(name)));
        let own = [
            ("index.html", templates.document(Edition::Package, &names, site)?),
            ("package.js", catalogue_script(&Catalogue(pages.clone())) + script),
            (LINK_SCRIPT, "// The builder writes an assignment's link here.\n".into()),
        ];

        let file_name = package_name(lesson.map(|lesson| lesson.name.as_str()));
        let listed = Vec::from_iter(own.iter().map(|file| file.0).chain(shared.iter().map(String::as_str)));
        let manifest = manifest(file_name.trim_end_matches(".zip"), &title(lesson, labels), &listed);
        let mut zip = Zip::new(Cursor::default());
        add(&mut zip, MANIFEST, manifest.as_bytes())?;
        own.iter().try_for_each(|(name, text)| add(&mut zip, name, text.as_bytes()))?;
        for name in shared {
            zip.raw_copy_file(compressed.by_name(&name)?)?;
        }
        packages.add(&file_name, zip.finish()?.into_inner());
    }
    Ok(packages)
}

fn title(lesson: Option<&Listing>, labels: &Labels) -> String {
    lesson.map_or(&labels.0["page.name"], |lesson| &lesson.title).clone()
}

fn add(zip: &mut Zip, name: &str, bytes: &[u8]) -> Result<()> {
    // A debug bundle is many times larger, and nobody ships it.
    let level = if env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release") { 6 } else { 1 };
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    zip.start_file(name, options.compression_level(Some(level)))?;
    Ok(zip.write_all(bytes)?)
}

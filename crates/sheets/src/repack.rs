//! One zip made from another.

use std::io::{Cursor, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

pub fn names(zip: &[u8]) -> ZipResult<Vec<String>> {
    ZipArchive::new(Cursor::new(zip))?.file_names().map(|name| Ok(name?.into_owned())).collect()
}

/// The files that are kept are copied as they were compressed. Each that is added is a name and a text.
pub fn repack(zip: &[u8], kept: &[String], added: impl Iterator<Item = (String, String)>) -> ZipResult<Vec<u8>> {
    let (mut old, mut new) = (ZipArchive::new(Cursor::new(zip))?, ZipWriter::new(Cursor::new(Vec::new())));
    for name in kept {
        new.raw_copy_file(old.by_name(name)?)?;
    }
    for (name, text) in added {
        new.start_file(name, SimpleFileOptions::default())?;
        new.write_all(text.as_bytes())?;
    }
    Ok(new.finish()?.into_inner())
}

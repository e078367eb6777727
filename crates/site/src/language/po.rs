//! Gettext's PO files.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use polib::catalog::Catalog;
use polib::message::{Message as Entry, MessageFlags, MessageView};
use polib::metadata::CatalogMetadata;
use polib::po_file;

use super::{MESSAGES, Message};
use crate::files::read_text;

/// A file beside the messages, which says that a native speaker has reviewed them. Editors rewrite a PO file's header.
const REVIEWED: &str = "reviewed.md";

pub fn is_reviewed(folder: &Path) -> bool {
    folder.join(REVIEWED).exists()
}

pub struct Translations(Catalog);

impl Translations {
    pub fn read(path: &Path) -> Result<Self> {
        // Editors write obsolete entries, earlier texts and empty comments, which the parser can't take.
        let entries =
            Vec::from_iter(read_text(path)?.split("\n\n").filter(|entry| !entry.contains("#~ ")).map(String::from));
        let is_read = |line: &&str| line.trim() != "#" && !line.starts_with("#|");
        let text = String::from_iter(entries.join("\n\n").split_inclusive('\n').filter(is_read));
        let catalog = po_file::parse_from_reader(text.as_bytes());
        catalog.map(Self).map_err(|error| anyhow!("in {}: {error}", path.display()))
    }

    fn entry(&self, message: &Message) -> Option<&dyn MessageView> {
        self.0.find_message(Some(&message.context), &message.english, None).filter(|entry| entry.is_translated())
    }

    pub fn of(&self, message: &Message) -> Option<String> {
        let text = self.entry(message).filter(|entry| !entry.is_fuzzy())?.msgstr().ok()?;
        Some(Vec::from_iter(text.split_ascii_whitespace()).join(" "))
    }
}

/// How much of the longer text is words that the two share, in hundredths.
fn likeness(one: &str, other: &str) -> usize {
    let [one, other] = [one, other].map(|text| Vec::from_iter(text.split(' ')));
    100 * one.iter().filter(|word| other.contains(word)).count() / one.len().max(other.len())
}

/// A message whose English has changed keeps the nearest old translation, marked fuzzy, for a translator to mend.
pub fn update(folder: &Path, messages: &[Message]) -> Result<()> {
    let path = folder.join(MESSAGES);
    let new = || {
        let language = folder.file_name().unwrap_or_default().display().to_string();
        let (content_type, content_transfer_encoding) = ("text/plain; charset=UTF-8".into(), "8bit".into());
        let (project_id_version, mime_version) = ("One Coin".into(), "1.0".into());
        Catalog::new(CatalogMetadata {
            project_id_version,
            language,
            mime_version,
            content_type,
            content_transfer_encoding,
            ..CatalogMetadata::new()
        })
    };
    let old = if path.exists() { Translations::read(&path)? } else { Translations(new()) };
    let mut by_context = BTreeMap::<_, Vec<_>>::new();
    old.0
        .messages()
        .filter(|entry| entry.is_translated())
        .for_each(|entry| by_context.entry(entry.msgctxt()).or_default().push(entry));

    let mut catalog = Catalog::new(old.0.metadata.clone());
    for message in messages {
        let rivals = by_context.get(&Some(message.context.as_str())).map_or(&[][..], Vec::as_slice);
        let nearest = || {
            let nearest = rivals.iter().copied().max_by_key(|entry| likeness(entry.msgid(), &message.english));
            nearest.filter(|entry| rivals.len() == 1 || likeness(entry.msgid(), &message.english) > 50)
        };
        let kept = old.entry(message).or_else(nearest);
        let mut flags = MessageFlags::new();
        if kept.is_some_and(|entry| entry.is_fuzzy() || entry.msgid() != message.english) {
            flags.add_flag("fuzzy");
        }
        let mut entry = Entry::build_singular();
        entry.with_msgctxt(message.context.clone()).with_msgid(message.english.clone()).with_flags(flags);
        entry.with_msgstr(kept.and_then(|entry| entry.msgstr().ok()).unwrap_or_default().into());
        entry.with_extracted_comments(message.note.clone());
        entry.with_translator_comments(kept.map(|entry| entry.translator_comments()).unwrap_or_default().into());
        catalog.append_or_update(entry.done());
    }
    fs::create_dir_all(folder)?;
    Ok(po_file::write_to_file(&catalog, &path)?)
}

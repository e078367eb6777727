//! Reads a language's labels from `content/<language>/labels`, for the app's build and the site's.

mod markup;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use toml::de::{DeTable, DeValue};

/// Every label of one language, by its dotted key, with its markup compiled.
pub struct Labels(pub BTreeMap<String, String>);

impl Labels {
    /// Reads each `.toml` file in `folder`.
    pub fn read(folder: &Path) -> Result<Self> {
        Self::read_where(folder, &|_| true)
    }

    /// Reads the files whose names, without `.toml`, are `wanted`.
    pub fn read_where(folder: &Path, wanted: &dyn Fn(&str) -> bool) -> Result<Self> {
        let mut labels = Self(BTreeMap::new());
        for entry in fs::read_dir(folder).with_context(|| format!("reading {}", folder.display()))? {
            let path = entry?.path();
            if path.file_name().and_then(|name| name.to_str()?.strip_suffix(".toml")).is_some_and(wanted) {
                labels.add_file(&path).with_context(|| format!("in {}", path.display()))?;
            }
        }
        Ok(labels)
    }

    fn add_file(&mut self, path: &Path) -> Result<()> {
        let text = fs::read_to_string(path)?;
        self.add_table("", DeTable::parse(text.trim_start_matches('\u{feff}'))?.get_ref())
    }

    fn add_table(&mut self, prefix: &str, table: &DeTable) -> Result<()> {
        for (name, value) in table {
            let key = format!("{prefix}{}", name.get_ref());
            match value.get_ref() {
                DeValue::Table(inner) => self.add_table(&format!("{key}."), inner)?,
                DeValue::String(text) => {
                    let compiled = markup::compile(text).with_context(|| format!("in the label {key}"))?;
                    ensure!(self.0.insert(key.clone(), compiled).is_none(), "the label {key} is defined twice");
                }
                _ => bail!("the label {key} is not a string"),
            }
        }
        Ok(())
    }

    /// Fails unless these labels have every key of `original`, with the same placeholders.
    pub fn check_against(&self, original: &Self) -> Result<()> {
        for (key, text) in &original.0 {
            let translated = self.0.get(key).with_context(|| format!("the label {key} is missing"))?;
            let expected = placeholders(text);
            ensure!(placeholders(translated) == expected, "the label {key} needs the placeholders {expected:?}");
        }
        Ok(())
    }

    /// The labels that `wanted` picks, in the form that the app's `text::install` takes.
    pub fn table(&self, wanted: impl Fn(&str) -> bool) -> String {
        let rows = self.0.iter().filter(|(key, _)| wanted(key));
        rows.map(|(key, text)| format!("{key}\t{text}\n")).collect()
    }
}

/// The names in a label's `{name}` and `{name|1=one|many}` placeholders.
pub fn placeholders(label: &str) -> BTreeSet<&str> {
    label.split('{').skip(1).filter_map(|rest| rest.split(['|', '}']).next()).collect()
}

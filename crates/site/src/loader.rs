//! Joins the loader's modules into one classic script, which a sandbox and `file://` can run.
//!
//! A module may use only one-line `import { a, b } from "./file.js";`, with or without names, and `export` before a
//! declaration. That keeps Node.js out of the build.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::files::read_text;

pub fn build(entry: &Path) -> Result<String> {
    let mut script = Script::default();
    script.add(entry)?;
    Ok(format!("(() => {{\n\"use strict\";\n{}}})();\n", without_comments(&script.text)))
}

#[derive(Default)]
struct Script {
    modules: BTreeSet<PathBuf>,
    names: BTreeSet<String>,
    text: String,
}

impl Script {
    fn add(&mut self, module: &Path) -> Result<()> {
        if !self.modules.insert(module.into()) {
            return Ok(());
        }
        for line in read_text(module)?.lines() {
            if line.starts_with("import ") {
                let file = line.split_once("\"./").and_then(|(_, rest)| rest.strip_suffix("\";"));
                self.add(&module.with_file_name(file.with_context(|| format!("can't follow `{line}`"))?))?;
                continue;
            }
            let line = line.strip_prefix("export ").unwrap_or(line);
            if let Some(name) = declared_name(line) {
                ensure!(self.names.insert(name.into()), "two of the loader's modules declare `{name}`");
            }
            self.text += &format!("{line}\n");
        }
        Ok(())
    }
}

fn declared_name(line: &str) -> Option<&str> {
    let rest = ["function ", "async function ", "const ", "let "].iter().find_map(|word| line.strip_prefix(word))?;
    rest.split([' ', '(', ';']).next()
}

/// Drops indentation, and comments that have their lines to themselves.
pub fn without_comments(script: &str) -> String {
    let mut is_in_comment = false;
    let is_code = |line: &&str| {
        let is_comment = is_in_comment || line.starts_with("/*") && (line.ends_with("*/") || !line.contains("*/"));
        is_in_comment = is_comment && !line.ends_with("*/");
        !(is_comment || line.is_empty() || line.starts_with("//"))
    };
    script.lines().map(str::trim).filter(is_code).map(|line| format!("{line}\n")).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_whole_line_comments_go() {
        let script = "/**\n * Doc.\n */\n  // why\n  /** @type {A} */ (a).b();\n\n  c(\"//\");";
        assert_eq!(super::without_comments(script), "/** @type {A} */ (a).b();\nc(\"//\");\n");
    }
}

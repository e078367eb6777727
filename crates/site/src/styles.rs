//! Joins the style sheets that `index.css` imports into one, so that a page needs one request.

use std::path::Path;

use anyhow::Result;
use one_coin::activities::PAGES;

use crate::files::read_text;
use crate::lowering::lowered;
use crate::markdown::between;

/// Which of the imports a sheet takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Whole,
    /// Only what the landing lesson needs, since its first paint waits for the sheet.
    Landing,
}

pub fn build(folder: &Path, extent: Extent) -> Result<String> {
    let mut sheet = String::new();
    for line in read_text(&folder.join("index.css"))?.lines() {
        let is_wanted = extent == Extent::Whole || !line.ends_with("/* later */");
        if let Some(file) = between(line, "@import \"", "\";").filter(|_| is_wanted) {
            sheet += &lowered(&compact(&read_text(&folder.join(file))?));
        }
    }
    // The loader names the page before any of it is parsed, so the others are never painted.
    for name in PAGES.iter().map(|page| page.name) {
        sheet += &format!("html[data-page]:not([data-page={name}]) [data-lesson={name}]{{display:none}}");
        sheet += &format!("html[data-page={name}] [data-tab={name}]{{color:var(--ink);border-color:currentcolor}}\n");
    }
    // The loader looks for this last rule, to tell a sheet from a damaged one.
    Ok(sheet + &format!(":root{{--{}-sheet:1}}\n", if extent == Extent::Whole { "whole" } else { "landing" }))
}

fn compact(sheet: &str) -> String {
    let code = sheet.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, after)| after));
    code.collect::<String>().lines().map(str::trim).collect::<Vec<_>>().join(" ").replace("; ", ";").replace(" { ", "{")
        + "\n"
}

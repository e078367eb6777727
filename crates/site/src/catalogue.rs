//! Joins the one list of activities with their titles, which are in the Markdown.

use std::path::Path;

use anyhow::{Context, Result};
use html_escape::decode_html_entities;
use one_coin::activities::PAGES;
use one_coin::catalogue::{Catalogue, Item, Listing};
use one_coin::shell::Page;

use crate::files::read_text;
use crate::page::between;

pub fn read(content: &Path) -> Result<Catalogue> {
    let listing = |page: &&Page| {
        let path = content.join(format!("{}.md", page.name));
        list(page, &read_text(&path)?).with_context(|| format!("in {}", path.display()))
    };
    Ok(Catalogue(PAGES.iter().map(listing).collect::<Result<_>>()?))
}

fn list(page: &Page, source: &str) -> Result<Listing> {
    let (mut section, specs) = (String::new(), (page.activities)());
    let item = |line: &str| {
        if let Some(heading) = between(line, "## ", " {#") {
            section = decode_html_entities(heading).into();
        }
        let id = between(line, "<activity id=\"", "\"")?;
        let spec = specs.iter().find(|spec| spec.id == id)?;
        let title = decode_html_entities(between(line, "title=\"", "\"")?).into();
        Some(Item {
            id: id.into(),
            title,
            section: section.clone(),
            points: spec.points,
            has_params: !spec.params.is_empty(),
        })
    };
    Ok(Listing {
        name: page.name.into(),
        tab: decode_html_entities(between(source, "<tab>", "</tab>").context("the page has no <tab>")?).into(),
        title: source.lines().find_map(|line| line.strip_prefix("# ")).context("the page has no title")?.into(),
        activities: source.lines().filter_map(item).collect(),
    })
}

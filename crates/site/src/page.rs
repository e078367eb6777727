//! One page's Markdown to its article, with each activity prerendered into its slot.
//!
//! These stand on lines of their own: `<activity id="…" title="…">`, then its instructions, then
//! `</activity>`; `<contents>`; `<score>`; and `<tab>…</tab>` with the page's short name.

use anyhow::{Context, Result, bail, ensure};

use one_coin::activity::Spec;
use one_coin::shell::{self, Page};

use crate::{contents, markdown, prerender};

pub struct Article {
    pub tab: String,
    pub html: String,
}

pub fn render(page: &'static Page, source: &str, contents_title: &str) -> Result<Article> {
    let (name, specs) = (page.name, (page.activities)());
    let (mut html, mut tab) = (String::new(), None);
    let mut placed: Vec<&Spec> = Vec::new();
    for line in markdown::to_html(source)?.lines() {
        if line.starts_with("<activity ") {
            let id = between(line, "id=\"", "\"").context("an activity has no id")?;
            let title = between(line, "title=\"", "\"").with_context(|| format!("{id} has no title"))?;
            let spec = specs.iter().find(|spec| spec.id == id);
            ensure!(placed.iter().all(|spec| spec.id != id), "the activity {id} is placed twice");
            placed.push(spec.with_context(|| format!("the page {name} has no activity {id}"))?);
            // The teachers' page has tools, which run as activities do but are no part of a lesson.
            let kind = if id.starts_with("teach-") { "data-tool" } else { "data-activity" };
            html += &format!(r#"<section class="activity" id="{id}" {kind}="{id}" aria-labelledby="{id}-title">"#);
            html += &format!(r#"<h3 id="{id}-title">{title}</h3>"#);
        } else if line == "</activity>" {
            let spec = *placed.last().context("</activity> closes nothing")?;
            html += &slot(spec.id, shell::first_view(spec));
            html += "</section>";
        } else if line == "<score>" {
            html += &slot(&format!("{name}-tally"), shell::first_tally(&specs));
        } else if let Some(words) = between(line, "<tab>", "</tab>") {
            tab = Some(words.to_owned());
        } else {
            html += line;
        }
        html.push('\n');
    }
    if let Some(spec) = specs.iter().find(|spec| placed.iter().all(|placed| placed.id != spec.id)) {
        bail!("the activity {} is not placed", spec.id);
    }
    ensure!(html.matches(" data-slot=").count() >= placed.len(), "an activity is not closed");
    ensure!(!html.contains(" style=\""), "a style attribute would be blocked by the content security policy");
    let html = html.replace("<contents>", &contents::render(page, &html, contents_title)?);
    let html = format!(r#"<article id="{name}" data-lesson="{name}">{html}</article>"#);
    Ok(Article { tab: tab.context("the page has no <tab>")?, html })
}

fn slot(name: &str, content: yew::Html) -> String {
    format!(r#"<div class="slot" data-slot="{name}">{}</div>"#, prerender::to_text(content))
}

/// The text after the first `open`, up to the next `close`.
pub fn between<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    Some(text.split_once(open)?.1.split_once(close)?.0)
}

#[cfg(test)]
mod tests {
    use one_coin::activities::COINS;

    #[test]
    fn a_page_must_place_its_own_activities_and_no_others() {
        let error = |source| super::render(&COINS, source, "").err().unwrap().to_string();
        assert!(error(r#"<activity id="coins-nothing" title="x">"#).contains("no activity coins-nothing"));
        assert!(error("Only prose.").contains("is not placed"));
    }
}

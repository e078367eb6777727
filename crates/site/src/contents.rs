//! A page's table of contents, from its second-level headings.

use anyhow::{Context, Result, ensure};
use one_coin::shell::Page;

use crate::page::between;

pub fn render(page: &Page, html: &str, title: &str) -> Result<String> {
    let name = page.name;
    let mut steps = String::new();
    for section in html.split("<h2").skip(1) {
        let heading = between(section, ">", "</h2>").context("a heading is not closed")?;
        let id = section.strip_prefix(" id=\"").and_then(|rest| rest.split('"').next()).unwrap_or_default();
        // The loader finds a section's page from the start of its id.
        ensure!(id.starts_with(&format!("{name}-")), "the heading “{heading}” needs an id that begins {name}-");
        let is_held = |id: &str| section.contains(&format!("data-slot=\"{id}\""));
        let scored: Vec<&str> = (page.activities)()
            .into_iter()
            .filter(|spec| spec.points > 0 && is_held(spec.id))
            .map(|spec| spec.id)
            .collect();
        let progress = if scored.is_empty() {
            String::new()
        } else {
            format!(
                r#"<span role="img" aria-label="{}" data-holds="{}"></span>"#,
                one_coin::t!("contents.open").plain(),
                scored.join(" ")
            )
        };
        steps += &format!(r##"<li><a href="#{id}">{heading}{progress}</a></li>"##);
    }
    // The style sheet shows one of the two: folded on a narrow screen, or in a wide one's margin.
    Ok(format!(
        r#"<nav class="contents" aria-label="{title}" data-contents="{name}"><details><summary>{title}</summary><ol>{steps}</ol></details><ol class="margin">{steps}</ol></nav>"#
    ))
}

//! Fills the `{{…}}` blanks of `index.html`.

use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use html_escape::encode_double_quoted_attribute as escape;
use one_coin::activities::PAGES;
use one_coin::shell::Page;
use one_coin_labels::Labels;
use serde_json::json;

use crate::deferred;
use crate::files::{Files, read_text};
use crate::page::{self, Article};

/// `index.html` and what goes into it.
pub struct Template<'a> {
    source: String,
    labels: &'a Labels,
    articles: Vec<(&'static Page, Article)>,
    version: String,
}

impl<'a> Template<'a> {
    pub fn new(source: String, content: &Path, labels: &'a Labels, site: &Files) -> Result<Self> {
        let article = |page: &&'static Page| {
            let path = content.join(format!("{}.md", page.name));
            let article = page::render(page, &read_text(&path)?, &escape(&labels.0["page.contents"]));
            Ok((*page, article.with_context(|| format!("in {}", path.display()))?))
        };
        let articles: Vec<(_, Article)> = PAGES.iter().map(article).collect::<Result<_>>()?;
        let mut versioned = site.clone();
        articles.iter().for_each(|(page, article)| versioned.add(page.name, article.html.clone()));
        let is_for_readers =
            |line: &&str| !(line.trim().is_empty() || line.contains("data-trunk") || line.starts_with("<!--"));
        let source = source.lines().filter(is_for_readers).map(|line| format!("{line}\n")).collect();
        Ok(Self { source, labels, articles, version: versioned.version() })
    }

    /// `index.html` with only the first page whole, and a script for the rest of each other page.
    pub fn landing(&self) -> Result<Files> {
        let mut files = Files::default();
        let mut blanks = self.blanks(&Vec::from_iter(PAGES.iter().map(|page| page.name)), true);
        let ((_, first), others) = self.articles.split_first().context("there are no pages")?;
        let mut pages = first.html.clone();
        for (page, article) in others {
            let deferred = deferred::split(page.name, &article.html, &first.html, &blanks["page.read-on"])?;
            files.add(&format!("{}-text.js", page.name), deferred.script);
            pages += &deferred.opening;
        }
        blanks.insert("pages", pages);
        files.add("index.html", self.fill_blanks(&blanks)?.replacen("\"styles.css", "\"landing.css", 1));
        Ok(files)
    }

    /// The document with only the pages of these names.
    pub fn fill(&self, names: &[&str]) -> Result<String> {
        let mut html = self.fill_blanks(&self.blanks(names, false))?;
        for absent in PAGES.iter().filter(|page| !names.contains(&page.name)) {
            html = html.replace(&format!(" href=\"#{}", absent.name), &format!(" data-absent=\"{}", absent.name));
        }
        check_ids(&html)?;
        Ok(html)
    }

    fn fill_blanks(&self, blanks: &BTreeMap<&str, String>) -> Result<String> {
        let mut html = String::new();
        let mut rest = self.source.as_str();
        while let Some((before, inside)) = rest.split_once("{{") {
            let (name, after) = inside.split_once("}}").context("a blank in index.html is not closed")?;
            html += before;
            if name.starts_with("__TRUNK") {
                // `trunk serve` adds a reloading script, and fills its blanks itself.
                html += &format!("{{{{{name}}}}}");
            } else {
                html += blanks.get(name).with_context(|| format!("nothing fills {name} in index.html"))?;
            }
            rest = after;
        }
        html += rest;
        if let Some(home) = env::var("ONE_COIN_HOME").ok().filter(|home| !home.is_empty()) {
            ensure!(home.starts_with("https://") || home.starts_with("http://"), "ONE_COIN_HOME must be a web address");
            html = html.replacen("<html ", &format!("<html data-home=\"{}\" ", escape(&home)), 1);
        }
        Ok(html)
    }

    fn blanks(&self, names: &[&str], defers: bool) -> BTreeMap<&str, String> {
        let mut blanks: BTreeMap<&str, String> =
            self.labels.0.iter().map(|(key, text)| (key.as_str(), escape(text).into())).collect();
        let mut routes = Vec::new();
        for (page, article) in self.articles.iter().filter(|(page, _)| names.contains(&page.name)) {
            let name = page.name;
            *blanks.entry("pages").or_default() += &article.html;
            *blanks.entry("navigation").or_default() +=
                &format!(r##"<a href="#{name}" data-tab="{name}">{}</a>"##, article.tab);
            *blanks.entry("roots").or_default() += &format!(r#"<div data-root="{name}" hidden></div>"#);
            let ids = Vec::from_iter((page.activities)().into_iter().map(|spec| spec.id));
            routes.push(json!({ "name": name, "activities": ids, "isDeferred": defers && !routes.is_empty() }));
        }
        blanks.insert("catalogue", escape(&json!(routes).to_string()).into());
        // Link previews need the picture's whole address.
        let home = env::var("ONE_COIN_HOME").unwrap_or_default();
        let folder = if home.is_empty() { String::new() } else { format!("{}/", home.trim_end_matches('/')) };
        blanks.insert("home", escape(&folder).into());
        blanks.insert("version", self.version.clone());
        blanks
    }
}

fn check_ids(html: &str) -> Result<()> {
    let values = |start| html.split(start).skip(1).filter_map(|rest| rest.split('"').next());
    let mut ids = BTreeSet::new();
    for id in values(" id=\"") {
        ensure!(ids.insert(id), "two elements have the id {id}");
    }
    for id in values(" href=\"#") {
        ensure!(ids.contains(id), "a link points to #{id}, which does not exist");
    }
    Ok(())
}

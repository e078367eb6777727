//! Draws the pages' models through `index.html` and the templates beside this crate's source.

use std::collections::{BTreeMap, BTreeSet};
use std::env;

use anyhow::{Result, ensure};
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value, context};
use one_coin_labels::Labels;
use serde_json::json;

use crate::edition::Common;
use crate::files::Files;
use crate::language::Language;
use crate::model::Article;

/// The document with every page in it, to which the landing page sends a reader without JavaScript.
pub const WHOLE_SITE: &str = "lessons.html";

pub struct Templates<'a> {
    environment: Environment<'static>,
    common: &'a Common,
    /// The way from this language's folder to the top of the site.
    base: &'static str,
    articles: &'a [Article],
    /// Each article's HTML after its title.
    bodies: Vec<String>,
}

/// Which copy of the site a document is.
#[derive(Clone, Copy, PartialEq)]
pub enum Edition {
    /// Only the first page is whole, since the landing lesson has to load it.
    Landing,
    Whole,
    Offline,
    Package,
}

impl<'a> Templates<'a> {
    pub fn new(common: &'a Common, articles: &'a [Article], language: &Language, folder: &str) -> Result<Self> {
        let (Common { index, art, .. }, labels) = (common, Labels::of(&language.labels)?);
        let mut environment = Environment::new();
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.set_auto_escape_callback(|_| AutoEscape::Html);
        environment.set_formatter(|out, _, value| {
            let text = value.to_string();
            Ok(out.write_str(&if value.is_safe() {
                text.as_str().into()
            } else {
                html_escape::encode_double_quoted_attribute(&text)
            })?)
        });
        environment.set_trim_blocks(true);
        environment.set_lstrip_blocks(true);
        let is_for_readers =
            |line: &&str| !(line.trim().is_empty() || line.contains("data-trunk") || line.starts_with("<!--"));
        environment.add_template_owned("index", index.lines().filter(is_for_readers).collect::<Vec<_>>().join("\n"))?;
        environment.add_template("body", include_str!("../templates/body.html"))?;
        environment.add_template("step", include_str!("../templates/step.html"))?;
        environment.add_template("blocks", include_str!("../templates/blocks.html"))?;
        environment.add_global("labels", Value::from_serialize(&labels.0));
        environment.add_global("art", Value::from_safe_string(art.into()));
        let home = env::var("ONE_COIN_HOME").unwrap_or_default();
        ensure!(
            home.is_empty() || home.starts_with("https://") || home.starts_with("http://"),
            "ONE_COIN_HOME must be a web address"
        );
        environment.add_global(
            "own_home",
            if folder.is_empty() || home.is_empty() {
                home.clone()
            } else {
                format!("{}/{folder}", home.trim_end_matches("index.html").trim_end_matches('/'))
            },
        );
        environment.add_global("home", home);
        environment.add_global("source", env::var("ONE_COIN_SOURCE").unwrap_or_default());
        environment.add_global("machine_made", language.unreviewed.clone().unwrap_or_default());
        // `trunk serve` adds a reloading script, and fills its blanks itself.
        for name in ["__TRUNK_ADDRESS__", "__TRUNK_WS_BASE__"] {
            environment.add_global(name, format!("{{{{{name}}}}}"));
        }
        let body = |article| Ok(environment.get_template("body")?.render(context! { article })?);
        let bodies: Vec<String> = articles.iter().map(body).collect::<Result<_>>()?;
        ensure!(
            !bodies.concat().contains(" style=\""),
            "a style attribute would be blocked by the content security policy"
        );
        Ok(Self { environment, common, base: if folder.is_empty() { "" } else { "../" }, articles, bodies })
    }

    /// A script for the body of each page but the first. A script loads in a sandbox too.
    pub fn deferred_bodies(&self) -> Files {
        let script = |(article, body): (&Article, &String)| {
            (
                format!("{}-text.js", article.name),
                format!("oneCoinLoader.defineArticle({}, {});\n", json!(article.name), json!(body)).into(),
            )
        };
        Files(self.articles.iter().zip(&self.bodies).skip(1).map(script).collect())
    }

    /// The document with the pages of these names. `site` has the files that it uses.
    pub fn document(&self, edition: Edition, names: &[&str], site: &Files) -> Result<String> {
        let chosen = self.articles.iter().zip(&self.bodies).filter(|(article, _)| names.contains(&article.name));
        let (mut pages, mut routes) = (Vec::new(), Vec::new());
        for (article, body) in chosen {
            let is_deferred = edition == Edition::Landing && !pages.is_empty();
            // The landing lesson's links into a deferred page need somewhere to arrive.
            let anchors = BTreeSet::from_iter(
                values(&self.bodies[0], " href=\"#").filter(|id| id.starts_with(&format!("{}-", article.name))),
            );
            let activities = Vec::from_iter(article.activities().map(|(_, activity)| activity.id));
            routes.push(json!({ "name": article.name, "bundle": article.bundle, "activities": activities, "isDeferred": is_deferred }));
            pages.push(context! { name => article.name, tab => article.tab, title => article.title, tagline => article.tagline, has_steps => article.has_steps, is_deferred, anchors, body });
        }
        let mut versioned = site.clone();
        versioned.add("bodies", self.bodies.concat());
        let texts = site.0.iter().filter(|_| edition == Edition::Offline);
        let files: BTreeMap<_, _> =
            texts.filter_map(|(name, bytes)| Some((name, inert(std::str::from_utf8(bytes).ok()?, name)))).collect();
        let copy = match edition {
            Edition::Landing | Edition::Whole => "",
            Edition::Offline => "offline",
            Edition::Package => "package",
        };
        let sheet = if edition == Edition::Landing { "landing.css" } else { "styles.css" };
        let (base, languages) = if copy.is_empty() { (self.base, &self.common.siblings[..]) } else { ("", &[][..]) };
        let place = |name: &String| {
            if self.common.files.0.contains_key(name) { base } else { "" }.to_owned() + &site.public_name(name)
        };
        let is_loaded = |name: &&String| {
            [".js", ".css", ".wasm", ".bin"].iter().any(|kind| name.ends_with(kind))
                && !site.0.contains_key(name.strip_suffix(".js").unwrap_or_default())
        };
        let paths =
            BTreeMap::from_iter(site.0.keys().filter(is_loaded).map(|name| (name, (place(name), site.0[name].len()))));
        let context = context! { base, languages, paths, manifest => json!(paths).to_string(), pages, copy, sheet, files, routes => json!(routes).to_string(), version => versioned.version(), whole_site => WHOLE_SITE };
        let mut html = self.environment.get_template("index")?.render(context)?;
        for absent in self.articles.iter().filter(|article| !names.contains(&article.name)) {
            html = html.replace(&format!(" href=\"#{}", absent.name), &format!(" data-absent=\"{}", absent.name));
        }
        if matches!(edition, Edition::Whole | Edition::Package) {
            check_ids(&html)?;
        }
        Ok(html)
    }
}

/// A file as it can stand inside the offline page. In a script, these marks occur only in strings and comments.
fn inert(text: &str, name: &str) -> String {
    use base64::prelude::{BASE64_STANDARD, Engine};
    match name.rsplit('.').next() {
        Some("svg") => BASE64_STANDARD.encode(text),
        // Base64 has no angle brackets, and is by far the longest.
        Some("js") if text.contains('<') => text.replace("</", "<\\/").replace("<!--", "<\\!--"),
        _ => text.into(),
    }
}

/// The value of each attribute that begins with `start`.
fn values<'h>(html: &'h str, start: &'h str) -> impl Iterator<Item = &'h str> {
    html.split(start).skip(1).filter_map(|rest| rest.split('"').next())
}

fn check_ids(html: &str) -> Result<()> {
    let mut ids = BTreeSet::new();
    for id in values(html, " id=\"") {
        ensure!(ids.insert(id), "two elements have the id {id}");
    }
    for id in values(html, " href=\"#") {
        ensure!(ids.contains(id), "a link points to #{id}, which does not exist");
    }
    Ok(())
}

//! Finishes the site in Trunk's staging folder.
//!
//! `ONE_COIN_CONTENT` names the language's folder, `content/en` by default. `ONE_COIN_HOME` and
//! `ONE_COIN_SOURCE` are the addresses of the published site and of its source, for copies to point to.

mod article;
mod bundles;
mod catalogue;
mod files;
mod loader;
mod markdown;
mod model;
mod notice;
mod packages;
mod prerender;
mod styles;
mod template;
mod terms;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use files::{Files, read_text};
use one_coin::activities::PAGES;
use one_coin::catalogue::OFFLINE_FILE;
use one_coin::shell::Page;
use one_coin_labels::Labels;
use styles::Extent;
use template::{Edition, Templates, WHOLE_SITE};

fn main() -> Result<()> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let staging = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("Trunk runs this: use ./dev build")?);
    let english = project.join("content/en");
    let content = env::var_os("ONE_COIN_CONTENT").map_or(english.clone(), |folder| project.join(folder));

    let labels = Labels::read(&content.join("labels"))?;
    labels.check_against(&Labels::read(&english.join("labels"))?)?;
    one_coin::text::install(labels.table(|_| true));
    let read = |page: &&'static Page| {
        let path = content.join(format!("{}.md", page.name));
        article::read(page, &read_text(&path)?).with_context(|| format!("in {}", path.display()))
    };
    let read_all = || PAGES.iter().map(read).collect::<Result<Vec<_>>>();
    // The stills of the teachers' tools list the lessons, so they are drawn again once those are known.
    catalogue::of(&read_all()?).install();
    let articles = read_all()?;

    let mut site = Files::default();
    site.add("styles.css", styles::build(&project.join("static/styles"), Extent::Whole)?);
    site.add("loader.js", loader::build(&project.join("static/loader/main.js"))?);
    bundles::add_bundles(&mut site, &staging, &content.join("labels"))?;
    bundles::add_assets(&mut site, &project.join("static/assets"))?;
    site.add_folder(&project.join("static/public"))?;
    site.add("NOTICE.txt", notice::build(&project)?);
    let scorm_script = loader::build(&project.join("static/scorm/main.js"))?;
    let mut art = Files::default();
    art.add_folder(&project.join("static/art"))?;
    let art = String::from_utf8(art.0.into_values().flatten().collect())?;
    let templates = Templates::new(&read_text(&staging.join("index.html"))?, &articles, &labels, &art)?;
    let names = Vec::from_iter(PAGES.iter().map(|page| page.name));

    let mut extras = packages::scorm_packages(&site, &scorm_script, &templates, &labels)?;
    extras.add(OFFLINE_FILE, templates.document(Edition::Offline, &names, &site)?);
    extras.add("one-coin-embed.js", loader::build(&project.join("static/embed/one-coin-embed.js"))?);
    extras.add(WHOLE_SITE, templates.document(Edition::Whole, &names, &site)?);
    extras.add("landing.css", styles::build(&project.join("static/styles"), Extent::Landing)?);
    extras.add("index.html", templates.document(Edition::Landing, &names, &site)?);
    extras.0.extend(templates.deferred_bodies().0);
    site.write(&staging)?;
    extras.write(&staging)
}

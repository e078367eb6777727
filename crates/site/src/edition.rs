//! What all languages share, and the files of one.

use std::path::Path;

use anyhow::{Context, Result};
use intl_pluralrules::{PluralRuleType, PluralRules};
use one_coin::activities::PAGES;
use one_coin::catalogue::OFFLINE_FILE;
use one_coin::shell::Page;
use one_coin_labels::Labels;
use serde::Serialize;
use unic_langid::LanguageIdentifier;

use crate::files::{Files, read_text};
use crate::language::Language;
use crate::styles::{self, Extent};
use crate::template::{Edition, Templates, WHOLE_SITE};
use crate::{article, bundles, catalogue, loader, notice, packages};

/// A language as the others' menus name it.
#[derive(Serialize)]
pub struct Sibling {
    folder: String,
    tag: String,
    name: String,
    offer: String,
}

impl Sibling {
    pub fn of(folder: &str, language: &Language) -> Self {
        let [tag, name, offer] =
            ["page.language", "page.language-name", "page.offer"].map(|key| language.label(key).into());
        Self { folder: folder.into(), tag, name, offer }
    }
}

pub struct Common {
    /// They lie at the top of the site.
    pub files: Files,
    /// `index.html` as Trunk leaves it.
    pub index: String,
    /// The symbols that figures use.
    pub art: String,
    pub siblings: Vec<Sibling>,
    /// Each bundle's script, before it has labels.
    glue: Files,
    scorm_script: String,
    embed_script: String,
}

impl Common {
    pub fn gather(project: &Path, staging: &Path, siblings: Vec<Sibling>) -> Result<Self> {
        let (mut files, mut art, folder) = (Files::default(), Files::default(), project.join("static"));
        files.add("styles.css", styles::build(&folder.join("styles"), Extent::Whole)?);
        files.add("landing.css", styles::build(&folder.join("styles"), Extent::Landing)?);
        files.add("loader.js", loader::build(&folder.join("loader/main.js"))?);
        files.add("rescue.js", loader::build(&folder.join("rescue/main.js"))?);
        files.add("NOTICE.txt", notice::build(project)?);
        files.add_folder(&folder.join("public"))?;
        bundles::add_assets(&mut files, &folder.join("assets"))?;
        art.add_folder(&folder.join("art"))?;
        Ok(Self {
            glue: bundles::take_built(&mut files, staging)?,
            files,
            index: read_text(&staging.join("index.html"))?,
            art: String::from_utf8(art.0.into_values().flatten().collect())?,
            siblings,
            scorm_script: loader::build(&folder.join("scorm/main.js"))?,
            embed_script: loader::build(&folder.join("embed/one-coin-embed.js"))?,
        })
    }
}

/// The stills need what `Intl.PluralRules` gives the live page.
fn install_plurals(tag: &str) {
    let tag: Option<LanguageIdentifier> = tag.split('-').next().and_then(|language| language.parse().ok());
    if let Some(rules) = tag.and_then(|tag| PluralRules::create(tag, PluralRuleType::CARDINAL).ok()) {
        let category = move |count: u64| rules.select(count).map(|category| format!("{category:?}").to_lowercase());
        one_coin::text::install_plurals(Box::new(move |count| category(count).unwrap_or_default()));
    }
}

/// The files of `folder`. Each language needs a thread of its own.
pub fn build(common: &Common, language: &Language, folder: &str) -> Result<Files> {
    let labels = Labels::of(&language.labels)?;
    one_coin::text::install(labels.table());
    install_plurals(language.label("page.language"));
    let read = |page: &&'static Page| {
        let markdown = language.pages.get(page.name).map_or("", String::as_str);
        article::read(page, markdown).with_context(|| format!("in {}.md", page.name))
    };
    let read_all = || PAGES.iter().map(read).collect::<Result<Vec<_>>>();
    // The stills of the teachers' tools list the lessons, so they are drawn again once those are known.
    catalogue::of(&read_all()?).install();
    let articles = read_all()?;
    let templates = Templates::new(common, &articles, language, folder)?;
    let names = Vec::from_iter(PAGES.iter().map(|page| page.name));

    let mut own = bundles::scripts(&common.glue, &language.labels)?;
    let mut carried = Files(common.files.0.clone().into_iter().chain(own.0.clone()).collect());
    carried.0.retain(|name, _| !["landing.css", "rescue.js"].contains(&name.as_str()));
    own.0.extend(templates.deferred_bodies().0);
    let served = Files(common.files.0.clone().into_iter().chain(own.0.clone()).collect());

    let mut files = own.published();
    files.0.extend(packages::scorm_packages(&carried, &common.scorm_script, &templates, &labels)?.0);
    files.add(OFFLINE_FILE, templates.document(Edition::Offline, &names, &carried)?);
    files.add(WHOLE_SITE, templates.document(Edition::Whole, &names, &served)?);
    files.add("index.html", templates.document(Edition::Landing, &names, &served)?);
    files.add("one-coin-embed.js", common.embed_script.clone());
    Ok(files)
}

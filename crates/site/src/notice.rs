//! `NOTICE.txt`: the licences of the project, and of the crates that a download's bundles can link.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package};

use crate::files::{read, read_text};

const WASM: &str = "wasm32-unknown-unknown";

pub struct Notices {
    preface: String,
    gpl_preface: String,
    gpl: String,
    /// Each crate that asks no more than a notice, grouped by its text.
    permissive: String,
    /// Each crate under the GPL: its section, and the bundles that link it.
    copyleft: Vec<(String, Vec<String>)>,
}

fn section(heading: &str, text: &str) -> String {
    let rule = "=".repeat(78);
    format!("\n{rule}\n{heading}\n{rule}\n\n{}\n", text.trim_matches('\n'))
}

fn heading(package: &Package) -> String {
    let [licence, repository] =
        [&package.license, &package.repository].map(|field| field.as_deref().unwrap_or_default());
    format!("{} v{} ({licence}) {repository}", package.name, package.version).trim().into()
}

/// What the page's own package and its module for spreadsheets depend on at run time, however remotely.
fn dependencies(metadata: &Metadata) -> Result<Vec<&Package>> {
    let nodes = &metadata.resolve.as_ref().context("cargo resolved nothing")?.nodes;
    let mut found = vec![metadata.root_package().context("the workspace has no package")?];
    found
        .extend(metadata.workspace_packages().into_iter().filter(|package| package.name.as_str() == "one-coin-sheets"));
    let mut visited = 0;
    while let Some(package) = found.get(visited) {
        let edges = nodes.iter().filter(|node| node.id == package.id).flat_map(|node| &node.deps);
        let linked =
            Vec::from_iter(edges.filter(|edge| edge.dep_kinds.iter().any(|info| info.kind == DependencyKind::Normal)));
        for next in linked.into_iter().map(|edge| &metadata[&edge.pkg]) {
            if !next.targets.iter().any(|target| target.is_proc_macro())
                && found.iter().all(|known| known.id != next.id)
            {
                found.push(next);
            }
        }
        visited += 1;
    }
    found.retain(|package| package.source.is_some());
    found.sort_by_key(|package| &package.name);
    Ok(found)
}

/// A crate's licence files. Where it offers MIT among others, that is the one taken.
fn licence_text(package: &Package) -> Result<String> {
    let offers = |licence: &str| package.license.as_ref().is_some_and(|offered| offered.contains(licence));
    let mut paths =
        Vec::from_iter(fs::read_dir(package.manifest_path.with_file_name(""))?.flatten().map(|entry| entry.path()));
    paths.sort();
    let mut text = String::new();
    for path in paths.iter().filter(|path| path.is_file()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        let is_notice =
            ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"].iter().any(|start| name.starts_with(start));
        if is_notice && !(offers("MIT") && name.contains("APACHE")) {
            text += &(read_text(path)? + "\n");
        }
    }
    if text.is_empty() {
        ensure!(offers("MIT") || offers("GPL-3.0"), "{} has no licence file", package.name);
        let terms = if offers("MIT") { "the MIT licence, given above" } else { "the GPL, given below" };
        let authors = String::from_iter(package.authors.iter().map(|author| format!("Copyright (c) {author}\n")));
        text = format!("{authors}Used under {terms}. The crate has no licence file of its own.");
    }
    Ok(text)
}

impl Notices {
    pub fn gather(project: &Path, bundles: &[&str]) -> Result<Self> {
        let options = ["--filter-platform", WASM].map(String::from);
        let metadata = MetadataCommand::new().current_dir(project).other_options(options).exec()?;
        let (mut permissive, mut copyleft) = (BTreeMap::<String, Vec<String>>::new(), Vec::new());
        // As the compiler left it, a bundle still has the names of all that it links.
        let compiled = metadata.target_directory.join(WASM).join(env::var("TRUNK_PROFILE")?);
        for package in dependencies(&metadata)? {
            if !package.license.as_ref().is_some_and(|licence| licence.starts_with("GPL")) {
                permissive.entry(licence_text(package)?).or_default().push(heading(package));
                continue;
            }
            let mut linkers = Vec::new();
            for bundle in bundles {
                let wasm = read(compiled.join(format!("{bundle}.wasm")).as_std_path())?;
                linkers.extend(links(&wasm, &package.name.replace('-', "_"))?.then(|| bundle.to_string()));
            }
            copyleft.push((section(&heading(package), &licence_text(package)?), linkers));
        }
        let text = |name: &str| read_text(&project.join("static/notices").join(name));
        let source = env::var("ONE_COIN_SOURCE").ok().filter(|source| !source.is_empty());
        let own = section("One Coin", &read_text(&project.join("LICENSE"))?);
        Ok(Self {
            preface: text("preface.txt")?
                + &source.map(|source| format!("\nThe source of this copy is at {source}\n")).unwrap_or_default(),
            gpl_preface: format!("\n{}", text("gpl-preface.txt")?),
            gpl: section("The GPL", &text("GPL-3.0.txt")?),
            permissive: own
                + &String::from_iter(permissive.iter().map(|(text, crates)| section(&crates.join("\n"), text))),
            copyleft,
        })
    }

    /// For a download that holds these bundles.
    pub fn of(&self, bundles: &[&str]) -> String {
        let linked =
            self.copyleft.iter().filter(|(_, linkers)| linkers.iter().any(|bundle| bundles.contains(&bundle.as_str())));
        match String::from_iter(linked.map(|linked| linked.0.as_str())) {
            none if none.is_empty() => [&*self.preface, &self.permissive].concat(),
            linked => [&*self.preface, &self.gpl_preface, &self.permissive, &linked, &self.gpl].concat(),
        }
    }
}

/// A mangled path goes on with a length, and a plain one with `::` or `..`.
fn goes_on_as_path(next: char) -> bool {
    next.is_ascii_digit() || next == ':' || next == '.'
}

/// Whether any function of a module comes from a crate.
fn links(wasm: &[u8], crate_name: &str) -> Result<bool> {
    for payload in wasmparser::Parser::new(0).parse_all(wasm) {
        if let wasmparser::Payload::CustomSection(section) = payload?
            && section.name() == "name"
        {
            // A path goes on after its crate. A name that ends in one is another crate's generic, which it only shared.
            let names = String::from_utf8_lossy(section.data());
            return Ok(names.split(crate_name).skip(1).any(|rest| rest.starts_with(goes_on_as_path)));
        }
    }
    anyhow::bail!("a bundle has been stripped of its names, so its licence can't be told")
}

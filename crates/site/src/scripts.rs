//! Makes classic scripts, which a sandbox and `file://` can run, from modules and from wasm-bindgen's glue.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use oxc_allocator::Allocator;
use oxc_ast::ast::{Program, Statement};
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_mangler::Mangler;
use oxc_parser::Parser;
use oxc_semantic::SemanticBuilder;
use oxc_span::{GetSpan, SourceType};

use crate::files::read_text;

/// The modules share one scope, so no two may declare the same name.
pub fn joined(entry: &Path) -> Result<String> {
    let mut body = String::new();
    add_module(entry, &mut BTreeSet::new(), &mut body)?;
    Ok(function_of(&body).with_context(|| format!("in {} and its imports", entry.display()))? + "();\n")
}

/// A function, in brackets and minified, that has this body.
pub fn function_of(body: &str) -> Result<String> {
    let (allocator, source) = (Allocator::default(), format!("(() => {{\n\"use strict\";\n{body}\n}})();"));
    let program = parsed(&allocator, &source, SourceType::script())?;
    if let Some(fault) = SemanticBuilder::new().with_check_syntax_error(true).build(&program).diagnostics.first() {
        bail!("{fault}");
    }
    let scoping = Mangler::new().build(&program).scoping;
    let code = Codegen::new().with_options(CodegenOptions::minify()).with_scoping(Some(scoping)).build(&program).code;
    Ok(code.trim_end().strip_suffix("();").context("the function is called")?.into())
}

fn parsed<'a>(allocator: &'a Allocator, source: &'a str, kind: SourceType) -> Result<Program<'a>> {
    let parsed = Parser::new(allocator, source, kind).parse();
    match parsed.diagnostics.first() {
        Some(fault) => bail!("{fault}"),
        None => Ok(parsed.program),
    }
}

fn add_module(path: &Path, added: &mut BTreeSet<PathBuf>, body: &mut String) -> Result<()> {
    if !added.insert(path.canonicalize()?) {
        return Ok(());
    }
    let (allocator, source) = (Allocator::default(), read_text(path)?);
    for statement in
        &parsed(&allocator, &source, SourceType::mjs()).with_context(|| format!("in {}", path.display()))?.body
    {
        let span = match statement {
            Statement::ImportDeclaration(import) => {
                add_module(&path.with_file_name(import.source.value.as_str()), added, body)?;
                continue;
            }
            Statement::ExportDeclaration(export) => export.declaration.span(),
            _ => statement.span(),
        };
        *body += span.source_text(&source);
        body.push('\n');
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::function_of;

    #[test]
    fn comments_go_and_a_name_declared_twice_is_refused() {
        let code = function_of("// why\nconst address = \"//\";\nreturn address;").unwrap();
        assert!(code.contains("//") && !code.contains("why") && !code.contains("address"), "{code}");
        assert!(function_of("const twice = 1; function twice() {}").unwrap_err().to_string().contains("twice"));
    }
}

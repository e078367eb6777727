//! Turns a label's Markdown-like marks into control characters, so that the app needs no parser
//! for them and nothing that a learner types can pass for markup.

use anyhow::{Context, Result, ensure};

/// A span is `OPEN`, a letter for its kind, its content and `CLOSE`. A link's address comes first.
const OPEN: char = '\u{1}';
const CLOSE: char = '\u{2}';
const END_OF_ADDRESS: char = '\u{3}';

pub fn compile(label: &str) -> Result<String> {
    let one_line = label.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    ensure!(one_line.matches('{').count() == one_line.matches('}').count(), "a brace has no partner");
    spans(&one_line)
}

/// Marks a label as English, among those of another language.
pub fn in_english(label: &str) -> String {
    format!("{OPEN}e{label}{CLOSE}")
}

fn spans(mut rest: &str) -> Result<String> {
    let mut compiled = String::new();
    while let Some(first) = rest.chars().next() {
        if let Some(inside) = rest.strip_prefix("**") {
            let (content, after) = inside.split_once("**").context("a ** has no partner")?;
            compiled += &format!("{OPEN}b{}{CLOSE}", spans(content)?);
            rest = after;
        } else if let Some(inside) = rest.strip_prefix('`') {
            let (content, after) = inside.split_once('`').context("a ` has no partner")?;
            let (kind, content) = content.strip_prefix('%').map_or(('c', content), |digits| ('l', digits));
            compiled += &format!("{OPEN}{kind}{content}{CLOSE}");
            rest = after;
        } else if let Some((content, address, after)) = link(rest) {
            compiled += &format!("{OPEN}a{address}{END_OF_ADDRESS}{}{CLOSE}", spans(content)?);
            rest = after;
        } else {
            compiled.push(first);
            rest = &rest[first.len_utf8()..];
        }
    }
    Ok(compiled)
}

fn link(text: &str) -> Option<(&str, &str, &str)> {
    let (content, rest) = text.strip_prefix('[')?.split_once(']')?;
    let (address, after) = rest.strip_prefix('(')?.split_once(')')?;
    Some((content, address, after))
}

#[cfg(test)]
mod tests {
    use super::compile;

    #[test]
    fn marks_become_spans() {
        let compiled = compile("**a `b`**\n  [c](#d) `%01` [e]").unwrap();
        assert_eq!(compiled, "\u{1}ba \u{1}cb\u{2}\u{2} \u{1}a#d\u{3}c\u{2} \u{1}l01\u{2} [e]");
    }

    #[test]
    fn an_unclosed_mark_is_refused() {
        for label in ["**a", "`a", "{a"] {
            assert!(compile(label).unwrap_err().to_string().contains("no partner"));
        }
    }
}

//! Finds the messages in a page's Markdown, where a paragraph is one line. Its structure stays as it is.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::Message;

type Translate<'a> = &'a mut dyn FnMut(&Message) -> Option<String>;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the patterns are constant")
}

/// What opens a line, a heading's id, and any tag that can't stand inside a sentence. A table's bars are among them.
static STRUCTURE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\s*(?:#+|[-:>]|\d+\.) | \{#[^}]*\}$|^\|| \||</?[a-z][^>]*>"));
static INLINE_TAG: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^</?(?:a|b|i|em|strong|code|kbd|small|span|sub|sup|tspan)\b"));
static SPOKEN_ATTRIBUTE: LazyLock<Regex> = LazyLock::new(|| pattern(r#"\b(title|aria-label|data-words)="([^"]*)""#));
/// A formula, a link's address and a tag's attributes stand once, in the English.
static KEPT: LazyLock<Regex> = LazyLock::new(|| pattern(r"\$\$[^$]*\$\$|\$[^$]*\$|\]\(([^)]*)\)|<([a-z]+) [^>]*>"));
/// A word, or a number that languages write differently.
static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"[A-Za-z]{2}|\d[.,]\d|\ds\b"));
static NO_WORDS: LazyLock<Regex> = LazyLock::new(|| pattern(r"`[^`]*`|<[^>]*>|&\w+;"));

pub fn rewrite(page: &str, markdown: &str, translate: Translate) -> String {
    markdown.lines().map(|line| rewrite_line(page, line, translate) + "\n").collect()
}

fn rewrite_line(page: &str, line: &str, translate: Translate) -> String {
    let is_in_sentence = |mark: &str| {
        INLINE_TAG.is_match(mark) && !SPOKEN_ATTRIBUTE.is_match(mark) || mark == " |" && !line.starts_with('|')
    };
    let (mut rewritten, mut start, mut holder) = (String::new(), 0, "span");
    for mark in STRUCTURE.find_iter(line).filter(|mark| !is_in_sentence(mark.as_str())) {
        rewritten += &rewrite_run(page, &line[start..mark.start()], holder, translate);
        rewritten += &SPOKEN_ATTRIBUTE.replace_all(mark.as_str(), |found: &Captures| {
            let note = if &found[1] == "data-words" {
                "Each form in which this key term is used, parted by commas."
            } else {
                "Plain text."
            };
            let words = translate(&Message { context: page.into(), english: found[2].into(), note: note.into() });
            format!("{}=\"{}\"", &found[1], words.map_or(found[2].into(), |words| words.replace('"', "&quot;")))
        });
        (start, holder) = (mark.end(), if mark.as_str().starts_with("<text") { "tspan" } else { "span" });
    }
    rewritten + &rewrite_run(page, &line[start..], holder, translate)
}

/// Words that have no translation are marked as English, in an element named `holder`.
fn rewrite_run(page: &str, run: &str, holder: &str, translate: Translate) -> String {
    let mut kept: Vec<(String, String)> = Vec::new();
    let english = KEPT.replace_all(run.trim(), |found: &Captures| {
        let number = kept.len() + 1;
        let token = match (found.get(1), found.get(2)) {
            (Some(_), _) => format!("]({{{number}}})"),
            (_, Some(tag)) => format!("<{}{number}>", tag.as_str()),
            _ => format!("{{{number}}}"),
        };
        kept.push((token.clone(), found[0].into()));
        token
    });
    if !WORD.is_match(&NO_WORDS.replace_all(&english, " ")) {
        return run.into();
    }
    let notes =
        kept.iter().filter(|kept| !kept.0.starts_with(']')).map(|(token, original)| format!("{token} is {original}"));
    let message = Message { context: page.into(), english: english.into(), note: Vec::from_iter(notes).join("; ") };
    let words = translate(&message)
        .map_or_else(|| format!("<{holder} lang=\"en\">{}</{holder}>", run.trim()), |words| restored(&words, &kept));
    run.replacen(run.trim(), &words, 1)
}

/// In one pass, since a formula may hold what looks like a token.
fn restored(mut rest: &str, kept: &[(String, String)]) -> String {
    let mut words = String::new();
    while let Some((at, (token, original))) = kept.iter().filter_map(|kept| Some((rest.find(&kept.0)?, kept))).min() {
        words = words + &rest[..at] + original;
        rest = &rest[at + token.len()..];
    }
    words + rest
}

//! Markdown to HTML, with formulas as MathML and `%0101` code spans as coloured labels.

use anyhow::{Result, anyhow};
use one_coin::text::Text;
use pulldown_cmark::{Event, Options, Parser, Tag};
use pulldown_latex::config::DisplayMode;
use pulldown_latex::{RenderConfig, Storage};

use crate::prerender;

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_DEFINITION_LIST);

pub fn events(markdown: &str) -> Result<Vec<Event<'_>>> {
    let mut events = Vec::new();
    for event in Parser::new_ext(markdown, OPTIONS) {
        events.push(match event {
            Event::InlineMath(latex) => Event::InlineHtml(formula(&latex, DisplayMode::Inline)?.into()),
            Event::DisplayMath(latex) => Event::InlineHtml(formula(&latex, DisplayMode::Block)?.into()),
            Event::Code(code) if code.starts_with('%') => Event::InlineHtml(label(&code[1..].replace(' ', ""))?.into()),
            Event::Code(code) => Event::InlineHtml(prerender::to_text(Text::code(&&*code).html()).into()),
            // Alignment would be written as a style attribute, which the content security policy blocks.
            Event::Start(Tag::Table(_)) => Event::Start(Tag::Table(Vec::new())),
            // A sum reads badly when a line ends inside it.
            Event::Text(text) => {
                Event::Text(text.replace(" ⊕ ", "\u{a0}⊕\u{a0}").replace(" = ", "\u{a0}=\u{a0}").into())
            }
            other => other,
        });
    }
    Ok(events)
}

pub fn to_html<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

/// The text after the first `open`, up to the next `close`.
pub fn between<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    Some(text.split_once(open)?.1.split_once(close)?.0)
}

/// The value of each attribute that begins with `start`.
pub fn values<'h>(html: &'h str, start: &'h str) -> impl Iterator<Item = &'h str> {
    html.split(start).skip(1).filter_map(|rest| rest.split('"').next())
}

fn label(digits: &str) -> Result<String> {
    let value = u8::from_str_radix(digits, 2).map_err(|_| anyhow!("`%{digits}` is not a binary label"))?;
    Ok(prerender::to_text(Text::label(value.into(), digits.len() as u8).html()))
}

fn formula(latex: &str, display_mode: DisplayMode) -> Result<String> {
    let storage = Storage::new();
    let events = pulldown_latex::Parser::new(latex, &storage).collect::<Result<Vec<_>, _>>();
    let events = events.map_err(|error| anyhow!("in the formula {latex}: {error}"))?;
    let mut mathml = String::new();
    let config = RenderConfig { display_mode, ..RenderConfig::default() };
    pulldown_latex::push_mathml(&mut mathml, events.into_iter().map(Ok::<_, pulldown_latex::ParserError>), config)?;
    Ok(mathml)
}

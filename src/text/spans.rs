//! Draws the spans that the labels crate compiles markup into.

use yew::virtual_dom::VText;
use yew::{Html, html};

const OPEN: char = '\u{1}';
const CLOSE: char = '\u{2}';
const END_OF_ADDRESS: char = '\u{3}';

pub fn label(digits: &str) -> String {
    format!("{OPEN}l{digits}{CLOSE}")
}

/// Splits text at its first span: the text before, the span's kind, its content, the text after.
fn first_span(text: &str) -> Option<(&str, char, &str, &str)> {
    let (before, rest) = text.split_once(OPEN)?;
    let mut depth = 1;
    let end = rest.find(|character| {
        depth += i32::from(character == OPEN) - i32::from(character == CLOSE);
        depth == 0
    })?;
    Some((before, rest.chars().next()?, rest.get(1..end)?, &rest[end + 1..]))
}

pub fn plain(mut text: &str) -> String {
    let mut words = String::new();
    while let Some((before, kind, content, after)) = first_span(text) {
        words += before;
        match kind {
            // Spaces make a screen reader say the digits, where it would say "ten thousand".
            'l' => words += &plain(content).matches(['0', '1']).collect::<Vec<_>>().join(" "),
            'a' => words += &plain(content.split_once(END_OF_ADDRESS).unwrap_or_default().1),
            _ => words += &plain(content),
        }
        text = after;
    }
    words + text
}

pub fn html(mut text: &str) -> Html {
    let words = |text: &str| Html::from(VText::new(text.to_owned()));
    let mut nodes = Vec::new();
    while let Some((before, kind, content, after)) = first_span(text) {
        nodes.push(words(before));
        nodes.push(match kind {
            'l' => coloured_digits(&plain(content)),
            'e' => html! { <span lang="en">{ html(content) }</span> },
            'c' => html! { <code translate="no">{ html(content) }</code> },
            'a' => {
                let (address, content) = content.split_once(END_OF_ADDRESS).unwrap_or_default();
                html! { <a href={address.to_owned()}>{ html(content) }</a> }
            }
            _ => html! { <strong>{ html(content) }</strong> },
        });
        text = after;
    }
    if nodes.is_empty() {
        return words(text);
    }
    nodes.push(words(text));
    nodes.into_iter().collect()
}

fn coloured_digits(digits: &str) -> Html {
    // The style sheet colours each digit by its distance from the right-hand end.
    let digits = digits.matches(['0', '1']).map(|digit| html! { <b>{ digit.to_owned() }</b> });
    html! { <span class="bits" translate="no">{ for digits }</span> }
}

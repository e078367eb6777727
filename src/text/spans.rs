//! Draws the spans that the labels crate compiles markup into.

use yew::virtual_dom::VText;
use yew::{Html, html};

const OPEN: char = '\u{1}';
const CLOSE: char = '\u{2}';
const END_OF_ADDRESS: char = '\u{3}';

pub fn span(kind: char, content: &str) -> String {
    format!("{OPEN}{kind}{content}{CLOSE}")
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

/// Whether a span is binary digits, perhaps in groups. Left whole, 10000 would be said as "ten thousand".
fn is_binary(kind: char, content: &str) -> bool {
    matches!(kind, 'l' | 'c') && content.bytes().all(|byte| b"01 ".contains(&byte))
}

pub fn plain(mut text: &str, is_spoken: bool) -> String {
    let mut words = String::new();
    while let Some((before, kind, content, after)) = first_span(text) {
        words += before;
        let content = match kind {
            'a' => plain(content.split_once(END_OF_ADDRESS).unwrap_or_default().1, is_spoken),
            _ => plain(content, is_spoken && kind != 'l'),
        };
        if is_spoken && is_binary(kind, &content) {
            for (place, digit) in content.chars().enumerate() {
                if place > 0 && digit != ' ' {
                    words.push(' ');
                }
                words.push(if digit == ' ' { ',' } else { digit });
            }
        } else {
            words += &content;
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
            'l' => html! { <span class="bits" translate="no">{ digits(content) }</span> },
            'e' => html! { <span lang="en">{ html(content) }</span> },
            'c' => html! { <code translate="no">{ if is_binary(kind, content) { digits(content) } else { html(content) } }</code> },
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

/// The style sheet parts the digits for speech, and colours a label's by their distance from the right-hand end.
fn digits(content: &str) -> Html {
    let digit = |digit: char| {
        if digit == ' ' {
            html! { <i>{ " " }</i> }
        } else {
            html! { <b>{ digit.to_string() }</b> }
        }
    };
    plain(content, false).chars().map(digit).collect()
}

#[cfg(test)]
mod tests {
    use crate::text::Text;

    #[test]
    fn binary_digits_are_spoken_one_by_one_and_typed_whole() {
        assert_eq!(Text::label(5, 4).plain(), "0 1 0 1");
        assert_eq!(Text::code(&"01 1 00").plain(), "0 1, 1, 0 0");
        assert_eq!(Text::code(&"01 1 00").as_typed(), "01 1 00");
        assert_eq!(Text::code(&"102").plain(), "102");
    }
}

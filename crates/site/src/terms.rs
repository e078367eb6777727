//! Key terms, whose first use in each step can be opened to show what they mean.

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::markdown::{self, between};

struct Term {
    id: String,
    /// In lower case.
    forms: Vec<String>,
    /// Its definition, plain words and example, as markup that can stand in a sentence.
    meaning: String,
    is_met_in_step: bool,
}

pub struct Glossary(Vec<Term>);

impl Glossary {
    pub fn collect(events: &[Event]) -> Self {
        let mut terms = Vec::new();
        for (place, event) in events.iter().enumerate() {
            let Event::Html(line) = event else { continue };
            let Some((id, forms)) = between(line, "id=\"", "\"").zip(between(line, "data-words=\"", "\"")) else {
                continue;
            };
            let list = events[place..].iter().skip_while(|event| **event != Event::Start(Tag::DefinitionList));
            let inline =
                list.take_while(|event| **event != Event::End(TagEnd::DefinitionList)).filter_map(
                    |event| match event {
                        Event::Start(Tag::DefinitionListTitle) => Some(Event::InlineHtml("<span><b>".into())),
                        Event::End(TagEnd::DefinitionListTitle) => Some(Event::InlineHtml("</b> ".into())),
                        Event::End(TagEnd::DefinitionListDefinition) => Some(Event::InlineHtml("</span>".into())),
                        Event::Start(Tag::DefinitionList | Tag::DefinitionListDefinition | Tag::Paragraph)
                        | Event::End(TagEnd::Paragraph) => None,
                        other => Some(other.clone()),
                    },
                );
            let forms =
                forms.split(',').map(|form| form.trim().to_lowercase()).filter(|form| !form.is_empty()).collect();
            terms.push(Term { id: id.into(), forms, meaning: markdown::to_html(inline), is_met_in_step: false });
        }
        Self(terms)
    }

    pub fn begin_step(&mut self) {
        self.0.iter_mut().for_each(|term| term.is_met_in_step = false);
    }

    /// The same prose, with each term's first use in the step as a button.
    pub fn mark<'a>(&mut self, events: Vec<Event<'a>>) -> Vec<Event<'a>> {
        let (mut marked, mut barriers) = (Vec::new(), 0);
        for event in events {
            match &event {
                Event::Start(Tag::Heading { .. } | Tag::Link { .. } | Tag::TableHead | Tag::DefinitionListTitle) => {
                    barriers += 1
                }
                Event::End(TagEnd::Heading(_) | TagEnd::Link | TagEnd::TableHead | TagEnd::DefinitionListTitle) => {
                    barriers -= 1
                }
                Event::InlineHtml(html) if html.starts_with("<svg") => barriers += 1,
                Event::InlineHtml(html) if html.starts_with("</svg") => barriers -= 1,
                // A term needs no button inside its own definition.
                Event::Html(line) => self
                    .0
                    .iter_mut()
                    .for_each(|term| term.is_met_in_step |= between(line, "id=\"", "\"") == Some(&term.id)),
                Event::Text(text) if barriers == 0 => {
                    self.mark_text(text, &mut marked);
                    continue;
                }
                _ => {}
            }
            marked.push(event);
        }
        marked
    }

    fn mark_text(&mut self, mut text: &str, marked: &mut Vec<Event>) {
        while let Some((start, end, term)) = self.first_use(text) {
            let definition = format!(r#"</button><span class="definition" hidden>{}</span>"#, self.0[term].meaning);
            self.0[term].is_met_in_step = true;
            marked.extend([
                Event::Text(text[..start].to_owned().into()),
                Event::InlineHtml(r#"<button type="button" class="term-use" aria-expanded="false">"#.into()),
                Event::Text(text[start..end].to_owned().into()),
                Event::InlineHtml(definition.into()),
            ]);
            text = &text[end..];
        }
        marked.push(Event::Text(text.to_owned().into()));
    }

    /// Where the first whole form of a term not yet met begins and ends, and which term it is. The longest form wins.
    fn first_use(&self, text: &str) -> Option<(usize, usize, usize)> {
        let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '-';
        let mut starts =
            text.char_indices().map(|(start, _)| start).filter(|&start| !text[..start].ends_with(is_in_word));
        starts.find_map(|start| {
            let fits = |form: &&String| {
                let end = start + form.len();
                text.get(start..end).is_some_and(|words| words.to_lowercase() == **form)
                    && !text[end..].starts_with(is_in_word)
            };
            let unmet = self.0.iter().enumerate().filter(|(_, term)| !term.is_met_in_step);
            let uses = unmet.flat_map(|(place, term)| {
                term.forms.iter().filter(fits).map(move |form| (start, start + form.len(), place))
            });
            uses.max()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Glossary, markdown};

    #[test]
    fn only_the_first_whole_use_in_a_step_is_marked() {
        let term = "<div id=\"t\" data-words=\"bit, parity bit\">\n\nA\n: formal\n\nB\n: **plain**\n\n</div>";
        let mut glossary = Glossary::collect(&markdown::events(term).unwrap());
        let mut marked = |text| markdown::to_html(glossary.mark(markdown::events(text).unwrap()).into_iter());
        let html = marked("A habit, a [bit](#x), a Parity bit and a bit.");
        assert_eq!(html.matches("<button").count(), 1);
        assert!(
            html.contains(
                r#">Parity bit</button><span class="definition" hidden><span><b>A</b> formal</span><span><b>B</b> <strong>plain</strong></span></span> and a bit."#
            ),
            "{html}"
        );
        assert!(!marked("Another bit.").contains("<button"));
    }
}

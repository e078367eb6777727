//! Reads a page's Markdown into its model. docs/activities.md describes the marks.

use anyhow::{Context, Result, bail, ensure};
use one_coin::activity::Spec;
use one_coin::shell::{self, Page};
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use crate::markdown::{self, between};
use crate::model::{Activity, Article, Block, Chapter, Heading, Step};
use crate::prerender;
use crate::terms::Glossary;

pub fn read(page: &'static Page, source: &str) -> Result<Article> {
    let (tab, source) = source
        .trim_start()
        .strip_prefix("<tab>")
        .and_then(|rest| rest.split_once("</tab>"))
        .context("the page must begin with its <tab>")?;
    let (events, specs) = (markdown::events(source)?, (page.activities)());
    let has_steps = events
        .iter()
        .any(|event| matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H3, id: Some(_), .. })));
    let score = prerender::to_text(shell::first_tally(&specs));
    let article =
        Article { name: page.name, bundle: page.bundle, tab: tab.into(), has_steps, score, ..Article::default() };
    let mut reader = Reader { glossary: Glossary::collect(&events)?, article, specs: &specs, pending: Vec::new() };
    let mut events = events.into_iter();
    while let Some(event) = events.next() {
        reader.take(event, &mut events)?;
    }
    reader.end_prose()?;
    check(&reader.article, &specs)?;
    Ok(reader.article)
}

struct Reader<'a> {
    article: Article,
    specs: &'a [Spec],
    glossary: Glossary,
    /// The prose since the last mark.
    pending: Vec<Event<'a>>,
}

fn is_line(event: &Event, line: &str) -> bool {
    matches!(event, Event::Html(html) if html.trim() == line)
}

impl<'a> Reader<'a> {
    fn take(&mut self, event: Event<'a>, rest: &mut dyn Iterator<Item = Event<'a>>) -> Result<()> {
        let mut until = |line: &str| Vec::from_iter(rest.take_while(|event| !is_line(event, line)));
        let block = match &event {
            Event::Start(Tag::Heading { level, id, classes, .. })
                if *level < HeadingLevel::H3 || *level == HeadingLevel::H3 && self.article.has_steps =>
            {
                let text = markdown::to_html(rest.take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_)))));
                let is_further = classes.iter().any(|class| **class == *"further");
                return self.begin(*level, Heading { id: id.as_deref().unwrap_or_default().into(), text, is_further });
            }

            Event::Html(line) if line.starts_with("<activity ") => {
                Block::Activity(self.activity(line, markdown::to_html(until("</activity>").into_iter()))?)
            }
            _ if is_line(&event, "<stage>") => {
                self.end_prose()?;
                Block::Stage { html: markdown::to_html(self.glossary.mark(until("</stage>")).into_iter()) }
            }
            _ if is_line(&event, "<score>") => Block::Score,
            _ => {
                self.pending.push(event);
                return Ok(());
            }
        };
        self.end_prose()?;
        self.add(block)
    }

    fn begin(&mut self, level: HeadingLevel, mut heading: Heading) -> Result<()> {
        self.end_prose()?;
        self.glossary.begin_step();
        let name = self.article.name;
        if level == HeadingLevel::H1 {
            self.article.title = heading.text;
            return Ok(());
        }
        // The loader finds a fragment's page from the start of its id.
        ensure!(
            heading.id.starts_with(&format!("{name}-")),
            "the heading “{}” needs an id that begins {name}-",
            heading.text
        );
        if level == HeadingLevel::H2 {
            let steps = Vec::from_iter((!self.article.has_steps).then(Step::default));
            self.article.chapters.push(Chapter { heading, steps });
        } else {
            let chapter = self
                .article
                .chapters
                .last_mut()
                .with_context(|| format!("the step {} is in no chapter", heading.id))?;
            heading.is_further |= chapter.heading.is_further;
            chapter.steps.push(Step { heading, blocks: Vec::new() });
        }
        Ok(())
    }

    fn end_prose(&mut self) -> Result<()> {
        let html = markdown::to_html(self.glossary.mark(std::mem::take(&mut self.pending)).into_iter());
        if self.article.chapters.is_empty() {
            self.article.tagline += html.trim();
        } else if !html.trim().is_empty() {
            self.add(Block::Prose { html })?;
        }
        Ok(())
    }

    fn add(&mut self, block: Block) -> Result<()> {
        let chapter = self.article.chapters.last_mut().context("something stands before the first chapter")?;
        let step = chapter
            .steps
            .last_mut()
            .with_context(|| format!("something in {} stands before its first step", chapter.heading.id))?;
        step.blocks.push(block);
        Ok(())
    }

    fn activity(&self, line: &str, instructions: String) -> Result<Activity> {
        let id = between(line, "id=\"", "\"").context("an activity has no id")?;
        let title = between(line, "title=\"", "\"").with_context(|| format!("{id} has no title"))?.into();
        ensure!(!instructions.contains("<activity "), "the activity {id} is not closed");
        let spec =
            self.specs.iter().find(|spec| spec.id == id).with_context(|| format!("this page has no activity {id}"))?;
        let still = prerender::to_text(shell::first_view(spec));
        Ok(Activity { id: spec.id, title, instructions, still, points: spec.points, params: spec.params })
    }
}

fn check(article: &Article, specs: &[Spec]) -> Result<()> {
    ensure!(!article.title.is_empty(), "the page has no title");
    for spec in specs {
        match article.activities().filter(|(_, placed)| placed.id == spec.id).count() {
            0 => bail!("the activity {} is not placed", spec.id),
            1 => {}
            _ => bail!("the activity {} is placed twice", spec.id),
        }
    }
    for step in article.chapters.iter().flat_map(|chapter| &chapter.steps).filter(|_| article.has_steps) {
        let figures = step.blocks.iter().filter(|block| matches!(block, Block::Stage { .. } | Block::Activity(_)));
        ensure!(figures.count() <= 1, "the step {} has more than one activity or stage", step.heading.id);
    }
    Ok(())
}

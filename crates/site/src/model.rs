//! A page as plain data: what the Markdown becomes, and what the templates draw.

use serde::Serialize;

/// Every `String` but a name or an id is HTML.
#[derive(Default, Serialize)]
pub struct Article {
    pub name: &'static str,
    pub bundle: &'static str,
    /// The short name. A page with none has no tab.
    pub tab: String,
    pub title: String,
    pub tagline: String,
    /// Whether it is shown one step at a time. Otherwise each chapter is one step with no heading.
    pub has_steps: bool,
    pub chapters: Vec<Chapter>,
    /// The still of the lesson's score.
    pub score: String,
}

#[derive(Serialize)]
pub struct Chapter {
    pub heading: Heading,
    pub steps: Vec<Step>,
}

#[derive(Clone, Default, Serialize)]
pub struct Heading {
    pub id: String,
    pub text: String,
    /// Whether it lies off the lesson's core path.
    pub is_further: bool,
}

#[derive(Default, Serialize)]
pub struct Step {
    pub heading: Heading,
    pub blocks: Vec<Block>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Block {
    Prose {
        html: String,
    },
    /// A figure that is no activity.
    Stage {
        html: String,
    },
    Activity(Activity),
    Score,
}

#[derive(Serialize)]
pub struct Activity {
    pub id: &'static str,
    pub title: String,
    pub instructions: String,
    /// Its first view.
    pub still: String,
    pub points: u8,
    pub params: &'static [&'static str],
}

impl Article {
    /// Each activity, with the chapter that it is in.
    pub fn activities(&self) -> impl Iterator<Item = (&Chapter, &Activity)> {
        self.chapters.iter().flat_map(|chapter| {
            let blocks = chapter.steps.iter().flat_map(|step| &step.blocks);
            blocks.filter_map(
                move |block| if let Block::Activity(activity) = block { Some((chapter, activity)) } else { None },
            )
        })
    }
}

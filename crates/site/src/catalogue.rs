//! The pages' activities with their titles, for the bundles that link no lesson.

use html_escape::decode_html_entities;
use one_coin::catalogue::{Catalogue, Item, Listing};
use one_coin::classroom::usual_columns;

use crate::model::{Article, Block, Chapter, Step};

fn plain(html: &str) -> String {
    let words = String::from_iter(html.split('<').map(|piece| piece.split_once('>').map_or(piece, |halves| halves.1)));
    decode_html_entities(&words).into_owned()
}

/// A step's activities, or else the step itself. The finish belongs to its lesson alone.
fn items(chapter: &Chapter, step: &Step) -> Vec<Item> {
    let reading = Item {
        id: step.heading.id.clone(),
        title: plain(&step.heading.text),
        section: plain(&chapter.heading.text),
        points: 0,
        params: Vec::new(),
        is_activity: false,
        is_further: step.heading.is_further,
        columns: Vec::new(),
    };
    let activity = |block: &Block| {
        let Block::Activity(activity) = block else { return None };
        Some(Item {
            id: activity.id.into(),
            title: plain(&activity.title),
            points: activity.points,
            params: activity.params.iter().map(ToString::to_string).collect(),
            is_activity: true,
            columns: usual_columns(activity.id, activity.points),
            ..reading.clone()
        })
    };
    let activities = Vec::from_iter(step.blocks.iter().filter_map(activity));
    let is_finish = step.blocks.iter().any(|block| matches!(block, Block::Score));
    if activities.is_empty() && !is_finish { vec![reading] } else { activities }
}

pub fn of(articles: &[Article]) -> Catalogue {
    let listing = |article: &Article| {
        let steps =
            article.chapters.iter().flat_map(|chapter| chapter.steps.iter().flat_map(|step| items(chapter, step)));
        let steps = Vec::from_iter(steps);
        Listing {
            name: article.name.into(),
            tab: plain(&article.tab),
            title: plain(&article.title),
            activities: steps.iter().filter(|item| item.is_activity).cloned().collect(),
            steps: steps.into_iter().map(|item| Item { columns: Vec::new(), ..item }).collect(),
        }
    };
    Catalogue(articles.iter().map(listing).collect())
}

//! The pages' activities with their titles, for the bundles that link no lesson.

use html_escape::decode_html_entities;
use one_coin::catalogue::{Catalogue, Item, Listing};

use crate::model::{Activity, Article, Chapter};

pub fn of(articles: &[Article]) -> Catalogue {
    let plain = |html: &str| decode_html_entities(html).into_owned();
    let item = |(chapter, activity): (&Chapter, &Activity)| Item {
        id: activity.id.into(),
        title: plain(&activity.title),
        section: plain(&chapter.heading.text),
        points: activity.points,
        has_params: activity.has_params,
    };
    let listing = |article: &Article| Listing {
        name: article.name.into(),
        tab: plain(&article.tab),
        title: plain(&article.title),
        activities: article.activities().map(item).collect(),
    };
    Catalogue(articles.iter().map(listing).collect())
}

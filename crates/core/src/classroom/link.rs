//! An assignment as the query of a link.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use super::assignment::{Assignment, MAX_OF_ONE_STEP, MAX_PROBLEMS, MAX_TITLE_CHARS, Mode, Step, exercise_numbered};
use super::name::tidy_name;
use crate::grammar::parameter;

const VERSION: u32 = 1;

/// Gives the parameters of the activity or step with this id, or `None` if there is no such id.
pub type ParamsOf<'a> = &'a dyn Fn(&str) -> Option<Vec<String>>;

/// What was wrong with a link. The rest of it is used.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkFault {
    /// Nothing has this id, so it is left out.
    UnknownStep(String),
    /// This would be the same for everyone, so a quiz leaves it out.
    NotGenerated(String),
    /// A parameter's name and its value, in place of which the usual one is used.
    BadValue(String, String),
    /// The steps from here on would pass a limit, and are left out.
    TooLarge(String),
    /// The title is cut short.
    LongTitle,
    /// A later release made it, so nothing is read.
    Newer,
}

struct Reader {
    pairs: Vec<(String, String)>,
    faults: Vec<LinkFault>,
}

impl Reader {
    fn text(&self, name: &str) -> Option<&str> {
        self.pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1.trim())
    }

    fn value<T>(&mut self, name: &str, read: &dyn Fn(&str) -> Option<T>) -> Option<T> {
        let text = self.text(name).filter(|text| !text.is_empty())?.to_string();
        read(&text.to_lowercase()).or_else(|| {
            self.faults.push(LinkFault::BadValue(name.into(), text));
            None
        })
    }

    /// Each of a step's parameters begins with `prefix`.
    fn step(&mut self, id: &str, prefix: &str, params: &[String]) -> Step {
        let named = |name: &str| format!("{prefix}{name}");
        let mut step = Step::new(id);
        if let Some(exercise) = exercise_numbered(step.id).filter(|exercise| exercise.can_be_generated()) {
            let (topics, levels) = (exercise.supply().topics(), exercise.supply().levels());
            let topic = |text: &str| topics.iter().position(|&topic| topic == text).map(|place| place as u8);
            let up_to = |most: u8| move |text: &str| (1..=most).find(|&number| parameter(text) == Some(number.into()));
            // A round's own link calls its topic the code.
            step.topic = self.value(&named("topic"), &topic).or_else(|| self.value(&named("code"), &topic));
            step.level = self.value(&named("level"), &up_to(levels)).map(|level| level - 1);
            step.count = self.value(&named("count"), &up_to(MAX_OF_ONE_STEP));
        }
        let given = |name: &String| Some((name.clone(), self.text(&named(name))?.into()));
        step.preset = params.iter().filter(|&name| name != "code").filter_map(given).collect();
        step
    }
}

impl Assignment {
    /// Reads a link, or just its query.
    pub fn from_link(link: &str, params_of: ParamsOf) -> (Self, Vec<LinkFault>) {
        let query = link.split_once('?').map_or(link, |halves| halves.1).split('#').next().unwrap_or_default();
        // Mail and course sites leave `&amp;` in a link.
        let pairs = form_urlencoded::parse(query.trim().replace("&amp;", "&").as_bytes()).into_owned().collect();
        let mut reader = Reader { pairs, faults: Vec::new() };
        if reader.value("v", &parameter).is_some_and(|version| version > VERSION) {
            return (Self::default(), vec![LinkFault::Newer]);
        }
        let among = |words: [&'static str; 2]| move |text: &str| words.contains(&text).then(|| text == words[1]);
        let mode = match (
            reader.value("mode", &among(["homework", "quiz"])),
            reader.value("marks", &among(["shown", "hidden"])),
        ) {
            (Some(true), Some(true)) => Mode::QuizWithoutMarks,
            (Some(true), _) => Mode::Quiz,
            _ => Mode::Homework,
        };
        let title = tidy_name(reader.text("title").unwrap_or_default());
        reader.faults.extend((title.chars().count() > MAX_TITLE_CHARS).then_some(LinkFault::LongTitle));
        let title = tidy_name(&String::from_iter(title.chars().take(MAX_TITLE_CHARS)));
        let mut assignment =
            Self { title, mode, seed: reader.value("seed", &parameter).unwrap_or(0), steps: Vec::new() };

        let ids = reader.text("activity").unwrap_or_default().to_lowercase();
        let ids = Vec::from_iter(ids.split([',', ';', ' ']).filter(|id| !id.is_empty()));
        for (&id, number) in ids.iter().zip(1..) {
            if number > MAX_PROBLEMS {
                reader.faults.push(LinkFault::TooLarge(id.into()));
                break;
            }
            let Some(params) = params_of(id) else {
                reader.faults.push(LinkFault::UnknownStep(id.into()));
                continue;
            };
            let is_bare = ids.len() == 1 && !reader.pairs.iter().any(|pair| pair.0.starts_with("1."));
            let prefix = if is_bare { String::new() } else { format!("{number}.") };
            let step = reader.step(id, &prefix, if assignment.is_quiz() { &[] } else { &params });
            if assignment.is_quiz() && !step.can_be_generated() {
                reader.faults.push(LinkFault::NotGenerated(id.into()));
            } else if !assignment.has_already(&step) {
                assignment.steps.push(step);
            }
            if !assignment.is_within_limits() {
                assignment.steps.pop();
                reader.faults.push(LinkFault::TooLarge(id.into()));
                break;
            }
        }
        (assignment, reader.faults)
    }

    /// The query, from its `?` on. `id_of` gives the id that has a number.
    pub fn link(&self, id_of: &dyn Fn(u32) -> String) -> String {
        let ids = Vec::from_iter(self.steps.iter().map(|step| id_of(step.id)));
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.append_pair("title", &self.title);
        query.extend_pairs(self.is_quiz().then_some(("mode", "quiz")));
        query.extend_pairs((self.mode == Mode::QuizWithoutMarks).then_some(("marks", "hidden")));
        query.extend_pairs((self.seed > 0).then(|| ("seed", self.seed.to_string())));
        for (step, number) in self.steps.iter().zip(1..) {
            let topics = exercise_numbered(step.id).map_or(&[][..], |exercise| exercise.supply().topics());
            let topic = step.topic.and_then(|topic| topics.get(usize::from(topic))).map(ToString::to_string);
            let level = step.level.map(|level| (u32::from(level) + 1).to_string());
            let dials = [("topic", topic), ("level", level), ("count", step.count.map(|count| count.to_string()))];
            let dials = dials.into_iter().filter_map(|(name, value)| Some((name.to_string(), value?)));
            query.extend_pairs(
                dials.chain(step.preset.clone()).map(|(name, value)| (format!("{number}.{name}"), value)),
            );
        }
        format!("?activity={}&{}&v={VERSION}", ids.join(","), query.finish())
    }
}

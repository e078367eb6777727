//! One part in words. Its own labels, under `ID.KEY`, take the place of its task's usual words.

use std::rc::Rc;

use one_coin_core::answer::Marked;
use one_coin_core::exercise::{Answer, Ask, OTHER_SLIP, Part, Point, Unread};

use super::wording::{Input, Worded, Wording};
use crate::activity::Setting;
use crate::text::{Argument, Text, has_label, label, lexicon};

/// The outcome of a check, in the lesson's words.
pub enum Verdict {
    /// It costs no try.
    Unreadable(Text),
    Wrong(Text),
    Correct(Text),
}

pub struct Asked {
    pub number: u8,
    pub point: Point,
    pub task: Rc<dyn Worded>,
    pub wording: Wording,
    own: OwnWords,
}

struct OwnWords {
    prefix: String,
    facts: Vec<(&'static str, String)>,
}

impl OwnWords {
    fn get(&self, name: &str) -> Option<Text> {
        let key = format!("{}.{name}", self.prefix);
        let facts: Vec<(&str, &dyn Argument)> = self.facts.iter().map(|(name, value)| (*name, value as _)).collect();
        has_label(&key).then(|| label(&key, &facts))
    }

    fn reword(&self, usual: Wording) -> Wording {
        let hints: Vec<Text> = ["hint", "hint-2", "hint-3"].into_iter().map_while(|name| self.get(name)).collect();
        Wording {
            prompt: self.get("prompt").unwrap_or(usual.prompt),
            hints: if hints.is_empty() { usual.hints } else { hints },
            solution: self.get("solution").unwrap_or(usual.solution).then(self.get("conclusion").unwrap_or_default()),
            ..usual
        }
    }
}

impl Asked {
    pub fn new<T: Worded + Clone>(id: &str, part: &Part<T>) -> Self {
        let own = OwnWords { prefix: format!("{id}.{}", part.key), facts: part.facts.clone() };
        let (task, options): (Rc<dyn Worded>, &[&str]) = match &part.ask {
            Ask::Count(count) => (Rc::new(count.clone()), &[]),
            Ask::Choice(choice) => (Rc::new(choice.clone()), choice.options),
            Ask::Own(task) => (Rc::new(task.clone()), &[]),
        };
        Self { number: part.number, point: part.point, wording: Wording::default(), task, own }.worded(options)
    }

    fn worded(mut self, options: &[&str]) -> Self {
        self.wording = self.own.reword(self.task.wording());
        if !options.is_empty() {
            let option =
                |(name, place)| (self.own.get(&format!("option.{name}")).unwrap_or_default(), Answer::Choice(place));
            self.wording.input = Input::Options(options.iter().zip(0..).map(option).collect());
        }
        self
    }

    /// The text of an option's field is the option's place.
    pub fn read(&self, text: &str, setting: Setting) -> Result<Answer, Unread> {
        let Input::Options(options) = &self.wording.input else {
            return if setting == Setting::Quiz {
                self.task.read_in_quiz(text, lexicon())
            } else {
                self.task.read(text, lexicon())
            };
        };
        let chosen = text.parse().ok().and_then(|place: usize| options.get(place));
        chosen.map(|option| option.1.clone()).ok_or(Unread::Unclear(one_coin_core::grammar::Unclear::Empty))
    }

    /// The text of a field that holds `answer`.
    pub fn text_of(&self, answer: &Answer) -> String {
        match &self.wording.input {
            Input::Options(options) => options.iter().take_while(|option| option.1 != *answer).count().to_string(),
            _ => self.task.written(answer).as_typed(),
        }
    }

    /// An answer as a person would say it.
    pub fn spoken(&self, answer: &Answer) -> Text {
        let Input::Options(options) = &self.wording.input else { return self.task.written(answer) };
        options.iter().find(|option| option.1 == *answer).map(|option| option.0.without_full_stop()).unwrap_or_default()
    }

    /// `misses` counts the wrong answers before this one.
    pub fn verdict(&self, read: Result<Answer, Unread>, text: &str, misses: u8) -> Verdict {
        let answer = match (read, &self.wording.input) {
            (Ok(answer), _) => answer,
            (Err(_), Input::Options(_)) => return Verdict::Unreadable(t!("answer.expect-choice")),
            (Err(cause), _) => return Verdict::Unreadable(self.task.refusal(&cause, text)),
        };
        let Marked::Mistake(slip) = self.task.mark(&answer) else {
            return Verdict::Correct(self.wording.praise.as_ref().unwrap_or(&self.wording.solution).clone());
        };
        let own = [slip, OTHER_SLIP].into_iter().find_map(|slip| self.own.get(&format!("slip.{slip}")));
        Verdict::Wrong(own.unwrap_or_else(|| self.task.explain(&answer, misses)))
    }

    /// The right answer, and how to reach it.
    pub fn solution(&self) -> Text {
        let answer = self.spoken(&self.task.solution());
        let verdict = match &self.wording.input {
            Input::Options(_) => t!("question.choice-is", choice = answer),
            _ => t!("question.answer-is", answer),
        };
        verdict.then(self.wording.solution.clone())
    }
}

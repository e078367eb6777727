//! How a kind of task is put into words.

use one_coin_core::answer::MAX_CHARS;
use one_coin_core::exercise::{Answer, Choice, Count, Task, Unread};
use one_coin_core::grammar::Unclear;
use yew::Html;

use crate::text::{Text, lexicon};

#[derive(Clone, Default)]
pub enum Input {
    /// A line of text, with a phone's number pad.
    #[default]
    Digits,
    /// A line of text, with a phone's letters.
    Letters,
    /// Radio buttons, each with the answer that it gives.
    Options(Vec<(Text, Answer)>),
}

#[derive(Default)]
pub struct Wording {
    pub prompt: Text,
    pub input: Input,
    /// Each says more than the last.
    pub hints: Vec<Text>,
    /// The working in words. It follows "The answer is …".
    pub solution: Text,
    /// What follows "Correct", where the solution would give away another part.
    pub praise: Option<Text>,
    /// The working as a figure, if one helps.
    pub working: Html,
}

impl Wording {
    pub fn new(prompt: Text, hints: Vec<Text>, solution: Text) -> Self {
        Self { prompt, hints, solution, ..Self::default() }
    }
}

/// The usual words for a kind of task. A part's own labels take their place. The defaults suit a whole number.
pub trait Worded: Task + 'static {
    fn wording(&self) -> Wording {
        Wording::default()
    }

    /// Why an answer is wrong. With no earlier `misses`, it must not give the right one away.
    fn explain(&self, _wrong: &Answer, _misses: u8) -> Text {
        Text::default()
    }

    /// An answer as text that reads back as itself.
    fn written(&self, answer: &Answer) -> Text {
        if let Answer::Number(number) = answer { Text::of(number) } else { Text::default() }
    }

    /// Tells the learner how an answer was understood.
    fn read_as(&self, answer: &Answer) -> Text {
        t!("answer.read-as", answer = self.written(answer))
    }

    /// How text reads, as it is typed.
    fn reading(&self, text: &str) -> Option<Text> {
        self.read(text, lexicon()).ok().map(|answer| self.read_as(&answer))
    }

    /// Why text is no answer, and what to type.
    fn refusal(&self, cause: &Unread, _text: &str) -> Text {
        unclear(cause).then(t!("answer.expect-count"))
    }

    /// The answers that text with two readings may mean, each with the words on its button.
    fn meanings(&self, _text: &str) -> Vec<(Text, Answer)> {
        Vec::new()
    }
}

impl Worded for Count {}

impl Worded for Choice {}

/// Why text could not be read. Follow it with what is expected.
pub fn unclear(cause: &Unread) -> Text {
    let cause = match cause {
        Unread::Unclear(cause) => cause,
        Unread::Working => return t!("answer.working"),
        _ => return Text::default(),
    };
    match cause {
        Unclear::Empty => t!("answer.empty"),
        Unclear::TooLong => t!("answer.too-long", limit = MAX_CHARS),
        Unclear::Negative => t!("answer.negative"),
        Unclear::TooLarge => t!("answer.too-large"),
        Unclear::Fraction => t!("answer.fraction"),
        Unclear::NotBinary => t!("answer.not-binary"),
        Unclear::NotDecimal => t!("answer.not-decimal"),
        Unclear::Negated => t!("answer.negated"),
        Unclear::TwoMeanings => t!("answer.two-meanings"),
        Unclear::UnknownWord(word) => t!("answer.unknown-word", word),
        Unclear::OtherUnit(word) => t!("answer.other-unit", word),
        Unclear::Length(count) => t!("answer.length", count),
        Unclear::OffTheGrid => t!("answer.no-such-place"),
        _ => t!("answer.malformed"),
    }
}

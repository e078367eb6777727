//! What a link tells the pupil besides the steps. None of it goes into a code.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::feedback::Slip;
use super::name::name_key;
use super::seal::Lock;

/// The longest note, in characters.
pub const MAX_NOTE_CHARS: usize = 500;
const MAX_ADDRESS_BYTES: usize = 1000;

/// What a teacher types into a form's boxes before copying its pre-filled link, in any of the site's languages.
const CODE_WORDS: [&str; 2] = ["code", "codigo"];
const NAME_WORDS: [&str; 2] = ["name", "nombre"];

/// The parts of a link that a teacher can change with no harm to anyone's work, and its lock.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notice {
    /// The teacher's words.
    pub note: String,
    /// The last day, as `2031-01-31`, or empty.
    pub due: String,
    /// Where the code goes.
    pub destination: Option<Destination>,
    /// In a quiz with hidden marks, it seals the code.
    pub lock: Option<Lock>,
    /// Whom feedback is for.
    pub learner: String,
    /// The problem that feedback goes back to.
    pub slip: Option<Slip>,
}

/// An `https:` or a `mailto:` address. No other kind can be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destination(String);

/// Whether `text` is a day of the calendar, as `2031-01-31`.
pub fn is_date(text: &str) -> bool {
    let number = |piece: &str, digits| {
        piece.parse::<u32>().ok().filter(|_| piece.len() == digits && piece.bytes().all(|byte| byte.is_ascii_digit()))
    };
    let [year, month, day] = Vec::from_iter(text.split('-'))[..] else { return false };
    let (Some(year), Some(month @ 1..=12), Some(day)) = (number(year, 4), number(month, 2), number(day, 2)) else {
        return false;
    };
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    (1..=if month == 2 { 28 + u32::from(is_leap) } else { 30 + (month + month / 8) % 2 }).contains(&day)
}

fn is_host(text: &str) -> bool {
    let is_label =
        |label: &str| !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    text.contains('.') && text.split('.').all(is_label)
}

/// Whether `text` is one e-mail address, and nothing more.
pub fn is_mail_address(text: &str) -> bool {
    let is_plain = |letter: char| letter.is_alphanumeric() || ".-_+'".contains(letter);
    text.split_once('@').is_some_and(|(user, host)| !user.is_empty() && user.chars().all(is_plain) && is_host(host))
}

fn escaped(text: &str) -> String {
    String::from_iter(form_urlencoded::byte_serialize(text.as_bytes())).replace('+', "%20")
}

impl Destination {
    /// Reads a web address that begins with `https://`, or an e-mail address.
    pub fn read(text: &str) -> Option<Self> {
        let text = Some(text.trim()).filter(|text| text.len() <= MAX_ADDRESS_BYTES)?;
        let after =
            |scheme: &str| text.get(..scheme.len())?.eq_ignore_ascii_case(scheme).then(|| &text[scheme.len()..]);
        if let Some(rest) = after("https://") {
            let form = Self(format!("https://{rest}"));
            let (host, port) = form.place().split_once(':').unwrap_or((form.place(), "443"));
            let is_sound = is_host(host) && port.parse::<u16>().is_ok();
            return (is_sound && !rest.contains(|letter: char| letter.is_whitespace() || letter.is_control()))
                .then_some(form);
        }
        let address = after("mailto:").unwrap_or(text);
        is_mail_address(address).then(|| Self(format!("mailto:{address}")))
    }

    /// The address in full.
    pub fn text(&self) -> &str {
        &self.0
    }

    /// Whether it opens a message, and not a page.
    pub fn is_mail(&self) -> bool {
        self.0.starts_with("mailto:")
    }

    /// Where it leads: the form's host, or the e-mail address.
    pub fn place(&self) -> &str {
        let host = || self.0["https://".len()..].split(['/', '?', '#']).next().unwrap_or_default();
        self.0.strip_prefix("mailto:").unwrap_or_else(host)
    }

    /// Whether [`filled`](Self::filled) has a place for the code.
    pub fn takes_code(&self) -> bool {
        self.filled("", "", "1") != self.filled("", "", "2")
    }

    /// The address with a pupil's hand-in in it. `subject` is for a message.
    pub fn filled(&self, subject: &str, name: &str, code: &str) -> String {
        if self.is_mail() {
            return format!("{}?subject={}&body={}", self.0, escaped(subject), escaped(code));
        }
        let (address, fragment) = self.0.split_at(self.0.find('#').unwrap_or(self.0.len()));
        let Some((page, query)) = address.split_once('?') else { return self.0.clone() };
        let word = |pair: &str| form_urlencoded::parse(pair.as_bytes()).next().map(|pair| name_key(&pair.1));
        let is_among = |pair: &str, words: [&str; 2]| word(pair).is_some_and(|word| words.contains(&word.as_str()));
        // A Google form with just one box filled in needs no particular word in it.
        let boxes = Vec::from_iter(query.split('&').filter(|pair| pair.starts_with("entry.")));
        let fill = |pair: &str| {
            let field = pair.split('=').next().unwrap_or_default();
            match () {
                () if is_among(pair, NAME_WORDS) => format!("{field}={}", escaped(name)),
                () if is_among(pair, CODE_WORDS) || boxes == [pair] => format!("{field}={}", escaped(code)),
                () => pair.into(),
            }
        };
        format!("{page}?{}{fragment}", Vec::from_iter(query.split('&').map(fill)).join("&"))
    }
}

//! Who is who: which pupil each hand-in is from, and what only the teacher can say.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use serde::{Deserialize, Serialize};

use super::class_list::{ClassList, Heading, Origin, Pupil};
use super::name::Words;
use crate::classroom::ordering::{gather, sorted};

const MAX_SUGGESTIONS: usize = 4;

/// All the evidence of whom a hand-in is from.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Claim {
    /// As the pupil typed it.
    pub name: String,
    /// 0 if the code doesn't say.
    pub device: u32,
    /// The name that a form or a course site gives, or empty.
    pub sender: String,
    /// The e-mail address or the Canvas id that it gives, in small letters, or empty.
    pub address: String,
}

/// A teacher's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// Whom it is about.
    pub claim: Claim,
    /// A [`Person`]'s key. One that nobody has gives the claim a line of its own.
    pub person: String,
}

/// A line of the markbook.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    /// Stays the same when the list is reordered or added to.
    pub key: String,
    /// In the list's spelling, if they are on it.
    pub name: String,
}

/// Why the teacher is asked about a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// It fits several pupils, or shares one with a name that it doesn't fit. It has a line of its own for now.
    Several,
    /// It fits nobody on the list, and has a line of its own for now.
    Unlisted,
    /// The list has this name twice, with nothing to tell the rows apart. They are dealt out by device for now.
    Twins,
    /// The sender is one pupil, and the typed name another's. It goes to the sender for now.
    Crossed,
    /// One name handed in the same work from two devices, and no list says who there is. They are one for now.
    TwoDevices,
}

/// Where a claim went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Placing {
    /// A place in [`Register::people`].
    pub person: usize,
    /// Present until the teacher has answered.
    pub doubt: Option<Doubt>,
    /// The likeliest answers, as places in [`Register::people`].
    pub suggestions: Vec<usize>,
}

/// The class list's pupils in order, then everyone else who handed in.
#[derive(Clone, Debug, Default)]
pub struct Register {
    /// The first [`listed`](Self::listed) are the list's.
    pub people: Vec<Person>,
    /// How many pupils the list has.
    pub listed: usize,
    /// For each claim.
    pub placings: Vec<Placing>,
}

/// How well a claim fits a class list, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// Not at all.
    None,
    /// One of the names is short for the other.
    Loose,
    /// The same words.
    Name,
    /// The same address, or the teacher has said so.
    Sure,
}

/// A class list and the teacher's answers, ready for looking claims up.
pub struct Index<'a> {
    pupils: &'a [Pupil],
    words: Vec<Words>,
    keys: Vec<String>,
    by_spelling: BTreeMap<String, Vec<usize>>,
    by_address: BTreeMap<String, Vec<usize>>,
    answers: BTreeMap<String, &'a str>,
}

impl Claim {
    /// What an answer is remembered by, the surest first. It also holds for the pupil's later hand-ins.
    fn handles(&self) -> Vec<String> {
        let (name, sender) = (Words::of(&self.name).sorted(), Words::of(&self.sender).sorted());
        let mut handles = vec![format!("{name}\n{}\n{sender}\n{}", self.device, self.address)];
        handles.extend((!self.address.is_empty()).then(|| format!("{name}\n\n{}", self.address)));
        let is_own_name = sender.is_empty() || Words::of(&self.sender).fits(&Words::of(&self.name));
        handles.extend((self.device > 0 && is_own_name).then(|| format!("{name}\n{}", self.device)));
        handles
    }

    /// The key of a line that is this claim's alone.
    pub fn own_key(&self) -> String {
        format!("{}#{}{}", Words::of(&self.name).sorted(), self.device, self.address)
    }

    fn best_name(&self) -> &str {
        let (sent, typed) = (Words::of(&self.sender), Words::of(&self.name));
        // Canvas runs a name together.
        let is_run_together = !self.sender.contains(' ') && typed.spellings().contains(&sent.sorted());
        if sent.is_empty() || is_run_together { &self.name } else { &self.sender }
    }
}

impl<'a> Index<'a> {
    /// Of two answers about one claim, the later holds.
    pub fn new(list: &'a ClassList, pairings: &'a [Pairing]) -> Self {
        let words = Vec::from_iter(list.pupils.iter().map(|pupil| Words::of(&pupil.name)));
        let (mut by_spelling, mut by_address) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        let id = list.header.iter().position(|cell| Heading::of(cell) == Some(Heading::Id));
        for (row, pupil) in list.pupils.iter().enumerate() {
            for spelling in gather::<_, BTreeSet<_>>(words[row].spellings()) {
                by_spelling.entry(spelling).or_default().push(row);
            }
            let id = id.filter(|_| list.origin == Origin::Canvas).map(|column| &pupil.cells[column]);
            for address in id.into_iter().chain([&pupil.address]).filter(|address| !address.is_empty()) {
                by_address.entry(address.clone()).or_default().push(row);
            }
        }
        let key = |(row, pupil): (usize, &Pupil)| {
            let name = words[row].sorted();
            let namesakes = &by_spelling[&name];
            let alike =
                namesakes.iter().filter(|&&other| other < row && list.pupils[other].cells == pupil.cells).count();
            // A place among namesakes would pass one's marks to the other when the list is sorted.
            if namesakes.len() == 1 { name } else { format!("{name}/{}/{alike}", pupil.cells.join("/")) }
        };
        let keys = list.pupils.iter().enumerate().map(key).collect();
        let answers = pairings.iter().flat_map(|Pairing { claim, person }| {
            claim.handles().into_iter().map(move |handle| (handle, person.as_str()))
        });
        Self { pupils: &list.pupils, keys, by_spelling, by_address, answers: gather(answers), words }
    }

    fn answer(&self, claim: &Claim) -> Option<&'a str> {
        let handles = if self.answers.is_empty() { Vec::new() } else { claim.handles() };
        handles.iter().find_map(|handle| self.answers.get(handle)).copied()
    }

    fn rows_named(&self, name: &str) -> (Fit, Vec<usize>) {
        let words = if self.pupils.is_empty() { Words::default() } else { Words::of(name) };
        let spellings = if words.is_empty() { Vec::new() } else { words.spellings() };
        let same: BTreeSet<_> =
            gather(spellings.iter().filter_map(|spelling| self.by_spelling.get(spelling)).flatten());
        if !same.is_empty() {
            return (Fit::Name, same.into_iter().copied().collect());
        }
        let rows = Vec::from_iter((0..self.words.len()).filter(|&row| words.fits(&self.words[row])));
        (if rows.is_empty() { Fit::None } else { Fit::Loose }, rows)
    }

    /// The rows that the best evidence points to.
    fn rows(&self, claim: &Claim) -> (Fit, Vec<usize>) {
        if let Some(rows) = self.by_address.get(&claim.address) {
            return (Fit::Sure, rows.clone());
        }
        let (sent, typed) = (self.rows_named(&claim.sender), self.rows_named(&claim.name));
        let both = Vec::from_iter(sent.1.iter().copied().filter(|row| typed.1.contains(row)));
        match sent.0 {
            Fit::None => typed,
            fit if both.is_empty() => (fit, sent.1),
            fit => (fit.max(typed.0), both),
        }
    }

    /// How well a claim fits this class.
    pub fn fit(&self, claim: &Claim) -> Fit {
        let is_paired = self.answer(claim).is_some_and(|key| self.keys.iter().any(|known| known == key));
        if is_paired { Fit::Sure } else { self.rows(claim).0 }
    }

    /// Places each claim. With it come the fingerprints of the assignments that it was made on.
    pub fn register(&self, claims: &[(Claim, BTreeSet<u32>)]) -> Register {
        let person = |(pupil, key): (&Pupil, &String)| Person { key: key.clone(), name: pupil.name.clone() };
        let people = Vec::from_iter(self.pupils.iter().zip(&self.keys).map(person));
        let mut draft = Draft {
            index: self,
            claims,
            by_key: gather(self.keys.iter().cloned().zip(0..)),
            addresses: BTreeMap::new(),
            placings: vec![None; claims.len()],
            people,
        };
        let fits = Vec::from_iter(claims.iter().map(|(claim, _)| self.rows(claim)));
        draft.place_the_clear(&fits);
        draft.place_among_several(&fits);
        draft.place_the_unlisted();
        let Draft { people, placings, .. } = draft;
        Register { people, listed: self.pupils.len(), placings: placings.into_iter().flatten().collect() }
    }
}

struct Draft<'a> {
    index: &'a Index<'a>,
    claims: &'a [(Claim, BTreeSet<u32>)],
    people: Vec<Person>,
    /// People by their keys, and those off the list also by their spellings and addresses.
    by_key: BTreeMap<String, usize>,
    addresses: BTreeMap<usize, &'a str>,
    placings: Vec<Option<Placing>>,
}

impl Draft<'_> {
    fn person(&mut self, key: String, name: &str) -> usize {
        *self.by_key.entry(key.clone()).or_insert_with(|| {
            self.people.push(Person { key, name: name.into() });
            self.people.len() - 1
        })
    }

    fn set_aside(&mut self, place: usize, suggestions: Vec<usize>) {
        let claim = &self.claims[place].0;
        let person = self.person(claim.own_key(), claim.best_name());
        self.placings[place] = Some(Placing { person, doubt: Some(Doubt::Several), suggestions });
    }

    fn place_the_clear(&mut self, fits: &[(Fit, Vec<usize>)]) {
        let mut names = BTreeMap::<usize, Vec<(usize, Words)>>::new();
        for (place, ((claim, _), (_, rows))) in self.claims.iter().zip(fits).enumerate() {
            // An answer whose pupil has left the list, or gained a namesake on it, is asked for again.
            let holds =
                |key: &&str| self.by_key.contains_key(*key) || key.contains('#') || self.index.pupils.is_empty();
            if let Some(key) = self.index.answer(claim).filter(holds) {
                let person = self.person(key.into(), claim.best_name());
                self.placings[place] = Some(Placing { person, ..Placing::default() });
            } else if let [person] = rows[..] {
                let (fit, typed) = self.index.rows_named(&claim.name);
                let is_crossed = fit == Fit::Name && !typed.contains(&person);
                let suggestions = if is_crossed { [vec![person], typed].concat() } else { Vec::new() };
                self.placings[place] =
                    Some(Placing { person, doubt: is_crossed.then_some(Doubt::Crossed), suggestions });
                names.entry(person).or_default().push((place, Words::of(claim.best_name())));
            }
        }
        // Sam Lee and Sam Ortiz can't both be the list's Sam.
        for (&row, names) in &names {
            let listed = &self.index.words[row];
            let longer = || names.iter().filter(|name| fits[name.0].0 == Fit::Loose && listed.shortens(&name.1));
            for (place, name) in longer() {
                if longer().any(|other| !other.1.fits(name)) {
                    self.set_aside(*place, vec![row]);
                }
            }
        }
    }

    fn place_among_several(&mut self, fits: &[(Fit, Vec<usize>)]) {
        let mut users = BTreeMap::<u32, BTreeSet<usize>>::new();
        for ((claim, _), placing) in self.claims.iter().zip(&self.placings).filter(|known| known.0.0.device > 0) {
            users.entry(claim.device).or_default().extend(placing.as_ref().map(|placing| placing.person));
        }
        let mut dealt = BTreeMap::<&[usize], Vec<u32>>::new();
        for (place, (_, rows)) in fits.iter().enumerate().filter(|fit| fit.1.1.len() > 1) {
            if self.placings[place].is_some() {
                continue;
            }
            let device = self.claims[place].0.device;
            let owner = users.get(&device).filter(|users| users.len() == 1).and_then(BTreeSet::first);
            if let Some(&person) = owner.filter(|owner| rows.contains(owner)) {
                self.placings[place] = Some(Placing { person, ..Placing::default() });
                continue;
            }
            let pupils = self.index.pupils;
            let are_twins = rows.iter().all(|&row| pupils[row].cells == pupils[rows[0]].cells);
            let devices = dealt.entry(rows).or_default();
            if !devices.contains(&device) {
                devices.push(device);
            }
            let mut free = rows.iter().filter(|row| are_twins && !users.values().any(|users| users.contains(row)));
            match free.nth(devices.iter().take_while(|&&other| other != device).count()) {
                Some(&person) => {
                    self.placings[place] =
                        Some(Placing { person, doubt: Some(Doubt::Twins), suggestions: rows.clone() });
                }
                None => self.set_aside(place, rows.iter().copied().take(2 * MAX_SUGGESTIONS).collect()),
            }
        }
    }

    fn place_the_unlisted(&mut self) {
        let listed = self.index.pupils.len();
        let heard: BTreeSet<_> = gather(self.placings.iter().flatten().map(|placing| placing.person));
        let mut devices = BTreeMap::<(usize, u32), u32>::new();
        for (place, (claim, works)) in self.claims.iter().enumerate() {
            if self.placings[place].is_some() {
                continue;
            }
            let words = Words::of(claim.best_name());
            let address = Some(claim.address.as_str()).filter(|address| !address.is_empty());
            let mut known =
                address.map(String::from).into_iter().chain(words.spellings()).filter_map(|key| self.by_key.get(&key));
            let is_same =
                |person: &&usize| address.zip(self.addresses.get(person)).is_none_or(|(one, other)| one == *other);
            let person = known.find(is_same).copied().unwrap_or_else(|| {
                let key = if self.by_key.contains_key(&words.sorted()) { claim.own_key() } else { words.sorted() };
                self.person(key, claim.best_name())
            });
            for key in words.spellings().into_iter().chain(address.map(String::from)) {
                self.by_key.entry(key).or_insert(person);
            }
            // The line may have been opened for a nickname that the teacher paired with it.
            if self.people[person].key == words.sorted()
                && Words::of(&self.people[person].name).sorted() != words.sorted()
            {
                self.people[person].name = claim.best_name().into();
            }
            self.addresses.extend(address.map(|address| (person, address)));

            let mut placing = Placing { person, ..Placing::default() };
            if listed > 0 {
                let likeness = |row: usize| words.likeness(&self.index.words[row]);
                let mut likely = Vec::from_iter((0..listed).map(|row| (likeness(row), !heard.contains(&row), row)));
                likely.retain(|row| row.0 > 0 || row.1);
                let likely = sorted(likely, |&(likeness, is_silent, _)| core::cmp::Reverse((likeness, is_silent)));
                placing.suggestions = likely.iter().take(MAX_SUGGESTIONS).map(|row| row.2).collect();
                placing.doubt = Some(Doubt::Unlisted);
            } else if claim.device > 0 {
                let others = works
                    .iter()
                    .filter(|&&work| *devices.entry((person, work)).or_insert(claim.device) != claim.device);
                if others.count() > 0 && address.is_none() {
                    (placing.doubt, placing.suggestions) = (Some(Doubt::TwoDevices), vec![person]);
                }
            }
            self.placings[place] = Some(placing);
        }
    }
}

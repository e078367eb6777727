//! Puts what came in where it belongs. A code goes to the class whose list has its pupil.

use std::collections::{BTreeMap, BTreeSet};

use one_coin_core::classroom::ordering::gather;
use one_coin_core::classroom::{Fit, HandIn, Index};

use super::restoring::restore;
use super::{Intake, place_of};
use crate::classroom::markbook::class::{Class, Edit, MAX_HAND_INS};
use crate::classroom::markbook::entry::Entry;
use crate::classroom::markbook::list;
use crate::classroom::markbook::shelf::{Change, Shelf};
use crate::text::Text;

/// What became of it all.
#[derive(Clone, Default)]
pub struct Filed {
    /// By class.
    pub added: BTreeMap<u32, usize>,
    pub repeated: usize,
    /// The class to show, if it is another.
    pub open: Option<u32>,
    /// The fingerprint of the assignment to show.
    pub work: Option<u32>,
    /// Lists that would replace a class's own, and so wait for the teacher's word.
    pub lists: Vec<(u32, String)>,
    pub took_list: bool,
    pub faults: Vec<Text>,
}

/// The same for two codes that differ only in their title, which the teacher may have mended.
fn identity(entry: &Entry) -> (u32, &str) {
    entry.hand_in().map_or((0, &entry.code), |hand_in| (hand_in.fingerprint(), &hand_in.name))
}

fn has_work(class: &Class, work: u32) -> bool {
    class.hand_ins.iter().any(|entry| entry.read().is_some_and(|read| read.1 == work))
}

/// The id of the class for each entry.
fn homes(entries: &[Entry], shelf: &Shelf, open: u32) -> Vec<u32> {
    if shelf.classes.iter().all(|class| class.id == open) {
        return vec![open; entries.len()];
    }
    let lists = Vec::from_iter(shelf.classes.iter().map(|class| list::read(&class.roster).unwrap_or_default()));
    let indexes = Vec::from_iter(
        shelf.classes.iter().zip(&lists).map(|(class, list)| (class, Index::new(list, &class.pairings))),
    );
    let open_has_list = shelf.class(open).is_some_and(|class| !class.roster.trim().is_empty());
    let mut holders = BTreeMap::new();
    let mut holds =
        |class: &Class, work: u32| *holders.entry((class.id, work)).or_insert_with(|| has_work(class, work));
    let mut by_pupil = |entry: &Entry| {
        let ((hand_in, work), claim) = (entry.read()?, entry.claim()?);
        if hand_in.assignment.is_feedback {
            let is_first =
                |other: &Entry| other.hand_in().is_some_and(|other| other.fingerprint() == hand_in.assignment.id);
            return shelf.classes.iter().find(|class| class.hand_ins.iter().any(is_first)).map(|class| class.id);
        }
        let mut fits = Vec::from_iter(indexes.iter().map(|(class, index)| (index.fit(&claim), *class)));
        // A mere first name is no reason to leave a class that has no list to check it against.
        let least = if open_has_list { Fit::Loose } else { Fit::Name };
        let best = fits.iter().map(|fit| fit.0).max().filter(|&best| best >= least)?;
        fits.retain(|fit| fit.0 == best);
        if fits.len() > 1 && fits.iter().any(|fit| holds(fit.1, *work)) && fits.iter().all(|fit| fit.1.id != open) {
            fits.retain(|fit| holds(fit.1, *work));
        }
        if let [(_, class)] = fits[..] { Some(class.id) } else { None }
    };
    let known = Vec::from_iter(entries.iter().map(&mut by_pupil));
    // The rest go with most of those that came in with them.
    let mut votes = BTreeMap::<Option<u32>, BTreeMap<u32, usize>>::new();
    let work_of = |entry: &Entry| entry.read().map(|read| read.1);
    for (entry, home) in entries.iter().zip(&known) {
        home.iter().for_each(|&home| *votes.entry(work_of(entry)).or_default().entry(home).or_default() += 1);
    }
    let home = |(entry, home): (&Entry, &Option<u32>)| {
        let votes =
            votes.get(&work_of(entry)).filter(|_| open_has_list || 2 * known.iter().flatten().count() > known.len());
        home.or_else(|| votes?.iter().max_by_key(|&(&id, &count)| (count, id == open)).map(|vote| *vote.0))
            .unwrap_or(open)
    };
    entries.iter().zip(&known).map(home).collect()
}

impl Filed {
    fn add(&mut self, shelf: &mut Shelf, id: u32, entries: Vec<&Entry>) {
        let had = shelf.class(id).map_or(&[][..], |class| &class.hand_ins);
        let works: BTreeSet<_> = gather(entries.iter().map(|entry| entry.read().map(|read| read.1)));
        let alike = had.iter().filter(|entry| works.contains(&entry.read().map(|read| read.1)));
        let mut known: BTreeMap<_, _> = gather(alike.map(|entry| (identity(entry), entry)));
        let (mut put, mut added) = (Vec::new(), 0);
        for entry in entries {
            let from =
                |entry: &Entry| if entry.sender.is_empty() { entry.address.clone() } else { entry.sender.clone() };
            let Some(&old) = known.get(&identity(entry)) else {
                known.insert(identity(entry), entry);
                put.push(entry.clone());
                added += 1;
                continue;
            };
            self.repeated += 1;
            if from(old).is_empty() && !from(entry).is_empty() {
                put.push(Entry { sender: entry.sender.clone(), address: entry.address.clone(), ..old.clone() });
            } else if !from(entry).is_empty()
                && from(old) != from(entry)
                && (old.address.is_empty() || old.address != entry.address)
            {
                self.faults.push(t!("class.intake.copied", name = from(entry), other = from(old)));
            }
        }
        if had.len() + added > MAX_HAND_INS {
            let place = t!("class.intake.these");
            return self.faults.push(t!("class.intake.too-many", place, limit = MAX_HAND_INS));
        }
        *self.added.entry(id).or_default() += added;
        if !put.is_empty() {
            shelf.change(Change::Edit(id, Edit::Put(put)));
        }
    }
}

impl Intake {
    /// Takes out of their classes the locked codes that a key now opens, to be filed again.
    fn unlock(&mut self, shelf: &mut Shelf) -> Vec<(u32, Entry)> {
        let (keys, mut opened, mut changes) = (self.desk.keys(), Vec::new(), Vec::new());
        for class in &shelf.classes {
            let mut codes = Vec::new();
            for entry in class.hand_ins.iter().filter(|entry| entry.read().is_none()) {
                let Ok(hand_in) = HandIn::from_code(&entry.code, &keys) else { continue };
                codes.push(entry.code.clone());
                opened.push((
                    class.id,
                    Entry { sender: entry.sender.clone(), address: entry.address.clone(), ..Entry::of(hand_in) },
                ));
            }
            changes.extend((!codes.is_empty()).then_some(Change::Edit(class.id, Edit::Remove(codes))));
        }
        changes.into_iter().for_each(|change| shelf.change(change));
        opened
    }

    /// `open` is the id of the class on show, which need not be on the shelf yet.
    pub fn file(&mut self, shelf: &mut Shelf, open: u32, new_id: &mut dyn FnMut() -> u32) -> Filed {
        let mut filed = Filed { faults: std::mem::take(&mut self.faults), ..Filed::default() };
        let may_unlock = self.new_keys > 0 || !self.saved.is_empty();
        for (name, mut classes) in std::mem::take(&mut self.saved) {
            // A phone that only scanned codes has one class, with nothing else in it.
            if let [class] = &mut classes[..]
                && class.name.is_empty()
                && class.roster.is_empty()
                && class.pairings.is_empty()
                && shelf.class(class.id).is_none()
            {
                self.entries.append(&mut class.hand_ins);
            } else if let Err(fault) = restore(shelf, classes, place_of(&name), &mut filed, new_id) {
                filed.faults.push(fault);
            }
        }
        let open = filed.open.unwrap_or(open);
        match self.list.take() {
            Some(text) if shelf.class(open).is_some_and(|class| !class.roster.trim().is_empty()) => {
                filed.lists.push((open, text))
            }
            Some(text) => {
                shelf.change(Change::Edit(open, Edit::Roster(text)));
                filed.took_list = true;
            }
            None => {}
        }
        let mut batches: BTreeMap<_, _> = gather([(open, std::mem::take(&mut self.entries))]);
        if may_unlock {
            self.unlock(shelf).into_iter().for_each(|(id, entry)| batches.entry(id).or_default().push(entry));
        }
        let mut shown = None;
        for (id, entries) in batches {
            let mut by_class = BTreeMap::<u32, Vec<_>>::new();
            entries
                .iter()
                .zip(homes(&entries, shelf, id))
                .for_each(|(entry, home)| by_class.entry(home).or_default().push(entry));
            for (home, entries) in by_class {
                let works =
                    entries.iter().filter_map(|entry| entry.read()).filter(|read| !read.0.assignment.is_feedback);
                let works = Vec::from_iter(works.map(|read| read.1));
                self.desk.set.iter_mut().for_each(|set| set.is_given |= works.contains(&set.work));
                shown = shown.max(Some((home == open, entries.len(), home, works.last().copied())));
                filed.add(shelf, home, entries);
            }
        }
        if let Some((_, _, home, work)) = shown {
            (filed.open, filed.work) = (Some(home), work);
        }
        filed
    }
}

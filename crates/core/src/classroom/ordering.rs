//! One sorting routine for every type, since each copy of the standard one costs a page several kilobytes.

use alloc::vec::Vec;
use core::cmp::Ordering;

#[inline(never)]
fn order(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..length);
    places.sort_unstable_by(|&one, &other| compare(one, other).then(one.cmp(&other)));
    places
}

/// `items` by their keys. Those with the same key keep their order.
pub fn sorted<Item, Key: Ord>(items: impl IntoIterator<Item = Item>, key: impl Fn(&Item) -> Key) -> Vec<Item> {
    let (keys, mut items): (Vec<_>, Vec<_>) = items.into_iter().map(|item| (key(&item), Some(item))).unzip();
    order(keys.len(), &|one, other| keys[one].cmp(&keys[other]))
        .into_iter()
        .filter_map(|place| items[place].take())
        .collect()
}

/// Like `collect`, which for a B-tree brings in a sorting routine of its own.
pub fn gather<Item, All: Default + Extend<Item>>(items: impl IntoIterator<Item = Item>) -> All {
    let mut all = All::default();
    all.extend(items);
    all
}

//! Version 1 of suspend data: `OC1:`, the records, and four symbols with the top 24 bits of their FNV-1a hash.

use super::old_record::{MARKS, MAX_PARTS, OldPart, OldRecord};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// A symbol carries five bits of a number, lowest first. This bit says that more follow.
const MORE: u32 = 32;
/// It comes before the number of a character that is no symbol.
const ESCAPE: u8 = b'~';
const END_OF_TEXT: u8 = b'.';
/// A part's flags, above the two bits of its mark.
const HAS_COUNTS: u32 = 4;
const HAS_TEXT: u32 = 8;
const MAX_STATE_NUMBERS: usize = 16;

pub fn read_records(text: &str) -> Option<Vec<(String, OldRecord)>> {
    let (checked, checksum) = text.as_bytes().split_last_chunk::<4>()?;
    let hash = checked.iter().fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    if *checksum != [26, 20, 14, 8].map(|shift| ALPHABET[(hash >> shift) as usize % ALPHABET.len()]) {
        return None;
    }
    let mut reader = Reader(checked.strip_prefix(b"OC1:")?);
    let (mut records, mut id) = (Vec::new(), String::new());
    while !reader.0.is_empty() {
        // An id is given by how much it shares with the last, and then its rest.
        id = id.get(..reader.number()? as usize)?.to_owned() + &reader.text()?;
        records.push((id.clone(), reader.record()?));
    }
    Some(records)
}

/// What is left to read.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn record(&mut self) -> Option<OldRecord> {
        let (resets, count, revision) = (self.number()?, self.number()?, self.number()?);
        let state = (0..self.count(MAX_STATE_NUMBERS)?).map(|_| self.number()).collect::<Option<_>>()?;
        let parts = (0..self.count(MAX_PARTS)?).map(|_| self.part()).collect::<Option<_>>()?;
        Some(OldRecord { resets, parts, count, revision, state })
    }

    fn part(&mut self) -> Option<OldPart> {
        let flags = self.number().filter(|&flags| flags < 2 * HAS_TEXT)?;
        let mut part = OldPart { mark: MARKS[flags as usize % MARKS.len()], ..OldPart::default() };
        if flags & HAS_COUNTS != 0 {
            (part.misses, part.hints) = (self.number()?.try_into().ok()?, self.number()?.try_into().ok()?);
        }
        if flags & HAS_TEXT != 0 {
            part.text = self.text()?;
        }
        Some(part)
    }

    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn number(&mut self) -> Option<u32> {
        let mut number = 0_u64;
        for shift in (0..u32::BITS).step_by(5) {
            let byte = self.byte()?;
            let value = ALPHABET.iter().position(|&symbol| symbol == byte)? as u32;
            number |= u64::from(value % MORE) << shift;
            if value < MORE {
                return number.try_into().ok();
            }
        }
        None
    }

    /// A number of items, of which there may be at most `max`.
    fn count(&mut self, max: usize) -> Option<u32> {
        self.number().filter(|&count| count as usize <= max)
    }

    fn text(&mut self) -> Option<String> {
        let mut text = String::new();
        loop {
            match self.byte()? {
                END_OF_TEXT => return Some(text),
                ESCAPE => text.push(char::from_u32(self.number()?)?),
                byte => text.push(ALPHABET.contains(&byte).then_some(byte)?.into()),
            }
        }
    }
}

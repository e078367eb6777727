//! Checksums that stand for names and contents. Saved work and codes depend on them.

use core::hash::{Hash, Hasher};

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// The CRC-32 of some bytes.
pub fn fingerprint(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}

/// The number of an activity or a step. It comes from the id, so it is as frozen as that is, and fits three bytes.
pub fn number_of(id: &str) -> u32 {
    fingerprint(id.as_bytes()) >> 11
}

/// A number that equal values share. It may differ between kinds of machine, so no link or code may hold it.
pub(crate) fn hash_of(value: &impl Hash) -> u32 {
    struct Bytes(alloc::vec::Vec<u8>);
    impl Hasher for Bytes {
        fn write(&mut self, bytes: &[u8]) {
            self.0.extend(bytes);
        }

        fn finish(&self) -> u64 {
            fingerprint(&self.0).into()
        }
    }
    let mut bytes = Bytes(alloc::vec::Vec::new());
    value.hash(&mut bytes);
    bytes.finish() as u32
}

//! Checksums that stand for names and contents. Saved work and codes depend on them.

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

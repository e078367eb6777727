//! The sums of [`fingerprint`](crate::fingerprint), eight times as fast for a table that no lesson has to carry.

use crc::{CRC_32_ISO_HDLC, Crc};

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub fn fingerprint(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}

pub fn number_of(id: &str) -> u32 {
    fingerprint(id.as_bytes()) >> 11
}

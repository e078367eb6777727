//! Suspend data that opens packs within the limit again, and then stays the same.
#![no_main]

use one_coin::progress::encoding::seal;
use one_coin::progress::suspend::{MAX_CHARS, pack, unpack};

/// The input with a right checksum after it, which the fuzzer would never guess.
fn sealed_v1(text: &str) -> String {
    let symbols: Vec<char> = ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['-', '_']).collect();
    let hash = text.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    text.chars().chain([26, 20, 14, 8].map(|shift| symbols[(hash >> shift) as usize % 64])).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &String::from_utf8_lossy(bytes);
    // Arrays of bytes are written as just those bytes.
    let sealed = format!(
        "OC2:{}",
        seal(&std::array::from_fn::<[u8; 32], 4, _>(|row| std::array::from_fn(|place| *bytes
            .get(32 * row + place)
            .unwrap_or(&0))))
    );
    for progress in [unpack(text), unpack(&sealed_v1(text)), unpack(&sealed)].into_iter().flatten() {
        let packed = pack(&progress);
        assert!(packed.len() <= MAX_CHARS);
        assert_eq!(pack(&unpack(&packed).unwrap()), packed);
    }
});

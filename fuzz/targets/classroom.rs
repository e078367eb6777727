//! An assignment's link, a hand-in code and a class file each read back as they are written.
#![no_main]

use data_encoding::BASE32_NOPAD;
use one_coin::classroom::markbook::file;
use one_coin_core::classroom::{Assignment, Step, exercise_numbered, find_codes};
use one_coin_core::fingerprint::fingerprint;

fn read_link(link: &str) -> Assignment {
    let params = || ["heads", "target", "sheet", "fen"].map(String::from).into();
    Assignment::from_link(link, &|id| exercise_numbered(Step::new(id).id).map(|_| params())).0
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let assignment = read_link(&text);
    assert!(assignment.is_within_limits());
    assert_eq!(read_link(&assignment.link(&|number| exercise_numbered(number).unwrap().id().into())), assignment);

    if let Some(destination) = &assignment.notice.destination {
        let address = destination.filled(&text, &text, "OC1HW");
        assert!(address.starts_with("https://") || address.starts_with("mailto:"));
    }

    // Chance would never get past a code's check, so the bytes are also given a true one.
    let checked = BASE32_NOPAD.encode(&[bytes, &fingerprint(bytes).to_le_bytes()].concat());
    for hand_in in find_codes(&format!("{text} OC1HW-{checked}-0")).into_iter().flat_map(|found| found.hand_in) {
        let again = find_codes(&hand_in.code()).remove(0).hand_in.unwrap();
        assert_eq!(again.mark(), hand_in.mark());
    }

    if let Ok(contents) = file::read(&text) {
        assert_eq!(file::read(&file::write(&contents)), Ok(contents));
    }
});

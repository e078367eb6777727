//! Progress that opens is unchanged by saving it, and by merging it with itself.
#![no_main]

use one_coin::progress::file;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(progress) = file::read(text) {
        let mut again = file::read(&file::write(&progress)).unwrap();
        again.merge(&progress);
        assert_eq!(again, progress);
    }
});

//! Each scheme against every small damage, the noisy line, and a barcode's stripes.

use one_coin_core::exercise::Source;
use one_coin_core::lessons;
use one_coin_core::parity::barcode::{GUARDS, dark_stripes};
use one_coin_core::parity::noise::{Fate, MAX_LETTERS, Noise, letters};
use one_coin_core::parity::scheme::{Reading, Scheme, checksum};
use one_coin_core::parity::{Census, Shape};

const TEXT: &[u8] = b"Owl";

fn after(scheme: Scheme, flips: &[usize]) -> Reading {
    let bits = scheme.encode(TEXT).into_iter().enumerate().map(|(place, bit)| bit.value ^ flips.contains(&place));
    scheme.decode(&Vec::from_iter(bits))
}

fn pairs(scheme: Scheme) -> impl Iterator<Item = [usize; 2]> {
    (0..scheme.encode(TEXT).len()).flat_map(|second| (0..second).map(move |first| [first, second]))
}

#[test]
fn a_quiet_line_delivers_any_text_at_the_stated_cost() {
    for text in ["", "A", "~ sixteen long ~"].map(letters) {
        let count = text.len();
        for (scheme, extras) in Scheme::ALL.into_iter().zip([0, 8, count, count + 7, 14 * count]) {
            let bits = scheme.encode(&text);
            assert_eq!((bits.len(), bits.iter().filter(|bit| bit.is_extra).count()), (7 * count + extras, extras));
            let reading = scheme.decode(&Vec::from_iter(bits.iter().map(|bit| bit.value)));
            assert_eq!(reading, Reading { letters: text.clone(), is_refused: false });
        }
    }
}

#[test]
fn every_single_flip_is_missed_detected_or_corrected() {
    for scheme in Scheme::ALL {
        for place in 0..scheme.encode(TEXT).len() {
            let Reading { letters, is_refused } = after(scheme, &[place]);
            match scheme {
                Scheme::Plain => assert!(!is_refused && letters != TEXT),
                Scheme::Checksum | Scheme::ParityBit => assert!(is_refused),
                Scheme::ParityBlock | Scheme::MajorityVote => assert!(!is_refused && letters == TEXT),
            }
        }
    }
}

#[test]
fn two_flips_fool_a_byte_or_a_vote_only_from_within() {
    for flips @ [first, second] in pairs(Scheme::ParityBit) {
        assert_eq!(after(Scheme::ParityBit, &flips).is_refused, first / 8 != second / 8);
    }
    for flips @ [first, second] in pairs(Scheme::MajorityVote) {
        assert_eq!(after(Scheme::MajorityVote, &flips).letters == TEXT, first / 3 != second / 3);
    }
}

#[test]
fn a_block_refuses_what_the_grid_calls_inconsistent() {
    let refused = pairs(Scheme::ParityBlock).filter(|flips| after(Scheme::ParityBlock, flips).is_refused).count();
    assert_eq!(refused as u32, Census::of(Shape::nearest(3, 7), 2).unwrap().inconsistent);
}

#[test]
fn the_questions_two_flips_cancel_in_the_checksum() {
    let parts = lessons::pose("parity-checksum-quiz", &Source::default());
    let quoted =
        |part: usize, name| parts[part].facts.iter().find(|fact| fact.0 == name).unwrap().1.parse::<u8>().unwrap();
    let [sent, damaged] = [0, 1].map(|part| ["first", "second", "third"].map(|name| quoted(part, name)));
    assert_eq!(sent.iter().zip(damaged).map(|(sent, damaged)| (sent ^ damaged).count_ones()).sum::<u32>(), 2);
    assert_eq!([checksum(&sent), checksum(&damaged)], [134; 2]);
}

#[test]
fn text_is_cut_to_the_limit_and_to_ascii() {
    assert_eq!(letters("Zoë\n字"), b"Zo???");
    assert_eq!(letters(&"é".repeat(99)).len(), MAX_LETTERS);
}

#[test]
fn seeded_noise_never_changes_and_hits_every_scheme_alike() {
    use Fate::{Corrected, Detected, Missed};
    let deliveries = Scheme::ALL.map(|scheme| Noise { seed: 1, one_in: 100, sending: 0 }.send(scheme, b"MEET AT SIX"));
    assert_eq!(deliveries.each_ref().map(|sent| sent.fate), [Missed, Detected, Detected, Corrected, Corrected]);
    for delivery in deliveries {
        assert_eq!(delivery.bits.iter().position(|bit| bit.1), Some(25));
    }
}

#[test]
fn bits_flip_as_often_as_is_said() {
    // 14 bits all survive a chance of 1 in 20 with a chance of 0.488.
    let [untouched, corrected, detected, missed] =
        Noise { seed: 7, one_in: 20, sending: 0 }.tally(Scheme::Plain, b"Hi", 4000);
    assert!((1850..2050).contains(&untouched), "{untouched}");
    assert_eq!([corrected, detected, missed], [0, 0, 4000 - untouched]);
}

#[test]
fn a_short_barcode_has_the_standard_stripes() {
    let dark = Vec::from_iter(dark_stripes(&[9, 6, 3, 8, 5, 0, 7, 4]).chain(GUARDS));
    let stripes = String::from_iter((0..67).map(|stripe| if dark.contains(&stripe) { '1' } else { '0' }));
    assert_eq!(
        stripes,
        "101 0001011 0101111 0111101 0110111 01010 1001110 1110010 1000100 1011100 101".replace(' ', "")
    );
}

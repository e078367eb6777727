//! Seeded properties of the readers.

use crate::random_game;
use one_coin_core::grammar::{self, Lexicon};
use one_coin_core::moves::notation::{read_move, san};
use one_coin_core::moves::shakmaty::{Chess, Position};
use one_coin_core::moves::{fen, pgn};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Scraps of the formats, so that random text gets past the first check.
fn scraps() -> impl Strategy<Value = String> {
    let scraps = "1.~2.~1...~e4~e5~Nf3~Sc6~Re2~O-O~bxc3~e8=Q~5254~--~ ~ ~ ~\n~\r~{~}~(~)~[~]~\"~\\~;~%~*~$~1-0~½~…~♘~Кр~\u{200b}~word~4294967295~[Event \"~[FEN \"~4k3/8/8/8/8/8/8/R3K3~/8~ w ~KQ~e6~+~.~0~1";
    vec(select(scraps.split('~').collect::<Vec<_>>()), 0..40).prop_map(|scraps| scraps.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_file_gives_legal_games_however_it_is_sliced(
        file in prop_oneof![4 => scraps().prop_map(String::into_bytes), 1 => vec(any::<u8>(), 0..80)],
        budget in 0..20_usize,
    ) {
        let games = pgn::read(&file);
        for game in &games {
            prop_assert!(game.error.is_some() || !game.moves.is_empty());
            prop_assert!(file.get(game.bytes.clone()).is_some());
            prop_assert!(game.replay().all(|(position, chess_move)| position.is_legal(chess_move)));
        }
        let mut reader = pgn::Reader::new(&file);
        while !reader.advance(budget) {}
        prop_assert_eq!(reader.finish(), games);
    }

    /// UTF-16 never takes the short cut for standard moves, so this compares the two ways of reading.
    #[test]
    fn the_encoding_changes_no_game(seed in 0..200_u64, plies in 4..60_usize, junk in "[a-hNBRQKOxq1-8=+#@ -]{0,6}", tail in scraps()) {
        let moves: Vec<_> = random_game(seed, plies).iter().map(|(position, m)| san(position, *m)).collect();
        let text = format!("1. {} {junk} {tail}", moves.join(" "));
        let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let outline = |file: &[u8]| pgn::read(file).into_iter().map(|game| (game.moves, game.error)).collect::<Vec<_>>();
        prop_assert_eq!(outline(text.as_bytes()), outline(&wide), "{}", text);
    }

    #[test]
    fn any_text_is_refused_or_read_as_something_sound(text in prop_oneof![scraps(), ".{0,8}"]) {
        if let Ok(read) = fen::read(&text) {
            prop_assert_eq!(fen::read(&fen::write(&read.position)).unwrap().position, read.position);
        }
        if let Ok(chess_move) = read_move(&Chess::default(), &text) {
            prop_assert!(Chess::default().is_legal(chess_move));
        }
        if let Ok(buzzes) = grammar::buzzes(&text, Lexicon(&[])) {
            prop_assert_eq!(crate::buzzes(&buzzes.to_string()), buzzes);
        }
    }

    #[test]
    fn a_mistyped_move_is_never_skipped(seed in 0..50_u64, ply in 0..12_usize, typo in "[a-hNBRQxz][a-gxz19]{0,3}", wrap in 1..9_usize) {
        // A lone N is the mark for a novelty.
        prop_assume!(typo != "N");
        let mut file = String::from("[Event \"x\"]\n");
        let game = random_game(seed, 12);
        for (at, (position, chess_move)) in game.iter().enumerate() {
            file += if at % wrap == 0 { "\n" } else { " " };
            if at % 2 == 0 {
                file += &format!("{}. ", at / 2 + 1);
            }
            file += &if at == ply { typo.clone() } else { san(position, *chess_move) };
        }
        let games = pgn::read(format!("{file} *").as_bytes());
        prop_assert!(games[0].error.is_some() || games[0].moves.len() == game.len(), "{}", file);
    }
}

//! Games that copying and pasting has damaged, files that are no games at all, and finding a game in a list.

use one_coin_core::moves::notation::san;
use one_coin_core::moves::pgn::{self, Game, Reader, Search, Tag};
use one_coin_core::rng::Rng;

const FRENCH: &str = "e4 e6 d4 d5 Nd2 c5";

/// Each game's moves, with what was left out in `<>` and the text at fault after `!`, joined by ` | `.
fn outline(games: &[Game]) -> String {
    let outline = |game: &Game| {
        let mut words: Vec<String> = game.replay().map(|(position, m)| san(&position, m)).collect();
        words.extend(game.left_out().map(|text| format!("<{text}>")));
        words.extend(game.error.as_ref().map(|error| format!("!{}", error.text)));
        words.join(" ")
    };
    games.iter().map(outline).collect::<Vec<_>>().join(" | ")
}

/// Reads each text whole and a byte at a time, with either line end and in UTF-16, and reports every failure.
fn check<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let mut wrong = String::new();
    for (text, expected) in cases {
        let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let got = [text.into(), text.replace('\n', "\r\n").into_bytes(), wide].map(|file: Vec<u8>| {
            let mut reader = Reader::new(&file);
            while !reader.advance(1) {}
            let games = reader.finish();
            assert_eq!(games, pgn::read(&file), "{text}");
            outline(&games)
        });
        if let Some(got) = got.iter().find(|&got| got != expected) {
            wrong += &format!("{text:?}\n  gave {got}\n  not  {expected}\n");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn a_semicolon_starts_a_comment_if_the_next_line_carries_on_without_it() {
    let texts = [
        "1. e4 e6; 2. d3 is slower\n2. d4 d5 3. Nd2 c5",
        "1. e4 e6; 2. d3 d5; 3. Nd2\n2. d4 d5; 3. Nc3\n\n3. Nd2 c5",
        "1. e4 e6;2. b3 is odd :-( {really\n; and rare\n{main line} 2. d4 d5 3. Nd2 c5",
        "1. e4 e6; 2. Qe2 won 1-0\n2) d4 d5 3) Nd2 c5",
        "1. e4; 1... c5\ne6 2. d4; 2. d3\n2. ... d5 3. Nd2 c5",
        "1. e4 e6 2. d4 d5 3. Nd2; 3... Nf6 is as good\nc5 *",
        "1. e4 e6 ; d3 d5\n2. d4 d5 3. Nd2 c5 ; exd5 would come next",
        ";1. d4 d5\n1. e4 e6 2. d4 d5 3. Nd2 c5\n; 4. exd5 exd5",
    ];
    check(texts.map(|text| (text, FRENCH)));
}

#[test]
fn a_semicolon_separates_before_a_move_number_and_in_a_row_of_a_table() {
    let texts = [
        "1. e4 e6; 2. d4 d5;\n3. Nd2 c5;",
        "1. e4 e6; 2. d4\nd5; 3. Nd2\nc5",
        "1. e4 e6; 2. d4 d5; 3.\nNd2 c5",
        "1. e4; 1... e6; 2. d4; 2... d5; 3. Nd2\nc5",
        "1. e4 e6; 2. d4 {or\n2. d3} d5; 3. Nd2 (\n3. Nc3) c5",
        "1. e4 e6; 2. d4 d5; 3. Nd2 c5\n2. Was that right?",
        "No.;Ann;Bo\n1;e4;e6\n2;d4;d5\n3;Nd2;c5\n",
        "1.; e4; e6; solid\n2.; d4; d5;\n3.; Nd2; c5;",
    ];
    check(texts.map(|text| (text, FRENCH)));
}

#[test]
fn moves_in_a_doubtful_comment_are_reported() {
    check([
        ("e4 e6; d4 d5; Nd2 c5", "e4 e6 <d4 d5; Nd2 c5>"),
        ("1. e4 e6 ; 2. d4 d5 and so it went on", "e4 e6 <2. d4 d5 and so it went on>"),
        ("e4 e6; d4 d5;\nNc3 Nf6", "e4 e6 Nc3 Nf6 <d4 d5>"),
        ("1. c4 *\n\ng1f3;g8f6;g2g3", "c4 | Nf3 <g8f6;g2g3>"),
        ("1. e4; e6\n2. d4; d5", "e4 <e6> !d4"),
        ("1. e4; 1... c5\ne6 *", "e4 e6 <1... c5>"),
    ]);
}

#[test]
fn text_that_ends_a_game_is_reported_if_it_has_moves() {
    check([
        ("1.e4 e62.d4 d53.Nd2 c5", "e4 <e62.d4 d53.Nd2 c5>"),
        ("1. c4 *\n\n1.Nf3 Nf62.g3 g63.Bg2", "c4 | Nf3 <Nf62.g3 g63.Bg2>"),
        ("[White \"Ann\"]\n1.e4 e6\n2.d4\nd53.Nd2 c54.c3 1-0", "e4 e6 d4 <d53.Nd2 c54.c3>"),
        ("1. e4 e6 2. d4 and he replied\nwith d5", "e4 e6 d4 <and he replied with d5>"),
        ("e4 e6\n\nAfter the break:\n\nd4 d5", "e4 e6 <After the break: d4 d5>"),
    ]);
    let long = format!("1.Nf3 {}", "Nf62.Ng1 ".repeat(50));
    let games = pgn::read(long.as_bytes());
    assert_eq!(games[0].left_out(), Some(format!("{}…", &long[6..][..pgn::MAX_LEFT_OUT_CHARS]).as_str()));
}

#[test]
fn other_text_gives_no_warning() {
    let texts = [
        "1. e4 e6 2. d4 d5 3. Nd2 c5 and I lost on time",
        "1. e4 e6 2. d4 d5 3. Nd2 c5\nWas 3... Nf6 better, or a6?\n\n-- \nanna1@example.org\n1858 Main St",
        "1. e4 e6 rather than c5\n2. d4 d5 3. Nd2 c5 ; a sharp line",
    ];
    check(texts.map(|text| (text, FRENCH)));
}

#[test]
fn times_and_glyphs_are_skipped() {
    let texts = [
        "1.\ne4\ne6\n1.0s\n0.4s\n2.\nd4\nd5\n1.7s\n12.3s\n3.\nNd2\nc5\n2.2s\n1.9s\n",
        "1. e4 3s e6 1,5s 2. d4 1m12s d5 1:02.5s 3. Nd2 2m 4s c5 1.1s 1-0",
        "1. e4$1e6 2. d4 $14d5 $13.Nd2 $5 c5 $146",
    ];
    check(texts.map(|text| (text, FRENCH)));
}

#[test]
fn a_tag_may_break_after_its_name() {
    check([
        ("[FEN\n\"7k/8/8/8/8/8/P7/K7 w\"]\n1. a4 Kg7", "a4 Kg7"),
        ("> [FEN \n> \"7k/8/8/8/8/8/P7/K7 w\"]\n> 1. a4 Kg7", "a4 Kg7"),
        ("[Variant\n\"Atomic\"]\n1. e4", "!Atomic"),
    ]);
    assert_eq!(pgn::read(b"[White\n  \"Ann\"]\n1. e4")[0].tag(Tag::White), Some("Ann"));
}

#[test]
fn a_binary_file_has_no_games() {
    let mut rng = Rng::new(1, 0);
    let bytes: Vec<u8> = (0..=255).collect();
    let noise: Vec<u8> = (0..50_000).map(|_| *rng.pick(&bytes).unwrap()).collect();
    let game = b"\n1. e4 e6 2. d4 *\n";
    for start in [&noise[..], &noise[..300], b"PK\x03\x04", b"\xff\xd8\xff\xe1", b"\x89PNG", b"%PDF-1.4"] {
        let file = [start, game].concat();
        assert!(pgn::is_binary(&file) && pgn::read(&file).is_empty(), "{:?}", &start[..4]);
    }
    let russian = "\u{feff}{Французская защита, вариант Тарраша} 1. e4 e6 2. d4";
    let russian = russian.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for file in
        [[&game[..], &[0; 500]].concat(), [&game[..], &[0x1a; 110]].concat(), [&b"\x02"[..], game].concat(), russian]
    {
        assert_eq!((pgn::is_binary(&file), outline(&pgn::read(&file)).as_str()), (false, "e4 e6 d4"));
    }
    assert!(!pgn::is_binary(b""));
}

#[test]
fn games_without_moves_keep_their_numbers() {
    let file = "Hello.\n[Event \"a\"]\n1-0\n[Event \"b\"]\n1. e4 *\n[Event \"c\"]\n\n[Event \"d\"]\n1. e5 *\n1. d4";
    let games = pgn::read(file.as_bytes());
    assert_eq!(games.iter().map(Game::number).collect::<Vec<_>>(), [2, 4, 5]);
    assert_eq!(games[1].error.as_ref().unwrap().game, 4);
}

#[test]
fn search_ignores_case_and_accents_and_puts_a_number_first() {
    let file = "[White \"Émile Roy\"][Date \"2004\"] 1. e4 * [White \"Bye\"] * \
        [Black \"Карпов, Анатолий\"] 1. d4 * [Event \"E\u{301}MILE CUP\"] 1. c4 *";
    let search = Search::new(&pgn::read(file.as_bytes()));
    for (words, places) in [
        ("émile", &[0, 2][..]),
        ("EMILE", &[0, 2]),
        ("roy,  Émile ", &[0]),
        ("карпов", &[1]),
        ("АНАТОЛИЙ карп", &[1]),
        ("4", &[2, 0]),
        ("", &[0, 1, 2]),
        ("bye", &[]),
    ] {
        assert_eq!(search.find(words), places, "{words}");
    }
}

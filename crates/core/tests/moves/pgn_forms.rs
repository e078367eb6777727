//! PGN as people save and type it.

use one_coin_core::moves::fen::Notice;
use one_coin_core::moves::notation::san;
use one_coin_core::moves::pgn::{self, Game, Reader, Tag};

const RUY: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O";
const NUMBERED: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O";

/// Each game's moves, or its error, joined by ` | `.
fn outline(file: &[u8]) -> String {
    let outline = |game: &Game| match &game.error {
        Some(e) => format!("game {} move {} {} {}: {:?}", e.game, e.number, e.side, e.text, e.cause),
        None => game.replay().map(|(position, m)| san(&position, m)).collect::<Vec<_>>().join(" "),
    };
    pgn::read(file).iter().map(outline).collect::<Vec<_>>().join(" | ")
}

/// Reports every case that fails, not only the first.
fn check<T: AsRef<str>>(cases: impl IntoIterator<Item = (T, &'static str)>) {
    let wrong = cases.into_iter().filter_map(|(file, expected)| {
        let got = outline(file.as_ref().as_bytes());
        (got != expected).then(|| format!("{:?}\n  gave {got}\n  not  {expected}\n", file.as_ref()))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn spellings_of_a_game() {
    let files = [
        RUY,
        "1.e4 e5 2.Nf3 Nc6 3.Bb5 a6 4.Bxc6 dxc6 5.0–0 ½–½",
        "1 e4 e5 2 Nf3 Nc6 3 Bb5 a6 4 Bc6 dc 5 OO 1 - 0",
        "1) e4, e5\r2) Nf3, Nc6\r3) Bb5, a6\r4) B:c6, d:c6\r5) o-o",
        "1. e4 1. e5 2. Nf3 2… Nc6 3. Bb5 3. ... a6 4 . Bxc6 ...dxc6 5.\nO-O",
        "1. e4 e5; 2. Nf3 Nc6; 3. Bb5 a6; 4. Bxc6 dxc6; 5. O-O.",
        "1.\u{a0}e4\u{2009}e5 2.\u{200b}♘f3 ♞\u{200b}c6 3. ♗b5 a6 4. ♗×c6 d×c6 5. O‑O",
        "1. e2-e4 e7-e5 2. Ng1-f3 Nb8-c6 3. Bf1-b5 a7-a6 4. Bb5xc6 d7xc6 5. Ke1-g1",
        "1. e4 - e5 2. ♘ f3 - Nc6 3. Bb5 = a6 4. B x c6 dx c6 5. O - O",
        "1. e2 - e4 e7 – e5 2. Ng1 - f3 Nb8- c6 3. Bf1 -b5 a7 - a6 4. Bb5 x c6 d7 x c6 5. Ke1 - g1",
        "e2 - e4\ne7 - e5\n♘ g1 - f3\nb8 - c6\nf1 - b5\na7 - a6\nb5 - c6\nd7 - c6\nO - O",
        "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6 e1h1",
        "1. 5254 5755 2.7163 2836\n3. 6125 1716 4. 2536 4736 5. 5171",
        "1. e4 e5 2. nf3 nc6 3. bb5 a6 4. bxc6 dxc6 5. o-o",
        "1. E4 E5 2. NF3 NC6 3. BB5 A6 4. BXC6 DXC6 5. O-O",
        "1. e4 e5 2. Sf3 Sc6 3. Lb5 a6 4. Lxc6 dxc6 5. 0-0",
        "1. e4 e5 2. Pf3 Pc6 3. Lb5 a6 4. Lxc6 dxc6 5. 0-0",
        "1. e4 e5 2. Cf3 Cc6 3. Fb5 a6 4. Fxc6 dxc6 5. 0-0",
        "1. e4 e5 2. Cf3 Cc6 3. Bb5 a6 4. Bxc6 dxc6 5. 0-0",
        "1. е4 е5 2. Кf3 Кс6 3. Сb5 а6 4. С:с6 d:с6 5. 0-0",
        "1. e4! e5 = 2. Nf3$1 Nc6 +/- 3. Bb5+ ± a6 N 4. Bxc6 (!) dxc6 -+ 5. O-O +0.25 Black resigns",
        "% 1. d4\n{1. c4} 1. e4 ; 1... c5 {\ne5 {a {b} c} 2. Nf3 (2. f4 {)} -- 1-0) Nc6 [2... d6] 3. Bb5 a6 4. Bxc6 dxc6 5. O-O * {2. d4}",
        "[Event \"x\"]\n1. e4 {see\n[Event \"y\"]\n\n1. d4} e5\n\n2. Nf3\n\nNc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O",
        "| # | White | Black |\n|---|---|---|\n| 1 | e4 | e5 |\n| 2 | Nf3 | Nc6 |\n| 3 | Bb5 | a6 |\n| 4 | Bxc6 | dxc6 |\n| 5 | O-O | |",
        "* 1\\. **e4** e5\n* 2\\. *Nf3* Nc6<br>\n- 3. Bb5 a6\n- 4. Bxc6 dxc6\n- 5. O-O",
        "1. e4 e5\n\nThe open game.\n\n2. Nf3 attacks the pawn\n2... Nc6 and now 3. Bb5 a6 4. Bxc6 dxc6 5. O-O",
    ];
    check(files.map(|file| (file, RUY)));
}

#[test]
fn a_piece_letter_before_its_own_file_is_no_pawn() {
    check([
        ("1. e4 e5 2. Cc3", "e4 e5 Nc3"),
        ("1. e4 e5 2. Df3 Sc6 3. Dd3", "e4 e5 Qf3 Nc6 Qd3"),
        ("1. e4 e5 2. Ab5 c6 3. Aa4", "e4 e5 Bb5 c6 Ba4"),
        ("1. e4 e5 2. Cc4", "game 1 move 2 white Cc4: Move(Unreadable)"),
    ]);
}

#[test]
fn text_around_a_game_adds_no_game_and_no_move() {
    let around = [
        (
            "From: ann@example.org\nDate: 1 May 2024 12:34\nSubject: Re: e4 (again\n\nHi; I like 1. d4 d5 too :-{\n\n",
            "\n\n-- \nAnn\n1858 Main St",
        ),
        ("# Round 1\n\n1. Open the file\n2. Play e4 or d4\n\n```pgn\n", "\n```\n\nBg4 was the reply."),
        ("[Bob's game] ", "\n[Black]"),
        ("[pgn]", "[/pgn] What about 5... f6 here?"),
        ("On Monday Bob wrote:\n> ", "\n\n12. Nf3 was a blunder, and it ended 1-0."),
        ("Here is my game: ", " what do you think?"),
        ("e4 is best by test.\n", "\nShould he have tried 5... Bg4 or f6?\n\n1. Why?\n2. How?"),
        ("See [White wins](https://example.org/a1).\n", "\n\n12.03.2020\nf6 came next"),
    ];
    let tagged = format!("[White \"Ann\"]\n\n{NUMBERED} *");
    let files =
        around.iter().flat_map(|(before, after)| [NUMBERED, &tagged].map(|game| format!("{before}{game}{after}")));
    check(files.map(|file| (file, RUY)));
    check([
        ("Dear Ann,\n\n1. Buy milk\n2. Print on A4 paper\n", ""),
        ("I tried 1. e4 e5 and lost.", "e4 e5"),
        ("[Event \"x\"]\n\n*", ""),
    ]);
}

#[test]
fn games_are_told_apart() {
    let files = [
        "1. e4 e5 1-0 1. d4 d5 0-1",
        "1. e4 e5#0-1 d4 d5",
        "1. e4 e5\n1. d4 d5",
        "e4 e5 *\nd4 d5 *",
        "Game 1: 1. e4 e5\nGame 2: 1. d4 d5",
        "[Event \"a\"]\n1. e4 e5\n[Event \"b\"]\n1. d4 d5",
        "[Event \"a\"][Site \"b\"] 1. e4 e5 *\u{feff}[Event \"b\"] 1. d4 d5 *\u{1a}",
        "[Event \"a\"]\n[Variant \"Atomic\"]\n\n[Event \"b\"]\nA fine 1-0 win.\n1. e4 e5 *\n\n1. d4 d5",
    ];
    check(files.map(|file| (file, "e4 e5 | d4 d5")));
}

#[test]
fn an_error_names_the_game_the_move_and_the_cause() {
    check([
        ("1. d4 * 1. e4 e5 2. Ke3 Nc6 * 1. c4", "d4 | game 2 move 2 white Ke3: Move(Illegal) | c4"),
        ("1. d4 d5 2. Nf3 Nf6 3. Nd2", "game 1 move 3 white Nd2: Move(Ambiguous)"),
        ("1. e4 -- 2. d4", "game 1 move 1 black --: Move(Null)"),
        ("1. e4 e5 2. Nf9 Nc6", "game 1 move 2 white Nf9: Move(Unreadable)"),
        ("1. e9 e5 2. Nf3", "game 1 move 1 white e9: Move(Unreadable)"),
        ("1. e4 e5 2. N f3", "game 1 move 2 white N: Move(Unreadable)"),
        ("1. e5 e4", "game 1 move 1 white e5: Move(Illegal)"),
        ("1. foo e5 2. Nf3 *", "game 1 move 1 white foo: Move(Unreadable)"),
        ("1. e4 e5 2. Nf3 Nc 3. Bb5", "game 1 move 2 black Nc: Move(Unreadable)"),
        ("1. e4 e5 2. Nf3\nNc 3. Bb5", "game 1 move 2 black Nc: Move(Unreadable)"),
        ("1. e4 e5 2. Nf3 knight out 3. Bb5", "game 1 move 2 black knight: Move(Unreadable)"),
        ("1. e4 e5 2. Nf3 Nc 1-0", "game 1 move 2 black Nc: Move(Unreadable)"),
        ("1. e4 e5\n2. Nf Nc6", "game 1 move 2 white Nf: Move(Unreadable)"),
        ("e4 e5 Nf Nc6", "game 1 move 2 white Nf: Move(Unreadable)"),
        ("1. e4 e5 2. Nf3 Sc6", "game 1 move 2 black Sc6: Move(Unreadable)"),
        ("1. e4 e5 2. Re2 d5 3. d3", "game 1 move 2 white Re2: Move(Illegal)"),
        ("1. e4 e5 2. Re2 d5 3. Nf3", "game 1 move 2 white Re2: Move(Illegal)"),
        ("1. Pf3", "game 1 move 1 white Pf3: Move(Ambiguous)"),
        ("1. d4 e6 2. nc3 bb4 3. bd2 bxc3 4. bxc3", "game 1 move 4 white bxc3: Move(Ambiguous)"),
        ("12. Nf3 Nc6 13. Bb5", "game 1 move 12 white Nf3: NoStart"),
        ("[Variant \"Chess960\"]\n1. e4 *\n1. d4", "game 1 move 1 white Chess960: Variant | d4"),
        ("[FEN \"8/8\"]\n1. e4 *", "game 1 move 1 white 8/8: SetUp(Ranks(2))"),
        ("1. e4 {oops e5\n\n[Event \"b\"]\n1. d4 {ok} *", "game 1 move 1 black : UnclosedComment | d4"),
        ("1. e4 (1. c4 e5 *\n\n[Event \"b\"]\n1. d4 *", "game 1 move 1 black : UnclosedVariation | d4"),
    ]);
}

#[test]
fn a_later_letter_settles_the_language() {
    check([("1. e4 e5 2. Re2 Cc6", "e4 e5 Ke2 Nc6"), ("[FEN \"r3k3/8/8/8/8/8/8/R3K3 w\"] 1. Rd1 Td8", "Kd1 Rd8+")]);
}

#[test]
fn an_equals_sign_after_the_last_rank_is_a_promotion_or_an_evaluation() {
    let game = |moves| format!("[FEN \"1n6/P7/8/7k/8/8/8/K7 w\"] {moves}");
    check([
        (game("1. a8 = R Nc6"), "a8=R Nc6"),
        (game("1. a8R = Nc6"), "a8=R Nc6"),
        (game("1. a8 = Nc6"), "game 1 move 1 white a8: Move(MissingPromotion)"),
    ]);
}

#[test]
fn variations_nest_64_deep() {
    let nested = |depth| format!("1. e4 {}{} e5", "(1. d4 ".repeat(depth), ")".repeat(depth));
    check([(nested(64), "e4 e5"), (nested(65), "game 1 move 1 black : TooDeep")]);
}

#[test]
fn encodings() {
    let text = "[White “Réti”]\r\n\r\n1. e4 1… e5 ½–½";
    let marked = format!("\u{feff}{text}");
    let mut files = vec![b"[White \x93R\xe9ti\x94]\r\r1.\xa0e4 1\x85 e5 \xbd\x96\xbd".to_vec()];
    for text in [text, &marked] {
        files.push(text.into());
        files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        files.push(text.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect());
    }
    for file in files {
        assert_eq!((outline(&file).as_str(), pgn::read(&file)[0].tag(Tag::White)), ("e4 e5", Some("Réti")), "{file:?}");
    }
}

#[test]
fn tags_are_kept_as_text() {
    let cases = [
        (r#"[Event "a \"b\" \\ c"]"#, Some(r#"a "b" \ c"#)),
        (r#"[Event "The "Big" [1] <b>"]"#, Some(r#"The "Big" [1] <b>"#)),
        (r#"[Event "C:\games\"]"#, Some(r"C:\games\")),
        ("[ event  'Open' ]", Some("Open")),
        ("[Event Open]", Some("Open")),
        ("[Event \"Open]", Some("Open")),
        ("[Event \"Open\"", Some("Open")),
        ("[Event \"Winter\r\nOpen\"]", Some("Winter Open")),
        ("[Event \"?\"]", None),
    ];
    for (tag, value) in cases {
        let games = pgn::read(format!("{tag}\n1. e4 *").as_bytes());
        assert_eq!((games.len(), games[0].tag(Tag::Event), games[0].moves.len()), (1, value, 1), "{tag}");
    }
    let games = pgn::read(b"[FEN \"4k3/8/8/8/8/8/8/4K3 w KQ\"] 1. Ke2");
    assert_eq!(games[0].notices(), [Notice::CastlingDropped]);
}

#[test]
fn a_slice_stays_small_whatever_the_file_holds() {
    for (start, filler) in [
        ("1. e4 {", "x"),
        ("1. e4 ;", "x"),
        ("", "x"),
        ("", "1"),
        ("", "."),
        ("", " "),
        ("1. e4 ", "("),
        ("", "Nf3 Nf6 Ng1 Ng8 "),
    ] {
        let file = format!("{start}{}", filler.repeat(50_000 / filler.len()));
        let mut reader = Reader::new(&file);
        let mut before = 0;
        while !reader.advance(1000) {
            assert!((1000..1100).contains(&(reader.bytes_read() - before)), "{start}{filler}");
            before = reader.bytes_read();
        }
        assert!(before >= 48_000);
    }
}

#[test]
fn a_fen_needs_no_tag() {
    const ENDING: &str = "7k/4P3/8/8/8/8/P7/K7";
    const OPEN: &str = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    check([
        (format!("{ENDING} w - - 0 1\n1. a4 Kg7"), "a4 Kg7"),
        (format!("{ENDING} w - - 0 40\r\n\r\n40. e7 - e8 = Q+ Kg7"), "e8=Q+ Kg7"),
        (format!("FEN: {ENDING} b - - 0 1\nBlack to play.\n1... Kg7 2. e8=Q"), "Kg7 e8=Q"),
        (format!("`{ENDING}`\ne8=R+ Kg7"), "e8=R+ Kg7"),
        (format!("{ENDING} w - - 1. Kb2 Kg7"), "Kb2 Kg7"),
        (format!("[White \"Ann\"]\n{ENDING} w\n1. Kb2 *"), "Kb2"),
        (format!("{ENDING} w\n1. Kb2 Kg7\n\n{OPEN}\n2. Qh5 Nc6"), "Kb2 Kg7 | Qh5 Nc6"),
        (format!("{ENDING} w\n1. Kb2 *\n\n1. e4 e5 *"), "Kb2 | e4 e5"),
        (format!("{OPEN}\n1. e4 e5"), "e4 e5"),
        (format!("{OPEN}\n1. d4 d5 2. e4"), "d4 d5 e4"),
        (format!("1. e4 e5\n{OPEN}\n2. Nf3 Nc6"), "e4 e5 Nf3 Nc6"),
        (format!("1. e4 e5\nFEN: {OPEN}"), "e4 e5"),
        (OPEN.into(), ""),
    ]);
    let error = pgn::read(b"8/8/8/8/8/8/P7/K7 w\n1. a4").remove(0).error.unwrap();
    assert!(matches!(error.cause, pgn::Cause::SetUp(_)));
}

#[test]
fn a_spaced_dash_joins_squares_in_the_next_game_too() {
    check([("1. e2 - e4 e7 - e5\n\n1. e2 - e3 d7 - d5", "e4 e5 | e3 d5")]);
}

#[test]
fn the_sample_game_is_the_one_that_its_pgn_gives() {
    let pgn = "\
        d4 Nf6 c4 e6 Nc3 Bb4 g3 O-O Bg2 d5 a3 Bxc3+ bxc3 dxc4 Nf3 c5 O-O cxd4 Qxd4 Nc6 Qxc4 e5 Bg5 h6 Rfd1 Be6 Rxd8 \
        Bxc4 Rxa8 Rxa8 Bxf6 gxf6 Kf1 Rd8 Ke1 Na5 Rd1 Rc8 Nd2 Be6 c4 Bxc4 Nxc4 Rxc4 Rd8+ Kg7 Bd5 Rc7 Ra8 a6 Rb8 f5 \
        Re8 e4 g4 Rc5 Ba2 Nc4 a4 Nd6 Re7 fxg4 Rd7 e3 fxe3 Ne4 Kf1 Rc1+ Kg2 Rc2 Bxf7 Rxe2+ Kg1 Re1+ Kg2 Re2+ Kg1 Kf6 \
        Bd5 Rd2 Rf7+ Kg6 Rd7 Ng5 Bf7+ Kf5 Rxd2 Nf3+ Kg2 Nxd2 a5 Ke5 Kg3 Nf1+ Kf2 Nxh2 e4 Kxe4 Be6 Kf4 Bc8 Nf3 Bxb7 \
        Ne5 Bxa6 Nc6 Bb7 Nxa5 Bd5 h5 Bf7 h4 Bd5 Ke5";
    let read = one_coin_core::moves::pgn::read(pgn.as_bytes()).remove(0);
    assert_eq!(one_coin_core::moves::sample::game().moves, read.moves);
}

//! One move, as a learner types it.

use crate::{position, random_game};
use one_coin_core::moves::notation::MoveError::*;
use one_coin_core::moves::notation::{iccf, read_move, san, uci};

const BUSY: &str = "r3k2r/1P6/8/3pP3/8/2p2N2/1P1B4/RN2K2R w KQkq d6";

#[test]
fn spellings_of_a_move() {
    let cases = [
        ("e1g1", "O-O|0-0|o-o|OO|00|O–O|0−0+|О-О|e1g1|e1h1|Ke1-g1|5171"),
        ("e5d6", "exd6|ed6|exd6 e.p.|exd6ep|e5:d6|e5×d6|Exd6|EXD6|exd|e5 to d6|12. exd6!?|Pxd6"),
        ("b7a8n", "bxa8=N|bxa8N|ba8n|bxa8(N)|bxa8/N|b7a8n|bxa8=♘|bxa8S|27184"),
        ("f3d4", "Nd4|Ktd4|nd4|ND4|Nfd4|N3d4|Nf3-d4|Nxd4#|♞d4|♘\u{fe0e}d4|Sd4|Cd4|Кd4|Ｎｄ４|Nd4±|Nd4 +/-"),
        ("b2c3", "bxc3|b2c3|B2C3"),
        ("d2c3", "Bxc3|Bc3|Lxc3|Fxc3"),
        ("d2f4", "bf4|BF4"),
        ("e1e2", "Ke2|ke2|Крe2"),
    ];
    for (expected, spellings) in cases {
        for typed in spellings.split('|') {
            assert_eq!(read_move(&position(BUSY), typed).map(uci).as_deref(), Ok(expected), "{typed}");
        }
    }
}

#[test]
fn texts_that_name_no_single_move() {
    let cases = [
        ("", Unreadable),
        ("hello", Unreadable),
        ("Nf9", Unreadable),
        ("Re2", Illegal),
        ("O-O-O", Illegal),
        ("d6", Illegal),
        ("Kg1", Illegal),
        ("b8=K", Illegal),
        ("Bb1c3", Illegal),
        ("b8", MissingPromotion),
        ("--", Null),
    ];
    for (typed, error) in cases {
        assert_eq!(read_move(&position(BUSY), typed), Err(error), "{typed}");
    }
    assert_eq!(read_move(&position("4k3/8/8/8/8/5N2/8/1N2K3 w"), "Nd2"), Err(Ambiguous));
}

#[test]
fn what_we_write_reads_back() {
    for (position, chess_move) in (0..20).flat_map(|seed| random_game(seed, 300)) {
        for text in
            [san(&position, chess_move), uci(chess_move), uci(chess_move).to_uppercase(), iccf(chess_move).to_string()]
        {
            assert_eq!(read_move(&position, &text), Ok(chess_move), "{text} in {position:?}");
        }
    }
}

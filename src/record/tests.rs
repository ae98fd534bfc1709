//! Every record here was written for these tests.

use std::fmt::Write;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Cause, ForeignRule, MAX_BYTES, Record, RecordError};
use crate::game::{Cell, Game, IllegalMove, Mark, Outcome, Rules};

const MOVES: &str = "h8 i9 j10 g7 h9 h10";
const PLAYOK: &str = "[Event \"?\"]\n[Black \"ann[1]\"]\n[GameType \"61,15\"]\n\n\
                      1. h8 i9 2. j10 white 3. -- g7 4.\nh9 h10 0-1\n";
const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,12\n10,10,3400\n7,7,5\n8,9,61\n8,10,7\n\
                   one.zip\ntwo.zip\n-1\n2,Renju\n";
const SGF: &str = "(;GM[4]SZ[15]\n;B[hh];W[ii];B[jj]\n;W[gg];B[hi];W[hj])\n";
/// X's last move joins three marks and two into a run of six.
const SIX: &str = "a8 a1 b8 c1 c8 e1 e8 g1 f8 i1 d8";

#[expect(clippy::result_large_err, reason = "it is the reader's own")]
fn read(text: &str) -> Result<Record, RecordError> {
    super::read(text, Rules::GOMOKU)
}

fn players(text: &str) -> [String; 2] {
    let players = read(text).unwrap().players;
    Mark::BOTH.map(|mark| players[mark].name.as_ref().map_or("", |name| name.as_str()).to_owned())
}

fn names(game: &Game) -> String {
    game.moves().iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn game(text: &str) -> Game {
    read(text).unwrap_or_else(|error| panic!("{text:?} gave {:?}", error.cause)).game
}

#[track_caller]
fn assert_reads(text: &str, moves: &str) {
    assert_eq!(names(&game(text)), moves, "{text:?}");
}

#[track_caller]
fn assert_fails(text: &str, cause: &Cause, so_far: &str) {
    let error = read(text).expect_err(text);
    assert_eq!(&error.cause, cause, "{text:?}");
    let expected = (!so_far.is_empty()).then(|| so_far.to_owned());
    assert_eq!(error.so_far.map(|record| names(&record.game)), expected, "{text:?}");
}

fn not_a_move(number: usize, text: &str) -> Cause {
    Cause::NotAMove { number, text: text.to_owned() }
}

fn illegal(number: usize, name: &str, why: IllegalMove) -> Cause {
    Cause::Illegal { number, cell: Cell::from_name(name).unwrap(), why }
}

fn full_width(text: &str) -> String {
    let widen = |character: char| match character {
        '!'..='~' => char::from_u32(u32::from(character) + 0xfee0).unwrap(),
        ' ' => '\u{3000}',
        _ => character,
    };
    text.chars().map(widen).collect()
}

#[test]
fn each_format_has_its_rule_and_its_way_up() {
    let formats =
        [(MOVES, false, true), (PLAYOK, true, true), (PSQ, false, false), (SGF, false, false)];
    for (text, is_exact, counts_from_bottom) in formats {
        let record = read(text).unwrap();
        assert_eq!(names(&record.game), MOVES);
        assert_eq!(record.game.rules(), Rules::GOMOKU.with_exact(is_exact));
        assert_eq!(record.counts_from_bottom, counts_from_bottom);
    }
}

#[test]
fn saving_or_pasting_a_record_changes_nothing() {
    for text in [MOVES, PLAYOK, PSQ, SGF] {
        for changed in [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " \n\n\t"),
            text.replace(' ', "\u{a0}"),
            text.replace(' ', " \u{200b}"),
            text.replace("--", "—").replace('"', "”"),
            format!("\u{feff}\n\n{text}\n\n"),
            text.to_uppercase(),
            text.to_lowercase(),
            full_width(text),
        ] {
            assert_eq!(game(&changed), game(text), "{changed:?}");
        }
    }
}

#[test]
fn a_list_may_be_written_in_many_ways() {
    for text in [
        "h8i9j10g7h9h10",
        "h8_i9_j10_g7_h9_h10",
        "H8, I9, J10, G7, H9, H10.",
        "h8-i9; j10 - g7; h9–h10",
        "h08、i09、j10、g07、h09、h10。",
        "[\"h8\", \"i9\", \"j10\", \"g7\", \"h9\", \"h10\"]",
        "1. h8 i9 2. j10 g7 3. h9 h10 4.",
        "1.h8 2.i9 3.j10 4.g7 5.h9 6.h10 1/2-1/2",
        "1) h8 i9 3) j10! g7?? 5) h9 h10 *",
        "1. h8 1... i9 2. j10 g7 3. h9 h10 Black resigns 0:1",
        "1. h8 i9 !? 2. j10 {a slow move} g7 3. h9 h10",
        "h٨ i۹ j١٠ g7 h9 h10",
        "See https://www.gomocalc.com/#/h8i9j10g7h9h10 for it",
        "1\th8\ti9\n2\tj10\tg7\n3\th9\th10\n1–0",
    ] {
        assert_eq!(read(text), read(MOVES), "{text:?}");
    }
}

#[test]
fn a_list_is_refused_where_it_could_mean_another_game() {
    assert_fails("h8 i9 10 g7", &not_a_move(3, "10"), "h8 i9");
    assert_fails("h8 i9 jj10 g7", &not_a_move(3, "jj10"), "h8 i9");
    assert_fails("h8 i9 j0", &not_a_move(3, "j0"), "h8 i9");
    assert_fails("h8 j1O g7", &not_a_move(2, "j1O"), "h8");
    assert_fails("h8 {i9 j10", &not_a_move(2, "{i9"), "h8");
    assert_fails("h1 2 i9", &not_a_move(2, "2"), "h1");
    assert_fails("h8 ? j10", &not_a_move(2, "?"), "h8");
    assert_fails("h8 (i8 i7) i9", &not_a_move(2, "(i8"), "h8");
    assert_fails("h1②i9", &not_a_move(2, "②i9"), "h1");
    assert_fails("h8 i9 1-0 a1 a2", &not_a_move(3, "1-0"), "h8 i9");
    assert_fails("Black: h8 h9 h10 White: a1 a2", &not_a_move(1, "Black:"), "");
    assert_fails("1. h8 i9 4. j10 g7", &Cause::OutOfTurn { number: 3 }, "h8 i9");
}

#[test]
fn every_choice_in_swap2_is_skipped_and_shows_the_rule() {
    for text in [
        "1. h8 i9 2. j10 black 3. g7 h9 4. h10",
        "1. h8 i9 2. j10 white 3. -- g7 4. h9 h10",
        "1. h8 i9 2. j10 g7 3. h9 -- 4. black h10",
        "1. h8 i9 2. j10 g7 3. h9 -- 4. white -- 5. h10",
    ] {
        assert_eq!(game(text), game(PLAYOK), "{text:?}");
    }
}

#[test]
fn a_game_may_end_in_the_middle_of_swap2() {
    assert_reads("1. h8 i9 2. j10 white 1-0", "h8 i9 j10");
    assert_reads("1. h8 i9 2. j10 g7 3. h9 -- 0-1", "h8 i9 j10 g7 h9");
}

#[test]
fn a_pass_is_named() {
    for text in [
        "h8 pass i9",
        "1. h8 -- 2. i9",
        "Piskvorky 15x15, 1:1, 0\n8,8,0\n-1,-1,0\n9,9,0",
        "(;B[hh];W[];B[ii])",
        "(;B[hh];W[tt];B[ii])",
    ] {
        assert_fails(text, &Cause::Pass { number: 2 }, "h8");
    }
    assert_fails("h8 i9 j10 -- g7", &Cause::Pass { number: 4 }, "h8 i9 j10");
    assert_fails("h8 i9 j10 black -- g7", &Cause::Pass { number: 4 }, "h8 i9 j10");
    assert_reads("(;SZ[20];B[tt])", "t20");
}

#[test]
fn the_first_illegal_move_is_named() {
    assert_fails("h8 i9 h8 oops", &illegal(3, "h8", IllegalMove::Taken), "h8 i9");
    assert_fails("(;SZ[15];B[pa])", &illegal(1, "p1", IllegalMove::OffBoard), "");
    for text in ["p1", "(;B[pa])", "[Event \"?\"] p1"] {
        let (cell, assumed) = (Cell::from_name("p1").unwrap(), Rules::GOMOKU);
        assert_fails(text, &Cause::OffAssumedBoard { number: 1, cell, assumed }, "");
    }
    let won = "a1 a2 b1 b2 c1 c2 d1 d2 e1";
    let error = read(&format!("{won} e2")).unwrap_err();
    assert_eq!(error.cause, illegal(10, "e2", IllegalMove::GameOver));
    assert_eq!(error.so_far, read(won).ok());
}

#[test]
fn a_run_of_six_wins_unless_play_goes_on_or_the_game_is_from_playok() {
    assert_eq!(game(SIX).outcome(), Some(Outcome::Won(Mark::X)));
    for text in [format!("{SIX} k1"), format!("[Site \"PlayOK\"] {SIX}")] {
        assert!(game(&text).rules().is_exact());
        assert_eq!(game(&text).outcome(), None);
    }
    let played_on = format!("{SIX} k1");
    assert_fails(&format!("{played_on} k1"), &illegal(13, "k1", IllegalMove::Taken), &played_on);
}

#[test]
fn a_rule_that_the_record_states_is_followed_or_named_where_it_matters() {
    let under = |rule: &str, moves: &str| {
        let [_, psq, sgf] = written_out(&game(moves));
        [format!("{psq}-1\n0,{rule}\n"), sgf.replacen("(;", &format!("(;RU[{rule}]"), 1)]
    };
    let blocked = "c3 b3 d3 h3 e3 a9 f3 c9 g3";
    for (rule, moves, is_over) in [
        ("Standard", SIX, false),
        ("freestyle", SIX, true),
        ("Caro", SIX, true),
        ("Renju", blocked, true),
        ("Japanese", blocked, true),
    ] {
        assert!(under(rule, moves).iter().all(|text| game(text).is_over() == is_over), "{rule}");
    }
    for text in under("Caro", &format!("[Site \"PlayOK\"] {SIX} k1")) {
        assert!(game(&text).rules().is_exact() && game(&text).moves().len() == 12, "{text}");
    }
    for (name, rule, moves, number) in
        [("Renju", ForeignRule::Renju, SIX, 11), ("Caro", ForeignRule::Caro, blocked, 9)]
    {
        for text in under(name, moves) {
            assert_fails(&text, &Cause::OtherRule { number, rule }, &moves[..moves.len() - 3]);
        }
    }
}

#[test]
fn players_are_named_where_their_side_is_certain() {
    assert_eq!(players(r"(;PB[“Ａnn” \]]PW[ ];B[hh])"), ["“Ａnn” ]", ""]);
    assert_eq!(players(PSQ), ["", ""]);
    for (moves, expected) in [
        ("h8 i9 j10 white -- g7", ["Ann", "Bo"]),
        ("h8 i9 j10 black g7", ["Bo", "Ann"]),
        ("h8 i9 j10 g7 h9 -- black h10", ["Ann", "Bo"]),
        ("h8 i9 j10 g7 h9 -- white -- h10", ["Bo", "Ann"]),
        ("h8 i9 j10", ["", ""]),
        (MOVES, ["Ann", "Bo"]),
    ] {
        assert_eq!(players(&format!("[Black \"Ann\"][White \"Bo\"] {moves}")), expected, "{moves}");
    }
}

#[test]
fn a_link_of_our_own_gives_its_game_or_its_error() {
    assert_reads("Look: https://example.org/ttt/?size=15&moves=h8i9&at=1#next.", "h8 i9");
    assert_fails("/?turn=x&board=oee-exe-eee&moves=b2a1&xw", &Cause::CutLink, "b2 a1");
    let error = read("http://example.org/?moves=b2b2").unwrap_err();
    assert!(matches!(error.cause, Cause::Link(_)) && error.so_far.is_some());
}

#[test]
fn the_size_is_the_records_own() {
    for (text, width, height) in [
        ("[GameType \"61,19\"] 1. s19", 19, 19),
        ("Piskvorky 20x12, 1:1, 0\n20,12,0", 20, 12),
        ("(;SZ[9:7];B[ig])", 9, 7),
        ("(;B[oo])", 15, 15),
    ] {
        assert_eq!(game(text).rules().with_exact(false), Rules::sized(width, height).unwrap());
        assert_eq!(game(text).moves(), [Cell { row: height - 1, column: width - 1 }]);
    }
    for (text, size) in [
        ("[GameType \"61,2\"] 1. a1", "2"),
        ("Piskvorky 40x40, 1:1, 0\n1,1,0", "40x40"),
        ("(;SZ[big];B[aa])", "big"),
    ] {
        assert_fails(text, &Cause::Size(size.to_owned()), "");
    }
}

#[test]
fn a_tag_may_have_any_name() {
    assert_reads("[Player1Choice \"X\"]\n[Time_left \"3\"]\n1. h8 i9", "h8 i9");
}

#[test]
fn a_file_of_games_gives_its_first() {
    for text in [PLAYOK, PSQ, SGF] {
        assert_eq!(read(&text.repeat(2)), read(text));
    }
}

#[test]
fn a_damaged_line_of_a_psq_is_not_taken_for_its_end() {
    for line in ["9,x,12", "oops", "0,9,12", "200,9,12", "9,1", "9,9,1 7,7,1"] {
        let text = format!("Piskvorky 15x15, 1:1, 0\n8,8,0\n{line}\n10,10,0\none.zip");
        assert_fails(&text, &not_a_move(2, line), "h8");
    }
    for last in ["9,x,12", "9.9.15", "9/9/15", "9.9,15", "9915"] {
        let text = format!("Piskvorky 15x15\n8,8,0\n{last}\nbot2018.zip\n-1");
        assert_fails(&text, &not_a_move(2, last), "h8");
    }
    assert_reads("Piskvorky 15x15\n8,8\n9,9", "h8 i9");
}

#[test]
fn sgf_comments_and_variations_are_skipped() {
    for text in [
        r"(;C[not ;B[aa\] (nor this) \\];B[hh]LB[aa:1][bb:2];W[ii])",
        "(;B[hh]C[［好］）＼](;W[ii](;)(;B[aa]))(;W[bb];B[cc]))",
        "From a friend (thanks):\n( ;GaMe[1]SiZe[15];Black [hh];White[ii] )\nRegards",
        "(;B[hh];W[ii]",
        "Good one (;-) see below (;B[hh];W[ii])",
        "(;3B[aa];B[hh];W[ii];B[Resign])",
        "(;C[from http://example.org/?moves=a1];B[hh];W[ii])",
    ] {
        assert_reads(text, "h8 i9");
    }
}

#[test]
fn broken_sgf_is_named() {
    assert_fails("(;B[hh];W[i", &not_a_move(2, "W[i"), "h8");
    assert_fails("(;B[hh];W[i9])", &not_a_move(2, "W[i9]"), "h8");
    assert_fails("(;B[hh];W[ii][jj])", &not_a_move(2, "W[ii][jj]"), "h8");
    assert_fails("(;B[hh];AE[hh];W[ii])", &not_a_move(2, "AE[hh]"), "h8");
    assert_fails("(;B[hh]C[(see [1])];W[ii])", &not_a_move(2, ")];W[ii])"), "h8");
    for text in ["(;B[hh]);W[ii])", "(;B[hh])\nW[ii];B[jj]", "(;GM[4](;B[hh]));W[ii]"] {
        assert_fails(text, &Cause::ClosedEarly { number: 2 }, "h8");
    }
    assert_fails("(;B[hh];B[ii])", &Cause::OutOfTurn { number: 2 }, "h8");
}

#[test]
fn white_may_open_an_sgf_game() {
    assert_eq!(game("(;W[hh];B[ii])").opener(), Mark::O);
}

#[test]
fn set_up_stones_are_on_the_board_but_are_not_moves() {
    let set_up = game("(;AB[hh:ih][aa]AW[ii]SZ[15];AE[aa];W[jj])");
    assert_eq!(set_up.board(), game("h8 i9 i8 j10").board());
    assert_eq!(names(&set_up), "j10");
    assert_eq!(game("(;AB[hh]AW[ii]PL[W])").turn(), Mark::O);
    assert_eq!(game("(;AB[hh])").turn(), Mark::O);
    assert_eq!(read("(;AB[hh];B[ii])").unwrap_err().cause, Cause::OutOfTurn { number: 1 });
    for text in ["(;AB[aa][bb];W[cc])", "(;AB[zz])", "(;AB[bb:aa])", "(;AB[8])"] {
        assert_fails(text, &Cause::SetUpStones, "");
    }
}

#[test]
fn text_without_moves_is_no_record() {
    assert_fails(" \u{feff}\r\n", &Cause::Empty, "");
    for text in ["Hello, world", "8,8 9,9", "[Event \"?\"]", "Piskvorky 15x15", "(;SZ[15])"] {
        assert_fails(text, &Cause::NotARecord, "");
    }
}

#[test]
fn long_text_is_quoted_in_part() {
    let text = format!("h8 {}", "é".repeat(100));
    assert_fails(&text, &not_a_move(2, &format!("{}…", "é".repeat(20))), "h8");
}

#[test]
fn the_limit_is_counted_in_bytes() {
    let longest = format!("h8{}", " ".repeat(MAX_BYTES - 2));
    assert_reads(&longest, "h8");
    assert_fails(&format!("{longest} "), &Cause::TooLong, "");
}

#[test]
fn the_deepest_sgf_needs_no_deep_stack() {
    let depth = (MAX_BYTES - 5) / 3;
    assert_reads(&format!("{}B[hh]{}", "(;".repeat(depth), ")".repeat(depth)), "h8");
}

/// One game as a list, a `.psq` file and an SGF file.
fn written_out(game: &Game) -> [String; 3] {
    let (mut psq, mut sgf) = ("Piskvorky 15x15, 1:1, 0\n".to_owned(), "(;".to_owned());
    for (cell, colour) in game.moves().iter().zip(['B', 'W'].into_iter().cycle()) {
        writeln!(psq, "{},{},0", cell.column + 1, cell.row + 1).unwrap();
        write!(sgf, ";{colour}[{}{}]", cell.column_letter(), char::from(b'a' + cell.row)).unwrap();
    }
    [names(game).replace(' ', ""), psq, sgf + ")"]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 512,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_game_is_read_back(cells in prop::collection::vec((0..15u8, 0..15u8), 1..150)) {
        let mut played = Game::new(Rules::GOMOKU, Mark::X);
        for (row, column) in cells {
            // An illegal move leaves the game as it was.
            let _ = played.play(Cell { row, column });
        }
        for text in written_out(&played) {
            prop_assert_eq!(&game(&text), &played);
        }
    }

    #[test]
    fn a_damaged_record_gives_a_game_or_the_moves_before_its_fault(
        text in prop::sample::select(vec![MOVES, PLAYOK, PSQ, SGF, "(;AB[hh:ih]AW[ii];W[jj])"]),
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), 0..4usize, r#"[-\[\]();:,."\\ \n0-9a-zABW]{0,3}|\PC"#),
            1..4,
        ),
    ) {
        let mut characters: Vec<char> = text.chars().collect();
        for (place, removed, added) in edits {
            let start = place.index(characters.len() + 1);
            characters.splice(start..characters.len().min(start + removed), added.chars());
        }
        let Err(error) = read(&String::from_iter(characters)) else { return Ok(()) };
        let played = error.so_far.map_or(0, |Record { game, .. }| game.moves().len());
        match error.cause {
            Cause::Illegal { number, cell, .. } | Cause::OffAssumedBoard { number, cell, .. } => {
                prop_assert_eq!(number, played + 1);
                prop_assert_eq!(Cell::from_name(&cell.to_string()), Some(cell));
            }
            Cause::NotAMove { number, .. }
            | Cause::Pass { number }
            | Cause::ClosedEarly { number }
            | Cause::OutOfTurn { number } => {
                prop_assert_eq!(number, played + 1);
            }
            _ => prop_assert_eq!(played, 0),
        }
    }
}

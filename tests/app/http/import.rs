//! Pasting a record. The formats themselves are tested beside their readers.

use crate::support::page::Page;
use crate::support::{Server, http};

fn import(server: &Server, record: &str) -> Page {
    server.page("import").submit("form#import", &[("record", record)])
}

#[test]
fn a_list_of_moves_opens_on_a_gomoku_board_with_row_one_at_the_bottom() {
    let server = Server::start();
    let page = import(&server, "\u{feff}1. H8 I9\r\n2. a1");
    assert_eq!(page.answer.text(), server.get("?size=15&moves=h8i9a1&flip=on").text());
    assert_eq!(page.cells("tbody tr:last-child [data-mark]"), ["a1"]);
    assert_eq!(import(&server, "(;GM[4]SZ[9];B[ee];W[aa])").cells("[data-mark]"), ["a1", "e5"]);
}

#[test]
fn a_bad_record_is_kept_with_a_message_and_a_link_to_the_good_part() {
    let server = Server::start();
    for (record, message, marks) in [
        ("\nh8 i9 h8 </textarea>", "Move 3, h8, is on a cell that is already taken", 2),
        ("(;SZ[15];B[hh];W[])", "Move 2 is a pass", 1),
        ("Dear diary", "no moves", 0),
    ] {
        let page = import(&server, record);
        assert!(page.answer.status == 400 && page.text("#notice").contains(message), "{record}");
        assert_eq!(page.all("#record")[0].text().collect::<String>(), record);
        let so_far = page.has("#onward").then(|| page.click("#onward").cells("[data-mark]").len());
        assert_eq!(so_far.unwrap_or(0), marks);
    }
}

#[test]
fn a_record_may_be_as_long_as_the_limit_and_no_longer() {
    let server = Server::start();
    let record = |bytes: usize| format!("h8{}", "\n".repeat(bytes - 2));
    assert_eq!(import(&server, &record(65_536)).cells(".last"), ["h8"]);
    let page = import(&server, &record(65_537));
    assert!(
        page.answer.status == 413 && page.text("#notice").contains("64 KB") && page.has("#record")
    );
    let huge = import(&server, &record(100_000));
    assert!(huge.answer.status == 413 && huge.text("#notice").contains("64 KB"));
    assert!(huge.click("#onward").has("#record"));
    assert_eq!(http::post(&server.at("import"), "").status, 400);
}

#[test]
fn the_page_lets_one_choose_the_board_of_a_bare_list_and_go_straight_to_the_review() {
    let server = Server::start();
    let form = server.page("import");
    assert!(form.text("#size [selected]").starts_with("15×15"));
    let send = |record, size| {
        form.submit("#import", &[("record", record), ("size", size), ("review", "on")])
    };
    let page = send("a1 a2 b1 b2 c1", "3");
    assert_eq!((page.state(), page.text("#review").as_str()), ("x-won", "Review: move 5 of 5"));
    assert!(send("(;SZ[9];B[ee])", "3").text("#rules").starts_with("9×9"));
    assert!(send("h8 i9", "3").text("#size [selected]").starts_with("3×3"));
    let refused = send("h8", "40");
    assert!(refused.text("#notice").contains("size=40") && refused.text("#record") == "h8");
}

#[test]
fn a_file_is_read_in_the_encoding_that_it_names() {
    let server = Server::start();
    let send = |bytes: &[u8]| {
        let form = format!("record={}", form_urlencoded::byte_serialize(bytes).collect::<String>());
        Page::from(http::post(&server.at("import"), &form).followed())
    };
    // In both encodings, this name ends in the byte of a backslash.
    for (encoding, name) in [(encoding_rs::SHIFT_JIS, "才能"), (encoding_rs::BIG5, "李成功")] {
        let file = format!("(;CA[{}]PB[{name}];B[hh];W[ii])", encoding.name());
        let wide: Vec<_> =
            format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [&encoding.encode(&file).0, file.as_bytes(), &wide] {
            let page = send(bytes);
            assert_eq!((&*page.names()[0], page.cells("[data-mark]")), (name, vec!["h8", "i9"]));
        }
        let unnamed = send(&encoding.encode(&file.replace("CA[", "GC[")).0);
        assert!(unnamed.text("#notice").contains("encoding"));
    }
}

/// Sends the form as a browser does, with some pasted text and a file.
fn upload(server: &Server, pasted: &str, file: &str) -> Page {
    assert_eq!(server.page("import").attr("form#import", "enctype"), "multipart/form-data");
    let part =
        |name, value| format!("--b\r\nContent-Disposition: form-data; {name}\r\n\r\n{value}\r\n");
    let parts = [part("name=\"record\"", pasted), part("name=\"file\"; filename=\"a.sgf\"", file)];
    let kind = [("content-type", "multipart/form-data; boundary=b")];
    let body = parts.concat() + "--b--\r\n";
    http::try_send("POST", &server.at("import"), &kind, &body).unwrap().followed().into()
}

#[test]
fn a_file_that_was_saved_is_chosen_from_any_game_and_a_bad_one_loses_nothing() {
    let server = Server::start();
    for game in ["/", "?AI&size=15", "?variant=ultimate&moves=e5", "?moves=a1a2b1b2c1", "share"] {
        assert!(server.page(game).click("#import").has("[type=file]"), "{game}");
    }
    let saved = server.get("game.sgf?variant=vanishing&moves=b2a1&xname=Zo%C3%AB");
    for pasted in ["", "left from before"] {
        let page = upload(&server, pasted, saved.text());
        assert_eq!((page.rows().as_str(), &*page.names()[0]), ("o../.x./...", "Zoë"));
    }
    assert_eq!(upload(&server, "h8", "").cells(".last"), ["h8"]);
    for (pasted, file, kept) in [("", "h8 h8", "h8 h8"), ("a1", "h8 h8", "a1"), ("", "PNG\0", "")] {
        let page = upload(&server, pasted, file);
        assert_eq!((page.answer.status, page.text("#record").as_str()), (400, kept));
    }
}

#[test]
fn a_flipped_game_is_saved_as_it_is_drawn_and_opens_the_same() {
    let server = Server::start();
    let page = import(&server, "h8 i9 h9 j10 g7");
    let saved = page.click("#share").click("#sgf");
    assert!(saved.answer.text().ends_with(";B[hh];W[ig];B[hg];W[jf];B[gi])\n"));
    assert_eq!(import(&server, saved.answer.text()).url(), page.url());
    assert_eq!(import(&server, &saved.answer.text().replace("FLIP[1]", "")).rows(), page.rows());
    for game in ["board=xoe-eee-eee-eee&moves=", "variant=ultimate&moves=a1b2"] {
        let game = format!("?{game}&flip=on");
        let file = server.get(&format!("game.sgf{game}"));
        assert_eq!(import(&server, file.text()).answer.text(), server.get(&game).text(), "{game}");
    }
}

#[test]
fn two_lists_with_a_blank_line_between_them_are_said_to_be_joined() {
    let server = Server::start();
    let page = import(&server, "h8 i9 j10\r\n\r\na1 b2");
    assert!(page.text("#notice").contains("joined, at the blank line after move 3"));
    assert!(page.all("[data-mark]").len() == 5 && !page.play("c3").has("#notice"));
    let json = server.json(page.url().query().unwrap());
    assert!(json["warning"] == page.text("#notice") && json.get("ignored").is_none());
    for one in ["h8 i9 j10\r\na1 b2", "h8 i9\n\nj10 a1\n\nb2", "1. h8 i9 2. j10 a1\n\n3. b2"] {
        assert!(!import(&server, one).has("#notice"), "{one}");
    }
}

#[test]
fn a_record_that_cannot_be_read_is_told_its_real_cause() {
    let server = Server::start();
    for (record, cause) in [
        ("q3o5o7p8o3", "gives no size, so 15×15 was assumed"),
        ("(;SZ[9];B[qc])", "Move 1, q3, is off the board."),
        ("5-5 5-1", "a column letter and a row number, such as e5 d4"),
        ("40 36 8", "a column letter and a row number, such as e5 d4"),
        ("(;B[hh];W[ii]);B[jj])", "ends the game before move 3, but more moves follow"),
    ] {
        let notice = import(&server, record).text("#notice");
        assert!(notice.contains(cause) && notice.contains("assumed") == cause.contains("assumed"));
    }
}

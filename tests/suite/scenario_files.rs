use std::io::{self, BufReader, ErrorKind, Read};

use tefball::input::Lines;

use crate::support::{RECEPTION, assert_has, every_way_of_saving, load, scenario};

#[test]
fn every_encoding_and_line_end_gives_the_same_scenario() {
    let text = RECEPTION.replace("\"Reception\"", "\"Réception €\"");
    for bytes in every_way_of_saving(&text) {
        assert_eq!(scenario("play.json", bytes), scenario("play.json", &text));
    }
}

#[test]
fn a_stream_decodes_alike_however_it_is_cut_up() {
    for bytes in every_way_of_saving("é\n\nb") {
        let lines: Vec<_> = Lines::new(BufReader::with_capacity(1, &bytes[..]))
            .map(Result::unwrap)
            .collect();
        assert_eq!(lines, ["é", "", "b"], "{bytes:?}");
    }
}

#[test]
fn a_stream_with_a_byte_order_mark_keeps_letters_that_windows_1252_lacks() {
    let mut lines = Lines::new("\u{feff}Ω".as_bytes());
    assert_eq!(lines.next().unwrap().unwrap(), "Ω");
}

#[test]
fn a_stream_is_read_again_after_an_interruption_but_not_after_a_failure() {
    struct FailsOnce(Option<ErrorKind>);
    impl Read for FailsOnce {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            self.0.take().map_or(Ok(0), |kind| Err(kind.into()))
        }
    }
    let first_line = |kind| {
        let stream = FailsOnce(Some(kind)).chain(&b"a\n"[..]);
        Lines::new(BufReader::new(stream))
            .next()
            .unwrap()
            .map_err(|error| error.kind())
    };
    assert_eq!(first_line(ErrorKind::Interrupted), Ok("a".into()));
    assert_eq!(
        first_line(ErrorKind::BrokenPipe),
        Err(ErrorKind::BrokenPipe)
    );
}

#[test]
fn the_name_fixes_the_format_or_else_the_text_does() {
    let causes = [
        ("f.json", "O", "invalid JSON"),
        ("F.JAVA", "", "this Java file sets up no play"),
        ("f.txt", "class T {}", "this Java file sets up no play"),
        (
            "f.txt",
            "void set(PlayingField f) {}",
            "this Java file sets up no play",
        ),
    ];
    for (name, text, cause) in causes {
        assert_has(&load(name, format!("{text}\n")).unwrap_err(), cause);
    }
}

#[test]
fn scenarios_as_people_type_them_mean_the_same() {
    let typed = RECEPTION
        .replacen('{', "// mine\n/* \"é\" */ {", 1)
        .replace("\"quarterback\"", "\"QuarterBack\"")
        .replace("16,", "16.0, // wide")
        .replace("[8, 4]", "[8, 4,]")
        .replace("1 }\n", "1, }, /* last */\n")
        .replace("  \"height\"", "\u{a0}\"height\"");
    for name in ["play.json", "PLAY.JSON", "play.txt", "play"] {
        assert_eq!(scenario(name, &typed), scenario("play.json", RECEPTION));
    }
}

#[test]
fn text_that_looks_like_a_comment_stays_text() {
    let named = RECEPTION.replace("\"Reception\"", r#""a // b \" /* c ,]""#);
    assert_eq!(
        scenario("play.json", named).name.unwrap(),
        r#"a // b " /* c ,]"#
    );
}

#[test]
fn every_error_gives_its_place_its_path_and_what_was_expected() {
    let errors = [
        (
            "0.708",
            "0",
            "10:53: players[2].speed: expected a finite number above zero, found 0",
        ),
        (
            "0.708",
            "\"fast\"",
            "10:53: players[2].speed: expected a finite number, found `\"fast\"`",
        ),
        (
            "0.708",
            "1e999",
            "10:53: players[2].speed: expected a finite number",
        ),
        (
            "0.708",
            ".708",
            "10:53: players[2].speed: invalid JSON: expected value; a number needs a digit",
        ),
        (
            "\"speed\": 0.708",
            "\"sped\": 1",
            "10:44: players[2].sped: unknown key; did you mean `speed`?",
        ),
        (
            "\"speed\": 0.708",
            "\"speed\": 1, \"speed\": 2",
            "10:56: players[2].speed: this key is repeated",
        ),
        (
            ", \"speed\": 0.708",
            "",
            "10:5: players[2]: expected the key `speed`",
        ),
        (
            "0.708",
            "1, \"stop\": [1, 1]",
            "players[2].stop: unknown key; expected one of `type`, `index`, `start`, `speed`",
        ),
        (
            "0.708",
            "1, \"index\": -1",
            "players[2].index: expected a whole number that is not negative",
        ),
        ("\"throw_to\"", "\"throwTo\"", "did you mean `throw_to`?"),
        (
            "\"type\": \"defender\"",
            "\"tpye\": \"defender\"",
            "10:7: players[2].tpye: unknown key; did you mean `type`?",
        ),
        (
            "\"defender\"",
            "\"defnder\"",
            "10:15: players[2].type: unknown type `defnder`; did you mean `defender`?",
        ),
        (
            "[6, 5]",
            "/* é */ [6, 13]",
            "10:44: players[2].start: (6, 13) is off the field; expected a column from 0 to 16",
        ),
        (
            "[6, 5]",
            "[6, 5, 4]",
            "players[2].start: expected a point: [column, row]",
        ),
        (
            "[6, 5]",
            "[6, null]",
            "10:40: players[2].start[1]: expected a finite number",
        ),
        (
            "\"defender\"",
            "'defender'",
            "JSON takes straight double quotes",
        ),
        ("16,", "16, # wide", "a comment starts with `//`"),
        (
            "\"intermediate\"",
            "\"intermed\"",
            "did you mean `intermediate`?",
        ),
        (
            "0.708",
            "[1,\n2]",
            "expected a finite number, found `[1,...`",
        ),
        ("[6, 5]", "[,]", "invalid JSON"),
        ("16,", "16.5,", "5:12: width: expected a whole number"),
        (
            "16,",
            "1e18,",
            "5:12: width: expected a whole number from 1 to the limit of 1,000",
        ),
        (
            "16,",
            "16, \"num_players\": 501,",
            "num_players: expected a whole number from 0 to the limit of 500",
        ),
        (
            "\"version\": 1",
            "\"wind\": 3, \"version\": 2",
            "2:25: version: expected version 1",
        ),
        ("]\n}", "]\n} x", "13:3: invalid JSON: trailing characters"),
        ("]\n}", "] /*", "12:5: this comment never ends"),
        (RECEPTION, "[16, 12]", "1:1: expected a scenario"),
    ];
    for (right, wrong, message) in errors {
        let error = load("play.json", RECEPTION.replace(right, wrong)).unwrap_err();
        assert!(error.starts_with("play.json:"), "{error}");
        assert_has(&error, message);
    }
}

#[test]
fn five_hundred_players_is_the_limit() {
    let with = |count| {
        format!(
            r#"{{"width":1,"height":1,"players":[{}]}}"#,
            r#"{"type":"defender","start":[0,0],"speed":1},"#.repeat(count)
        )
    };
    assert_eq!(scenario("play.json", with(500)).players.len(), 500);
    assert_has(
        &load("play.json", with(501)).unwrap_err(),
        "players[500]: the limit is 500 players",
    );
}

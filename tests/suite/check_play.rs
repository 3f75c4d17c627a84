use crate::support::{
    Folder, RECEPTION, Run, assert_has, case, every_way_of_saving, plain_text, run,
};

fn check(transcript: impl Into<Vec<u8>>) -> Run {
    Folder::with(&[("my play.json", RECEPTION)]).run("check -e reception -", transcript)
}

/// The lines of the right text: two opening ones, seven fields of 14, and the result.
fn right_lines() -> Vec<String> {
    plain_text(RECEPTION)
        .lines()
        .map(|line| format!("{line}\n"))
        .collect()
}

#[test]
fn the_exact_text_matches_in_any_encoding() {
    for bytes in every_way_of_saving(&plain_text(RECEPTION)) {
        check(bytes).says(0, &["Match: 7 fields and the result, RECEPTION."]);
    }
}

#[test]
fn a_wrong_position_is_explained() {
    let checked = check(plain_text(&RECEPTION.replace("0.708", "0.9")).replace("Welcome", "Hello"));
    assert_eq!(checked.code, 1);
    insta::assert_snapshot!(checked.out);
}

#[test]
fn other_differences_are_told_from_a_wrong_position() {
    let (right, lines) = (plain_text(RECEPTION), right_lines());
    let final_state = lines[86..100]
        .concat()
        .replace("5--------D-", "5----------")
        .replace("6----------", "6---------D")
        .replace("7----------B", "7-----------");
    let differences = [
        (String::new(), "Empty output"),
        ("\n \n".into(), "Empty output"),
        ("Exception in thread main".into(), "no field at all"),
        (
            right.replace("-\n", "- \n"),
            "The spacing or wording differs, first in Round 0",
        ),
        (
            right.replace("\n 0123", "\n\n 0123"),
            "The spacing or wording differs, first in Round 1",
        ),
        (
            right.replace(" 01234567890123456\n", ""),
            "The spacing or wording differs",
        ),
        (
            right.replace("\n3-", "\nchecking\n3-"),
            "The spacing or wording differs",
        ),
        (right.replace("enjoy", "Enjoy"), "opening or closing lines"),
        (
            right.replace("Game ends with: RECEPTION", "It was a reception"),
            "opening or closing lines",
        ),
        (right.clone() + "\n", "opening or closing lines"),
        (lines[2..].concat(), "opening or closing lines"),
        (
            right.replace("-\n", "\n"),
            "wrong size: expected 13 rows of 17 cells, found 13 rows of 16",
        ),
        (
            lines[..15].concat() + &lines[16..].concat(),
            "found 12 rows of 17",
        ),
        (
            lines[..44].concat() + &lines[100],
            "stops early: after 3 right fields",
        ),
        (
            lines[..100].concat() + &final_state + &lines[100],
            "That field is the final state",
        ),
        (right.repeat(2), "runs on"),
        (right.replace("RECEPTION", "INTERCEPTION"), "Wrong result"),
        (lines[..100].concat(), "The result is missing"),
        (
            case("tefball/no-quarterback.expected"),
            "the line-up is valid",
        ),
    ];
    for (transcript, kind) in differences {
        let checked = check(transcript);
        checked.says(1, &[kind]);
        assert!(!checked.out.contains("Wrong position"), "{}", checked.out);
        assert!(
            checked
                .out
                .lines()
                .last()
                .unwrap()
                .starts_with("  tefball --example reception --round ")
        );
    }
}

#[test]
fn a_difference_that_rests_on_a_ruling_says_so() {
    let rulings = [
        (
            "halves-round-up",
            "[0.5, 2.5]",
            "[0.49, 2.5]",
            "our ruling that an exact half rounds up",
        ),
        (
            "last-bit-costs-a-turn",
            "0.1,",
            "0.10001,",
            "our ruling that only an exact arrival counts",
        ),
    ];
    for (name, ours, theirs, ruling) in rulings {
        let json = case(&format!("tefball/{name}.json"));
        Folder::with(&[("p.json", &json)])
            .run("check p.json -", plain_text(&json.replace(ours, theirs)))
            .says(1, &[ruling]);
    }
    let json = case("tefball/slow-ball-stays-under-the-passer.json");
    let ball_on_top = plain_text(&json)
        .replacen("1-Q", "1-q", 3)
        .replacen("1-Q", "1-B", 1)
        .replace('q', "Q");
    Folder::with(&[("p.json", &json)])
        .run("check p.json -", ball_on_top)
        .says(
            1,
            &["our ruling that standing still counts", "Q0 covers Ball"],
        );
}

#[test]
fn an_invalid_line_up_matches_its_two_lines() {
    let folder = Folder::with(&[("it's.json", &case("tefball/no-quarterback.json"))]);
    folder
        .run("check it's.json -", case("tefball/no-quarterback.expected"))
        .says(0, &["Match: an invalid line-up"]);
    folder.run("check it's.json -", plain_text(RECEPTION)).says(
        1,
        &[
            "the line-up is invalid",
            r"tefball 'it'\''s.json' --round 0",
        ],
    );
}

#[test]
fn the_game_option_picks_the_play_in_both_files() {
    let folder = Folder::with(&[("T.java", &case("java/TwoGames.java"))]);
    let (first, second) = (
        case("java/TwoGames.1.expected"),
        case("java/TwoGames.2.expected"),
    );
    for both in [
        format!("{first}{second}"),
        format!("Test 1\n{first}\nTest 2\n{second}"),
    ] {
        folder
            .run("check T.java - --game 1", both.clone())
            .says(0, &["SACK"]);
        folder
            .run("check T.java - --game 2", both)
            .says(0, &["invalid line-up"]);
    }
    folder.run("check T.java - --game 2", first).says(
        1,
        &[
            "it has 1 play, and no play 2",
            "tefball T.java --game 2 --round 0",
        ],
    );
}

#[test]
fn output_that_never_ends_still_gets_its_answer() {
    let (folder, lines) = (Folder::with(&[]), right_lines());
    let endless = [
        (lines[..100].concat(), lines[86..100].concat(), "runs on"),
        (
            lines[..16].concat(),
            "again\n".into(),
            "does not seem to end",
        ),
        (lines[..3].concat(), lines[3].clone(), "wrong size"),
        (String::new(), "no line end ".into(), "does not seem to end"),
    ];
    for (start, again, answer) in endless {
        folder
            .run_on_endless_input("check -e reception -", &start, &again)
            .says(1, &[answer]);
    }
}

#[test]
fn a_large_field_is_cut_down_to_its_difference() {
    let wrong = run("-e eleven-a-side", "").ok().replacen("-R-", "R--", 1);
    assert_has(
        &run("check -e eleven-a-side -", wrong).out,
        "(columns 20 to 36, rows 15 to 35)",
    );
}

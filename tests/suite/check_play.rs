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
        (String::new(), "cut", "The output is empty"),
        ("\n \n".into(), "cut", "The output is empty"),
        (
            "Exception in thread \"main\" java.lang.Error".into(),
            "cut",
            "crashed",
        ),
        (
            right.replace("-\n", "- \n"),
            "text",
            "The field of Round 0 is not printed exactly",
        ),
        (
            right.replace("\n 0123", "\n\n 0123"),
            "text",
            "a line too many",
        ),
        (
            right.replace(" 01234567890123456\n", ""),
            "text",
            "not printed exactly",
        ),
        (
            right.replace("\n3-", "\nchecking\n3-"),
            "text",
            "a line too many",
        ),
        (right.replace("enjoy", "Enjoy"), "text", "`main` prints"),
        (
            right.replace("Game ends with: RECEPTION", "It was a reception"),
            "text",
            "`main` prints",
        ),
        (right.replace("RECEPTION", "Reception"), "text", "your enum"),
        (right.clone() + "\n", "text", "a line too many"),
        (lines[2..].concat(), "text", "`main` prints"),
        (right.replace("-\n", "\n"), "wrong", "wrong size"),
        (
            lines[..15].concat() + &lines[16..].concat(),
            "wrong",
            "12 rows",
        ),
        (lines[..44].concat() + &lines[100], "wrong", "early"),
        (
            lines[..100].concat() + &final_state + &lines[100],
            "mistake",
            "[prints-final-field]",
        ),
        (right.replace("RECEPTION", "SACK"), "wrong", "SACK"),
        (lines[..100].concat(), "cut", "The result is missing"),
        (case("tefball/no-quarterback.expected"), "wrong", "valid"),
    ];
    for (transcript, verdict, words) in differences {
        check(transcript.clone()).says(1, &[words]);
        run("check -e reception - --json", transcript)
            .says(1, &[&format!("\"verdict\":\"{verdict}\"")]);
    }
    assert!(!check(right.repeat(2)).out.contains("Match"));
}

#[test]
fn a_mistake_leads_the_report() {
    let checked = check(run("--plain -e reception --mistake throws-on-arrival", "").ok());
    assert_eq!(checked.code, 1);
    insta::assert_snapshot!(checked.out);
}

#[test]
fn a_difference_that_rests_on_a_choice_says_so() {
    let starts_on_a_half = r#"{"width": 4, "height": 2, "players": [{"type": "quarterback",
        "start": [0.5, 1], "stop": [3, 1], "throw_to": [3, 1], "speed": 1.3, "throw_speed": 1}]}"#;
    let choices = [
        (
            starts_on_a_half.to_owned(),
            "0.5,",
            "0.49,",
            "[half-to-even]",
        ),
        (
            case("tefball/last-bit-costs-a-turn.json"),
            "0.1,",
            "0.10001,",
            "[arrival-tolerance]",
        ),
    ];
    for (json, ours, theirs, choice) in choices {
        Folder::with(&[("p.json", &json)])
            .run("check p.json -", plain_text(&json.replace(ours, theirs)))
            .says(1, &[choice, "The course leaves that open"]);
    }
}

#[test]
fn swapped_arguments_get_a_hint() {
    Folder::with(&[("p.json", RECEPTION), ("out.txt", &plain_text(RECEPTION))])
        .run("check out.txt p.json", "")
        .refused("tefball check p.json out.txt");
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
            "You accept a line-up that is invalid",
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
            .run("check T.java --game 2 -", both.clone())
            .says(0, &["invalid line-up"]);
        folder
            .run("check T.java -", both)
            .says(0, &["Play 1: Match", "Play 2: Match"]);
    }
    folder
        .run("--game 2 check T.java -", first.clone())
        .says(1, &["The output ends before this play"]);
    folder
        .run("check T.java -", first)
        .says(1, &["Play 1: Match", "Play 2: The output ends"]);
}

#[test]
fn output_that_never_ends_still_gets_its_answer() {
    let (folder, lines) = (Folder::with(&[]), right_lines());
    let endless = [
        (lines[..100].concat(), lines[86..100].concat(), "never ends"),
        (lines[..16].concat(), "again\n".into(), "never ends"),
        (lines[..3].concat(), lines[3].clone(), "wrong size"),
        (String::new(), "no line end ".into(), "never ends"),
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
    let report = run("check -e eleven-a-side -", wrong).out;
    assert_has(
        &report,
        "R10 should be in (29, 25), and yours is in (28, 25)",
    );
    assert!(
        report.lines().count() < 30 && report.lines().all(|line| line.chars().count() <= 80),
        "{report}"
    );
}

#[test]
fn the_search_on_a_large_game_says_when_it_gave_up() {
    let passer = r#"{"type": "quarterback", "start": [0, 0], "stop": [3, 0], "throw_to": [3, 0], "speed": 0.01, "throw_speed": 1}"#;
    let crowd = (0..400).map(|place| {
        format!(
            r#", {{"type": "defender", "start": [{}, {}], "speed": 0.0001}}"#,
            place % 20,
            5 + place / 20
        )
    });
    let play = format!(
        r#"{{"width": 25, "height": 25, "players": [{passer}{}]}}"#,
        crowd.collect::<String>()
    );
    let mut text = plain_text(&play);
    let last_defender = text.rfind('D').unwrap();
    text.replace_range(last_defender..=last_defender, "R");
    Folder::with(&[("p.json", &play)])
        .run("check p.json -", text)
        .says(1, &["the search gave up"]);
}

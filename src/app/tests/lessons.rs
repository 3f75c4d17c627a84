use std::fs;
use std::time::Duration;

use crate::Cell;
use crate::app::Action;
use crate::files::{self, Origin, progress};
use crate::game::lesson::{Answer, bundled};
use crate::test_support::TestApp;

const FILE: &str = r#"{
  "title": "Mine",
  "game": {"width": 8, "height": 5, "players": [
    {"type": "quarterback", "start": [1, 2], "stop": [3, 2], "throw_to": [7, 2], "speed": 0.8, "throw_speed": 4}
  ]},
  "captions": [
    {"at": "start", "says": "First."},
    {"at": "Q0 runs", "ask": "cell", "says": "Second."},
    {"at": "end", "ask": "result", "says": "Third."}
  ]
}"#;

fn open(name: &str) -> TestApp {
    TestApp::new(files::open(Origin::Lesson(bundled::named(name).unwrap())).unwrap())
}

/// Presses the keys, and waits for the game to stop.
fn go<'a>(viewer: &'a mut TestApp, keys: &str) -> &'a mut TestApp {
    viewer
        .press(keys)
        .act(Action::Tick(Duration::from_secs(60)));
    viewer
}

#[track_caller]
fn assert_shows_whole(viewer: &TestApp, text: &str) {
    let screen = viewer
        .text()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    assert!(
        screen.contains(text),
        "expected `{text}` in:\n{}",
        viewer.text()
    );
}

#[test]
fn space_leads_through_every_question_and_caption_and_each_is_whole_at_80_by_24() {
    let mut viewer = open("one-call");
    for lesson in bundled::ALL.iter() {
        assert!(lesson.question_count() > 0, "{}", lesson.name);
        viewer.see(&format!(" of {}: ", bundled::ALL.len()));
        for caption in &lesson.captions {
            if let Some(question) = &caption.question {
                assert_shows_whole(&viewer, &question.wording.to_string());
                assert!(question.choices.is_empty() || question.choices.contains(&question.answer));
                go(viewer.see("question").see_no("next: "), "Space").see("The answer is");
            }
            assert_shows_whole(&viewer, &caption.says);
            go(&mut viewer, "Space");
        }
    }
    viewer.see("A first pass");
    let saved = progress::read(&viewer.path("data/progress.json")).unwrap();
    assert_eq!(saved.next_lesson(), None);
}

#[test]
fn a_guess_stays_marked_and_a_wrong_one_names_the_rule() {
    let mut viewer = TestApp::on_disk("mine.json", FILE);
    go(viewer.see("Mine"), "Space")
        .see("question 1 of 2")
        .see("Which cell")
        .see("Round 0 ");
    go(&mut viewer, "Enter")
        .see("You said (1, 2), but it is (2, 2)")
        .see("Second.")
        .see("your answer");
    assert_shows_whole(&viewer, "It should be rounded to the nearest cell.");
    assert_eq!(viewer.app.scene().board.guess, Some(Cell::new(1, 2)));

    go(viewer.press("r Space"), "→ Enter").see("Right: (2, 2)");
    go(viewer.press("r Space"), "↑ ↑ ↑ Enter")
        .see("You said (1, 0)")
        .see_no("mistake");
}

#[test]
fn the_mouse_answers_on_the_board_and_in_the_list() {
    let mut viewer = TestApp::on_disk("mine.json", FILE);
    let cell = go(&mut viewer, "Space").place_of(2, 2);
    go(viewer.click(cell), "").see("Right: (2, 2)");
    let choice = go(&mut viewer, "Space")
        .see_no("INCOMPLETION")
        .find("a sack");
    go(viewer.click(choice), "").see("You said a sack, but it is an incompletion");
}

#[test]
fn stepping_back_shows_a_caption_again_and_does_not_ask_twice() {
    let mut viewer = TestApp::on_disk("mine.json", FILE);
    go(viewer.press("→"), "Enter")
        .press("←")
        .see("First.")
        .press("→")
        .see("You said");
}

#[test]
fn the_length_is_hidden_until_a_question_about_it_is_answered() {
    let mut viewer = open("unconscious");
    viewer
        .see_no("Turn 0/2")
        .see_no("┼")
        .press("Space")
        .see("In which turn");
    go(&mut viewer, "→ Enter").see("Right: 2").see("Turn 2/2");
}

#[test]
fn a_wrong_answer_of_each_kind_names_the_mistake_that_gives_it() {
    use crate::game::GameEnd;
    use crate::sim::Outcome;
    for (name, caption, guess, words) in [
        (
            "a-step",
            3,
            Answer::Cell(Cell::new(5, 4)),
            "goes past the destination",
        ),
        (
            "arrive-then-throw",
            1,
            Answer::Number(1),
            "Your quarterback throws one turn early",
        ),
        (
            "catch-in-flight",
            1,
            Answer::Cell(Cell::new(5, 2)),
            "second step at the cut",
        ),
        (
            "defenders",
            1,
            Answer::Cell(Cell::new(5, 4)),
            "run to the quarterback's stop",
        ),
        ("shared-cell", 1, Answer::Number(16), "both ends included"),
        (
            "shared-cell",
            2,
            Answer::Letter('Q'),
            "who moved last should show",
        ),
        ("shared-cell", 4, Answer::Number(6), "print the final state"),
        (
            "attack",
            4,
            Answer::Ending(Some(GameEnd::Battle(Outcome::ElvesWin))),
            "exactly 0 hit points",
        ),
    ] {
        let lesson = bundled::named(name).unwrap();
        let feedback = crate::replay::lesson::feedback(&lesson, caption, Some(guess)).to_string();
        assert!(feedback.contains(words), "{name}: {feedback}");
    }
}

#[test]
fn the_call_lights_up_the_method_that_answers_it() {
    let mut viewer = open("one-call");
    go(viewer.see_no("► "), "Space")
        .see("► [0] Q0  Player    Quarterback")
        .see("► ├ Quarterback.performMove()");
    viewer.press("Space").see("Whose performMove() runs next?");
    go(&mut viewer, "→ Enter")
        .see("players[1].performMove();")
        .see("► ├ Receiver.performMove()");
}

#[test]
fn a_saved_lesson_is_reloaded_at_the_same_caption_and_an_error_keeps_the_old_one() {
    let mut viewer = TestApp::on_disk("mine.json", FILE);
    go(&mut viewer, "Space Space").see("Second.");
    viewer
        .change_on_disk(&FILE.replace("Second.", "Reworded."))
        .see("Reworded.")
        .see("Reloaded");
    viewer
        .change_on_disk(&FILE.replace("Q0 runs", "Q0 jumps"))
        .press("t")
        .see("never happens")
        .see("Reworded.");
    viewer
        .change_on_disk(FILE)
        .see("Second.")
        .see_no("never happens");
}

#[test]
fn an_edited_lesson_is_never_saved_over_its_file() {
    let mut viewer = TestApp::on_disk("mine.json", FILE);
    viewer
        .press("e Tab L Ctrl-S")
        .see("Save as")
        .press("Enter")
        .see("it is a lesson");
    assert_eq!(fs::read_to_string(viewer.path("mine.json")).unwrap(), FILE);
}

#[test]
fn a_caption_stays_text() {
    let text = FILE.replace("First.", r"Ann’s \u001b[2J\nnext line");
    TestApp::on_disk("mine.json", &text)
        .see(r"Ann’s \u{1b}[2J")
        .see(" next line");
}

#[test]
fn the_list_ticks_what_is_done_and_has_the_next_lesson_under_the_cursor() {
    let mut viewer = open("one-call");
    viewer
        .see_no("difference")
        .see("Esc lessons")
        .press("Esc")
        .see("»  1. One call")
        .see_no("✓");
    viewer
        .press("Esc G Esc")
        .see("three behaviours ✓")
        .see("»  2. A valid line-up");
}

#[test]
fn the_picker_finds_lessons_games_of_the_suite_and_mistakes() {
    let mut viewer = TestApp::example("reception");
    viewer
        .press("o")
        .see("Lessons")
        .see_no("Mistakes")
        .press("o r d e r")
        .see("Who acts first")
        .see("The suite");
    viewer
        .press("- b y Enter")
        .see("Your players move kind by kind.")
        .see("Correct");
}

#[test]
fn a_mistake_that_the_user_has_seen_to_be_false_is_not_named() {
    use crate::game::{GameEnd, examples, lesson};
    let game = examples::named("interception").unwrap().text;
    let feedback = |is_early: bool| {
        let text = format!(
            r#"{{"game": {game}, "captions": [{{"at": "end", "ask": "result", "early": {is_early}, "says": ""}}]}}"#
        );
        let lesson = lesson::file::read("l.json".as_ref(), "l".into(), text.as_bytes()).unwrap();
        let guess = Answer::Ending(Some(GameEnd::Play(crate::sim::GameResultEnum::Reception)));
        crate::replay::lesson::feedback(&lesson, 0, Some(guess)).to_string()
    };
    assert!(feedback(true).contains("straight to their stop"));
    assert!(!feedback(false).contains("straight to their stop"));
}

#[test]
fn the_last_caption_says_that_the_lesson_is_over_and_how_it_went() {
    let mut viewer = TestApp::on_disk("mine.json", FILE);
    go(viewer.press("Space"), "→ Enter").see_no("Lesson done");
    go(go(&mut viewer, "Space"), "Enter").see("Lesson done, with 1 of 2 right.");
}

use std::fs;

use crossterm::event::{MouseButton, MouseEventKind};

use crate::app::keys::Command;
use crate::app::{Action, Effect, JobKind, ThrowMapState};
use crate::cancel::Cancel;
use crate::editor::{Edit, EditCursor, History};
use crate::game::{Game, examples};
use crate::input::Role;
use crate::terminal::worker;
use crate::test_support::TestApp;
use crate::{Cell, Point};

const RECEPTION: &str = examples::ALL[0].text;

#[test]
fn undoing_an_edit_reloads_a_file_that_changed_meanwhile_and_keeps_the_redo() {
    let mut viewer = TestApp::on_disk("play.json", RECEPTION);
    viewer
        .press("e Tab L")
        .change_on_disk(&RECEPTION.replace("0.708", "1.4143"))
        .see("unsaved edits are kept");
    viewer
        .press("u")
        .see_no("unsaved")
        .see("SACK")
        .press("U")
        .see("(unsaved)")
        .see("1 start 9, 4");
}

#[test]
fn undo_brings_the_selection_back_with_the_line_up() {
    let mut viewer = TestApp::example("reception");
    viewer
        .press("e Tab ]")
        .see("Q1: quarterback")
        .press("u")
        .see("Q0: quarterback")
        .see("»[Q0]");
    viewer.press("U").see("Q1: quarterback");
}

#[test]
fn save_as_onto_a_file_with_comments_says_so() {
    let commented = format!("// mine\n{RECEPTION}");
    let mut viewer = TestApp::on_disk("play.json", &commented);
    viewer.window.width = 200;
    viewer.press("e Tab L S Enter").see("comments").press("n");
    assert_eq!(
        fs::read_to_string(viewer.path("play.json")).unwrap(),
        commented
    );
}

#[test]
fn a_play_saved_from_an_example_has_only_the_words_that_were_typed() {
    let mut viewer = TestApp::example("reception");
    viewer.press("Ctrl-S a Enter").see("a.json");
    let saved = fs::read_to_string(viewer.path("a.json")).unwrap();
    assert!(!saved.contains("name") && !saved.contains("description"));
    let mut viewer = TestApp::example("reception");
    viewer.press("Ctrl-S b Tab H i Enter").see_no("unsaved");
    assert!(
        fs::read_to_string(viewer.path("b.json"))
            .unwrap()
            .contains("\"name\": \"Hi\",\n  \"width\"")
    );
}

#[test]
fn a_text_field_has_a_cursor_and_takes_a_paste_as_text() {
    let mut viewer = TestApp::example("reception");
    viewer
        .press("e s Tab Tab Home A Space End ← Ctrl-H Del")
        .paste("red\nquest")
        .press("Enter");
    assert_eq!(
        viewer.app.shared.document.game().name(),
        Some("A Receptired quest")
    );
}

#[test]
fn ctrl_h_is_backspace_in_the_editor() {
    TestApp::example("reception")
        .press("e Tab Tab Tab")
        .see("D2")
        .press("Ctrl-H")
        .see_no("D2");
}

#[test]
fn a_fast_drag_paints_and_erases_every_square_on_its_way() {
    let mut viewer = TestApp::example("draw");
    let (from, to) = (viewer.press("e").place_of(0, 0), viewer.place_of(9, 3));
    let occupants = |viewer: &TestApp| viewer.app.scene().board.pieces.len();
    for (button, left) in [(MouseButton::Left, 10), (MouseButton::Right, 0)] {
        viewer
            .mouse(MouseEventKind::Down(button), from)
            .mouse(MouseEventKind::Drag(button), to)
            .mouse(MouseEventKind::Up(button), to);
        assert_eq!(occupants(&viewer), left);
    }
    assert_eq!(occupants(viewer.press("u")), 10);
}

#[test]
fn with_the_throw_map_on_a_click_aims_the_selected_quarterback() {
    let mut viewer = TestApp::example("reception");
    let target = |viewer: &TestApp| match viewer
        .app
        .shared
        .document
        .game()
        .scenario()
        .unwrap()
        .players[0]
        .role
    {
        Role::Quarterback { throw_to, .. } => throw_to,
        other => panic!("{other:?}"),
    };
    let at = viewer.press("e Tab").place_of(3, 10);
    assert_eq!(target(viewer.click(at)), Point::new(10.0, 8.0));
    assert_eq!(target(viewer.press("m").click(at)), Cell::new(3, 10).into());
}

#[test]
fn a_held_key_is_one_step_and_a_pause_begins_another() {
    let mut viewer = TestApp::example("reception");
    viewer.press("e Tab L L L").act(Action::Release);
    viewer
        .press("L L")
        .see("1 start 13, 4")
        .press("u")
        .see("1 start 11, 4")
        .press("u")
        .see_no("unsaved");
}

#[test]
fn undo_forgets_its_oldest_steps_at_32_mib() {
    let Game::Play(mut scenario) = TestApp::example("reception")
        .app
        .shared
        .document
        .game()
        .clone()
    else {
        panic!()
    };
    scenario.description = Some("x".repeat(1_000_000));
    let mut history = History::new(Game::Play(scenario.clone()));
    for width in 20..80 {
        scenario.width = width;
        history.change(Game::Play(scenario.clone()), EditCursor::default());
        history.end_step();
    }
    assert_eq!(
        (0..)
            .take_while(|_| history.undo(&mut EditCursor::default()))
            .count(),
        33
    );
}

#[test]
fn an_edit_shows_before_its_result_and_a_newer_edit_supersedes_that() {
    let mut viewer = TestApp::example("reception");
    viewer.press("e Tab Tab Tab m");
    let mut edit = |edit| {
        viewer
            .app
            .update(Action::Command(Command::Edit(edit), Default::default()))
    };
    let (stale, fresh) = (edit(Edit::Nudge(2, -2)), edit(Edit::Nudge(-7, 9)));
    let finish = |viewer: &mut TestApp, effects: Vec<Effect>| {
        for effect in effects {
            if let Effect::Start(job_id, Some(job)) = effect {
                let result = worker::perform(job, Cancel::NEVER).unwrap();
                viewer.act(Action::Done(job_id, result));
            }
        }
    };
    finish(&mut viewer, stale);
    assert_eq!(
        viewer
            .see("1 start 1, 12")
            .see_no("Game ends")
            .app
            .shared
            .throws,
        ThrowMapState::Pending
    );
    finish(&mut viewer, fresh);
    viewer.see("RECEPTION").see(" reception");
}

#[test]
fn a_play_past_the_round_limit_opens_with_its_reason_and_can_be_saved() {
    let mut viewer = TestApp::on_disk(
        "slow.json",
        &RECEPTION
            .replace("\"speed\": 1, \"throw", "\"speed\": 1e-9, \"throw")
            .replace("0.708", "1e-9"),
    );
    viewer.window.width = 160;
    viewer
        .see("10,000 rounds")
        .press("G")
        .see("The play does not end.");
    viewer
        .press("e Tab Tab L Ctrl-S")
        .see("Saved")
        .press("Shift-Tab +")
        .see("Game ends with");
}

#[test]
fn an_edit_made_while_another_game_is_loading_is_kept() {
    let mut viewer = TestApp::example("reception");
    viewer.press("e Tab");
    let path = viewer.path("other.map");
    std::fs::write(&path, "O  E\n").unwrap();
    // Paste the path, and do every job but the last one, which replays the new game.
    let mut actions = vec![Action::Paste(path.display().to_string())];
    let mut loaded = None;
    while let Some(action) = actions.pop() {
        for effect in viewer.app.update(action) {
            if let Effect::Start(job_id, Some(job)) = effect {
                let done = Action::Done(job_id, worker::perform(job, Cancel::NEVER).unwrap());
                match job_id.kind {
                    JobKind::Load => loaded = Some(done),
                    _ => actions.push(done),
                }
            }
        }
    }
    viewer.press("L").act(loaded.unwrap());
    assert!(viewer.app.shared.document.has_unsaved_edits());
    viewer.see_no("other");
}

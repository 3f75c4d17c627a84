use ratatui::layout::Rect;

use crate::test_support::{THEMES, TestApp};

#[test]
fn a_step_by_move_names_the_call_the_class_and_the_reason() {
    let mut viewer = TestApp::example("interception");
    viewer
        .press("l l l . . .")
        .see("Round 4/9, move 3 of 5")
        .see("Q0 ━ R1 ━►R2 ─ D3 ─ D4")
        .see("next: D3");
    viewer.see("players[2].performMove() runs Receiver's: it has not cut yet");
    viewer
        .press(". .")
        .see("players[4].performMove() runs Defender's: the ball is thrown");
    viewer.press(".").see("The ball moves before any player");
}

#[test]
fn an_ending_that_the_order_decided_says_so_and_no_other_does() {
    TestApp::example("defender-has-it-first")
        .press("G")
        .see("R2 would have caught the ball had D1 not acted first.")
        .see("play ends before R2's turn");
    for example in ["reception", "sack", "interception", "incompletion"] {
        TestApp::example(example).press("G").see_no("acted first");
    }
}

#[test]
fn a_battle_names_its_phase_during_a_turn() {
    let mut viewer = TestApp::of_text("OE");
    viewer
        .press(".")
        .see("MARCH PHASE")
        .press(". .")
        .see("ATTACK PHASE");
}

#[test]
fn whoever_decides_a_play_or_is_named_in_its_story_is_on_the_board() {
    for (example, labels) in [
        ("sack-before-the-throw", &["D0"][..]),
        ("eleven-a-side", &["R9", "D21"]),
    ] {
        for theme in THEMES {
            let mut viewer = TestApp::example(example);
            viewer.theme = theme;
            let (buffer, board) = (
                viewer.press("G").draw(),
                viewer.layout().board_layout.boards[0].area,
            );
            let text: String = board.positions().map(|at| buffer[at].symbol()).collect();
            assert!(
                labels.iter().all(|label| text.contains(label)),
                "{}",
                viewer.text()
            );
        }
    }
}

#[test]
fn the_editor_says_who_decides_the_play_and_a_click_aims() {
    let mut viewer = TestApp::example("interception");
    viewer
        .press("e")
        .see("D3 intercepts at (12, 9)")
        .see("◆")
        .press("m");
    let cell = viewer.place_of(6, 10);
    viewer.click(cell).see("RECEPTION");
    TestApp::of_text("O\n\n\n\n    E")
        .press("e")
        .see("They first meet in turn 2")
        .see("◆");
}

#[test]
fn no_number_contradicts_the_board_or_is_cut() {
    TestApp::example("reception")
        .press("l")
        .see("4.49")
        .see_no("4.50");
    let mut viewer = TestApp::example("interception");
    viewer.window = Rect::new(0, 0, 60, 20);
    viewer.press("e m Tab").see("121 inter");
}

use std::collections::BTreeSet;

use ratatui::layout::Rect;

use crate::scene::{Team, palette};
use crate::test_support::{FULL, TestApp};

/// The symbols of the board that are single characters with one meaning.
const SYMBOLS: &str = "QRDBOE●◎◇◆×»►[+";

fn symbols_in(viewer: &TestApp, area: Rect) -> BTreeSet<char> {
    let buffer = viewer.draw();
    let characters = area
        .positions()
        .flat_map(|at| buffer[at].symbol().chars().next());
    characters
        .filter(|character| SYMBOLS.contains(*character))
        .collect()
}

#[test]
fn the_legend_has_every_symbol_on_the_board_and_no_other() {
    for example in ["reception", "sack", "interception", "melee", "ceasefire"] {
        for keys in ["", "l l", "l l l l", "l l . .", "l Tab", "G", "e"] {
            let mut viewer = TestApp::example(example);
            viewer.window = Rect::new(0, 0, 100, 30);
            let layout = viewer.press(keys).layout();
            let (board, legend) = (layout.board_layout.boards[0].area, layout.legend);
            assert_eq!(
                symbols_in(&viewer, board),
                symbols_in(&viewer, legend),
                "{}",
                viewer.text()
            );
        }
    }
}

#[test]
fn the_help_has_the_legend_when_the_screen_has_no_room() {
    TestApp::example("eleven-a-side")
        .see_no("Q quarterback")
        .press("?")
        .see("Q quarterback")
        .see("◎ throw's target")
        .see("┼ key event");
}

#[test]
fn the_first_screen_of_each_game_says_what_will_happen_and_what_else_there_is() {
    let mut viewer = TestApp::example("reception");
    viewer.app.mentions_lessons = true;
    viewer
        .see("quarterback Q must throw the ball")
        .see("Press Space")
        .see("orcs vs. elves");
    viewer.press("l").see_no("Press Space");
    TestApp::example("melee")
        .see("35 orcs will march")
        .see("Press Space")
        .see("lessons");
}

#[test]
fn a_token_keeps_its_colour_when_it_is_selected_acts_or_is_hit() {
    for keys in ["Tab", ".", ". . .", ". . . ."] {
        let mut viewer = TestApp::of_text("OE");
        viewer.window = Rect::new(0, 0, 120, 35);
        let buffer = viewer.press(keys).draw();
        assert_eq!(
            [0, 1].map(|column| buffer[viewer.place_of(column, 0)].bg),
            [Team::Orcs, Team::Elves].map(|team| FULL.paint(palette::team(team))),
            "{keys}"
        );
    }
}

#[test]
fn a_difference_is_framed_and_leaves_the_hit_points_readable() {
    let mut viewer = TestApp::example("sack");
    viewer
        .press("o")
        .paste("unconscious")
        .press("Enter Space Space l l l l");
    viewer.see("[E12O3").see("E12]").see("[ ] differs here");
}

#[test]
fn a_reception_under_a_token_keeps_its_sign() {
    for (width, height) in [(60, 20), (80, 24), (120, 35)] {
        let mut viewer = TestApp::example("reception");
        viewer.window = Rect::new(0, 0, width, height);
        let board = viewer.press("m G").layout().board_layout.boards[0].area;
        let buffer = viewer.draw();
        let signs = board.positions().filter(|&at| buffer[at].symbol() == "✓");
        assert_eq!(signs.count(), 2, "{}", viewer.text());
    }
}

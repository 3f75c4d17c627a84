use proptest::prelude::*;
use ratatui::layout::Rect;

use crate::files::Origin;
use crate::game::examples;
use crate::judge::compare;
use crate::judge::mistakes::{self, Mistake};
use crate::replay::side_by_side::{SecondGame, SecondGameSetup, SideBySide};
use crate::replay::{SceneOptions, record_whole};
use crate::test_support::TestApp;
use crate::test_support::games;
use crate::test_support::strategies::seeded;
use crate::{Cell, Rules};

fn set_beside(example: &str, keys: &str, name: &str) -> TestApp {
    let mut viewer = TestApp::example(example);
    viewer.press(keys).press("c").paste(name).press("Enter");
    viewer
}

#[test]
fn c_sets_an_example_the_saved_version_or_the_other_rules_beside_the_game() {
    set_beside("reception", "", "sack")
        .see("D2's speed, 0.708 or")
        .see("RECEPTION (round 7) in the first")
        .see("SACK (round 3) in the second.")
        .see_no("Correct")
        .press("Tab Tab Tab")
        .see("D2 in round");
    set_beside("reception", "e Tab L", "the saved")
        .see("Edited")
        .see("Q0's start, (9, 4) or (8, 4)");
    set_beside("melee", "", "the other")
        .see("move-then-attack or move-or-attack")
        .press("c")
        .paste("nothing")
        .press("Enter")
        .see_no("Set-up");
}

#[test]
fn a_mistake_has_a_full_board_to_its_final_state() {
    let mut viewer = set_beside("defender-has-it-first", "", "order-by-kind");
    let scene = viewer.see("RECEPTION").see("INTERCEPTION").app.scene();
    let board = &scene.second_game.as_ref().unwrap().scene.board;
    assert_eq!(
        (board.pieces.len(), board.decider, board.paths.is_empty()),
        (4, Some(2), false)
    );
    set_beside("sack", "", "order-by-kind")
        .see("comes out the same")
        .see_no("a defender whose");
}

#[test]
fn a_play_beside_a_battle_is_refused() {
    let mut viewer = TestApp::on_disk("zz.txt", "OE");
    std::fs::write(
        viewer.path("play.json"),
        TestApp::example("sack")
            .app
            .shared
            .document
            .game()
            .to_text(),
    )
    .unwrap();
    viewer
        .press("c")
        .paste("play.json")
        .press("Enter")
        .see("only games of the same kind");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_board_is_its_own_game_whatever_their_sizes_and_lengths(first in games(24), second in games(24), round in 0..30_usize) {
        prop_assume!(first.kind() == second.kind());
        let alone = [&first, &second].map(|game| record_whole(game, Rules::default()));
        let other = SecondGame::Game(SecondGameSetup { game: Some(second), has_the_other_rules: false, titles: Default::default() });
        let both = SideBySide::beside(record_whole(&first, Rules::default()), &first, Rules::default(), Some(&other));
        let scene = both.scene(both.timeline().end_of_round(round), SceneOptions::default());
        for (shown, replay) in scene.each().zip(&alone) {
            prop_assert_eq!(&shown.board.pieces, &replay.scene(replay.timeline().end_of_round(round), SceneOptions::default()).board.pieces);
        }
    }

    #[test]
    fn any_mistake_can_be_watched_at_any_size(game in games(16), which in any::<prop::sample::Index>(), width in 24..170_u16, height in 9..50_u16) {
        let mistake = *which.get(&Mistake::of(game.kind()).collect::<Vec<_>>());
        let mut viewer = TestApp::of_text(&game.to_text());
        viewer.press("c").paste(mistake.name()).press("Enter").window = Rect::new(0, 0, width, height);
        for keys in ["Tab .", ". v m", "l ,", "G", ", p"] {
            viewer.press(keys).draw();
            prop_assert_eq!(viewer.app.scene().each().count(), 2);
        }
    }
}

#[test]
fn the_square_that_a_diagnosis_names_is_the_one_that_is_marked() {
    let game = crate::test_support::file_of(examples::named("zero-is-unconscious").unwrap().text)
        .pick(None)
        .unwrap()
        .game;
    let mut model = mistakes::model_of(&game, Mistake::SurvivesZero, Rules::default()).unwrap();
    let trace = mistakes::trace_of(model.as_mut(), 100);
    let finding = compare::judge(&game, &trace, None);
    assert_eq!(finding.named_square(), Some(Cell::new(4, 4)));

    let output = SecondGame::output(&Origin::Made("out".into()), trace, None);
    let right = record_whole(&game, Rules::default());
    let both = SideBySide::beside(right, &game, Rules::default(), Some(&output));
    let position = both.timeline().end_of_round(finding.round.unwrap());
    assert_eq!(
        both.scene(position, SceneOptions::default())
            .board
            .differences,
        [Cell::new(4, 4)]
    );
}

#[test]
fn esc_clears_the_selection_and_then_closes_the_second_game_at_the_same_round() {
    set_beside("reception", "", "sack")
        .press("Tab")
        .see("Esc deselect")
        .press("Esc")
        .see("Set-up")
        .see("Esc one game")
        .press("Esc")
        .see_no("Set-up")
        .see_no("Esc")
        .see_no("n/N")
        .see("Round 2/7");
}

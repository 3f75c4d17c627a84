use std::time::Duration;

use crate::app::Action;
use crate::files::{self, Origin};
use crate::game::lessons;
use crate::test_support::TestApp;

#[test]
fn each_caption_has_its_event_and_space_leads_through_all_of_them_whole() {
    let mut viewer = TestApp::new(files::open(Origin::Lesson(&lessons::ALL[0])).unwrap());
    for lesson in lessons::ALL.iter() {
        let stops = viewer.see(&lesson.title).app.timeline().stops.clone();
        assert_eq!(
            stops.len(),
            lesson.captions.len(),
            "{}: a caption's event never happens",
            lesson.name
        );
        assert!(
            stops.is_sorted_by(|earlier, later| earlier < later),
            "{}: {stops:?}",
            lesson.name
        );
        for caption in &lesson.captions {
            let screen = viewer
                .text()
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ");
            let words: Vec<&str> = caption.says.split(' ').collect();
            assert!(
                [&words[..3], &words[words.len() - 1..]]
                    .iter()
                    .all(|part| screen.contains(&part.join(" "))),
                "{}\n{}",
                caption.says,
                viewer.text()
            );
            viewer
                .press("Space")
                .act(Action::Tick(Duration::from_secs(60)));
        }
    }
    viewer.see("1 of 17");
}

#[test]
fn a_ball_that_has_just_flown_onto_a_player_shows_that_it_hides_one() {
    let lesson = lessons::ALL
        .iter()
        .find(|lesson| lesson.name == "catch-in-flight");
    let mut viewer = TestApp::new(files::open(Origin::Lesson(lesson.unwrap())).unwrap());
    for _ in 0..2 {
        viewer
            .see_no("B+")
            .press("Space")
            .act(Action::Tick(Duration::from_secs(60)));
    }
    viewer.see("Now the ball is in R1's cell").see("B+");
}

#[test]
fn the_picker_finds_lessons_games_of_the_suite_and_mistakes() {
    let mut viewer = TestApp::example("reception");
    viewer
        .press("o")
        .see("Lessons")
        .see_no("Mistakes")
        .press("o r d e r")
        .see("order-sack")
        .see("The suite");
    viewer
        .press("- b y Enter")
        .see("Your players move kind by kind.")
        .see("Correct");
}

#[test]
fn a_lesson_with_one_board_offers_no_differences_and_esc_leads_to_the_list() {
    TestApp::example("sack")
        .press("o")
        .paste("one-call")
        .press("Enter")
        .see_no("difference")
        .see("Esc lessons")
        .press("Esc")
        .see("Lessons");
}

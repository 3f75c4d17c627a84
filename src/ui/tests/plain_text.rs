use proptest::prelude::*;
use ratatui::layout::Rect;

use crate::game::Game;
use crate::plain::{self, Pause};
use crate::test_support::TestApp;
use crate::test_support::games;
use crate::test_support::strategies::seeded;
use crate::{Rules, World};

fn printed(game: &Game) -> String {
    let mut out = Vec::new();
    match game {
        Game::Play(scenario) => _ = plain::write_play(&mut scenario.to_field().unwrap(), &mut out),
        Game::Battle(map) => {
            _ = plain::write_battle(
                &mut World::new(map, Rules::default()),
                &mut out,
                false,
                |_| Ok(Pause::Continue),
            )
        }
    }
    String::from_utf8(out).unwrap()
}

/// Each line of the pane as it is drawn, with its number.
fn pane(viewer: &TestApp) -> Vec<(usize, String)> {
    let (buffer, area) = (viewer.draw(), viewer.layout().sidebar.plain_text);
    let rows = area.rows().skip(1).map(|row| {
        row.positions()
            .map(|at| buffer[at].symbol())
            .collect::<String>()
    });
    let mut lines: Vec<(usize, String)> = Vec::new();
    for row in rows {
        match row
            .trim()
            .split_once(' ')
            .map(|(number, text)| (number.parse(), text))
        {
            Some((Ok(number), text)) if number > lines.last().map_or(0, |last| last.0) => {
                lines.push((number, text.to_owned()))
            }
            _ => lines.last_mut().unwrap().1 += &format!(" {}", row.trim()),
        }
    }
    lines
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_pane_is_those_lines_of_the_plain_text(game in games(18), line in any::<prop::sample::Index>()) {
        prop_assume!(game.size().0 < 20);
        let whole = printed(&game);
        let lines: Vec<&str> = whole.lines().collect();
        let mut viewer = TestApp::of_text(&game.to_text());
        viewer.window = Rect::new(0, 0, 220, 130);
        let wanted = line.index(lines.len()).max(2) + 1;
        viewer.press("g L").paste(&wanted.to_string()).press("Enter");
        prop_assert!(pane(&viewer).iter().any(|(number, _)| *number == wanted), "{}", viewer.text());
        for keys in ["", ".", "l", "r", "G"] {
            for (number, text) in pane(viewer.press(keys)) {
                prop_assert_eq!(text, lines[number - 1]);
            }
        }
        prop_assert_eq!(pane(&viewer).last().unwrap().0, lines.len());
    }
}

#[test]
fn a_course_sized_field_is_whole_at_80_by_24_and_a_taller_text_scrolls() {
    TestApp::example("interception")
        .press("g L 4 5 Enter")
        .see("Round 3/9")
        .see("45  01234567890123456")
        .see("58 2-----------------");
    TestApp::example("melee")
        .press("p")
        .see_no("21  - -")
        .press("PgDn")
        .see("21  - -");
}

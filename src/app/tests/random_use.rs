//! Whatever the user does, the viewer agrees with a fresh simulation.

use std::time::Duration;

use crossterm::event::{MouseButton, MouseEventKind};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use ratatui::layout::Rect;

use crate::app::Action;
use crate::game::Game;
use crate::replay::{LogWindow, SceneOptions};
use crate::scene::play_event_words::{PlayerNames, Precision};
use crate::test_support::strategies::seeded;
use crate::test_support::{THEMES, TestApp};
use crate::test_support::{file_of, games};
use crate::{Cell, Rules, World};

const VIEWER_KEYS: &str = "Space h l l l , . . . [ ] r G g 3 Enter + - Tab Shift-Tab H J K L j k PgUp PgDn d f t p x m R z z Z 0 Esc Esc";
const EDITOR_KEYS: &str =
    "h j k l Q R D O E Tab Tab Enter 1 2 3 H J K L + - [ ] Del u U v s Backspace";
const FILE_KEYS: &str = "e e e ? o ↓ q Ctrl-S Ctrl-S S y y n a u u";

#[derive(Clone, Debug)]
enum Step {
    Key(&'static str),
    Mouse(MouseEventKind, u16, u16),
    Resize(u16, u16),
    Wait(u64),
    /// Another program saves this over the open file.
    Rewrite(String),
    Paste(&'static str),
}

fn steps(
    key_lists: &'static [&'static str],
    touches_files: bool,
) -> impl Strategy<Value = Vec<Step>> {
    let keys: Vec<_> = key_lists.iter().flat_map(|list| list.split(' ')).collect();
    let (left, right) = (MouseButton::Left, MouseButton::Right);
    let kinds = vec![
        MouseEventKind::Down(left),
        MouseEventKind::Down(right),
        MouseEventKind::Drag(left),
        MouseEventKind::Up(left),
        MouseEventKind::ScrollUp,
        MouseEventKind::ScrollRight,
    ];
    let step = prop_oneof![
        10 => select(keys).prop_map(Step::Key),
        4 => (select(kinds), 0..90_u16, 0..30_u16).prop_map(|(kind, x, y)| Step::Mouse(kind, x, y)),
        1 => (0..130_u16, 0..50_u16).prop_map(|(width, height)| Step::Resize(width, height)),
        1 => (0..3000_u64).prop_map(Step::Wait),
    ];
    let outside = prop_oneof![
        3 => games(24).prop_map(|game| Step::Rewrite(game.to_text())),
        1 => Just(Step::Rewrite("{".into())),
        1 => select(vec!["red quest", "12", "é\u{1b}\n"]).prop_map(Step::Paste),
    ];
    vec(
        prop_oneof![10 => step, u32::from(touches_files) => outside],
        0..60,
    )
}

impl TestApp {
    fn take(&mut self, step: &Step) {
        match *step {
            Step::Key(name) => _ = self.press(name),
            Step::Mouse(kind, x, y) => _ = self.mouse(kind, (x, y).into()),
            Step::Resize(width, height) => self.window = Rect::new(0, 0, width, height),
            Step::Rewrite(ref text) => _ = self.change_on_disk(text),
            Step::Paste(text) => _ = self.paste(text),
            Step::Wait(millis) => self.act(Action::Tick(Duration::from_millis(millis))),
        }
    }
}

/// What stands where after this many moves, and every event so far in words.
fn simulate(game: &Game, rules: Rules, moves: usize) -> (Vec<(char, Cell)>, Vec<String>) {
    let mut log = Vec::new();
    match game {
        Game::Play(scenario) => {
            let mut field = scenario.to_field().unwrap();
            let names = PlayerNames::of(scenario);
            (0..moves).for_each(|_| {
                _ = field
                    .play_move(&mut |event| {
                        log.push(
                            names
                                .sentence(&event, Precision::WhereTheyMatter)
                                .to_string(),
                        )
                    })
                    .unwrap()
            });
            (
                field
                    .units()
                    .map(|unit| (unit.glyph, unit.position.cell()))
                    .collect(),
                log,
            )
        }
        Game::Battle(map) => {
            let mut world = World::new(map, rules);
            let start = world.clone();
            (0..moves).for_each(|_| {
                world.play_move(&mut |event| {
                    log.push(
                        crate::scene::battle_event_words::log_wordings(&event, &start)[0]
                            .to_string(),
                    )
                })
            });
            (
                world
                    .entities()
                    .map(|entity| (entity.side.glyph(), entity.square))
                    .collect(),
                log,
            )
        }
    }
}

fn assert_agrees(viewer: &TestApp, position: usize) {
    let document = &viewer.app.shared.document;
    let (pieces, log) = simulate(document.game(), document.rules(), position);
    let replay = document.replay().unwrap();
    let scene = replay.scene(
        position,
        SceneOptions {
            trails: true,
            ..SceneOptions::default()
        },
    );
    assert_eq!(
        scene
            .board
            .pieces
            .iter()
            .map(|piece| (piece.team.glyph(), piece.cell()))
            .collect::<Vec<_>>(),
        pieces
    );
    let page = replay.log(
        position,
        LogWindow {
            every_move: true,
            about: None,
            skip: 2,
            length: 9,
        },
    );
    assert_eq!(
        page.lines
            .into_iter()
            .map(|line| line.wordings[0].to_string())
            .collect::<Vec<_>>(),
        log[log.len().saturating_sub(11)..log.len().saturating_sub(2)]
    );
}

/// With no edits to keep, the game shown is the file's, or else the screen says why not.
fn assert_is_in_step_with_its_file(viewer: &TestApp) {
    let document = &viewer.app.shared.document;
    if document.has_unsaved_edits() || !viewer.app.dialogs.is_empty() {
        return;
    }
    let Some(path) = document.source.origin.path() else {
        return;
    };
    match crate::files::open(crate::files::Origin::File(path.into())) {
        Ok(file) => assert_eq!(
            (&file.pick(None).unwrap().game, viewer.app.problem()),
            (document.game(), None)
        ),
        Err(_) => assert!(viewer.app.problem().unwrap().contains("last good game")),
    }
}

#[test]
fn a_game_long_enough_for_several_snapshots_agrees_everywhere() {
    let crowd = (0..60)
        .map(|row| (if row < 30 { "O" } else { "E" }).repeat(60) + "\n")
        .collect::<String>();
    let viewer = TestApp::new(file_of(&crowd));
    assert!(viewer.app.timeline().end_of_round(9) > 30_000);
    // Snapshots are taken at the ends of rounds, and the first few rounds span several.
    for end in (1..=9).map(|round| viewer.app.timeline().end_of_round(round)) {
        [end - 1, end, end + 1]
            .into_iter()
            .for_each(|position| assert_agrees(&viewer, position));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn nothing_panics_and_the_viewer_agrees_with_a_fresh_simulation(
        game in games(24),
        theme in select(&THEMES[..]),
        steps in steps(&[VIEWER_KEYS, FILE_KEYS, EDITOR_KEYS], true),
    ) {
        let mut viewer = TestApp::on_disk("game", &game.to_text());
        viewer.theme = theme;
        for step in &steps {
            viewer.take(step);
            viewer.draw();
            assert_is_in_step_with_its_file(&viewer);
        }
        assert_agrees(&viewer, viewer.app.position());
    }

    #[test]
    fn the_screen_depends_on_the_position_and_not_on_the_way_there(
        game in games(24),
        keys in vec(select(vec!["h", "l", "l", ",", ".", "[", "]", "r", "G", "k .", "PgUp ,", "g 3 Enter"]), 0..20),
        toggles in select(vec!["", "t d Tab", "Shift-Tab x"]),
    ) {
        let (mut wanderer, mut direct) = (TestApp::of_text(&game.to_text()), TestApp::of_text(&game.to_text()));
        wanderer.press(toggles).press(&keys.join(" ")).press(". ,");
        direct.press(toggles).press(".").act(Action::GoTo(wanderer.app.position(), None));
        prop_assert_eq!(wanderer.draw(), direct.draw());
    }

    #[test]
    fn edits_save_whole_and_undo_restores_the_game(game in games(24), steps in steps(&[EDITOR_KEYS, "Esc e"], false)) {
        let mut viewer = TestApp::of_text(&game.to_text());
        viewer.press("e");
        steps.iter().for_each(|step| viewer.take(step));
        // Redo first, so that the last state is the one that redoing everything leads to.
        let edited = viewer.press("Esc Esc e").press(&"U ".repeat(60)).app.shared.document.game().clone();
        prop_assert_eq!(&file_of(&edited.to_text()).pick(None).unwrap().game, &edited);
        prop_assert_eq!(viewer.press(&"u ".repeat(120)).app.shared.document.game(), &game);
        prop_assert!(!viewer.app.shared.document.has_unsaved_edits());
        prop_assert_eq!(viewer.press(&"U ".repeat(120)).app.shared.document.game(), &edited);
    }
}

//! Whatever the user does, the viewer agrees with a fresh simulation.

use std::time::Duration;

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use ratatui::layout::Rect;
use tefball::{Cell, Rules, World};

use super::strategies::seeded;
use super::{Rig, file_of, games};
use crate::app::Action;
use crate::game::Game;
use crate::replay::{Digits, Lens, LogWindow, Names};

const VIEWER_KEYS: &str = "Space h l l l , . . . [ ] r G g 3 Enter + - Tab Shift-Tab H J K L j k PgUp PgDn d t x m R Esc Esc";
const EDITOR_KEYS: &str =
    "h j k l Q R D O E Tab Tab Enter 1 2 3 H J K L + - [ ] Del u U v s Backspace";

#[derive(Clone, Debug)]
enum Step {
    Key(&'static str),
    Mouse(MouseEventKind, u16, u16),
    Resize(u16, u16),
    Wait(u64),
}

fn steps(key_lists: &'static [&'static str]) -> impl Strategy<Value = Vec<Step>> {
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
    vec(step, 0..60)
}

impl Rig {
    fn take(&mut self, step: &Step) {
        match *step {
            Step::Key(name) => _ = self.press(name),
            Step::Mouse(kind, column, row) => self.send(&Event::Mouse(MouseEvent {
                kind,
                column,
                row,
                modifiers: KeyModifiers::NONE,
            })),
            Step::Resize(width, height) => self.window = Rect::new(0, 0, width, height),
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
            let names = Names::of(&field);
            (0..moves).for_each(|_| {
                _ = field
                    .play_move(&mut |event| {
                        log.push(names.sentence(&event, Digits::WhereTheyMatter))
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
            (0..moves).for_each(|_| world.play_move(&mut |event| log.push(event.to_string())));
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

fn assert_agrees(rig: &Rig, position: usize) {
    let (pieces, log) = simulate(rig.app.document.game(), rig.app.document.rules(), position);
    let scene = rig.app.replay().scene(
        position,
        Lens {
            trails: true,
            ..rig.app.lens
        },
    );
    assert_eq!(
        scene
            .board
            .pieces
            .iter()
            .map(|piece| (piece.glyph, piece.cell))
            .collect::<Vec<_>>(),
        pieces
    );
    let page = rig.app.replay().log(
        position,
        LogWindow {
            every_move: true,
            skip: 2,
            length: 9,
        },
    );
    assert_eq!(
        page.lines
            .into_iter()
            .map(|line| line.text)
            .collect::<Vec<_>>(),
        log[log.len().saturating_sub(11)..log.len().saturating_sub(2)]
    );
}

#[test]
fn a_game_long_enough_for_several_snapshots_agrees_everywhere() {
    let crowd = (0..60)
        .map(|row| (if row < 30 { "O" } else { "E" }).repeat(60) + "\n")
        .collect::<String>();
    let rig = Rig::new(file_of(&crowd));
    assert!(rig.app.timeline().end_of_round(9) > 30_000);
    // Snapshots are taken at the ends of rounds, and the first few rounds span several.
    for end in (1..=9).map(|round| rig.app.timeline().end_of_round(round)) {
        [end - 1, end, end + 1]
            .into_iter()
            .for_each(|position| assert_agrees(&rig, position));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn nothing_panics_and_the_viewer_agrees_with_a_fresh_simulation(game in games(), steps in steps(&[VIEWER_KEYS, "e e ? o q", EDITOR_KEYS])) {
        let mut rig = Rig::new(file_of(&game.to_text()));
        for step in &steps {
            rig.take(step);
            rig.draw();
        }
        assert_agrees(&rig, rig.app.playback.position());
    }

    #[test]
    fn the_screen_depends_on_the_position_and_not_on_the_way_there(
        game in games(),
        keys in vec(select(vec!["h", "l", "l", ",", ".", "[", "]", "r", "G", "k .", "PgUp ,", "g 3 Enter"]), 0..20),
        toggles in select(vec!["", "t d Tab", "Shift-Tab x"]),
    ) {
        let (mut wanderer, mut direct) = (Rig::new(file_of(&game.to_text())), Rig::new(file_of(&game.to_text())));
        wanderer.press(toggles).press(&keys.join(" ")).press(". ,");
        direct.press(toggles).act(Action::GoTo(wanderer.app.playback.position()));
        prop_assert_eq!(wanderer.draw(), direct.draw());
    }

    #[test]
    fn edits_save_whole_and_undo_restores_the_game(game in games(), steps in steps(&[EDITOR_KEYS, "Esc e"])) {
        let mut rig = Rig::new(file_of(&game.to_text()));
        rig.press("e");
        steps.iter().for_each(|step| rig.take(step));
        // Redo first, so that the last state is the one that redoing everything leads to.
        let edited = rig.press("Esc Esc e").press(&"U ".repeat(60)).app.document.game().clone();
        prop_assert_eq!(&file_of(&edited.to_text()).pick(None).unwrap().game, &edited);
        prop_assert_eq!(rig.press(&"u ".repeat(120)).app.document.game(), &game);
        prop_assert!(!rig.app.document.has_unsaved_edits());
        prop_assert_eq!(rig.press(&"U ".repeat(120)).app.document.game(), &edited);
    }
}

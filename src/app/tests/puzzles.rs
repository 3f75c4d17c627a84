use std::fs;
use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;

use crate::app::Screen;
use crate::app::{Action, Gesture, Viewport};
use crate::cancel::Cancel;
use crate::files::{self, Origin, progress};
use crate::game::progress::ProgressChange;
use crate::game::puzzle::solver::Par;
use crate::game::puzzle::{FreeValues, Movable, Puzzle, bundled, file};
use crate::game::{Game, Kind};
use crate::test_support::TestApp;
use crate::{Cell, Rules};

fn open(puzzle: &Arc<Puzzle>) -> TestApp {
    TestApp::new(files::open(Origin::Puzzle(puzzle.clone())).unwrap())
}

fn run(viewer: &mut TestApp) -> &mut TestApp {
    viewer
        .press("Space")
        .act(Action::Tick(Duration::from_secs(60)));
    viewer
}

fn read(text: &str) -> Result<Puzzle, String> {
    file::read("p.json".as_ref(), "p".into(), text.as_bytes()).map_err(|error| error.to_string())
}

fn solutions(puzzle: &Puzzle) -> Vec<(usize, FreeValues)> {
    let mut found: Vec<_> = puzzle
        .all_set_ups()
        .filter_map(|values| Some((puzzle.score(&values)?, values)))
        .collect();
    found.sort_by_key(|(rounds, _)| *rounds);
    found
}

const PLAY: &str = include_str!("../../../assets/puzzles/first-pass.json");
const BATTLE: &str = include_str!("../../../assets/puzzles/first-fight.json");

#[test]
fn each_puzzle_starts_unsolved_has_a_true_par_and_few_solutions() {
    assert!(bundled::ALL.len() >= 16);
    for (place, puzzle) in bundled::ALL.iter().enumerate() {
        let name = &puzzle.name;
        let allowed = puzzle
            .all_set_ups()
            .filter(|values| puzzle.game_with(values).is_some())
            .count();
        let solutions = solutions(puzzle);
        assert_eq!(
            puzzle.game_with(&puzzle.opening_values()).as_ref(),
            Some(&puzzle.start),
            "{name}"
        );
        assert_eq!(puzzle.score(&puzzle.opening_values()), None, "{name}");
        assert_eq!(puzzle.par, Some(solutions[0].0), "{name}");
        assert!(
            place < 3 || solutions.len() * 10 <= allowed,
            "{name}: {} of {allowed}",
            solutions.len()
        );
        let screen = open(puzzle)
            .press("i")
            .text()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        let last_word = puzzle.hint.as_ref().unwrap().rsplit(' ').next().unwrap();
        assert!(
            screen.contains(&puzzle.task) && screen.contains(last_word),
            "{screen}"
        );
    }
}

#[test]
fn a_puzzle_hides_its_result_then_fails_is_adjusted_and_is_solved() {
    let mut viewer = open(&bundled::ALL[0]);
    viewer
        .see("Goal: a reception.")
        .see_no("Your best")
        .see_no("INCOMPLETION")
        .see_no("Round");
    run(&mut viewer).see("INCOMPLETION").see("Not solved");
    assert!(!viewer.path("data").exists());
    viewer
        .press("Esc i")
        .see("Hint:")
        .see_no("✓")
        .press("i")
        .see("✓")
        .press("→ → →");
    run(&mut viewer)
        .see("Solved at par")
        .press("e")
        .see("best is")
        .press("Ctrl-S Enter")
        .see("Saved");
    let saved = files::open(Origin::File(viewer.path("first-pass-set-up.json")))
        .unwrap()
        .pick(None)
        .unwrap()
        .game;
    assert_eq!(&saved, viewer.app.shared.document.game());
    assert_eq!(
        progress::read(&viewer.path("data/progress.json"))
            .unwrap()
            .status(&bundled::ALL[0]),
        "at par"
    );
    viewer.press("n").see("2 of").press("o").see("✓ at par");
}

#[test]
fn progress_keeps_the_best_of_every_window() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/progress.json");
    let puzzles = &bundled::ALL[..8];
    std::thread::scope(|scope| {
        for puzzle in puzzles {
            scope.spawn(|| {
                let all = solutions(puzzle);
                for (_, values) in [all.last(), all.first(), all.last()].map(Option::unwrap) {
                    let solved = ProgressChange::Solved(puzzle.clone(), values.clone());
                    progress::record(&path, &[solved]).unwrap();
                }
            });
        }
    });
    let saved = progress::read(&path).unwrap();
    assert!(
        puzzles
            .iter()
            .all(|puzzle| saved.best(puzzle) == puzzle.par)
    );
}

#[test]
fn progress_that_cannot_be_read_is_left_alone_and_the_game_goes_on() {
    for text in ["{", r#"{"version": 3, "solved": {}}"#] {
        let mut viewer = open(&bundled::ALL[0]);
        let path = viewer.path("data/progress.json");
        fs::create_dir(viewer.path("data")).unwrap();
        fs::write(&path, text).unwrap();
        run(viewer.press("→ → →"))
            .see("not saved")
            .press("o")
            .see("✓ at par");
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn a_solution_that_could_not_be_saved_goes_with_the_next_save() {
    let mut viewer = open(&bundled::ALL[0]);
    fs::write(viewer.path("data"), "in the folder's way").unwrap();
    run(viewer.press("→ → →")).see("not saved");
    fs::remove_file(viewer.path("data")).unwrap();

    let (_, values) = solutions(&bundled::ALL[1]).remove(0);
    let app = &mut viewer.press("n").app;
    let Screen::Puzzle(screen) = &mut app.screen else {
        panic!("the next puzzle is not open")
    };
    screen.attempt.values = values;
    run(&mut viewer).see("Solved at par").see_no("not saved");
    let saved = progress::read(&viewer.path("data/progress.json")).unwrap();
    for puzzle in &bundled::ALL[..2] {
        assert_eq!(saved.status(puzzle), "at par", "{}", puzzle.name);
    }
    assert!(viewer.app.shared.progress.unsaved.is_empty());
}

#[test]
fn par_is_worked_out_for_a_file_that_gives_none() {
    let puzzle = read(&BATTLE.replace("\"par\": 3,", "")).unwrap();
    assert_eq!(
        (puzzle.par, puzzle.find_par(Cancel::NEVER)),
        (None, Some(Par::Rounds(3)))
    );
    open(&Arc::new(puzzle))
        .see("Working out")
        .press("r")
        .see("Par is 3");
    let hopeless = read(&BATTLE.replace("ELVES_WIN", "ORCS_WIN")).unwrap();
    assert_eq!(hopeless.find_par(Cancel::NEVER), Some(Par::Impossible));
}

#[test]
fn the_search_for_par_gives_up_on_too_many_set_ups() {
    let mut rows = vec![".".repeat(100); 100];
    rows[0].replace_range(..1, "O");
    rows[99].replace_range(97.., "EEE");
    let text = serde_json::json!({
        "version": 1, "title": "Wide", "task": "Win.", "goal": "ELVES_WIN", "start": rows,
        "free": [{"side": "elves", "within": [[1, 1], [99, 99]]}],
    });
    let puzzle = read(&text.to_string()).unwrap();
    assert_eq!(
        puzzle.find_par(Cancel::NEVER),
        Some(Par::PastTheLimitOfWork)
    );
}

#[test]
fn a_bad_puzzle_is_refused_with_its_place_and_cause() {
    for (text, old, new, expected) in [
        (
            PLAY,
            "\"version\": 1",
            "\"version\": 2",
            "p.json:2:14: version: expected version 1",
        ),
        (PLAY, "\"hint\"", "\"hnit\"", "did you mean `hint`"),
        (
            PLAY,
            "RECEPTION",
            "ELVES_WIN",
            "goal: expected one of `RECEPTION`",
        ),
        (
            PLAY,
            "\"player\": 0",
            "\"player\": 7",
            "free[0].player: expected the index",
        ),
        (
            PLAY,
            "\"player\": 0",
            "\"player\": 2",
            "free[0].point: expected one of `start`",
        ),
        (PLAY, "[12, 8]", "[15, 8]", "a cell from [0, 0] to [14, 9]"),
        (PLAY, "[12, 8]", "[1, 1]", "top left and bottom right"),
        (PLAY, "[7, 6]", "[7.5, 6]", "must start on a whole cell"),
        (
            PLAY,
            "\"width\"",
            "\"num_players\": 9, \"width\"",
            "invalid line-up",
        ),
        (BATTLE, "....O", "....X", "start[0]: "),
        (BATTLE, "\"elves\"", "\"orcs\"", "no one of this side"),
    ] {
        let error = read(&text.replace(old, new)).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}

/// The game with each free value put back as it started, or `None` if one has left its rectangle.
fn with_free_values_undone(puzzle: &Puzzle, mut game: Game) -> Option<Game> {
    match (&mut game, &puzzle.start) {
        (Game::Play(now), Game::Play(start)) => {
            for free in &puzzle.free_points {
                let Movable::PlayerPoint { player, point } = free.subject else {
                    return None;
                };
                let value = now.players[player].points_mut().remove(point).1;
                free.allows(value.cell())
                    .then(|| *value = free.start.into())?;
            }
            if puzzle.has_free_order {
                now.players
                    .iter_mut()
                    .zip(&start.players)
                    .for_each(|(now, start)| now.index = start.index);
            }
        }
        (Game::Battle(map), _) => {
            let free = puzzle.free_points[0];
            let moved: Vec<_> = map
                .occupants()
                .filter(|&(cell, side)| free.allows(cell) && Movable::Entity(side) == free.subject)
                .collect();
            assert_eq!(moved.len(), puzzle.free_points.len());
            moved
                .iter()
                .for_each(|&(cell, _)| map.set(cell, None).unwrap());
            puzzle
                .free_points
                .iter()
                .for_each(|free| map.set(free.start, Some(moved[0].1)).unwrap());
        }
        _ => return None,
    }
    Some(game)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: proptest::test_runner::RngSeed::Fixed(23), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn random_use_never_changes_a_locked_value(
        place in 0..bundled::ALL.len(),
        steps in prop::collection::vec((0..60_usize, 0..15_usize, 0..10_usize), 40),
    ) {
        let keys: Vec<_> = "← → ↑ ↓ ← → ↑ ↓ Tab Space e e Esc Del Q R D O E 1 2 3 H L v + [ ] s u U c m h r G".split(' ').collect();
        let puzzle = &bundled::ALL[place];
        let mut viewer = open(puzzle);
        for (step, column, row) in steps {
            let gesture = [Gesture::Press, Gesture::Drag, Gesture::Erase][step % 3];
            let column = if puzzle.start.kind() == Kind::Battle { column % 10 } else { column };
            match keys.get(step) {
                Some(key) => _ = viewer.press(key),
                None => viewer.act(Action::Point(gesture, Cell::new(column, row), None, Viewport::default())),
            }
            let document = &viewer.app.shared.document;
            prop_assert_eq!(with_free_values_undone(puzzle, document.game().clone()), Some(puzzle.start.clone()));
            prop_assert_eq!(document.rules(), Rules::default());
        }
    }
}

#[test]
fn a_keyword_in_a_puzzle_file_may_have_any_letter_case() {
    let text = include_str!("../../../assets/puzzles/first-pass.json");
    assert!(text.contains("\"RECEPTION\""));
    let lower_case = text.replace("\"RECEPTION\"", "\"reception \"");
    assert_eq!(read(&lower_case).unwrap().goal, read(text).unwrap().goal);
}

#[test]
fn a_progress_file_opens_however_an_editor_saved_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.json");
    let text = r#"{"solved":{"first-pass":{"cells":[[10,6]],"indices":[]}},"version":1}"#;
    let utf_16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [format!("\u{feff}{text}\r\n").into_bytes(), utf_16] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(
            progress::read(&path).unwrap().best(&bundled::ALL[0]),
            Some(4)
        );
    }
}

use std::fs;
use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;

use crate::app::Screen;
use crate::app::{Action, Gesture, Viewport};
use crate::cancel::Cancel;
use crate::files::{self, Origin, progress};
use crate::game::progress::ProgressChange;
use crate::game::puzzle::solver::Search;
use crate::game::puzzle::{FreeValues, Movable, Puzzle, bundled, file};
use crate::game::{Game, Kind};
use crate::scene::{MarkerKind, PathKind, Team};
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

/// Returns how many free values differ. Entities are alike, and any change of order counts as one.
fn changes(puzzle: &Puzzle, one: &FreeValues, other: &FreeValues) -> usize {
    let has_moved = |(number, cell): (usize, &[usize; 2])| match puzzle.start.kind() {
        Kind::Play => other.cells[number] != *cell,
        Kind::Battle => !other.cells.contains(cell),
    };
    one.cells
        .iter()
        .enumerate()
        .filter(|&cell| has_moved(cell))
        .count()
        + usize::from(one.indices != other.indices)
}

#[test]
fn the_stored_counts_are_those_of_the_solver() {
    let lines = bundled::ALL.iter().map(|puzzle| {
        let search = puzzle.search(Cancel::NEVER).unwrap();
        format!(
            "  \"{}\": {}",
            puzzle.name,
            serde_json::json!(search.counts().unwrap())
        )
    });
    let expected = format!("{{\n{}\n}}\n", lines.collect::<Vec<_>>().join(",\n"));
    assert!(
        include_str!("../../../assets/puzzle-counts.json") == expected,
        "assets/puzzle-counts.json should be:\n{expected}"
    );
}

/// The text on the screen with one space between words, so that a sentence is found even if it is wrapped.
fn words(viewer: &TestApp) -> String {
    viewer
        .text()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn each_puzzle_starts_unsolved_has_a_true_par_and_few_solutions() {
    for (place, puzzle) in bundled::ALL.iter().enumerate() {
        let (name, counts) = (&puzzle.name, puzzle.counts.as_ref().unwrap());
        assert_eq!(
            puzzle.game_with(&puzzle.opening_values()).as_ref(),
            Some(&puzzle.start),
            "{name}"
        );
        assert_eq!(puzzle.score(&puzzle.opening_values()), None, "{name}");
        assert_eq!(puzzle.par, counts.par(), "{name}");
        assert!(place < 3 || counts.wins() * 10 <= counts.set_ups, "{name}");
        let mut viewer = open(puzzle);
        assert!(words(&viewer).contains(&puzzle.task), "{}", viewer.text());
        run(&mut viewer)
            .see("Not solved")
            .press("Esc i")
            .see("Attempt 1")
            .see("Par is")
            .see("» 1")
            .see_no("…");
        assert!(
            words(&viewer).contains(puzzle.hint.as_ref().unwrap()),
            "{}",
            viewer.text()
        );
    }
}

#[test]
fn in_the_last_chapter_under_2_percent_win_and_no_single_change_does() {
    let (_, puzzles) = bundled::chapters().last().unwrap();
    assert_eq!(puzzles.len(), 8);
    for puzzle in puzzles {
        let counts = puzzle.counts.as_ref().unwrap();
        assert!(counts.wins() * 50 < counts.set_ups, "{}", puzzle.name);
        for (_, values) in solutions(puzzle) {
            assert!(
                changes(puzzle, &values, &puzzle.opening_values()) > 1,
                "{}: {values:?}",
                puzzle.name
            );
        }
    }
}

fn named(name: &str) -> TestApp {
    open(
        bundled::ALL
            .iter()
            .find(|puzzle| puzzle.name == name)
            .unwrap(),
    )
}

/// A puzzle whose routes cross, so that ticks share cells and the ball passes close to several players.
fn crowded_play() -> TestApp {
    let text = r#"{
      "task": "Choose the cut and the target.", "goal": "RECEPTION",
      "start": {"width": 14, "height": 9, "players": [
        {"type": "quarterback", "start": [5, 2], "stop": [8, 0], "throw_to": [8, 9], "speed": 1, "throw_speed": 2},
        {"type": "receiver", "start": [11, 3], "intermediate": [10, 5], "stop": [6, 5], "speed": 1},
        {"type": "defender", "start": [7, 5], "speed": 1},
        {"type": "defender", "start": [9, 7], "speed": 1},
        {"type": "defender", "start": [12, 5], "speed": 1}
      ]},
      "free": [
        {"player": 1, "point": "intermediate", "within": [[3, 4], [10, 6]]},
        {"player": 0, "point": "throw_to", "within": [[1, 8], [13, 9]]}
      ]
    }"#;
    open(&Arc::new(read(text).unwrap()))
}

fn values(viewer: &TestApp) -> FreeValues {
    let Screen::Puzzle(screen) = &viewer.app.screen else {
        panic!("no puzzle is open")
    };
    screen.set_up.values.clone()
}

fn set_up(viewer: &mut TestApp, values: FreeValues) -> &mut TestApp {
    let app = &mut viewer.app;
    let Screen::Puzzle(screen) = &mut app.screen else {
        panic!("no puzzle is open")
    };
    screen.set_up.values = values;
    app.shared.document.replace_game(screen.set_up.game());
    viewer
}

fn marked_cells(viewer: &TestApp, team: Team, kind: MarkerKind) -> Vec<Cell> {
    let scene = viewer.app.scene();
    let markers = scene
        .board
        .markers
        .iter()
        .filter(|marker| (marker.team, marker.kind) == (team, kind));
    markers.map(|marker| marker.cell).collect()
}

#[test]
fn a_puzzle_hides_its_result_then_fails_is_adjusted_and_is_solved() {
    let mut viewer = named("first-pass");
    viewer
        .see("a reception")
        .see_no("you:")
        .see_no("INCOMPLETION")
        .see_no("Round")
        .see_no("editing");
    run(&mut viewer)
        .see("INCOMPLETION")
        .see("Not solved")
        .press("Esc → → →");
    run(&mut viewer)
        .see("Solved at par")
        .see("of 45 set-ups reach")
        .see("← you");
    viewer
        .press("e")
        .see("you: 4")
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
    viewer
        .press("n")
        .see("Puzzle 2 of")
        .press("o")
        .see("Puzzles: First steps")
        .see("1. A first pass ✓ at par")
        .see("»  2. A first fight");
}

#[test]
fn the_ticks_say_where_each_runner_and_the_ball_will_be() {
    let viewer = named("first-pass");
    let at = |team, round| marked_cells(&viewer, team, MarkerKind::Tick(round));
    assert_eq!(at(Team::Quarterback, 1), [Cell::new(7, 1)]);
    assert_eq!(
        [at(Team::Ball, 2), at(Team::Ball, 3)],
        [vec![], vec![Cell::new(7, 4)]]
    );
    assert_eq!(at(Team::Receiver, 4), [Cell::new(10, 6)]);
    let place = viewer.places_of(Cell::new(7, 4));
    assert!(place.iter().any(|&at| viewer.draw()[at].symbol() == "³"));

    // The last step to its cut is short, so this receiver is in that cell in two rounds.
    let viewer = crowded_play();
    let at = |round| marked_cells(&viewer, Team::Receiver, MarkerKind::Tick(round));
    assert_eq!([at(2), at(3)], [[Cell::new(10, 5)]; 2]);

    let viewer = named("first-fight");
    let [column, row] = values(&viewer).cells[0];
    assert_eq!(
        marked_cells(&viewer, Team::Elves, MarkerKind::Tick(2)),
        [Cell::new(column - 2, row - 2)]
    );
}

#[test]
fn crowded_ticks_are_never_joined_into_another_number() {
    let mut viewer = crowded_play();
    viewer.press("← ← ← ← ← ←").see("cuts in 8").see_no("76");
    named("pick-it-off").see("¹⁰◇8").see("¹¹◎¹²");
}

#[test]
fn two_ticks_in_one_cell_are_explained() {
    named("first-pass").see("4◇5 here in both rounds");
    named("first-fight").see_no("both rounds");
}

#[test]
fn a_lost_run_leaves_its_paths_its_end_and_its_reason() {
    let mut viewer = named("first-pass");
    run(viewer.see_no("attempt ended here")).press("Esc ↑");
    viewer
        .see("Attempt 1: Ball lies untouched at (7, 6) in round 4")
        .see("» 1. incomplete, round 4");
    assert_eq!(
        marked_cells(&viewer, Team::Ball, MarkerKind::LastRunEnd),
        [Cell::new(7, 6)]
    );
    assert!(
        viewer
            .app
            .scene()
            .story
            .to_string()
            .contains("R1 must end its move in the ball's cell. It came nearest in round 4, at (10, 6) with the ball at (7, 6).")
    );
    assert!(
        viewer
            .app
            .scene()
            .board
            .paths
            .iter()
            .any(|path| path.kind == PathKind::LastRun && path.team == Team::Defender)
    );
}

/// Presses `keys` to change the set-up, runs it, and returns the text under the board.
fn caption_after_a_run(mut viewer: TestApp, keys: &str) -> String {
    run(viewer.press(keys)).app.scene().story.to_string()
}

#[test]
fn an_interception_says_where_the_defender_came_from() {
    let reason = caption_after_a_run(crowded_play(), "");
    assert!(
        reason.contains(
            "D2 intercepts at (8, 4) in round 7. It had chased Q to (7, 1) when Q threw, and then it ran toward ◎."
        ),
        "{reason}"
    );
}

#[test]
fn a_sack_and_a_missed_sack_give_the_rule() {
    let missed = caption_after_a_run(named("one-defender"), "");
    assert!(
        missed.contains("must end its move in Q's cell."),
        "{missed}"
    );
    let sacked = caption_after_a_run(named("run-for-it"), "");
    assert!(
        sacked.contains("in round 3. Q throws only in the round after"),
        "{sacked}"
    );
}

#[test]
fn a_narrow_miss_is_told_in_place_of_a_later_interception() {
    let reason = caption_after_a_run(crowded_play(), "← ← ← ← ← ← Tab ← ← ← ← ← ←");
    assert!(
        reason.contains("intercepts") && reason.contains("It came nearest in round 8"),
        "{reason}"
    );
}

#[test]
fn a_lost_battle_says_why_and_skips_the_turns_in_which_nothing_can_happen() {
    let mut viewer = named("first-fight");
    viewer.press("Space");
    let mut turns_shown = 0;
    while viewer.app.time_to_next_round().is_some() {
        viewer.act(Action::Tick(Duration::from_millis(500)));
        turns_shown += 1;
    }
    viewer
        .see("Turn 10/10")
        .see("A ceasefire: O from row 0, column 4 got past without a fight.")
        .see("1. ceasefire, 2 blows short")
        .see_no("2/7");
    assert!(turns_shown <= 5, "{turns_shown}");
}

#[test]
fn the_reason_for_a_loss_fits_on_a_small_screen() {
    for puzzle in bundled::ALL.iter() {
        let step = puzzle.counts.as_ref().unwrap().set_ups / 12 + 1;
        for values in puzzle.all_set_ups().step_by(step) {
            if puzzle.game_with(&values).is_some() {
                run(set_up(&mut open(puzzle), values))
                    .see_no("…")
                    .press("Esc")
                    .see("Attempt 1")
                    .see_no("…");
            }
        }
    }
}

#[test]
fn a_lost_fight_says_who_came_to_it_hurt() {
    let reason = caption_after_a_run(named("share-the-blows"), "← ← ← ↓ Tab ↑ → →");
    assert!(
        reason.contains("(turns 3, 5 and 6), with 10, 3 and 3 HP."),
        "{reason}"
    );
}

#[test]
fn a_lost_fight_does_not_hide_a_second_foe() {
    let reason = caption_after_a_run(named("break-through"), "↓ ↓ → Tab ↑ ↑ →");
    assert!(reason.contains("fell in turn 3, hit by 2 foes"), "{reason}");
}

#[test]
fn the_rounds_of_the_throw_the_cut_and_the_ball_s_arrival_are_on_the_screen() {
    let screen = words(&crowded_play());
    assert!(
        screen.contains("R1 cuts in round 3, Q throws in 5, the ball gets to ◎ in 10."),
        "{screen}"
    );
}

#[test]
fn changes_are_undone_and_attempts_brought_back() {
    let mut viewer = named("first-pass");
    let cell = |viewer: &mut TestApp| values(viewer).cells[0];
    assert_eq!(cell(viewer.press("→ → u")), [8, 6]);
    assert_eq!(cell(viewer.press("U")), [9, 6]);
    assert_eq!(cell(viewer.press("r u")), [9, 6]);
    run(&mut viewer).press("Esc ↑");
    run(&mut viewer).press("Esc ↑");
    assert_eq!(cell(viewer.press("[")), [9, 5]);
    assert_eq!(cell(viewer.press("[").see("Attempt 1")), [9, 6]);
    let second = viewer.find(" 2. incomplete");
    assert_eq!(cell(viewer.click(second).see("Attempt 2")), [9, 5]);
    for (gesture, column) in [(Gesture::Press, 9), (Gesture::Drag, 8), (Gesture::Drag, 7)] {
        viewer.act(Action::Point(
            gesture,
            Cell::new(column, 5),
            None,
            Viewport::default(),
        ));
    }
    assert_eq!(cell(viewer.press("u")), [9, 5]);
}

#[test]
fn a_set_up_and_its_attempts_survive_a_change_of_puzzle() {
    let mut viewer = named("first-pass");
    run(&mut viewer)
        .press("Esc ← n")
        .see("Puzzle 2")
        .press("Esc ↑ Enter")
        .see("Puzzle 1")
        .see("Attempt 1");
    assert_eq!(values(&viewer).cells, [[6, 6]]);
    let saved = progress::read(&viewer.path("data/progress.json")).unwrap();
    assert_eq!(saved.puzzles["first-pass"].set_up, Some(values(&viewer)));
}

#[test]
fn a_solution_after_the_throw_map_is_recorded_as_revealed() {
    let mut viewer = named("first-pass");
    viewer
        .press("i")
        .see("counts as revealed")
        .see_no("✓")
        .press("i")
        .see("✓")
        .press("→ → →");
    run(&mut viewer)
        .see("after the answer was revealed")
        .see_no("at par");
    let (saved, puzzle) = (
        progress::read(&viewer.path("data/progress.json")).unwrap(),
        &bundled::ALL[0],
    );
    assert_eq!(
        (
            saved.status(puzzle),
            saved.best(puzzle),
            saved.best_after_reveal(puzzle)
        ),
        ("revealed", None, Some(4))
    );
}

#[test]
fn a_player_keeps_its_name_when_the_order_changes() {
    let mut viewer = named("who-goes-first");
    viewer
        .see("order: [D0] Q1 R2")
        .press("→ →")
        .see("order: Q1 R2 [D0]")
        .see_no("Q0")
        .see_no("turn order");
    run(&mut viewer)
        .see("R2 catches")
        .see_no("Q0")
        .see_no("D2")
        .see_no("turn order");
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
                    let solved = ProgressChange::Ran(puzzle.clone(), values.clone());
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
    run(set_up(viewer.press("n"), values))
        .see("Solved at par")
        .see_no("not saved");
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
        (puzzle.par, puzzle.search(Cancel::NEVER).unwrap().counts()),
        (None, bundled::ALL[1].counts.as_ref())
    );
    open(&Arc::new(puzzle))
        .see("Working out")
        .press("r")
        .see("Par is 3");
    let hopeless = read(&BATTLE.replace("ELVES_WIN", "ORCS_WIN")).unwrap();
    open(&Arc::new(hopeless))
        .press("r")
        .see("No set-up reaches it");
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
    assert_eq!(puzzle.search(Cancel::NEVER), Some(Search::GaveUp));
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
    assert_eq!(read(&lower_case), read(text));
    assert_eq!(
        read(&BATTLE.replace("\"elves\"", "\"Elves\"")),
        read(BATTLE)
    );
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

//! Benchmarks of the real viewer in a pseudo-terminal. A response is timed from sending the input until the last byte
//! of the next frame arrives.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::games;
use crate::measure::{median, peak_memory, processor_time, report, time};
use crate::pty::{END_OF_A_DRAW, Terminal};

const WINDOW: (u16, u16) = (160, 50);
const WATCH: Duration = Duration::from_secs(4);

/// Opens the viewer on a game file with this `text`. Returns the terminal, and the milliseconds until the first frame.
fn open(folder: &Path, text: &str) -> (Terminal, f64) {
    fs::write(folder.join("game"), text).unwrap();
    let mut terminal = None;
    let first_screen = time(|| {
        _ = terminal
            .insert(Terminal::shell(folder, "exec \"$TEFBALL\" game", WINDOW))
            .see("q quit")
    });
    (terminal.unwrap(), first_screen)
}

fn answer(terminal: &mut Terminal, input: impl FnOnce(&mut Terminal) -> &mut Terminal) -> f64 {
    terminal.output.clear();
    time(|| _ = input(terminal).wait_until("a frame", |terminal| terminal.is_between_draws()))
}

fn report_worst(work: &str, times: Vec<f64>) {
    let worst = times.iter().copied().fold(0.0, f64::max);
    report(
        &format!("{work}, worst of {}", times.len()),
        worst,
        16.0,
        " ms",
        &format!("median {:.1}", median(times)),
    );
}

pub fn at_the_limits(folder: &Path) {
    for (name, text, goal) in [
        ("largest play", games::play(1000, 500, 10_000), 150.0),
        ("full 100×100 battle", games::battle(100, 1), 500.0),
    ] {
        let times: Vec<_> = (0..5).map(|_| open(folder, &text).1).collect();
        report(
            &format!("First screen of the {name}"),
            median(times),
            goal,
            " ms",
            "",
        );

        let (mut terminal, _) = open(folder, &text);
        // These keys turn on the full log and select a piece. Together with the trails, that makes the slowest frame
        // to draw.
        for key in ["d", "\t", "\t"] {
            answer(&mut terminal, |terminal| terminal.press(key));
        }
        let timeline_row = terminal.find("Space play").1 - 1;
        let mut times = Vec::new();
        for step in 1..=100 {
            times.push(answer(&mut terminal, |terminal| {
                terminal.mouse(0, (2 + step * 67 % (WINDOW.0 - 4), timeline_row))
            }));
            times.extend(
                [",", "h", "]"].map(|key| answer(&mut terminal, |terminal| terminal.press(key))),
            );
        }
        report_worst("Seek and redraw there", times);
        report(
            "Viewer memory there",
            peak_memory(terminal.child.id()).unwrap(),
            100.0,
            " MiB",
            "",
        );

        terminal.press("r").see(" 0/").press("+ ");
        let (busy, frames, _) = watch(&mut terminal);
        report(
            "A gliding frame there",
            busy / frames,
            16.0,
            " ms",
            &format!("{:.0} a second", frames / WATCH.as_secs_f64()),
        );

        terminal.press("e").see("editing");
        let edits = if name.ends_with("play") {
            ["J", "K"]
        } else {
            ["E", "O"]
        };
        let times = edits
            .repeat(25)
            .into_iter()
            .map(|key| answer(&mut terminal, |terminal| terminal.press(key)));
        report_worst("An edit there", times.collect());
    }
}

pub fn two_boards(folder: &Path) {
    for (name, text, second) in [
        (
            "largest plays",
            games::play(1000, 500, 10_000),
            games::play(1000, 499, 10_000),
        ),
        ("full battles", games::battle(100, 1), games::battle(99, 1)),
    ] {
        fs::write(folder.join("one"), text).unwrap();
        fs::write(folder.join("two"), second).unwrap();
        let mut terminal = Terminal::shell(folder, "exec \"$TEFBALL\" one two", WINDOW);
        let timeline_row = terminal.find("Space play").1 - 1;
        let seek = |step: u16| {
            answer(&mut terminal, |terminal| {
                terminal.mouse(0, (2 + step * 67 % (WINDOW.0 - 4), timeline_row))
            })
        };
        report_worst(
            &format!("Seek and redraw with the two {name}"),
            (1..=100).map(seek).collect(),
        );
        terminal.press("r").see(" 0/").press("+ ");
        let (busy, frames, _) = watch(&mut terminal);
        report("A gliding frame there", busy / frames, 16.0, " ms", "");
    }
}

/// Measures a few seconds of autoplay, and returns the processor time, the number of frames and the bytes of output.
fn watch(terminal: &mut Terminal) -> (f64, f64, f64) {
    terminal.see("pause").output.clear();
    let (began, before) = (Instant::now(), processor_time(terminal.child.id()));
    terminal.wait_until("the time to pass", |_| began.elapsed() > WATCH);
    let frames = terminal
        .output
        .windows(END_OF_A_DRAW.len())
        .filter(|bytes| bytes == &END_OF_A_DRAW)
        .count();
    (
        processor_time(terminal.child.id()) - before,
        frames as f64,
        terminal.output.len() as f64,
    )
}

pub fn autoplay(folder: &Path) {
    for speed in [2, 8] {
        let script = format!("exec \"$TEFBALL\" -e eleven-a-side --autoplay --speed {speed}");
        let (busy, _, bytes) = watch(&mut Terminal::shell(folder, &script, WINDOW));
        let seconds = WATCH.as_secs_f64();
        report(
            &format!("Autoplay of `eleven-a-side` at {speed} a second, of a core"),
            busy / 10.0 / seconds,
            5.0,
            "%",
            "",
        );
        report("Its output", bytes / 1000.0 / seconds, 100.0, " kB/s", "");
    }
}

pub fn picker(folder: &Path) {
    (0..100_000)
        .for_each(|number| fs::write(folder.join(format!("map{number}.txt")), "O").unwrap());
    let mut terminal = Terminal::shell(folder, "exec \"$TEFBALL\"", WINDOW);
    terminal.see("q quit").press("oma").see("map0.txt");
    let keys = ["p", "1", "\x1b[B", "\x7f", "\x7f", "\x1b[B"].repeat(10);
    let times = keys
        .into_iter()
        .map(|key| answer(&mut terminal, |terminal| terminal.press(key)));
    report_worst("A key in the picker among 100,000 files", times.collect());
}

pub fn keys_during_a_throw_map(folder: &Path) {
    let (mut terminal, _) = open(
        folder,
        &games::play(400, 22, 100).replace("\"throw_speed\":1", "\"throw_speed\":1.5"),
    );
    terminal.press("m").see("Throwing");
    let times = ["l", "h"]
        .repeat(25)
        .into_iter()
        .map(|key| answer(&mut terminal, |terminal| terminal.press(key)))
        .collect();
    assert!(
        terminal.screen().contents().contains("Throwing"),
        "the map was done too soon to tell"
    );
    report_worst("A key while a large throw map is worked out", times);
}

/// Measures a puzzle with five players and two free points, after a lost run has left its paths on the board.
pub fn puzzle_keys(folder: &Path) {
    let mut terminal = None;
    let first_screen = time(|| {
        _ = terminal
            .insert(Terminal::shell(
                folder,
                "exec \"$TEFBALL\" puzzles run-for-it",
                WINDOW,
            ))
            .see("q quit")
    });
    report("First screen of a puzzle", first_screen, 150.0, " ms", "");
    let mut terminal = terminal.unwrap();
    terminal
        .press(" ")
        .see("Round")
        .press("G")
        .see("Not solved")
        .press("e")
        .see("Attempt 1");
    let keys = ["h", "l", "\t", "k", "u", "U", "j", "["].repeat(12);
    let times = keys
        .into_iter()
        .map(|key| answer(&mut terminal, |terminal| terminal.press(key)));
    report_worst("A key while setting that puzzle up", times.collect());
}

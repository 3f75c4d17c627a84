//! The real viewer in a pseudo-terminal, from an input to the last byte of the frame that answers it.

use std::fs;
use std::path::Path;

use crate::games;
use crate::measure::{median, peak_memory, report, time};
use crate::pty::Terminal;

const WINDOW: (u16, u16) = (160, 50);
const TIMELINE_ROW: u16 = WINDOW.1 - 2;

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
    for (name, text) in [
        ("largest play", games::play(1000, 500, 10_000)),
        ("full 100×100 battle", games::battle(100, 1)),
    ] {
        let first_screens = (0..5).map(|_| open(folder, &text).1).collect();
        report(
            &format!("First screen of the {name}"),
            median(first_screens),
            500.0,
            " ms",
            "",
        );

        let (mut terminal, _) = open(folder, &text);
        // Trails, the full log and a selection make a frame as costly as it gets.
        for key in ["t", "d", "\t", "\t"] {
            answer(&mut terminal, |terminal| terminal.press(key));
        }
        let mut times = Vec::new();
        for step in 0..100 {
            times.push(answer(&mut terminal, |terminal| {
                terminal.mouse(0, (step * 67 % WINDOW.0, TIMELINE_ROW))
            }));
            times.extend(
                [",", "h", "]"].map(|key| answer(&mut terminal, |terminal| terminal.press(key))),
            );
        }
        report_worst("Seek and redraw there", times);
        report(
            "Viewer memory there",
            peak_memory(terminal.child.id()),
            100.0,
            " MiB",
            "",
        );
    }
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

//! Benchmarks of the commands that print or export a game. Each times the whole program from start to exit.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::games;
use crate::measure::{median, peak_memory, race, report, time};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tefball");

pub fn command(program: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    // Cargo's library path would slow the dynamic loader for both sides of a comparison.
    command
        .args(arguments)
        .env_remove("LD_LIBRARY_PATH")
        .stdout(Stdio::null());
    command
}

pub fn run(command: &mut Command) {
    assert!(command.status().unwrap().success());
}

pub fn start_up() {
    let path = std::env::var_os("PATH").unwrap();
    let found = std::env::split_paths(&path)
        .map(|folder| folder.join("true"))
        .find(|file| file.exists())
        .unwrap();
    let (mut ours, mut baseline) = (
        command(PROGRAM, &["--plain"]),
        command(found.to_str().unwrap(), &[]),
    );
    let (ours, baseline) = race(1000, || run(&mut ours), || run(&mut baseline));
    report(
        "`--plain` on the first example, against `true`",
        ours / baseline,
        2.5,
        "×",
        &format!("{ours:.2} ms"),
    );
}

pub fn throw_maps(folder: &Path) {
    let times =
        (0..21).map(|_| time(|| run(&mut command(PROGRAM, &["throws", "-e", "eleven-a-side"]))));
    report(
        "`throws` on `eleven-a-side`",
        median(times.collect()),
        16.0,
        " ms",
        "",
    );

    // Both plays need the same amount of work, a tenth of the limit for a throw map. Each has one receiver, who never
    // catches the ball.
    let times = [(1000, 9, 0.1), (99, 99, 0.014)].map(|(width, height, throw_speed)| {
        let file = folder.join("play.json");
        let passer = format!(r#"{{"type":"quarterback","start":[0,0],"stop":[0,0],"throw_to":[1,1],"speed":1,"throw_speed":{throw_speed}}}"#);
        let receiver = format!(r#"{{"type":"receiver","start":[{width},0],"intermediate":[{width},{height}],"stop":[{width},0],"speed":0.0001}}"#);
        fs::write(&file, format!(r#"{{"width":{width},"height":{height},"players":[{passer},{receiver}]}}"#)).unwrap();
        time(|| run(&mut command(PROGRAM, &["throws", file.to_str().unwrap()])))
    });
    report(
        "A throw map on a wide field, against a square one of equal work",
        times[0] / times[1],
        1.5,
        "×",
        &format!("{:.0} ms", times[0]),
    );
}

pub fn largest_gif(folder: &Path) {
    for (name, text) in [
        ("play", games::play(1000, 500, 999)),
        ("battle", games::battle(100, 1)),
    ] {
        fs::write(folder.join(name), text).unwrap();
        let mut export = command(PROGRAM, &["export", name, "-o", "game.gif", "--force"]);
        let took = time(|| run(export.current_dir(folder).stderr(Stdio::null())));
        report(
            &format!("The GIF of the largest {name}"),
            took / 1000.0,
            5.0,
            " s",
            "",
        );
    }
}

pub fn long_transcripts(folder: &Path) {
    let (play, transcript) = (folder.join("play.json"), folder.join("transcript.txt"));
    let mut memory: f64 = 0.0;
    for (side, players, rounds) in [
        (1000, 22, 200),
        (1000, 500, 200),
        (139, 22, 10_000),
        (139, 500, 10_000),
    ] {
        fs::write(&play, games::play(side, players, rounds)).unwrap();
        let ours = || command(PROGRAM, &["--plain", play.to_str().unwrap()]);
        run(ours().stdout(File::create(&transcript).unwrap()));
        let size = transcript.metadata().unwrap().len();
        let cat = || command("cat", &[transcript.to_str().unwrap()]);
        let (ours, cat) = race(
            15,
            || memory = memory.max(drain(ours(), size)),
            || _ = drain(cat(), size),
        );
        let work = format!(
            "{} MB into a pipe, against `cat`: side {side}, {players} players, {rounds} rounds",
            size / 1_000_000
        );
        let goal = if players * rounds > 1_000_000 {
            1.5
        } else {
            1.25
        };
        report(&work, ours / cat, goal, "×", &format!("{ours:.0} ms"));
    }
    report("Memory for those transcripts", memory, 20.0, " MiB", "");
}

/// Reads all `size` bytes of a command's output, and gives its peak memory shortly before the end.
fn drain(mut command: Command, size: u64) -> f64 {
    const NEAR_THE_END: u64 = 4 << 20;
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let (mut output, mut buffer, mut left, mut memory) =
        (child.stdout.take().unwrap(), vec![0; 1 << 17], size, None);
    while let length @ 1.. = output.read(&mut buffer).unwrap() {
        left -= length as u64;
        if left < NEAR_THE_END {
            memory = memory.or_else(|| peak_memory(child.id()));
        }
    }
    assert!(child.wait().unwrap().success() && left == 0);
    memory.unwrap()
}

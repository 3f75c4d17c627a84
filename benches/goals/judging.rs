//! Benchmarks of `check`, `test` and the Java reader. Each times the whole program from start to exit.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::games;
use crate::measure::{median, peak_memory, race, report, time};
use crate::processes::{PROGRAM, command, run};

fn program(folder: &Path, arguments: &str) -> Command {
    let mut command = command(PROGRAM, &arguments.split(' ').collect::<Vec<_>>());
    command.current_dir(folder).stderr(Stdio::null());
    command
}

/// Runs `command`, asserts that it exits with `code`, and returns the milliseconds that it took.
fn time_to(code: i32, mut command: Command) -> f64 {
    time(|| assert_eq!(command.status().unwrap().code(), Some(code), "{command:?}"))
}

/// Times `check` on the output of each mistake that an example exposes, and reports the slowest.
pub fn diagnoses(folder: &Path) {
    let listed = program(folder, "mistakes")
        .stdout(Stdio::piped())
        .output()
        .unwrap()
        .stdout;
    let listed = String::from_utf8(listed).unwrap();
    for (example, game) in [
        ("reception", "tefball"),
        ("elves-win", "battle"),
        ("melee", "battle"),
    ] {
        let mut times = Vec::new();
        for line in listed
            .lines()
            .filter(|line| line.split_whitespace().nth(1) == Some(game))
        {
            let mistake = line.split(' ').next().unwrap();
            let output = File::create(folder.join("output")).unwrap();
            program(folder, &format!("--plain -e {example} --mistake {mistake}"))
                .stdout(output)
                .status()
                .unwrap();
            let check = || program(folder, &format!("check -e {example} output"));
            if !check().status().unwrap().success() {
                times.push(median((0..3).map(|_| time_to(1, check())).collect()));
            }
        }
        let worst = times.iter().copied().fold(0.0, f64::max);
        let work = format!(
            "A diagnosis on `{example}`, worst of {} mistakes",
            times.len()
        );
        report(
            &work,
            worst,
            50.0,
            " ms",
            &format!("median {:.1}", median(times)),
        );
    }
}

pub fn long_outputs(folder: &Path) {
    for (side, players, rounds) in [(1000, 22, 200), (139, 500, 10_000)] {
        fs::write(folder.join("play.json"), games::play(side, players, rounds)).unwrap();
        run(program(folder, "--plain play.json")
            .stdout(File::create(folder.join("output")).unwrap()));
        let times = (0..3).map(|_| time_to(0, program(folder, "check play.json output")));
        let work = format!("`check` on 200 MB: side {side}, {players} players");
        report(&work, median(times.collect()), 1000.0, " ms", "");
    }

    let text = fs::read(folder.join("output")).unwrap();
    let fields = &text[..text.len() - "Game ends with: INCOMPLETION\n".len()];
    let last_field = &fields[fields.len() - 141 * 142..];
    let memory = [
        (fields, last_field),
        (&[], last_field),
        (&[], &[b'x'; 1 << 16]),
    ]
    .map(|(start, again)| {
        let mut child = program(folder, "check play.json -")
            .stdin(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut input, mut memory) = (child.stdin.take().unwrap(), 0.0);
        input.write_all(start).unwrap();
        while child.try_wait().unwrap().is_none() {
            let _ = input.write_all(again);
            memory = peak_memory(child.id()).unwrap_or(memory);
        }
        memory
    });
    report(
        "Memory of `check` on endless input",
        memory.into_iter().fold(0.0, f64::max),
        100.0,
        " MiB",
        "",
    );
}

pub fn malformed_java(folder: &Path) {
    let statements = "int x = a < b < c ? d . e - > ; case : new ".repeat(20_000);
    fs::write(
        folder.join("T.java"),
        format!("class T {{ void main() {{ {statements} }} }}"),
    )
    .unwrap();
    report(
        "Refusing 860 kB of malformed Java",
        time_to(2, program(folder, "--plain T.java")),
        1200.0,
        " ms",
        "",
    );
}

pub fn solutions(folder: &Path) {
    if command("javac", &["-version"]).status().is_err() {
        return eprintln!("There is no JDK, so `test` was not measured.");
    }
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions/tefball");
    let names: Vec<String> = (0..30).map(|number| format!("s{number}")).collect();
    let mut sources = vec!["One.java".to_owned()];
    for entry in fs::read_dir(fixture).unwrap().map(Result::unwrap) {
        for name in &names {
            fs::create_dir_all(folder.join(name)).unwrap();
            fs::copy(entry.path(), folder.join(name).join(entry.file_name())).unwrap();
        }
        sources.push(format!("s0/{}", entry.file_name().display()));
    }
    run(&mut program(
        folder,
        "export -e sack -o One.java --package eecs285.proj2.sample",
    ));
    let compile_and_start = || {
        run(command("javac", &["-d", "classes"])
            .args(&sources)
            .current_dir(folder));
        run(command("java", &["-cp", "classes", "eecs285.proj2.sample.One"]).current_dir(folder));
    };
    let (one, baseline) = race(
        5,
        || run(&mut program(folder, "test s0")),
        compile_and_start,
    );
    report(
        "`test` on one solution, against `javac` and one `java`",
        one / baseline,
        1.5,
        "×",
        &format!("{one:.0} ms"),
    );
    let all = time_to(0, program(folder, &format!("test {}", names.join(" "))));
    report(
        "`test` on 30 solutions, against one",
        all / one,
        10.0,
        "×",
        &format!("{:.1} s", all / 1000.0),
    );

    let battle = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions/battle");
    let sources = ["Entity.java", "Simulator.java", "World.java"].map(|name| battle.join(name));
    let map = format!("O{0}\n{1}{0}E\n", " ".repeat(9), "          \n".repeat(8));
    fs::write(folder.join("map.txt"), map).unwrap();
    fs::write(folder.join("typed"), "map.txt\n").unwrap();
    let compile_and_start = || {
        run(command("javac", &["-d", "battle-classes"])
            .args(&sources)
            .current_dir(folder));
        run(command("java", &["-cp", "battle-classes", "Simulator"])
            .stdin(fs::File::open(folder.join("typed")).unwrap())
            .stderr(std::process::Stdio::null())
            .current_dir(folder));
    };
    let (one, baseline) = race(
        5,
        || run(program(folder, "test").arg(&battle)),
        compile_and_start,
    );
    report(
        "`test` on a battle, against `javac` and one `java`",
        one / baseline,
        2.0,
        "×",
        &format!("{one:.0} ms"),
    );
}

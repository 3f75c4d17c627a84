//! How often `test` finds a planted slip, and how soon. The slips are listed in `tests/solutions/slips/slips.json`.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use serde::Deserialize;

use crate::measure::{median, report, time};
use crate::processes::{PROGRAM, command};

#[derive(Deserialize)]
struct Slip {
    program: String,
    file: String,
    line: usize,
    /// The line with the slip. It is empty if the line is left out.
    slip: String,
    about: String,
}

#[derive(Deserialize)]
struct Tested {
    verdict: String,
    located: Vec<Located>,
}

#[derive(Deserialize)]
struct Located {
    file: String,
    line: usize,
    cures: String,
    fixed: Option<String>,
}

pub fn faulty_lines(folder: &Path) {
    let set = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions/slips");
    let slips: Vec<Slip> =
        serde_json::from_slice(&fs::read(set.join("slips.json")).unwrap()).unwrap();
    let (mut times, mut missed, mut false_lines) = (Vec::new(), 0, 0);
    for (number, slip) in slips.iter().enumerate() {
        let solution = folder.join(number.to_string());
        fs::create_dir(&solution).unwrap();
        for entry in fs::read_dir(set.join(&slip.program))
            .unwrap()
            .map(Result::unwrap)
        {
            fs::copy(entry.path(), solution.join(entry.file_name())).unwrap();
        }
        replace_line(&solution.join(&slip.file), slip.line, &slip.slip);

        let mut cures = Vec::new();
        let seconds = time(|| cures = test(&solution, "--show-fix").located) / 1000.0;
        cures.retain(|line| line.cures == "all");
        times.push(seconds);
        missed += usize::from(cures.is_empty());
        false_lines += cures
            .iter()
            .filter(|line| !passes_with(&solution, line))
            .count();
        eprintln!(
            "{} {}:{} ({}): {seconds:.1} s",
            slip.program, slip.file, slip.line, slip.about
        );
        for line in &cures {
            eprintln!(
                "    {}:{} {}",
                line.file,
                line.line,
                line.fixed.as_deref().unwrap().trim()
            );
        }
    }
    let share_missed = 100.0 * missed as f64 / slips.len() as f64;
    report(
        "Slips with no line found",
        share_missed,
        10.0,
        "%",
        &format!("{missed} of {}", slips.len()),
    );
    report(
        "Lines shown that do not cure",
        false_lines as f64,
        0.0,
        "",
        "",
    );
    let longest = times.iter().copied().fold(0.0, f64::max);
    report(
        "`test` with the search for a slip, median",
        median(times),
        10.0,
        " s",
        &format!("longest {longest:.0}"),
    );
}

fn test(solution: &Path, option: &str) -> Tested {
    let mut test = command(PROGRAM, &["test", "--json", option]);
    serde_json::from_slice(
        &test
            .arg(solution)
            .stdout(Stdio::piped())
            .output()
            .unwrap()
            .stdout,
    )
    .unwrap()
}

fn passes_with(solution: &Path, edit: &Located) -> bool {
    let file = solution.join(&edit.file);
    let faulty = fs::read(&file).unwrap();
    replace_line(&file, edit.line, edit.fixed.as_deref().unwrap());
    let passes = test(solution, "--no-locate").verdict == "pass";
    fs::write(file, faulty).unwrap();
    passes
}

/// `number` counts from 1. An empty text removes the line, so that no gap shows where it was.
fn replace_line(file: &Path, number: usize, text: &str) {
    let old = fs::read_to_string(file).unwrap();
    let mut lines: Vec<&str> = old.lines().collect();
    lines.splice(number - 1..number, text.lines());
    fs::write(file, lines.join("\n")).unwrap();
}

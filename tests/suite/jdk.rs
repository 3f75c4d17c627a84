//! What the tests that need a JDK share.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

use crate::support::{Folder, Run, cases_folder, has_program};

pub fn has_jdk() -> bool {
    has_program(&javac().to_string_lossy())
}

/// The `javac` that `tefball` will use.
pub fn javac() -> PathBuf {
    match env::var_os("JAVA_HOME") {
        Some(home) => Path::new(&home).join("bin").join("javac"),
        None => "javac".into(),
    }
}

/// The major version of the JDK that `tefball` will use, such as 8 or 17.
pub fn java_version() -> u32 {
    let answer = Run::from(Command::new(javac()).arg("-version").output().unwrap());
    let text = (answer.out + &answer.err).replace("javac 1.", "javac ");
    let (_, version) = text.split_once("javac ").unwrap();
    let major = version.split(|c: char| !c.is_ascii_digit()).next();
    major.unwrap().parse().unwrap()
}

/// Copies a solution of `tests/solutions/` to `place`, replacing some of its text.
pub fn add_solution(folder: &Folder, place: &str, game: &str, changes: &[(&str, &str)]) {
    fs::create_dir_all(folder.path().join(place)).unwrap();
    let mut unused: Vec<_> = changes.iter().collect();
    for entry in fs::read_dir(cases_folder().join("../solutions").join(game)).unwrap() {
        let entry = entry.unwrap();
        let mut text = fs::read_to_string(entry.path()).unwrap();
        unused.retain(|(old, _)| !text.contains(old));
        for (old, new) in changes {
            text = text.replace(old, new);
        }
        folder.write(&format!("{place}/{}", entry.file_name().display()), text);
    }
    assert!(unused.is_empty(), "{unused:?}");
}

pub const THROWS_ON_ARRIVAL: (&str, &str) = (
    "arrived = at.isAt(stop);",
    "ball.thrown = arrived = at.isAt(stop);",
);

/// The rows of `test --json`. There is at least one, and the exit code agrees with their verdicts.
#[track_caller]
pub fn rows_of(folder: &Folder, arguments: &str) -> Vec<Value> {
    let tested = folder.run(&format!("test --json --no-locate {arguments}"), "");
    let rows: Vec<Value> = tested
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(!rows.is_empty(), "{tested:#?}");
    let all_pass = rows.iter().all(|row| row["verdict"] == "pass");
    assert_eq!(tested.code, if all_pass { 0 } else { 1 }, "{}", tested.err);
    rows
}

pub fn failed_requirements(row: &Value) -> Vec<String> {
    let failed = row["requirements"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|mark| mark["verdict"] == "fail");
    failed
        .map(|mark| mark["name"].as_str().unwrap().to_owned())
        .collect()
}

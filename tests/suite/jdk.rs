//! What the tests that need a JDK share.

use std::fs;

use serde_json::Value;

use crate::support::{Folder, cases_folder, has_program};

pub fn has_jdk() -> bool {
    has_program("javac")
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

pub fn rows_of(folder: &Folder, arguments: &str) -> Vec<Value> {
    let tested = folder.run(&format!("test --json {arguments}"), "");
    tested
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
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

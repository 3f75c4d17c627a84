//! `tefball test` on a folder or a zip that holds the work of several students.

use std::fs;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::jdk::{add_solution, has_jdk, rows_of};
use crate::support::{Folder, PROGRAM, Run};

pub const CRASH: (&str, &str) = ("int quietTurns = 0;", "int quietTurns = 1 / args.length;");

pub fn zip_of(files: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The files of the battle fixture, each with `prefix` in front of its name.
pub fn battle_files(prefix: &str, changes: &[(&str, &str)]) -> Vec<(String, Vec<u8>)> {
    let folder = Folder::with(&[]);
    add_solution(&folder, ".", "battle", changes);
    ["Entity.java", "Simulator.java", "World.java"]
        .map(|name| (format!("{prefix}{name}"), folder.read(name).into_bytes()))
        .to_vec()
}

/// Each row's folder and verdict.
fn verdicts(folder: &Folder, arguments: &str) -> Vec<String> {
    let rows = rows_of(folder, &format!("{arguments} --only head-on"));
    let text = |value: &serde_json::Value| value.as_str().unwrap().replace('\\', "/");
    rows.iter()
        .map(|row| format!("{} {}", text(&row["dir"]), text(&row["verdict"])))
        .collect()
}

#[test]
fn each_student_in_a_download_gets_a_row() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::with(&[]);
    let mut download = vec![
        ("ann.zip".to_owned(), zip_of(&battle_files("", &[]))),
        ("bo.zip".to_owned(), zip_of(&battle_files("src/", &[CRASH]))),
        ("cy.zip".to_owned(), b"a damaged zip".to_vec()),
        ("ed/essay.txt".to_owned(), b"I ran out of time.".to_vec()),
        ("index.html".to_owned(), Vec::new()),
    ];
    // Di left out Entity.java, and must not be lent one.
    download.extend(battle_files("di/", &[]).into_iter().skip(1));
    folder.write("class.zip", zip_of(&download));
    assert_eq!(
        verdicts(&folder, "class.zip"),
        [
            "class.zip/ann.zip pass",
            "class.zip/bo.zip fail",
            "class.zip/cy.zip error",
            "class.zip/di error",
            "class.zip/ed error"
        ]
    );
    assert_eq!(
        verdicts(&folder, "class.zip/bo.zip"),
        ["class.zip/bo.zip fail"]
    );
}

#[test]
fn entries_that_lead_out_of_a_zip_are_unpacked_inside_the_temporary_folder() {
    if !has_jdk() {
        return;
    }
    let reads_a_banner = (
        "int quietTurns = 0;",
        r#"int quietTurns = 0; Files.readAllLines(Paths.get("escaped.txt"));"#,
    );
    let mut files = battle_files("../src/", &[reads_a_banner]);
    files.push(("../../escaped.txt".into(), b"Welcome".to_vec()));
    let folder = Folder::with(&[]);
    folder.write("work.zip", zip_of(&files));
    // From the working folder, `../..` is this one.
    let temporary = folder.path().join("temporary");
    fs::create_dir(&temporary).unwrap();

    let mut command = std::process::Command::new(PROGRAM);
    command
        .args(["test", "work.zip", "--only", "head-on"])
        .current_dir(folder.path())
        .envs([("TMPDIR", &temporary), ("TMP", &temporary)]);
    Run::from(command.output().unwrap()).says(0, &["passes"]);
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

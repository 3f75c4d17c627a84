//! `tefball test` on sound work with ordinary trouble around it: odd zips, a course system's names, windows, and the
//! marker's own machine.

use std::fs;
use std::process::Command;

use crate::classes::{CRASH, battle_files, zip_of};
use crate::jdk::{THROWS_ON_ARRIVAL, add_solution, has_jdk, java_version};
use crate::support::{Folder, PROGRAM, Run, assert_has, case, cases_folder};

const START_OF_A_BATTLE: &str = "int quietTurns = 0;";
const OPENS_A_WINDOW: (&str, &str) = (
    START_OF_A_BATTLE,
    "int quietTurns = 0; new javax.swing.JFrame().setVisible(true);",
);

fn zip_case(name: &str) -> Vec<u8> {
    fs::read(cases_folder().join("zips").join(name)).unwrap()
}

/// A sound battle with a data file whose name, in the zip's old code page, is too long for any file system.
fn zip_with_a_long_name() -> Vec<u8> {
    let mut files = battle_files("", &[]);
    files.push(("~".repeat(120) + ".txt", Vec::new()));
    let mut zip = zip_of(&files);
    while let Some(start) = zip.windows(120).position(|bytes| bytes == [b'~'; 120]) {
        zip[start..start + 120].fill(0xB0);
    }
    zip
}

/// Fills the folder `class` as D2L would. The students are numbered from 101, in the order of the table.
fn write_the_class(folder: &Folder) {
    let name_of = |number: usize, date: &str| format!("class/{number}-555 - Student - Mar {date}");
    let hand_in = |number: usize, date: &str, files: Vec<(String, Vec<u8>)>| {
        for (name, bytes) in files {
            folder.write(&format!("{} - {name}", name_of(number, date)), bytes);
        }
    };
    let date = "9, 2026 905 PM";
    let hand_in_a_zip =
        |number: usize, zip: Vec<u8>| hand_in(number, date, vec![("work.zip".into(), zip)]);
    let hand_in_a_folder = |number: usize, game: &str, change: (&str, &str)| {
        add_solution(folder, &name_of(number, date), game, &[change]);
    };

    hand_in_a_folder(
        101,
        "tefball",
        (
            "private int quarterbacks",
            "private static int quarterbacks",
        ),
    );
    hand_in_a_folder(
        102,
        "tefball",
        (
            "glyph = player.glyph;",
            "glyph = (\"\" + player.glyph).equals(\"D\") ? 'D' : player.glyph;",
        ),
    );
    hand_in_a_folder(
        103,
        "tefball",
        (
            "import java.util.List;",
            "import java.util.List; import javafx.util.Missing;",
        ),
    );
    hand_in_a_folder(
        104,
        "tefball",
        ("draw();", "draw();\n while (width == 1) glyphAt(ball.at);"),
    );

    hand_in(105, date, battle_files("", &[CRASH]));
    hand_in(
        105,
        "10, 2026 100 AM",
        battle_files("", &[]).drain(1..2).collect(),
    );
    let mut cluttered = battle_files("", &[]);
    cluttered.extend([
        (
            "backup.zip".into(),
            b"PK the download stopped here".to_vec(),
        ),
        ("notes.zip".into(), zip_case("password.zip")),
        ("video.mp4".into(), vec![0; 140 << 20]),
    ]);
    hand_in_a_zip(106, zip_of(&cluttered));
    hand_in_a_zip(107, zip_case("three-methods.zip"));
    hand_in_a_zip(108, zip_with_a_long_name());
    hand_in_a_zip(109, zip_of(&[]));
    hand_in_a_zip(110, zip_of(&[("World.class".into(), Vec::new())]));
    hand_in_a_zip(111, zip_case("password.zip"));
    hand_in_a_folder(112, "battle", (".equalsIgnoreCase(\"d\")", " == null"));
    hand_in_a_folder(113, "battle", OPENS_A_WINDOW);
    folder.write("class/index.html", "");
}

#[test]
fn one_class_with_every_kind_of_trouble_gives_the_right_table() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::with(&[]);
    write_the_class(&folder);
    let temporary = folder.path().join("témp folder=1");
    fs::create_dir(&temporary).unwrap();
    let temporary = temporary.to_str().unwrap();
    let variables = [("TMPDIR", temporary), ("TMP", temporary), ("DISPLAY", "")];
    let has_a_display = !cfg!(target_os = "linux");
    let variables = &variables[..if has_a_display { 2 } else { 3 }];
    let tested = folder.run_with("test class --csv marks.csv --reports reports", variables);

    let window = if has_a_display {
        ["pass", "14/14", ""]
    } else {
        [
            "error",
            "",
            "opens a window, at Simulator.main(Simulator.java:13)",
        ]
    };
    let expected = [
        ["pass", "10/10", "PlayingField.java:12 is static"],
        [
            "pass",
            "10/10",
            "PlayingField.java:79 may branch on a player's letter",
        ],
        ["error", "", "PlayingField.java:5: error: "],
        ["fail", "", "never ends"],
        ["pass", "14/14", "handed in more than once"],
        ["pass", "14/14", ""],
        ["pass", "14/14", ""],
        ["pass", "14/14", ""],
        ["error", "", "work.zip: the zip is empty"],
        ["error", "", "only compiled .class files"],
        ["error", "", "it needs a password"],
        ["fail", "/14", "2 toggle"],
        window,
    ];
    for (number, parts) in (101..).zip(expected) {
        let row = tested
            .out
            .lines()
            .find(|line| line.contains(&format!("{number}-555 - Student ")));
        for part in parts {
            assert_has(row.unwrap_or_else(|| panic!("{number}: {tested:#?}")), part);
        }
    }
    assert_has(
        &tested.out,
        &format!("{} of 13 pass", 6 + usize::from(has_a_display)),
    );
    assert_eq!(tested.code, if has_a_display { 1 } else { 2 });
    assert_has(
        &folder.read("marks.csv"),
        ",10,10,PlayingField.java:12 is static",
    );
    assert_eq!(fs::read_dir(temporary).unwrap().count(), 0);

    let report =
        |number: usize| folder.read(&format!("reports/class/{number}-555 - Student/report.txt"));
    assert_has(&report(104), "PlayingField.playBall(PlayingField.java:47)");
    assert_has(&report(105), "we marked the latest, of Mar 10");
    for skipped in [
        "backup.zip",
        "Entity.java: it needs a password",
        "video.mp4: it is over 8 MiB",
    ] {
        assert_has(&report(106), skipped);
    }
}

#[test]
fn a_wildcard_over_a_download_gives_a_row_for_each_student() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::with(&[("index.html", "")]);
    for student in ["101-555 - Ann", "102-555 - Bo"] {
        for (name, bytes) in battle_files(&format!("{student} - Mar 9, 2026 905 PM - "), &[]) {
            folder.write(&name, bytes);
        }
    }
    // On Windows the program expands the wildcard itself.
    let mut command = Command::new(if cfg!(windows) { PROGRAM } else { "sh" });
    if cfg!(windows) {
        command.args(["test", "*", "--only", "head-on"]);
    } else {
        command.args(["-c", r#""$0" test * --only head-on"#, PROGRAM]);
    }
    let tested = Run::from(command.current_dir(folder.path()).output().unwrap());
    tested.says(
        0,
        &["101-555 - Ann  pass", "102-555 - Bo   pass", "2 of 2 pass"],
    );
}

#[test]
fn a_report_s_folder_has_each_failed_game_as_a_file_that_fails_again() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::with(&[]);
    add_solution(&folder, "ann", "tefball", &[THROWS_ON_ARRIVAL]);
    add_solution(&folder, "bo", "battle", &[("e.column = c;", "")]);
    assert_eq!(folder.run("test ann bo --reports reports", "").code, 1);

    let (test, output) = (
        "PlayTefball_quarterback_throw_after_arrival.java",
        "quarterback-throw-after-arrival.out",
    );
    assert_has(
        &folder.read("reports/ann/report.txt"),
        &format!("  tefball {test} --against {output}\n"),
    );
    folder
        .run(
            &format!("check reports/ann/{test} reports/ann/{output}"),
            "",
        )
        .says(1, &["throws-on-arrival"]);
    folder.write(
        &format!("ann/{test}"),
        folder.read(&format!("reports/ann/{test}")),
    );
    folder
        .run("test ann --only mixed --json", "")
        .says(1, &[r#""left_out":[]"#, test]);
    folder
        .run("coverage ann", "")
        .says(0, &["1 game would expose"]);

    let report = folder.read("reports/bo/report.txt");
    let map = report
        .lines()
        .find_map(|line| line.strip_prefix("  tefball "))
        .unwrap();
    folder
        .run(&format!("--plain --no-pause reports/bo/{map}"), "")
        .ok();
}

#[test]
fn a_module_declaration_beside_a_test_does_not_stop_it_from_running() {
    if !has_jdk() || java_version() == 8 {
        return;
    }
    let folder = Folder::with(&[("module-info.java", "module lab { requires missing; }")]);
    folder.write("Loop.java", case("java/Loop.java"));
    folder
        .run("--run --plain --game 1 Loop.java", "")
        .says(0, &["Game ends with"]);
}

#[cfg(unix)]
mod on_unix {
    use std::os::unix::fs::PermissionsExt;

    use super::*;
    use crate::jdk::javac;

    fn write_script(folder: &Folder, name: &str, text: &str) {
        fs::create_dir_all(folder.path().join("bin")).unwrap();
        folder.write(name, format!("#!/bin/sh\n{text}\n"));
        fs::set_permissions(folder.path().join(name), PermissionsExt::from_mode(0o755)).unwrap();
    }

    fn run_with_only_the_scripts(folder: &Folder) -> Run {
        folder.run_with(
            "test ann --only head-on",
            &[("PATH", "bin"), ("JAVA_HOME", "")],
        )
    }

    #[test]
    fn a_version_manager_s_script_leads_to_its_own_jdk() {
        if !has_jdk() {
            return;
        }
        let folder = Folder::with(&[]);
        add_solution(&folder, "ann", "battle", &[]);
        let path = std::env::var("PATH").unwrap();
        write_script(
            &folder,
            "bin/javac",
            &format!("PATH='{path}' exec '{}' \"$@\"", javac().display()),
        );
        write_script(&folder, "bin/java", "echo This is another JDK; exit 1");
        run_with_only_the_scripts(&folder).says(0, &["passes"]);
    }

    #[test]
    fn a_javac_with_no_jdk_behind_it_is_told_how_to_get_one() {
        let folder = Folder::with(&[]);
        add_solution(&folder, "ann", "battle", &[]);
        write_script(
            &folder,
            "bin/javac",
            "echo Unable to locate a Java Runtime. >&2; exit 1",
        );
        run_with_only_the_scripts(&folder)
            .refused("does not work (Unable to locate a Java Runtime.); install one");
    }

    #[test]
    #[ignore = "it needs xvfb-run, and a JDK that is not headless"]
    fn with_a_display_a_program_that_opens_a_window_is_marked_on_what_it_prints() {
        let folder = Folder::with(&[]);
        add_solution(&folder, "ann", "battle", &[OPENS_A_WINDOW]);
        let with_a_timer = format!(
            "{} new javax.swing.Timer(50, event -> {{}}).start();",
            OPENS_A_WINDOW.1
        );
        add_solution(
            &folder,
            "bo",
            "battle",
            &[(START_OF_A_BATTLE, &with_a_timer)],
        );
        let asks = "int quietTurns = 0; javax.swing.JOptionPane.showInputDialog(\"Map?\");";
        add_solution(&folder, "cy", "battle", &[(START_OF_A_BATTLE, asks)]);
        let mut command = Command::new("xvfb-run");
        command.args([
            "-a", PROGRAM, "test", "ann", "bo", "cy", "--only", "head-on",
        ]);
        let tested = Run::from(command.current_dir(folder.path()).output().unwrap());
        let waits = "waits for someone to use a window, at Simulator.main(Simulator.java:13)";
        tested.says(2, &["ann     pass", "bo      pass", waits]);
    }
}

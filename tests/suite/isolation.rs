//! A solution's report is the same alone, in any company and in any order, and no game affects the next.

use serde_json::Value;

use crate::jdk::{THROWS_ON_ARRIVAL, add_solution, failed_requirements, has_jdk, rows_of};
use crate::support::Folder;

#[test]
fn a_report_is_the_same_alone_and_in_either_order() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::with(&[]);
    add_solution(&folder, "ann", "tefball", &[]);
    add_solution(&folder, "bo", "tefball", &[THROWS_ON_ARRIVAL]);
    add_solution(&folder, "cy", "battle", &[("TURNS = 10", "TURNS = 5")]);
    add_solution(&folder, "di", "battle", &[]);
    add_solution(&folder, "ed", "tefball", &[]);
    // Ed does not compile, unless the compiler still sees someone else's classes.
    std::fs::remove_file(folder.path().join("ed/Point.java")).unwrap();

    let forward = rows_of(&folder, "ann bo cy di ed");
    let verdicts: Vec<&Value> = forward.iter().map(|row| &row["verdict"]).collect();
    assert_eq!(verdicts, ["pass", "fail", "fail", "pass", "error"]);
    let mut backward = rows_of(&folder, "ed di cy bo ann");
    backward.reverse();
    assert_eq!(forward, backward);
    assert_eq!(rows_of(&folder, "bo"), forward[1..2]);
}

/// Each is Java that leaves something behind, and a condition that holds if it was left by an earlier game.
const LEFTOVERS: [(&str, &str); 8] = [
    (
        r#"System.setProperty("seen", "yes");"#,
        r#"System.getProperty("seen") != null"#,
    ),
    (
        "java.util.Locale.setDefault(java.util.Locale.GERMANY);",
        r#"String.format("%.1f", 0.5).contains(",")"#,
    ),
    (
        r#"java.util.TimeZone.setDefault(new java.util.SimpleTimeZone(1, "Odd"));"#,
        "java.util.TimeZone.getDefault().getRawOffset() == 1",
    ),
    (
        "Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {});",
        "Thread.getDefaultUncaughtExceptionHandler() != null",
    ),
    (
        r#"new java.io.File("saved/game").mkdirs();"#,
        r#"new java.io.File("saved").exists()"#,
    ),
    (
        r#"new java.io.FileOutputStream("notes.txt").close();"#,
        r#"new java.io.File("notes.txt").length() == 0"#,
    ),
    (
        r#"new java.io.File(System.getProperty("java.io.tmpdir"), "tefball-test-leftover").mkdir();"#,
        r#"new java.io.File(System.getProperty("java.io.tmpdir"), "tefball-test-leftover").exists()"#,
    ),
    (
        r#"Thread timer = new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); }, "left");
        timer.setDaemon(true); if (width == 1) timer.start();"#,
        r#"Thread.getAllStackTraces().keySet().stream().anyMatch(thread -> thread.getName().equals("left"))"#,
    ),
];

#[test]
fn no_game_sees_what_an_earlier_one_left_behind() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::with(&[]);
    let (actions, conditions): (Vec<&str>, Vec<&str>) = LEFTOVERS.into_iter().unzip();
    // The real launcher would hide a leftover by playing again, so one that is seen is noted outside.
    let start = format!(
        "playBall() {{ try {{ if ({}) new java.io.File({:?}).mkdir(); {} }} catch (java.io.IOException error) {{ return null; }}",
        conditions.join(" || "),
        folder.path().join("saw-a-leftover"),
        actions.join("\n"),
    );
    add_solution(&folder, "ann", "tefball", &[("playBall() {", &start)]);
    folder.write("ann/notes.txt", "Handed in with the solution");
    folder.run("test ann --only order", "").ok();
    assert!(!folder.path().join("saw-a-leftover").exists());
}

#[test]
fn a_static_initializer_runs_for_every_game() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::with(&[]);
    let banner = (
        "private Ball ball;",
        r#"private Ball ball; static { System.out.println("Loading"); }"#,
    );
    add_solution(&folder, "ann", "tefball", &[banner]);
    let row = rows_of(&folder, "ann").remove(0);
    assert_eq!(failed_requirements(&row), ["field"]);
    assert_eq!(row["passed"], 0);
}

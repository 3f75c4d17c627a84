//! `tefball test`, on the two fixtures with faults planted in them.

use std::fs;

use serde_json::{Value, json};

use crate::jdk::{THROWS_ON_ARRIVAL, add_solution, has_jdk};
use crate::support::{Folder, PROGRAM, Run, assert_has, case};

fn solution(game: &str, changes: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(&[]);
    add_solution(&folder, "ann", game, changes);
    folder
}

fn row_of(folder: &Folder) -> Value {
    serde_json::from_str(&folder.run("test ann --json", "").out).unwrap()
}

/// The games that did not match, with their verdicts.
fn failures(row: &Value) -> Vec<(&str, &str)> {
    let cases = row["cases"].as_array().unwrap().iter();
    let verdicts = cases.map(|case| {
        (
            case["name"].as_str().unwrap(),
            case["verdict"].as_str().unwrap(),
        )
    });
    verdicts
        .filter(|(_, verdict)| *verdict != "match")
        .collect()
}

#[test]
fn sound_solutions_pass_and_their_folders_are_left_alone() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::with(&[]);
    add_solution(&folder, "ann/src/eecs285/proj2/sample", "tefball", &[]);
    add_solution(&folder, "bo", "battle", &[]);
    let files = || fs::read_dir(folder.path().join("bo")).unwrap().count();
    let before = files();
    folder
        .run("test ann", "")
        .says(0, &["ann (Tefball) passes all"]);
    folder
        .run("test bo", "")
        .says(0, &["bo (Orcs vs. elves) passes all"]);
    assert_eq!(files(), before);
}

#[test]
fn a_mistake_is_named_once_on_one_screen() {
    if !has_jdk() {
        return;
    }
    let folder = solution("tefball", &[THROWS_ON_ARRIVAL]);
    folder
        .run(
            "export -e sack -o ann/PlayTefball1.java --package eecs285.proj2.sample",
            "",
        )
        .ok();
    let tested = folder.run("test ann", "");
    assert_eq!(tested.code, 1);
    assert!(
        tested.out.lines().count() < 24 && tested.out.lines().all(|line| line.len() <= 80),
        "{}",
        tested.out
    );
    insta::assert_snapshot!(tested.out);
}

#[test]
fn a_game_that_goes_astray_spoils_no_other() {
    if !has_jdk() {
        return;
    }
    let astray = "static int plays; public GameResultEnum playBall() {
        if (plays++ > 0) throw new Error(\"static state was kept\");
        if (width == 1) System.exit(0);
        if (players.size() == 6) for (boolean ever = true; ever;) {}
        if (players.size() == 1 && width > 10) for (boolean ever = true; ever;) System.out.println(\"again\");
        if (players.size() == 1 && height > 10) throw new IllegalStateException();";
    let row = row_of(&solution(
        "tefball",
        &[("public GameResultEnum playBall() {", astray)],
    ));
    assert_eq!(
        failures(&row),
        [
            ("smallest-field", "cut"),
            ("wide-field", "endless"),
            ("tall-field", "cut"),
            ("large-field", "endless"),
            ("mixed-reception", "endless")
        ]
    );
}

#[test]
fn what_the_grids_cannot_settle_passes_with_a_doubt() {
    if !has_jdk() {
        return;
    }
    for (change, doubt) in [
        (
            ("TURNS = 10", "TURNS = 9"),
            Some("ceasefire may be a turn early"),
        ),
        (
            ("TURNS = 10", "TURNS = 11"),
            Some("ceasefire may be a turn late"),
        ),
        (
            ("The orcs win.", "Waaagh!"),
            Some("endings were not judged"),
        ),
        (
            ("for 10 turns.", "for 10 turns.\\nThe elves win."),
            Some("endings were not judged"),
        ),
        (
            ("int quietTurns = 0;", "int quietTurns = 0; world.print();"),
            Some("extra grids were passed over"),
        ),
        (("The orcs win.", "The orcs win! Peace at last."), None),
    ] {
        let row = row_of(&solution("battle", &[change]));
        assert_eq!(row["verdict"], "pass");
        assert_eq!(row["doubts"], serde_json::json!(doubt.as_slice()));
    }
}

#[test]
fn a_battle_that_prints_extra_grids_passes() {
    if !has_jdk() {
        return;
    }
    let echo = ("int quietTurns = 0;", "int quietTurns = 0; world.print();");
    let after_the_marches = ("world.march();", "world.march(); world.print();");
    for changes in [
        &[echo][..],
        &[after_the_marches],
        &[echo, after_the_marches],
    ] {
        assert_eq!(failures(&row_of(&solution("battle", changes))), []);
    }
}

#[test]
fn a_question_that_we_cannot_answer_is_named_unless_the_battle_is_over() {
    if !has_jdk() {
        return;
    }
    let again = "System.out.println(ending); while (readLine().isEmpty()) System.out.println(\"Play again?\");";
    let row = row_of(&solution(
        "battle",
        &[("System.out.println(ending);", again)],
    ));
    assert_eq!(failures(&row), []);
    let asks = (
        "int quietTurns = 0;",
        "int quietTurns = readLine().charAt(0);",
    );
    solution("battle", &[asks])
        .run("test ann", "")
        .says(1, &["crashed", "and then only Enter"]);
}

#[test]
fn a_battle_that_is_over_before_it_starts_needs_its_ending_and_no_grid() {
    if !has_jdk() {
        return;
    }
    let prints_late = (
        "world.print();",
        "if (ending(world, quietTurns) == null) world.print();",
    );
    assert_eq!(
        row_of(&solution("battle", &[prints_late]))["verdict"],
        "pass"
    );
    let misnames = ("Draw: no one is left.", "The orcs win.");
    let row = row_of(&solution("battle", &[prints_late, misnames]));
    assert!(failures(&row).contains(&("empty-world", "cut")));
}

#[test]
fn a_loader_may_count_on_either_line_end() {
    if !has_jdk() {
        return;
    }
    for length in [11, 12] {
        let loader = format!(
            "java.util.Arrays.asList(Files.readString(Path.of(readLine())).split(\"(?s)(?<=\\\\G.{{{length}}})\"))"
        );
        let folder = solution(
            "battle",
            &[("Files.readAllLines(Path.of(readLine()))", &loader)],
        );
        assert_eq!(failures(&row_of(&folder)), []);
    }
}

#[test]
fn a_mistake_that_shows_only_beside_another_is_named_too() {
    if !has_jdk() {
        return;
    }
    let chases_ball = ("ball.thrown ? ball.target : ball.at", "ball.at");
    let tested = solution("tefball", &[THROWS_ON_ARRIVAL, chases_ball]).run("test ann", "");
    tested.says(1, &["[throws-on-arrival]", "[chases-ball]"]);
    assert_eq!(tested.out.matches("one turn early").count(), 1);
}

#[test]
fn a_wrong_ending_is_named_with_no_dangling_words() {
    if !has_jdk() {
        return;
    }
    let tested = solution("battle", &[("The orcs win.", "It is a draw.")]).run("test ann", "");
    tested.says(1, &["[wrong-ending]", "The smallest:"]);
    assert!(!tested.out.contains("First seen"), "{}", tested.out);
}

#[test]
fn a_battle_that_opens_a_window_is_told_so() {
    if !has_jdk() {
        return;
    }
    let folder = solution(
        "battle",
        &[(
            "int quietTurns = 0;",
            "int quietTurns = 0; new java.awt.Frame();",
        )],
    );
    folder.run("test ann", "").says(1, &["opens a window"]);
}

#[test]
fn a_compile_error_is_shown_as_javac_gave_it() {
    if !has_jdk() {
        return;
    }
    let folder = solution("tefball", &[("ball.thrown = true;", "ball.thrown = true")]);
    folder.run("test ann", "").says(
        1,
        &[
            "does not compile",
            "Quarterback.java:15: error: ';' expected",
        ],
    );
}

#[test]
fn several_folders_give_a_table_json_and_csv() {
    if !has_jdk() {
        return;
    }
    let folder = solution("tefball", &[THROWS_ON_ARRIVAL]);
    add_solution(
        &folder,
        "=1+1",
        "tefball",
        &[(
            "text.append('\\n').append(row",
            "text.append(\" \\n\").append(row",
        )],
    );
    fs::create_dir(folder.path().join("empty")).unwrap();
    let tested = folder.run("test ann =1+1 empty --csv marks.csv", "");
    tested.says(
        1,
        &[
            "throws-on-arrival",
            "text only",
            "no solution was found",
            "0 of 3 pass.",
        ],
    );
    assert_has(&folder.read("marks.csv"), "\n'=1+1,fail,");

    let rows: Vec<Value> = folder
        .run("test --json =1+1 empty", "")
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let essentials: Vec<Value> = rows
        .iter()
        .map(|row| json!([row["dir"], row["verdict"], row["text_only"]]))
        .collect();
    assert_eq!(
        essentials,
        [
            json!(["=1+1", "fail", true]),
            json!(["empty", "error", false])
        ]
    );
}

#[test]
fn a_whole_class_is_marked_with_a_warmed_up_compiler() {
    if !has_jdk() {
        return;
    }
    let folder = solution("tefball", &[]);
    add_solution(
        &folder,
        "bo",
        "tefball",
        &[("ball.thrown = true;", "ball.thrown = true")],
    );
    fs::create_dir(folder.path().join("empty")).unwrap();
    let tested = folder.run(&format!("test ann bo{}", " empty".repeat(10)), "");
    tested.says(
        1,
        &["it does not compile: Quarterback.java:15", "1 of 12 pass."],
    );
}

#[test]
fn without_a_jdk_it_says_what_to_install() {
    let folder = solution("tefball", &[]);
    folder.write("Loop.java", case("java/Loop.java"));
    for arguments in [["test", "ann"], ["--run", "Loop.java"]] {
        let mut command = std::process::Command::new(PROGRAM);
        command
            .args(arguments)
            .current_dir(folder.path())
            .env("PATH", "")
            .env_remove("JAVA_HOME");
        Run::from(command.output().unwrap()).refused("install one");
    }
}

#[cfg(unix)]
mod in_a_terminal {
    use rustix::process::{Pid, Signal, test_kill_process};

    use super::*;
    use crate::pty::Terminal;

    #[test]
    fn no_child_outlives_us() {
        if !has_jdk() {
            return;
        }
        for signal in [Signal::INT, Signal::KILL] {
            let folder = Folder::with(&[]);
            let waits = format!(
                "playBall() {{ try {{ java.nio.file.Files.writeString(java.nio.file.Path.of({:?}), \"\" + ProcessHandle.current().pid());
                Thread.sleep(1000000); }} catch (Exception e) {{}}",
                folder.path().join("pid")
            );
            add_solution(&folder, "ann", "tefball", &[("playBall() {", &waits)]);
            let pid = || {
                fs::read_to_string(folder.path().join("pid"))
                    .ok()?
                    .parse()
                    .ok()
                    .and_then(Pid::from_raw)
            };
            let mut terminal = Terminal::shell(
                folder.path(),
                "trap '' HUP; TMPDIR=$PWD exec \"$TEFBALL\" test ann",
                (80, 24),
            );
            terminal
                .wait_until("a game", |_| pid().is_some())
                .signal(signal)
                .exit();
            // Where nothing reaps an orphan, it stays listed as a zombie.
            let is_a_zombie = |pid: Pid| {
                fs::read_to_string(format!("/proc/{}/stat", pid.as_raw_nonzero()))
                    .is_ok_and(|stat| stat.contains(") Z"))
            };
            terminal.wait_until("Java's end", |_| {
                pid().is_some_and(|pid| test_kill_process(pid).is_err() || is_a_zombie(pid))
            });
        }
    }

    #[test]
    fn the_view_tests_again_on_each_save() {
        if !has_jdk() {
            return;
        }
        let folder = solution("tefball", &[THROWS_ON_ARRIVAL]);
        let mut terminal = Terminal::viewer(folder.path(), "test ann --view");
        terminal.see("throws one turn early");
        add_solution(
            &folder,
            "ann",
            "tefball",
            &[("ball.thrown = true;", "ball.thrown = true")],
        );
        terminal.see("';' expected");
        add_solution(&folder, "ann", "tefball", &[]);
        terminal.see("games pass").see_no("throws one turn early");
        assert!(terminal.press("q").exit().success());
    }
}

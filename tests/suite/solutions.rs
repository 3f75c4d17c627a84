//! `tefball test`, on the two fixtures with faults planted in them. Most tests mark a whole class at once,
//! since starting the compiler is most of the cost.

use std::fs;
use std::io::Write;
use std::process::Command;

use serde_json::{Value, json};

use crate::jdk::{
    THROWS_ON_ARRIVAL, add_solution, failed_requirements, has_jdk, java_version, rows_of,
};
use crate::support::{Folder, PROGRAM, Run, assert_has, case};

type Changes<'a> = &'a [(&'a str, &'a str)];
const MISSING_SEMICOLON: (&str, &str) = ("ball.thrown = true;", "ball.thrown = true");
const START_OF_A_BATTLE: &str = "int quietTurns = 0;";

fn solution(game: &str, changes: Changes) -> Folder {
    let folder = Folder::with(&[]);
    add_solution(&folder, "ann", game, changes);
    folder
}

/// Each student comes with the requirements that should fail, and words that the JSON should have.
fn mark_class(folder: &Folder, game: &str, class: &[(&str, Changes, &str, &str)]) -> Vec<Value> {
    for (name, changes, ..) in class {
        add_solution(folder, name, game, changes);
    }
    let rows = rows_of(
        folder,
        &class
            .iter()
            .map(|student| student.0)
            .collect::<Vec<_>>()
            .join(" "),
    );
    assert_eq!(rows.len(), class.len());
    for ((name, _, failed, words), row) in class.iter().zip(&rows) {
        assert_eq!(
            failed_requirements(row).join(" "),
            *failed,
            "{name}: {} {}",
            row["requirements"],
            row["error"]
        );
        assert_eq!(
            row["verdict"] == "pass",
            failed.is_empty(),
            "{name}: {}",
            row["error"]
        );
        assert_has(&row.to_string(), words);
    }
    rows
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
fn each_fault_in_a_play_fails_its_own_requirement() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::with(&[]);
    let two_plays = "class PlayTefball2 { public static void main(String[] a) { for (int i = 0; i < 2; i++) {
        PlayingField f = new PlayingField(1, 2, 1); f.addQuarterback(0, 0, 0, 1, 0, 2, 0, 1, 1);
        System.out.println(\"Welcome to Tefball - enjoy the game\");
        System.out.println(f.checkIsValidGame() ? \"Game ends with: \" + f.playBall() : \"The game has not been set up properly!\"); } } }";
    for name in ["static-count", "own-test"] {
        fs::create_dir(folder.path().join(name)).unwrap();
        folder.write(
            &format!("{name}/PlayTefball2.java"),
            format!("package eecs285.proj2.sample; {two_plays}"),
        );
    }
    folder.write(
        "own-test/PlayTefball3.java",
        "class PlayTefball3 { public static void main(String[] a) { gone(); } }",
    );
    let chase = "at = at.toward(ball.thrown ? ball.target : ball.at, speed);";
    let astray = "public GameResultEnum playBall() {
        if (width == 1) System.exit(0);
        if (players.size() == 1 && width > 10) for (boolean ever = true; ever;) System.out.println(\"again\");
        if (players.size() == 1 && height > 10) throw new IllegalStateException();";
    let rows = mark_class(
        &folder,
        "tefball",
        &[
            (
                "astray",
                &[("public GameResultEnum playBall() {", astray)],
                "field",
                "IllegalStateException, at eecs285.proj2.sample.PlayingField.playBall(PlayingField.java:",
            ),
            (
                "own-test",
                &[],
                "",
                r#""left_out":["PlayTefball3.java: it does not compile"#,
            ),
            (
                "static-count",
                &[(
                    "private int quarterbacks",
                    "private static int quarterbacks",
                )],
                "mixed",
                "You refuse a line-up",
            ),
            (
                "two-mistakes",
                &[
                    THROWS_ON_ARRIVAL,
                    ("ball.thrown ? ball.target : ball.at", "ball.at"),
                ],
                "quarterback defender",
                r#"["chases-ball","throws-on-arrival"]"#,
            ),
            (
                "stub",
                &[(chase, "")],
                "defender",
                "Defender.performMove is not written yet",
            ),
            (
                "comeback",
                &[(
                    "at = at.toward(goal, speed);",
                    "if (at.isAt(stop)) goal = stop; at = at.toward(goal, speed);",
                )],
                "mixed",
                "generated",
            ),
            (
                "casts",
                &[(
                    "player.performMove(ball);",
                    "if (player instanceof Defender) player.performMove(ball); else player.performMove(ball);",
                )],
                "polymorphism",
                "tests for a Defender with instanceof",
            ),
            (
                "raw-output",
                &[(
                    "System.out.print(text.append('\\n'));",
                    "new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out), true).print(text.append('\\n'));",
                )],
                "",
                "",
            ),
        ],
    );
    assert_eq!(
        failures(&rows[0]),
        [
            ("smallest-field", "cut"),
            ("wide-field", "endless"),
            ("tall-field", "cut"),
            ("large-field", "endless")
        ]
    );
    assert_eq!(
        rows[1]["total"], rows[0]["total"],
        "a folder's own tests never raise its marks"
    );
}

#[test]
fn a_battle_may_print_and_load_in_its_own_way() {
    if !has_jdk() {
        return;
    }
    let echo = (START_OF_A_BATTLE, "int quietTurns = 0; world.print();");
    let after_the_marches = ("world.march();", "world.march(); world.print();");
    let loader = |length| {
        format!(
            "java.util.Arrays.asList(new String(Files.readAllBytes(Paths.get(readLine()))).split(\"(?s)(?<=\\\\G.{{{length}}})\"))"
        )
    };
    let (read, lf, crlf) = (
        "Files.readAllLines(Paths.get(readLine()))",
        loader(11),
        loader(12),
    );
    let rows = mark_class(
        &Folder::with(&[]),
        "battle",
        &[
            (
                "own-words",
                &[
                    ("The orcs win.", "The orcs have conquered!"),
                    (
                        "Press Enter to continue: ",
                        "Press Enter for another battle round\\n",
                    ),
                    (read, &lf),
                ],
                "",
                "",
            ),
            (
                "echo",
                &[echo, (read, &crlf)],
                "",
                "extra grids were skipped",
            ),
            ("two-grids", &[after_the_marches], "", ""),
            ("echo-and-two", &[echo, after_the_marches], "", ""),
            (
                "again",
                &[(
                    "System.out.println(ending);",
                    "System.out.println(ending); while (readLine().isEmpty()) System.out.println(\"Play again?\");",
                )],
                "",
                "",
            ),
            (
                "prints-late",
                &[(
                    "world.print();",
                    "if (ending(world, quietTurns) == null) world.print();",
                )],
                "",
                "",
            ),
        ],
    );
    assert!(rows[..5].iter().all(|row| failures(row).is_empty()));
}

#[test]
fn a_battle_may_use_the_main_and_the_input_of_java_25() {
    if !has_jdk() || java_version() < 25 {
        return;
    }
    let changes = [
        ("public class Simulator {", ""),
        ("public static void main(String[] args)", "void main()"),
        ("in.nextLine() : \"\";\n    }\n}", "\"\" : \"\";\n    }"),
        (
            "Scanner in = new Scanner(System.in);",
            "if (true) return IO.readln(); Scanner in = null;",
        ),
    ];
    mark_class(
        &Folder::with(&[]),
        "battle",
        &[("compact", &changes, "", "")],
    );
}

#[test]
fn each_fault_in_a_battle_fails_its_own_feature() {
    if !has_jdk() {
        return;
    }
    mark_class(
        &Folder::with(&[]),
        "battle",
        &[
            (
                "nine",
                &[("TURNS = 10", "TURNS = 9")],
                "14",
                "after 9 quiet turns",
            ),
            (
                "eleven-and-stays-on",
                &[("TURNS = 10", "TURNS = 11"), ("!World.debug;", "true;")],
                "2 14",
                "after 11 quiet turns",
            ),
            (
                "wrong-ending",
                &[
                    ("The orcs win.", "It is a draw."),
                    ("e + \" is held by \" + target(e)", "e + \" is held\""),
                ],
                "8 11",
                "wrong-ending",
            ),
            (
                "closes-input",
                &[(
                    "return in.hasNextLine() ? in.nextLine() : \"\";",
                    "String line = in.nextLine(); in.close(); return line;",
                )],
                "1",
                "Simulator.java:",
            ),
        ],
    );
}

#[test]
fn a_fault_in_the_fights_is_not_taken_for_another() {
    if !has_jdk() {
        return;
    }
    let map_is_not_shown = [
        ("world.print();", ""),
        (
            "world.removeUnconscious();",
            "world.removeUnconscious(); world.print();",
        ),
    ];
    mark_class(
        &Folder::with(&[]),
        "battle",
        &[
            ("quick-duel", &[("orc ? 3 : 7", "orc ? 3 : 12")], "9", ""),
            (
                "slow-duel",
                &[
                    ("orc ? 3 : 7", "orc ? 3 : 4"),
                    (".equalsIgnoreCase(\"d\")", " == \"d\""),
                    map_is_not_shown[0],
                    map_is_not_shown[1],
                ],
                "2 9",
                "",
            ),
            (
                "one-diagonal",
                &[(
                    "Entity other = at(r, c);",
                    "Entity other = r > e.row && c < e.column ? null : at(r, c);",
                )],
                "8",
                "march past an enemy on a diagonal, though they attack one in -e head-on",
            ),
            (
                "never-resets",
                &[
                    ("attacked = true;", ""),
                    ("Ceasefire: no attacks for", "A truce, after"),
                ],
                "14",
                "stops early, before the game is over",
            ),
        ],
    );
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
    let tested = folder.run_with("test ann --no-locate", &[("LC_ALL", "C.UTF-8")]);
    assert_eq!(tested.code, 1);
    assert!(
        tested.out.lines().count() < 24
            && tested.out.lines().all(|line| line.chars().count() <= 80),
        "{}",
        tested.out
    );
    insta::assert_snapshot!(tested.out);
}

#[test]
fn a_submission_is_taken_as_it_comes_whatever_the_environment() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::with(&[]);
    let banner = (
        START_OF_A_BATTLE,
        "int quietTurns = 0; System.out.println(Files.readAllLines(Paths.get(\"banner.txt\")));",
    );
    add_solution(
        &folder,
        "José/final",
        "battle",
        &[
            banner,
            (
                "import java.util.Scanner;",
                "import java.util.Scanner; import org.junit.Test;",
            ),
        ],
    );
    add_solution(
        &folder,
        "José/old",
        "battle",
        &[("TURNS = 10", "TURNS = oops")],
    );
    folder.write("José/final/banner.txt", "Welcome");
    folder.write(
        "José/final/Simulation.java",
        "class Simulation { public static void main(String[] a) {} }",
    );
    folder.write(
        "José/final/Scratch.java",
        "class Scratch { int broken = ; }",
    );
    let mut zip = zip::ZipWriter::new(fs::File::create(folder.path().join("bo.zip")).unwrap());
    for entry in fs::read_dir(folder.path().join("José/final"))
        .unwrap()
        .map(Result::unwrap)
    {
        zip.start_file(
            format!("work/{}", entry.file_name().display()),
            zip::write::SimpleFileOptions::default(),
        )
        .unwrap();
        zip.write_all(&fs::read(entry.path()).unwrap()).unwrap();
    }
    zip.finish().unwrap();

    let files = || {
        fs::read_dir(folder.path().join("José/final"))
            .unwrap()
            .count()
    };
    let before = files();
    let variables = [
        ("LC_ALL", "C"),
        ("JAVA_TOOL_OPTIONS", "-Xnonsense"),
        ("_JAVA_OPTIONS", "-Xmx1k"),
        ("JDK_JAVA_OPTIONS", "--bad"),
    ];
    let tested = folder.run_with("test José bo.zip --only head-on --json", &variables);
    tested.says(
        0,
        &["We skipped old, as a spare copy.", "we started Simulator"],
    );
    assert_eq!(files(), before);
}

#[test]
fn our_trouble_is_exit_2_and_no_mark() {
    if !has_jdk() {
        return;
    }
    let folder = solution(
        "battle",
        &[(
            START_OF_A_BATTLE,
            "int quietTurns = 0; new java.awt.Frame();",
        )],
    );
    if cfg!(target_os = "linux") {
        folder
            .run_with("test ann", &[("DISPLAY", "")])
            .refused("opens a window, at Simulator.main(Simulator.java:13)");
    }
    folder
        .run("test ann --csv nowhere/marks.csv", "")
        .refused("cannot write nowhere/marks.csv");
    folder
        .run_with("test ann", &[("TMPDIR", "nowhere"), ("TMP", "nowhere")])
        .refused("the temporary folder");
}

#[test]
fn a_class_gives_a_table_a_csv_and_reports() {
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
    add_solution(&folder, "bo", "tefball", &[MISSING_SEMICOLON]);
    for name in ["empty", "games", "reports/bo"] {
        fs::create_dir_all(folder.path().join(name)).unwrap();
    }
    folder.run("export -e sack -o games/sack.json", "").ok();
    folder.write("reports/bo/report.txt", "My own notes");

    let tested = folder.run(
        "test ann =1+1 bo empty --csv marks.csv --reports reports --suite games",
        "",
    );
    assert_eq!(tested.code, 2);
    assert_has(&tested.err, "report.txt was not written");
    assert_eq!(folder.read("reports/bo/report.txt"), "My own notes");
    for part in [
        "8/10   .  .  X  .  .  .  .  .  -  .",
        "throws-on-arrival",
        "text only",
        "Quarterback.java:15: error: ';' expected",
        "no solution was found",
        "0 of 4 pass.",
    ] {
        assert_has(&tested.out, part);
    }
    let table = folder.read("marks.csv");
    assert_has(
        &table,
        "dir,verdict,passed,total,names,text_only,exposed,cause,line-up,field,",
    );
    assert_has(&table, "\n'=1+1,fail,");
    assert_has(&table, ",true,,text only,pass,fail,pass,");
    assert_has(&folder.read("reports/ann/report.txt"), "And in -e");
    assert_has(
        &folder.read("reports/ann/quarterback-throw-after-arrival.out"),
        "Game ends with",
    );
}

#[test]
fn only_marks_one_requirement_and_its_exit_code_says_whether_that_holds() {
    if !has_jdk() {
        return;
    }
    let folder = solution("tefball", &[]);
    add_solution(&folder, "bo", "tefball", &[THROWS_ON_ARRIVAL]);
    add_solution(
        &folder,
        "cy",
        "tefball",
        &[("draw();", "draw(); players.get(99);")],
    );
    let rows = rows_of(&folder, "ann bo cy --only receiver");
    let marks: Vec<Value> = rows
        .iter()
        .map(|row| json!([row["verdict"], row["requirements"][0]["verdict"]]))
        .collect();
    assert_eq!(
        marks,
        [
            json!(["pass", "pass"]),
            json!(["pass", "pass"]),
            json!(["fail", "blocked"])
        ],
        "a named mistake explains all of Bo's games, so they show that the receivers are right"
    );
    folder
        .run("test bo --only line-up", "")
        .says(0, &["line-up"]);
    folder
        .run("test bo --only nonsense", "")
        .refused("polymorphism");
}

#[test]
fn without_a_jdk_it_says_what_to_install() {
    let folder = solution("tefball", &[]);
    folder.write("Loop.java", case("java/Loop.java"));
    for arguments in [["test", "ann"], ["--run", "Loop.java"]] {
        let mut command = Command::new(PROGRAM);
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
                "playBall() {{ try {{ String pid = java.lang.management.ManagementFactory.getRuntimeMXBean().getName().split(\"@\")[0];
                java.nio.file.Files.write(java.nio.file.Paths.get({:?}), pid.getBytes());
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
        let folder = solution(
            "tefball",
            &[
                THROWS_ON_ARRIVAL,
                (
                    "private Ball ball;",
                    "private Ball ball; Quarterback passer;",
                ),
            ],
        );
        let mut terminal = Terminal::viewer(folder.path(), "test ann --view");
        terminal
            .see("quarterback throws one")
            .see("✗ quarterback")
            .press(">")
            .see("polymorphism: ");
        add_solution(
            &folder,
            "ann",
            "tefball",
            &[("ball.thrown = true;", "ball.thrown = true")],
        );
        terminal.see("';' expected");
        add_solution(&folder, "ann", "tefball", &[]);
        terminal.see("games pass").see_no("quarterback throws one");
        assert!(terminal.press("q").exit().success());
    }
}

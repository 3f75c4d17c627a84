//! `--run`, and the reader held equal to it.

use std::fs;

use crate::jdk::has_jdk;
use crate::support::{Folder, assert_has, case, cases_folder};

/// Each Java case, with the plain text of each of its plays.
fn cases() -> Vec<(String, String, Vec<String>)> {
    let mut cases = Vec::new();
    for folder in ["java", "java/tricky"] {
        for entry in fs::read_dir(cases_folder().join(folder)).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            let Some(stem) = name.strip_suffix(".java") else {
                continue;
            };
            let expected = |ending: String| {
                fs::read_to_string(cases_folder().join(format!("{folder}/{stem}{ending}.expected")))
                    .ok()
            };
            let plays = expected(String::new())
                .into_iter()
                .chain((1..).map_while(|number| expected(format!(".{number}"))))
                .collect();
            cases.push((name.clone(), case(&format!("{folder}/{name}")), plays));
        }
    }
    cases
}

#[test]
fn the_reader_is_right_or_points_to_running() {
    for (name, text, plays) in cases() {
        let folder = Folder::with(&[(&name, &text)]);
        for (expected, number) in plays.iter().zip(1..) {
            let read = folder.run(&format!("--plain {name} --game {number}"), "");
            match read.code {
                2 => read.refused("--run"),
                _ => assert_eq!(read.out, *expected, "{name} {number}"),
            }
        }
    }
}

#[test]
fn running_gives_every_case_its_plays() {
    if !has_jdk() {
        return;
    }
    // Starting the compiler is most of the cost, so one `main` calls those of the cases that it can.
    let folder = Folder::with(&[]);
    let (called, mut started): (Vec<_>, Vec<_>) = cases().into_iter().partition(|(_, text, _)| {
        !text.contains("package ") && text.matches(" main(").count() == 1
    });
    let (mut calls, mut all_plays) = (String::new(), Vec::new());
    for (name, text, plays) in called {
        // Java 8 has no `var`.
        folder.write(&name, text.replace("var game", "PlayingField game"));
        calls += &name.replace(".java", ".main(args);\n");
        all_plays.extend(plays);
    }
    let all = format!(
        "class All {{ public static void main(String[] args) throws Exception {{\n{calls}}} }}"
    );
    started.push(("All.java".into(), all, all_plays));

    for (name, text, plays) in started {
        folder.write(&name, text);
        // Only the exact text of every play is a match.
        let ran = folder
            .run(&format!("check {name} - --run --json"), plays.concat())
            .ok();
        assert_eq!(
            ran.matches(r#""verdict":"match""#).count(),
            plays.len(),
            "{name}: {ran}"
        );
    }
}

#[test]
fn a_value_that_an_initializer_block_sets_is_not_guessed() {
    for members in [
        "static double s = 1; static { s = 2; }",
        "double s = 1; { s *= 2; }",
    ] {
        let text = format!(
            "class T {{ {members} void main() {{ PlayingField f = new PlayingField(1, 9, 9); f.addQuarterback(0, 0, 0, 9, 0, 9, 9, s, 9); f.playBall(); }} }}"
        );
        Folder::with(&[("T.java", &text)])
            .run("--plain T.java", "")
            .refused("--run");
    }
}

/// Each has members, statements, and a speed that is easily misread.
const SNARES: [(&str, &str, &str); 9] = [
    (
        "static class A { static class C { static double S = 1; } } static class B { static class C { static double S = 2; } }",
        "",
        "A.C.S + B.C.S * 2",
    ),
    (
        "static double s = 1; static class A { static double s = 2; static double get() { return s; } }",
        "",
        "A.get() + s * 3",
    ),
    (
        "static class A { double s = 1; } static class B extends A { double s = 2; }",
        "A a = new B();",
        "a.s",
    ),
    ("static double a = T.b + 1; static double b = 2;", "", "a"),
    (
        "static double s = 1; static class Late { static { s = 3; } }",
        "",
        "s",
    ),
    (
        "static double s = 1; static class Late { static int t = 1; static { s = 3; } }",
        "double u = s; u += Late.t;",
        "u + s",
    ),
    ("", "var b = (byte) 100; b += 100;", "b + 60"),
    ("", "var c = (short) 32767; c++;", "c / 16384 + 3"),
    (
        "static double s = 1; static void shade() { double s = 2; s++; }",
        "shade();",
        "s",
    ),
];

#[test]
fn the_reader_never_differs_from_running() {
    if !has_jdk() {
        return;
    }
    for (members, statements, speed) in SNARES {
        let text = format!(
            "class T {{ {members} public static void main(String[] args) {{ {statements} PlayingField f = new PlayingField(1, 9, 9);
            f.addQuarterback(0, 0, 0, 9, 0, 9, 9, {speed}, 9); f.playBall(); }} }}"
        );
        let folder = Folder::with(&[("T.java", &text)]);
        let read = folder.run("--json T.java", "");
        match read.code {
            2 => read.refused("--run"),
            _ => assert_eq!(
                read.out,
                folder.run("--json T.java --run", "").ok(),
                "{text}"
            ),
        }
    }
}

/// A test that cannot be read, and leaves a file behind if it is run.
fn telltale() -> Folder {
    let folder = Folder::with(&[]);
    let leaves_a_file = format!(
        "try {{ new java.io.File({:?}).createNewFile(); }} catch (Exception e) {{}}",
        folder.path().join("ran")
    );
    let text = format!(
        "class T {{ public static void main(String[] args) {{ {leaves_a_file} PlayingField f = new PlayingField(1, 9, 9);
        for (int i = 0; i < 1; i++) f.addQuarterback(i, 0, 0, 3, 0, 9, 9, 1, 9); f.playBall(); }} }}"
    );
    folder.write("T.java", text);
    folder
}

#[test]
fn nothing_runs_unless_it_is_asked_to() {
    let folder = telltale();
    for arguments in [
        "T.java",
        "check T.java -",
        "coverage T.java",
        "throws T.java",
        "export T.java -o t.json",
    ] {
        assert_has(&folder.run(arguments, "").err, "--run");
    }
    assert!(!folder.path().join("ran").exists());
}

#[cfg(unix)]
#[test]
fn the_viewer_asks_before_it_runs() {
    let folder = telltale();
    let mut terminal = crate::pty::Terminal::viewer(folder.path(), "");
    terminal
        .press("o")
        .press("T.java")
        .see("T.java")
        .press("\r")
        .see("Run ");
    assert!(!folder.path().join("ran").exists());
    if has_jdk() {
        terminal.press("y").see("Round 0/6");
        assert!(folder.path().join("ran").exists());
    }
}

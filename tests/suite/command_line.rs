use std::io::Read;
use std::process::{Command, Stdio};

use crate::support::{Folder, PROGRAM, RECEPTION, Run, assert_has, case, plain_text, run};

#[test]
fn help_is_as_reviewed() {
    insta::assert_snapshot!(run("--help", "").ok());
}

#[test]
fn without_a_terminal_or_a_mode_it_prints_the_first_example() {
    assert_eq!(run("", "").ok(), plain_text(RECEPTION));
    assert_eq!(run("-", RECEPTION).ok(), plain_text(RECEPTION));
}

#[test]
fn every_example_ends_as_its_name_or_description_says() {
    let listing = run("examples", "").ok();
    let endings: Vec<_> = listing
        .lines()
        .map(|line| {
            let (name, game) = (line[..15].trim(), line[15..24].trim());
            let json = run(&format!("--json -e {name}"), "").ok();
            assert_has(&json, &format!("\"game\":\"{game}\""));
            format!(
                "{name} {}",
                json.lines().last().unwrap().split('"').nth(7).unwrap()
            )
        })
        .collect();
    assert_eq!(
        endings.join(", "),
        "reception RECEPTION, sack SACK, interception INTERCEPTION, incompletion INCOMPLETION, eleven-a-side RECEPTION, \
         orcs-win ORCS_WIN, elves-win ELVES_WIN, ceasefire CEASEFIRE, draw DRAW, melee ORCS_WIN, two-fronts CEASEFIRE"
    );
    assert!(
        run("-e melee --rules move-or-attack", "")
            .ok()
            .ends_with("The elves win.\n")
    );
}

#[test]
fn an_invalid_line_up_is_exit_1_with_its_reason() {
    let two_lines = case("tefball/no-quarterback.expected");
    for (arguments, out) in [
        ("--plain -", &*two_lines),
        ("--json -", ""),
        ("throws -", ""),
        ("export - -o x.gif", ""),
    ] {
        let played = run(arguments, case("tefball/no-quarterback.json"));
        assert_eq!((played.code, &*played.out), (1, out));
        assert_eq!(
            played.err,
            "tefball: standard input: invalid line-up: there is no quarterback\n"
        );
    }
}

#[test]
fn a_play_that_is_too_long_is_refused_before_anything_is_printed() {
    let folder = Folder::with(&[(
        "slow.json",
        &case("tefball/lone-quarterback.json").replace("\"speed\": 1", "\"speed\": 1e-300"),
    )]);
    for arguments in [
        "--plain slow.json",
        "--json slow.json",
        "throws slow.json",
        "check slow.json -",
        "export slow.json -o x.json",
    ] {
        folder
            .run(arguments, "")
            .refused("slow.json: the play is still going at the limit of 10,000 rounds");
    }
}

#[test]
fn bad_usage_is_exit_2() {
    let refusals = [
        ("--plain --json", "cannot be used with"),
        ("--speed 0.2", "from 0.25 to 1000"),
        ("--speed NaN", "from 0.25 to 1000"),
        ("--game 0", "counted from 1"),
        ("--game 2", "has no play 2"),
        ("--rules chess", "move-or-attack"),
        ("-e recepton", "reception"),
        ("-e sack play.json", "not both"),
        ("two-fronts", "say -e two-fronts"),
        ("missing.json", "missing.json: cannot read it"),
        (".", ".: cannot read it"),
        ("throws", "expected a FILE"),
        ("throws -e melee", "a battle has no throws"),
        ("check - -", "cannot both be standard input"),
        ("check -e sack missing.txt", "missing.txt: cannot read it"),
        ("check -e sack .", ".: cannot read it"),
    ];
    for (arguments, cause) in refusals {
        run(arguments, "").refused(cause);
    }
}

#[test]
fn a_typo_is_one_line_even_with_backtraces_on() {
    assert_eq!(
        run("-", "{\"widht\": 1}").err,
        "tefball: standard input:1:2: widht: unknown key; did you mean `width`?\n"
    );
}

#[test]
fn control_characters_are_shown_as_text() {
    for (arguments, input) in [
        ("\u{1b}[2J.json", ""),
        ("--\u{1b}[2J", ""),
        ("-e \u{1b}[2J", ""),
        ("-", "{\"\\u001b[2J\": 1}"),
    ] {
        let refused = run(arguments, input);
        refused.refused("\\u{1b}[2J");
        assert!(!refused.err.contains('\u{1b}'));
    }
}

#[test]
fn a_closed_pipe_is_exit_0() {
    for mode in ["--plain", "--json"] {
        let mut command = Command::new(PROGRAM);
        let mut child = command
            .args([mode, "-e", "eleven-a-side"])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let ended = Run::from(child.wait_with_output().unwrap());
        assert_eq!((ended.code, &*ended.err), (0, ""));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_exit_2() {
    for arguments in [
        &["--plain"][..],
        &["examples"],
        &["completions", "bash"],
        &["--help"],
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        Run::from(
            Command::new(PROGRAM)
                .args(arguments)
                .stdout(full)
                .output()
                .unwrap(),
        )
        .refused("cannot write the output");
    }
}

#[test]
fn completions_cover_the_usual_shells() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_has(&run(&format!("completions {shell}"), "").ok(), "no-mouse");
    }
}

#[test]
fn an_option_that_a_command_does_not_use_is_refused_and_is_not_in_its_help() {
    for (arguments, option) in [
        ("--plain --round 2", "--round"),
        ("--json --debug", "--debug"),
        ("test nowhere -e sack", "'-e'"),
        ("test nowhere --ascii", "--view"),
        ("test nowhere --rules move-or-attack", "--view"),
        ("test nowhere --view --json", "--json"),
        ("throws -e sack --rules move-or-attack", "--rules"),
        ("--autoplay throws -e sack", "--autoplay"),
        ("puzzles --json --ascii", "--ascii"),
        ("--json examples", "--json"),
    ] {
        run(arguments, "").refused(option);
    }
    assert!(!run("test --help", "").ok().contains("--example"));
    assert_has(&run("throws --help", "").ok(), "--example");
}

#[test]
fn options_may_stand_anywhere() {
    let folder = Folder::with(&[("a.json", RECEPTION), ("out", &plain_text(RECEPTION))]);
    for arguments in [
        "--json check a.json out",
        "check --json a.json out",
        "check a.json --json out",
        "check a.json out --json",
        "-e reception --game 1 --json check out",
    ] {
        folder.run(arguments, "").says(0, &[r#""verdict":"match""#]);
    }
    folder
        .run("coverage a.json --json a.json", "")
        .says(0, &[r#""exposed""#]);
}

#[test]
fn the_name_of_a_command_is_never_taken_for_a_file() {
    let folder = Folder::with(&[("test", RECEPTION)]);
    folder.run("test", "").refused("<DIR>");
    assert_eq!(folder.run("./test", "").ok(), plain_text(RECEPTION));
}

/// Creates the files that the command lines in the manual of version 0.3.0 name.
fn folder_for_the_manual() -> Folder {
    let folder = Folder::with(&[
        ("play.json", RECEPTION),
        ("variation.json", RECEPTION),
        ("output.txt", &plain_text(RECEPTION)),
        ("map.txt", "O E\n"),
    ]);
    folder.run("export play.json -o PlayTefball1.java", "").ok();
    folder
}

#[test]
fn the_text_commands_in_the_manual_of_0_3_0_still_work() {
    let folder = folder_for_the_manual();
    for arguments in [
        "--plain -e reception",
        "--json -e reception",
        "--plain -e orcs-win --debug --no-pause",
        "check play.json output.txt",
        "completions zsh",
        "coverage PlayTefball1.java play.json",
        "examples",
        "examples --suite",
        "export -e melee -o melee.gif --speed 4",
        "export -e sack -e reception -o two.png --round 2 --light",
        "export -e sack -o PlayTefball3.java --package eecs285.proj2.me",
        "export PlayTefball3.java -o sack.json",
        "export play.json variation.json -o play.gif",
        "lessons",
        "mistakes",
        "puzzles",
        "puzzles first-pass --json",
        "throws -e interception",
    ] {
        folder.run(arguments, "").ok();
    }
    folder
        .run("check PlayTefball1.java -", plain_text(RECEPTION))
        .ok();
    folder
        .run("check map.txt -", folder.run("map.txt", "").ok())
        .ok();

    // Other tests run Java. Each of these lines gets past the parser, and stops just before it would need a JDK.
    for (arguments, cause) in [
        ("--run Missing.java", "cannot read it"),
        ("test ann", "expected the folder"),
        ("test ann --only receiver", "expected the folder"),
        ("test . --view", "opens the viewer"),
        (
            "test ann bob --csv marks.csv --reports reports --suite my-tests",
            "expected the folder",
        ),
    ] {
        folder.run(arguments, "").refused(cause);
    }
}

#[cfg(unix)]
#[test]
fn the_viewer_commands_in_the_manual_of_0_3_0_still_work() {
    let folder = folder_for_the_manual();
    for arguments in [
        "",
        "--mistake order-by-kind",
        "-e interception --round 4",
        "-e melee --autoplay",
        "-e reception --mistake chases-ball",
        "-e reception --mistake throws-on-arrival",
        "-e two-fronts --autoplay --speed 8 --no-mouse",
        "PlayTefball1.java",
        "play.json --against output.txt",
        "play.json variation.json",
        "lessons one-call",
        "lessons order-sack",
        "new blank.json",
        "puzzles first-pass",
    ] {
        let script = format!("exec \"$TEFBALL\" {arguments}");
        crate::pty::Terminal::shell(folder.path(), &script, (80, 24)).see("? help");
    }
}

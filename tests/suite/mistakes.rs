//! `mistakes`, `--mistake` and `coverage`, and the verdicts on the cases of `tests/cases/check/`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Folder, assert_has, cases_folder, run};

#[test]
fn each_case_gets_the_verdict_in_its_name() {
    let folder = cases_folder().join("check");
    let mut checked = 0;
    for entry in fs::read_dir(&folder).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let [game, _, verdict, "out"] = name.split('.').collect::<Vec<_>>()[..] else {
            continue;
        };
        let game = ["json", "txt"]
            .iter()
            .find_map(|ending| fs::read_to_string(folder.join(format!("{game}.{ending}"))).ok());
        let judged = Folder::with(&[("game", &game.unwrap())])
            .run("check game - --json", fs::read(folder.join(&name)).unwrap());
        assert_eq!(
            serde_json::from_str::<Value>(&judged.out).unwrap()["verdict"],
            verdict,
            "{name}"
        );
        assert_eq!(
            judged.code,
            i32::from(!["match", "choice"].contains(&verdict)),
            "{name}"
        );
        checked += 1;
    }
    assert_eq!(checked, 13);
}

#[test]
fn the_text_of_a_mistake_is_named_back() {
    for (example, mistake, round) in [
        ("reception", "throws-on-arrival", 3),
        ("ceasefire", "moves-again", 1),
        ("ceasefire", "no-ceasefire", 12),
    ] {
        let text = run(&format!("--plain -e {example} --mistake {mistake}"), "").ok();
        let judged: Value =
            serde_json::from_str(&run(&format!("check -e {example} - --json"), text).out).unwrap();
        assert_eq!(
            [&judged["names"], &judged["round"]],
            [&json!([mistake]), &json!(round)]
        );
    }
}

#[test]
fn a_mistake_must_be_known_and_suit_the_game() {
    run("--plain --mistake truncate", "").refused("truncates");
    run("--plain -e melee --mistake truncates", "").refused("is a mistake in Tefball");
}

#[test]
fn the_manual_lists_the_real_mistakes() {
    let listed = run("mistakes", "").ok();
    let row = |line: &str| {
        let (name, rest) = line.split_once(' ').unwrap();
        format!(
            "| `{name}` | {} |",
            rest.trim_start().split_once(' ').unwrap().1.trim_start()
        )
    };
    let in_the_manual: Vec<&str> = include_str!("../../docs/mistakes.md")
        .lines()
        .filter(|line| line.starts_with("| `"))
        .collect();
    assert_eq!(in_the_manual, listed.lines().map(row).collect::<Vec<_>>());
}

#[test]
fn coverage_says_what_is_missed_and_what_would_expose_it() {
    let folder = Folder::with(&[]);
    for name in ["reception", "sack"] {
        folder
            .run(&format!("export -e {name} -o {name}.json"), "")
            .ok();
    }
    let coverage: Value = serde_json::from_str(
        &folder
            .run("coverage reception.json sack.json --json", "")
            .ok(),
    )
    .unwrap();
    let listed = run("mistakes", "").ok();
    let common: Vec<&str> = listed
        .lines()
        .take(35)
        .filter_map(|line| line.split(' ').next())
        .collect();
    let count = |key: &str| {
        coverage[key]
            .as_array()
            .unwrap()
            .iter()
            .filter(|name| common.contains(&name.as_str().unwrap()))
            .count()
    };
    assert_eq!((count("exposed"), count("missed")), (22, 13));
    let text = folder.run("coverage reception.json sack.json", "").ok();
    assert_has(&text, "a line-up with two quarterbacks");
    assert_has(&text, "-e two-quarterbacks");
}

#[test]
fn the_suite_opens_by_name_and_is_listed_apart() {
    assert_has(&run("-e smallest-field", "").ok(), "Game ends with");
    assert_has(&run("examples --suite", "").ok(), "smallest-field");
    assert!(!run("examples", "").ok().contains("smallest-field"));
}

//! `test` on model-written programs whose authors saw only the rules and the tables of requirements.

use std::fs;

use serde_json::Value;

use crate::jdk::{add_solution, failed_requirements, has_jdk, rows_of};
use crate::support::{Folder, cases_folder};

#[test]
#[ignore = "it compiles and runs 110 programs; .ci/run includes it"]
fn no_sound_program_fails_and_the_faulty_ones_fail_where_they_should() {
    if !has_jdk() {
        return;
    }
    println!(
        "| Game | Sound ones that fail | Faulty ones that fail the right requirement | And no other |"
    );
    // The judge has since been corrected on the battles, so they now only guard against a relapse.
    // docs/marking.md gives the results of the first runs.
    let sets = [
        ("play", 6),
        ("battle", 6),
        ("tuned-battle", 6),
        ("styled-battle", 12),
    ];
    for (game, sound) in sets {
        let folder = Folder::with(&[]);
        let mut left_to_a_reader = Vec::new();
        let mut expected: Vec<(String, Vec<String>)> = (1..=sound)
            .map(|number| (format!("{game}-{number}"), Vec::new()))
            .collect();
        for (name, _) in &expected {
            add_solution(&folder, name, &format!("blind/{name}"), &[]);
        }
        let faults =
            fs::read_to_string(cases_folder().join(format!("../solutions/blind/{game}s.json")))
                .unwrap();
        for fault in serde_json::from_str::<Vec<Value>>(&faults).unwrap() {
            let text = |value: &Value| value.as_str().unwrap().to_owned();
            let name = text(&fault["name"]);
            add_solution(
                &folder,
                &name,
                &format!("blind/{}", text(&fault["base"])),
                &[],
            );
            for edit in fault["edits"].as_array().unwrap() {
                let file = format!("{name}/{}", text(&edit[0]));
                assert!(folder.read(&file).contains(&text(&edit[1])), "{file}");
                folder.write(
                    &file,
                    folder.read(&file).replace(&text(&edit[1]), &text(&edit[2])),
                );
            }
            if let Some(requirement) = fault["unchecked"].get(0) {
                left_to_a_reader.push((name, text(requirement)));
                continue;
            }
            expected.push((
                name,
                fault["fails"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(text)
                    .collect(),
            ));
        }

        // Only a reader can tell which side some words name as the winner.
        for (name, requirement) in left_to_a_reader {
            let row = &rows_of(&folder, &name)[0];
            let marks = row["requirements"].as_array().unwrap();
            let mark = &marks[requirement.parse::<usize>().unwrap() - 1];
            assert_eq!(mark["verdict"], "unchecked", "{name}");
            assert!(mark.to_string().contains("wrong for one of them"), "{mark}");
            assert!(failed_requirements(row).is_empty(), "{name}");
        }

        let names: Vec<&str> = expected.iter().map(|(name, _)| name.as_str()).collect();
        let rows = rows_of(&folder, &names.join(" "));
        assert_eq!(rows.len(), expected.len());
        let (mut sound_failing, mut faulty, mut right, mut alone) = (0, 0, 0, 0);
        for ((name, wanted), row) in expected.iter().zip(&rows) {
            let failed = failed_requirements(row);
            if failed != *wanted || row["verdict"] == "error" {
                let reasons = row["requirements"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .filter(|mark| mark["verdict"] == "fail" || mark["verdict"] == "unchecked");
                eprintln!(
                    "{name}: expected {wanted:?}, found {:?} {}",
                    reasons.map(Value::to_string).collect::<Vec<_>>(),
                    row["error"]
                );
            }
            if wanted.is_empty() {
                sound_failing += usize::from(row["verdict"] != "pass");
            } else {
                faulty += 1;
                right += usize::from(failed.contains(&wanted[0]));
                alone += usize::from(failed == *wanted);
            }
        }
        println!(
            "| {game} | {sound_failing} of {sound} | {right} of {faulty} | {alone} of {faulty} |"
        );
        assert_eq!(sound_failing, 0);
        assert_eq!((right, alone), (faulty, faulty));
    }
}

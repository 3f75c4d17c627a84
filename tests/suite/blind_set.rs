//! `test` on model-written programs whose authors saw only the rules and the tables of requirements.

use std::fs;

use serde_json::Value;

use crate::jdk::{add_solution, failed_requirements, has_jdk, rows_of};
use crate::support::{Folder, cases_folder};

#[test]
#[ignore = "it compiles and runs 74 programs; .ci/run includes it"]
fn no_sound_program_fails_and_the_faulty_ones_fail_where_they_should() {
    if !has_jdk() {
        return;
    }
    println!(
        "| Game | Sound ones that fail | Faulty ones that fail the right requirement | And no other |"
    );
    // The judge was corrected on the last set, so that one only guards against a relapse.
    for game in ["play", "battle", "tuned-battle"] {
        let folder = Folder::with(&[]);
        let mut expected: Vec<(String, Vec<String>)> = (1..=6)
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
        println!("| {game} | {sound_failing} of 6 | {right} of {faulty} | {alone} of {faulty} |");
        assert_eq!(sound_failing, 0);
        assert_eq!((right, alone), (faulty, faulty));
    }
}

//! Which files are one student's work.

use std::fs;

use crate::judge::submission::{Solution, Submission};

const BATTLE: &str = "class Main { World orcs; public static void main(String[] a) {} }";
const OTHER_BATTLE: &str = "class Main { int orcs; public static void main(String[] a) {} }";
const WORLD: &str = "class World {}";

/// The path of each submission that is found among the files, and its notes or its error.
fn separated(files: &[(&str, &str)]) -> Vec<(String, String)> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), text).unwrap();
    }
    let describe = |submission: &Submission| {
        let path = submission.path.strip_prefix(folder.path()).unwrap();
        let words = Solution::find(submission, None).map(|solution| solution.notes.join(" "));
        (
            path.to_string_lossy().replace('\\', "/"),
            words.unwrap_or_else(|error| error),
        )
    };
    Submission::all_in(folder.path())
        .iter()
        .map(describe)
        .collect()
}

fn paths(files: &[(&str, &str)]) -> Vec<String> {
    separated(files).into_iter().map(|(path, _)| path).collect()
}

#[test]
fn a_plain_spare_copy_is_skipped_and_named() {
    for name in ["old", "Backup 2", "starter-code", "battle - Copy"] {
        let copy = format!("{name}/Main.java");
        assert_eq!(
            separated(&[("battle/Main.java", BATTLE), (&copy, OTHER_BATTLE)]),
            [(
                String::new(),
                format!("We skipped {name}, as a spare copy.")
            )]
        );
    }
}

#[test]
fn a_name_that_may_be_a_student_s_gets_a_row() {
    for name in ["gary-old", "v2", "archive"] {
        let other = format!("{name}/Main.java");
        assert_eq!(
            paths(&[("ann/Main.java", BATTLE), (&other, BATTLE)]),
            ["ann", name]
        );
    }
    let class = ["ann/Main.java", "bak/Main.java", "cy/Main.java"].map(|name| (name, BATTLE));
    assert_eq!(paths(&class), ["ann", "bak", "cy"]);
}

#[test]
fn the_only_solution_is_marked_whatever_its_folder_is_called() {
    assert_eq!(
        separated(&[("old/Main.java", BATTLE)]),
        [Default::default()]
    );
}

#[test]
fn packages_tests_and_documents_belong_to_their_solution() {
    let project = [
        (
            "src/app/Main.java",
            "package app; import model.World; class Main { World orcs; void main() {} }",
        ),
        (
            "src/model/World.java",
            "package model; public class World { int orcs; void main() {} }",
        ),
        (
            "test/WorldTest.java",
            "class WorldTest { int orcs; void main() {} }",
        ),
        ("docs/design.txt", ""),
        ("screenshots.zip", "damaged"),
    ];
    assert_eq!(paths(&project), [""]);
}

#[test]
fn unfinished_work_is_not_taken_for_a_part_of_its_neighbour() {
    let class = [
        ("ann/Main.java", BATTLE),
        ("ann/World.java", WORLD),
        ("bo/World.java", WORLD),
    ];
    assert_eq!(paths(&class), ["ann", "bo"]);
}

#[test]
fn a_solution_inside_another_s_folder_gets_a_row() {
    assert_eq!(
        paths(&[("Main.java", BATTLE), ("bo/Main.java", OTHER_BATTLE)]),
        ["", "bo"]
    );
}

#[test]
fn students_are_found_below_folders_that_only_group_them() {
    let class = [
        ("download/lab-1/ann/src/Main.java", BATTLE),
        ("download/lab-1/bo/Main.java", BATTLE),
        ("download/lab-2/cy/Main.java", BATTLE),
        ("handout/rules.txt", ""),
    ];
    assert_eq!(
        paths(&class),
        ["download/lab-1/ann", "download/lab-1/bo", "download/lab-2"]
    );
}

#[test]
fn loose_files_of_two_students_are_refused() {
    let found = separated(&[("ann_Main.java", BATTLE), ("bo_Main.java", OTHER_BATTLE)]);
    assert!(
        found[0].1.contains("we cannot tell which to mark"),
        "{found:?}"
    );
}

const ANN: &str = "100111-55501 - Ann Lee";
const BO: &str = "100222-55501 - Bo Chen";

#[test]
fn a_d2l_download_gives_a_row_for_each_student() {
    let found = separated(&[
        ("index.html", ""),
        (&format!("{ANN} - Mar 9, 2026 905 PM - Main.java"), BATTLE),
        (&format!("{ANN} - Mar 9, 2026 905 PM - World.java"), WORLD),
        (
            &format!("{ANN} - Mar 10, 2026 100 AM - Main (1).java"),
            OTHER_BATTLE,
        ),
        (&format!("{BO} - Mar 9, 2026 905 PM - essay.txt"), ""),
    ]);
    assert_eq!([&found[0].0, &found[1].0], [ANN, BO]);
    assert_eq!(
        found[0].1,
        "This student handed in 2 times, and we marked the latest, of Mar 10, 2026 100 AM. \
         It lacks World.java, which we took from before."
    );
    assert_eq!(found.len(), 2);
}

#[test]
fn an_earlier_main_does_not_come_back_after_it_was_renamed() {
    let renamed = BATTLE.replace("Main", "Start");
    let found = separated(&[
        (&format!("{ANN} - Mar 9, 2026 905 PM/Main.java"), BATTLE),
        (&format!("{ANN} - Mar 9, 2026 906 PM/Start.java"), &renamed),
    ]);
    assert!(found[0].1.ends_with("of Mar 9, 2026 906 PM."), "{found:?}");
}

#[test]
fn hand_ins_whose_dates_we_cannot_read_each_get_a_row() {
    let [first, second] =
        ["9 août 2026 0905", "10 août 2026 0905"].map(|date| format!("{ANN} - {date}"));
    let files = [&first, &second].map(|name| format!("{name} - Main.java"));
    assert_eq!(
        paths(&[(&files[0], BATTLE), (&files[1], BATTLE)]),
        [second, first]
    );
}

#[test]
fn an_unreadable_file_is_an_error_only_if_the_solution_needs_it() {
    let huge = " ".repeat(2 << 20);
    let words = |name| {
        separated(&[("Main.java", BATTLE), (name, &huge)])
            .remove(0)
            .1
    };
    assert_eq!(
        words("Scratch.java"),
        "We skipped Scratch.java: it is over 1 MiB."
    );
    assert_eq!(words("World.java"), "World.java: it is over 1 MiB");
}

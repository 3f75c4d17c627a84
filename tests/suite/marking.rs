//! The finer points of marking. Starting Java is slow, so each student has several independent changes.

use serde_json::Value;

use crate::jdk::{add_solution, has_jdk, rows_of};
use crate::support::{Folder, assert_has};

type Change<'a> = (&'a str, &'a str);

/// Each student comes with the requirements that should fail, be blocked and be unchecked, and with words
/// that the report should have.
type Student<'a> = (&'a [Change<'a>], [&'a str; 3], &'a [&'a str]);

fn names_with(row: &Value, verdict: &str) -> String {
    let marks = row["requirements"].as_array().unwrap().iter();
    let names: Vec<&str> = marks
        .filter(|mark| mark["verdict"] == verdict)
        .map(|mark| mark["name"].as_str().unwrap())
        .collect();
    names.join(" ")
}

/// The students are called `s0`, `s1` and so on.
fn assert_marks(game: &str, class: &[Student]) -> (Folder, Vec<Value>) {
    let folder = Folder::with(&[]);
    let names: Vec<String> = (0..class.len()).map(|index| format!("s{index}")).collect();
    for (name, (changes, ..)) in names.iter().zip(class) {
        add_solution(&folder, name, game, changes);
    }
    let arguments = format!("{} --csv marks.csv --reports r", names.join(" "));
    let rows = rows_of(&folder, &arguments);
    assert_eq!(rows.len(), class.len());
    for ((name, row), (_, expected, words)) in names.iter().zip(&rows).zip(class) {
        let found = ["fail", "blocked", "unchecked"].map(|verdict| names_with(row, verdict));
        assert_eq!(found, *expected, "{name}: {}", row["requirements"]);
        let report = folder.read(&format!("r/{name}/report.txt"));
        let report = report.split_whitespace().collect::<Vec<_>>().join(" ");
        for part in *words {
            assert_has(&report, part);
        }
    }
    (folder, rows)
}

#[test]
fn each_breach_of_the_design_rules_is_named_and_a_suspicion_fails_no_one() {
    if !has_jdk() {
        return;
    }
    let field = "private Ball ball;";
    let breaches = "private Ball ball;
        private Quarterback passer;
        void one(Receiver receiver) {}
        void many(Defender... defenders) {}
        void others(Player player) {
            Object cast = (Receiver) player;
            boolean byClass = player.getClass() == Defender.class;
            boolean byName = player.getClass().getSimpleName().equals(\"Receiver\");
            Object array = new Receiver[1];
            Object list = new ArrayList<Defender>();
            Quarterback local = null;
        }";
    let allowed = "private Ball ball;
        private List<Player> receivers;
        private int defenders;
        private Receiver.Leg leg;
        boolean others(Player player) {
            String title = \"Receiver\";
            char letter = 'R';
            return player.getClass().getName().equals(\"Ball\")
                || player.glyph == 'x'
                || player.glyph == 'Q';
        }";
    let (folder, rows) = assert_marks(
        "tefball",
        &[
            (
                &[
                    (field, breaches),
                    (
                        "final class Defender extends Player {",
                        "final class Defender extends Chaser {
                            Defender(int i, Point p, double s) { super(i, p, s); }
                            void rest() {}
                        }
                        class Chaser extends Player {",
                    ),
                    (
                        "Defender(int index, Point start",
                        "Chaser(int index, Point start",
                    ),
                    ("INCOMPLETION }", "INCOMPLETION } class Spare {}"),
                ],
                ["polymorphism", "", ""],
                &[
                    "declares Defender with no performMove of its own",
                    "GameResultEnum, which should have a file of its own",
                    "declares a field of type Quarterback",
                    "declares a parameter of type Receiver",
                    "declares a parameter of type Defender",
                    "casts a Player to Receiver",
                    "tests for a Defender by its class",
                    "by the name of its class",
                    "makes an array of Receiver",
                    "makes a collection of Defender",
                    "declares a variable of type Quarterback",
                ],
            ),
            (
                &[
                    (field, allowed),
                    (
                        "private Point goal;",
                        "private Point goal; static class Leg {}",
                    ),
                ],
                ["", "", ""],
                &[
                    "may keep a list for one kind",
                    "may branch on a player's letter",
                ],
            ),
        ],
    );
    assert_eq!(rows[1]["notes"].as_array().unwrap().len(), 2);
    assert_has(&folder.read("marks.csv"), ",false,,polymorphism,");
}

#[test]
fn a_fault_in_a_play_blocks_only_what_it_hides() {
    if !has_jdk() {
        return;
    }
    assert_marks(
        "tefball",
        &[
            (
                &[("at = at.toward(goal, speed);", "")],
                ["receiver", "mixed", ""],
                &["No receiver of yours ever moves."],
            ),
            (
                &[(
                    "ball.at.toward(ball.target, ball.speed)",
                    "ball.at.toward(ball.target, ball.speed * 0.7)",
                )],
                ["ball", "mixed", ""],
                &[],
            ),
        ],
    );
}

#[test]
fn pauses_toggles_and_endings_are_marked_apart() {
    if !has_jdk() {
        return;
    }
    let toggled = r#"System.out.println("Debug mode is " + (World.debug ? "on." : "off."));"#;
    let ending = "System.out.println(ending);";
    let farewell = r#"System.out.println(ending); System.out.println("Thanks for playing");"#;
    assert_marks(
        "battle",
        &[
            (
                &[
                    (
                        toggled,
                        r#"if (World.debug) System.out.println("Debug mode is on.");"#,
                    ),
                    (ending, farewell),
                    ("Draw: no one is left.", ""),
                    ("The orcs win.", "Hail to the orcish horde"),
                    (
                        "Ceasefire: no attacks for 10 turns.",
                        "Hail to the orcish horde",
                    ),
                ],
                ["2 13 14", "", "11"],
                &[
                    "does not say that debug mode is off",
                    "With no one left your program ends with no message",
                    "With ten quiet turns your program ends with the same words as with only orcs left",
                    "whether this says that the orcs win",
                ],
            ),
            (
                &[
                    (
                        toggled,
                        r#"if (!World.debug) System.out.println("Debug mode is off.");"#,
                    ),
                    ("The orcs win.", "Hail to the elven host"),
                    ("The elves win.", "Hail to the elven host"),
                    ("e.isConscious() && target != null", "target != null"),
                ],
                ["2 10", "", "11 12"],
                &[
                    "does not say that debug mode is on",
                    "It is printed whichever side wins",
                ],
            ),
        ],
    );
}

#[test]
fn a_solution_may_take_its_coordinates_as_whole_numbers() {
    if !has_jdk() {
        return;
    }
    let folder = Folder::with(&[]);
    add_solution(
        &folder,
        "ann",
        "tefball",
        &[("double start", "int start"), ("double stop", "int stop")],
    );
    folder
        .run("test ann", "")
        .says(0, &["? mixed", "Your coordinates are whole numbers"]);
}

//! The words that count as a battle's ending.

use tefball::Outcome;
use tefball::internals::judge::transcript::announcement::ending_in;

#[test]
fn only_exact_phrases_are_endings() {
    let lines = [
        ("*** The Orcs WIN! ***", Some(Outcome::OrcsWin)),
        ("Cease-fire", Some(Outcome::Ceasefire)),
        (
            "Ceasefire: no attacks for 10 turns.",
            Some(Outcome::Ceasefire),
        ),
        ("The orcs have conquered!", None),
        ("Ceasefire: 3", None),
        ("Elves win?", None),
    ];
    for (line, outcome) in lines {
        assert_eq!(ending_in(line), outcome, "{line}");
    }
}

//! The ending that a line of English names. A wrong guess would be a false accusation, so in doubt it names none.

use std::collections::HashSet;

use super::PrintedEnding;
use crate::sim::{Outcome, Side};

const WINS: &str = "win wins won winner winners victory victorious triumph triumphs triumphed triumphant prevail prevails prevailed";
const BEATS: &str = "beat beats beaten defeat defeats defeated destroyed vanquished wiped slain eliminated conquered";
const LOSES: &str = "lose loses lost";
const PASSIVE: &str = "are were been is was by";
const DENIALS: &str = "no not neither nobody none never t without";
const QUIET: &str = "turns rounds attack attacks attacked fighting fought combat quiet peace";
const LABELS: &str = "winner winners";
/// Beside its verb and its sides, a clause that names a winner may have only these. Any other might reverse it.
const HARMLESS: &str = "the a an all of has have had are were been is was by for to goes over against in after with \
    out army armies forces side team battle war game fight day simulation match result final finally turn turns \
    round rounds left remaining congratulations this their s";
/// They make a line a rule, a count or a prompt, and no announcement.
const HEDGES: &str =
    "if until when unless will would must who whoever counter count timer countdown press";

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn side_named(word: &str) -> Option<Side> {
    match word {
        "orc" | "orcs" | "orcish" | "ork" | "orks" | "horde" => Some(Side::Orcs),
        "elf" | "elves" | "elfs" | "elven" | "elvish" => Some(Side::Elves),
        _ => None,
    }
}

pub(super) fn ending_in(line: &str) -> Option<PrintedEnding> {
    let line = line.to_lowercase();
    let words = words_of(&line);
    let has = |list: &str| words.iter().any(|word| is_among(word, list));
    if has(HEDGES) || line.contains('?') {
        return None;
    }
    let names_both_at_once = words.windows(3).any(|three| {
        is_among(&three[1], "and nor or")
            && side_named(&three[0]).and(side_named(&three[2])).is_some()
    });
    // A colon ends a clause, except after a label.
    let line = line
        .replace("winner:", "winner ")
        .replace("winners:", "winners ");
    let winners: HashSet<Side> = line
        .split([',', '.', ';', '!', ':', '-'])
        .map(words_of)
        .flat_map(|clause| {
            let parts = clause.split(|word| is_among(word, "so and because but"));
            parts.filter_map(winner_in).collect::<Vec<_>>()
        })
        .collect();

    let is_affirmed = |list: &str| {
        let is_denied = |pair: &[String]| is_among(&pair[0], DENIALS) && is_among(&pair[1], list);
        has(list) && !words.windows(2).any(is_denied)
    };
    let tie = match () {
        () if is_affirmed("ceasefire truce armistice") || (is_affirmed("cease") && has("fire")) => {
            Some(PrintedEnding::Outcome(Outcome::Ceasefire))
        }
        () if is_affirmed("stalemate") => Some(PrintedEnding::NoWinner),
        () if !is_affirmed("draw tie tied") => None,
        () => Some(PrintedEnding::Outcome(Outcome::Draw)),
    };
    let sides: HashSet<Side> = words.iter().filter_map(|word| side_named(word)).collect();
    match (tie, &Vec::from_iter(winners)[..]) {
        (Some(tie), []) if sides.len() != 1 => Some(tie),
        _ if tie.is_some() || names_both_at_once => None,
        (_, [Side::Orcs]) => Some(PrintedEnding::Outcome(Outcome::OrcsWin)),
        (_, [Side::Elves]) => Some(PrintedEnding::Outcome(Outcome::ElvesWin)),
        _ => None,
    }
}

/// A draw for want of fighting is a ceasefire by another name.
pub(super) fn speaks_of_quiet(line: &str) -> bool {
    words_of(&line.to_lowercase())
        .iter()
        .any(|word| is_among(word, QUIET))
}

fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphabetic());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn winner_in(clause: &[String]) -> Option<Side> {
    let verb = clause
        .iter()
        .position(|word| [WINS, BEATS, LOSES].iter().any(|list| is_among(word, list)))?;
    let (before, after) = (&clause[..verb], &clause[verb + 1..]);
    let is_harmless = |word: &String| is_among(word, HARMLESS) || side_named(word).is_some();
    if !before.iter().chain(after).all(is_harmless) {
        return None;
    }
    let subject = before.iter().rposition(|word| side_named(word).is_some());
    let object = after.iter().find_map(|word| side_named(word));
    let subject = subject.map(|subject| before[subject].as_str());
    if is_among(&clause[verb], WINS) {
        let is_a_label = is_among(&clause[verb], LABELS)
            || after
                .first()
                .is_some_and(|word| is_among(word, "for to goes"));
        let is_the_loser = after
            .iter()
            .take_while(|word| side_named(word).is_none())
            .any(|word| is_among(word, "over against"));
        let object = object.map(|side| if is_the_loser { side.enemy() } else { side });
        return if is_a_label {
            object.or(subject.and_then(side_named))
        } else {
            subject
                .and_then(side_named)
                .or(object.filter(|_| is_the_loser))
        };
    }
    // One orc that beats one elf is only a blow.
    let subject = side_named(subject.filter(|word| word.ends_with('s'))?)?;
    let is_passive = before
        .iter()
        .chain(after.first())
        .rev()
        .take(3)
        .any(|word| is_among(word, PASSIVE));
    if is_among(&clause[verb], LOSES) {
        return after
            .iter()
            .all(|word| is_among(word, "the battle war game fight"))
            .then_some(subject.enemy());
    }
    Some(if is_passive || object.is_none() {
        subject.enemy()
    } else {
        subject
    })
}

#[test]
fn endings_are_placed_or_left_alone() {
    use Outcome::{Ceasefire, Draw, ElvesWin, OrcsWin};
    let lines = [
        ("Elves win!", Some(ElvesWin)),
        ("No elves are left, so the orcs have won", Some(OrcsWin)),
        ("No elves left: orcs win", Some(OrcsWin)),
        ("The orcs beat the elves", Some(OrcsWin)),
        ("The orcs have been defeated by the elves.", Some(ElvesWin)),
        ("All orcs are slain. Victory for the elves!", Some(ElvesWin)),
        ("Orcs: 0 Winner: Elves", Some(ElvesWin)),
        ("The elves lose", Some(OrcsWin)),
        ("Cease-fire", Some(Ceasefire)),
        (
            "No one wins: a ceasefire is called, so it is a draw",
            Some(Ceasefire),
        ),
        ("It's a tie", Some(Draw)),
        ("Orc defeated elf at 3, 4", None),
        ("The elves lost 2 units", None),
        ("The orcs didn't win", None),
        ("Turns until ceasefire: 3", None),
        ("Who will win, orcs or elves?", None),
        ("Les elfes gagnent", None),
        ("GAME OVER - the elves have won the battle", Some(ElvesWin)),
        ("The orcs win! Peace at last.", Some(OrcsWin)),
        ("Elves eliminated: orcs win", Some(OrcsWin)),
        (
            "The elves have won and brought peace to the land.",
            Some(ElvesWin),
        ),
        ("Orcs win, there is no ceasefire", Some(OrcsWin)),
        ("Orcs and elves agree to a ceasefire", Some(Ceasefire)),
        ("Both orcs and elves have been defeated.", None),
        ("Orcs and elves have been defeated.", None),
        ("Orcs and elves both lose", None),
        ("The elves surrender to the victorious orcs", None),
        ("Winner: O  Loser: Elves", None),
        ("The elves failed to win", None),
        ("The elves draw their last breath", None),
        ("Orcs: WIN   Elves: LOSE", None),
        ("Ceasefire, but the orcs win", None),
    ];
    for (line, outcome) in lines {
        assert_eq!(
            ending_in(line),
            outcome.map(PrintedEnding::Outcome),
            "{line}"
        );
    }
}

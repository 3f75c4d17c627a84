//! The ending that a battle program announces, in words of its own.

use std::collections::HashSet;

use tefball::{Outcome, Side};

use super::reader::Note;
use super::{Announcement, Ending, Trace};

const WINS: &str = "win wins won winner winners victory victorious triumph triumphs triumphed triumphant prevail prevails prevailed";
const BEATS: &str = "beat beats beaten defeat defeats defeated destroyed vanquished wiped slain eliminated conquered";
const LOSES: &str = "lose loses lost";
const PASSIVE: &str = "are were been is was by";
const DENIALS: &str = "no not neither nobody none never t without";
/// They make a line a rule, a count or a prompt, and no announcement.
const HEDGES: &str =
    "if until when unless will would must who whoever counter count timer countdown press";

/// Fills in the announcement and the last words. A line that is printed turn after turn is neither.
pub(super) fn read(notes: &[Note], trace: &mut Trace) {
    let frames = trace.frames.len();
    let pattern = |note: &Note| {
        note.line
            .without_colours()
            .chars()
            .filter(|c| c.is_alphabetic())
            .collect::<String>()
    };
    let seen_before = |gap: usize| {
        notes
            .iter()
            .filter(|note| note.frames_before < gap)
            .map(pattern)
            .collect::<HashSet<_>>()
    };
    let news_in = |gap: usize| {
        let mut usual = seen_before(gap);
        usual.insert(String::new());
        let in_gap = notes
            .iter()
            .filter(|note| note.frames_before == gap && !usual.contains(&pattern(note)));
        // A prompt with no line end has the next line glued to it.
        let without_prompt = |note: &'_ Note| {
            let text = note.line.without_colours().into_owned();
            let prompt = text
                .to_lowercase()
                .contains("press")
                .then(|| text.find([':', '>']).or(text.find("...")));
            prompt
                .flatten()
                .map_or(text.clone(), |end| text[end..].to_owned())
        };
        in_gap
            .map(|note| (note.line.clone(), without_prompt(note)))
            .collect::<Vec<_>>()
    };
    let announced = |gap: usize| {
        let placed: Vec<_> = news_in(gap)
            .into_iter()
            .filter_map(|(line, text)| Some((ending_in(&text)?, line)))
            .collect();
        let (ending, line) = placed
            .iter()
            .rfind(|(ending, _)| *ending != Ending::NoWinner)
            .or(placed.last())?
            .clone();
        // Of lines that contradict each other none can be held against the program, nor can a banner.
        let is_one_voice = placed.iter().all(|(other, _)| other.agrees_with(ending));
        let is_a_tie_by_ceasefire = placed
            .iter()
            .all(|(other, _)| Ending::NoWinner.agrees_with(*other));
        let ending = if !is_one_voice && is_a_tie_by_ceasefire {
            Ending::NoWinner
        } else {
            ending
        };
        Some(Announcement {
            ending,
            line,
            is_certain: (is_one_voice || is_a_tie_by_ceasefire) && gap > 0,
        })
    };
    trace.announcement = announced(frames).or_else(|| announced(frames.checked_sub(1)?));
    let is_a_prompt = |text: &str| {
        ["enter", "press", "return"]
            .iter()
            .any(|word| text.to_lowercase().contains(word))
    };
    let unplaced = news_in(frames)
        .into_iter()
        .rfind(|(_, text)| !is_a_prompt(text) && text.contains(char::is_alphabetic));
    trace.last_words = unplaced.map(|(line, _)| line);
}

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

pub(super) fn ending_in(line: &str) -> Option<Ending> {
    let line = line.to_lowercase();
    let words_of = |text: &'_ str| {
        text.split(|c: char| !c.is_alphabetic())
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let words = words_of(&line);
    let has = |list: &str| words.iter().any(|word| is_among(word, list));
    if has(HEDGES) || line.contains('?') {
        return None;
    }
    let clauses = line.split([',', '.', ';', '!']).map(words_of);
    let clauses: Vec<Vec<String>> = clauses
        .flat_map(|clause| {
            clause
                .split(|word| is_among(word, "so and because but"))
                .map(<[String]>::to_vec)
                .collect::<Vec<_>>()
        })
        .collect();
    let winners: HashSet<Side> = clauses
        .iter()
        .filter_map(|clause| winner_in(clause))
        .collect();
    let is_a_ceasefire = has("ceasefire truce armistice") || (has("cease") && has("fire"));
    match Vec::from_iter(winners)[..] {
        _ if is_a_ceasefire => Some(Ending::Outcome(Outcome::Ceasefire)),
        _ if has("stalemate peace") => Some(Ending::NoWinner),
        // A draw after so many turns without a blow is a ceasefire by another name.
        _ if has("draw tie tied") && has("turns rounds attack attacks fighting") => {
            Some(Ending::NoWinner)
        }
        _ if has("draw tie tied") => Some(Ending::Outcome(Outcome::Draw)),
        [Side::Orcs] => Some(Ending::Outcome(Outcome::OrcsWin)),
        [Side::Elves] => Some(Ending::Outcome(Outcome::ElvesWin)),
        _ => None,
    }
}

fn winner_in(clause: &[String]) -> Option<Side> {
    let verb = clause
        .iter()
        .position(|word| [WINS, BEATS, LOSES].iter().any(|list| is_among(word, list)))?;
    let (before, after) = (&clause[..verb], &clause[verb + 1..]);
    let subject = before.iter().rposition(|word| side_named(word).is_some());
    // "No elves are left: orcs win" denies nothing, and "the orcs did not win" does.
    let near_the_verb = &before[subject.map_or(0, |subject| subject.saturating_sub(1))..];
    if near_the_verb.iter().any(|word| is_among(word, DENIALS)) {
        return None;
    }
    let object = after.iter().find_map(|word| side_named(word));
    let subject = subject.map(|subject| before[subject].as_str());
    if is_among(&clause[verb], WINS) {
        let is_a_label = is_among(&clause[verb], "winner winners")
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
            subject.and_then(side_named).or(object)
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
    ];
    for (line, outcome) in lines {
        assert_eq!(ending_in(line), outcome.map(Ending::Outcome), "{line}");
    }
}

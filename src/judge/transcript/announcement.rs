//! Finding the line in which a battle program announces its ending. Only a few exact phrases are understood.

use std::collections::HashSet;

use super::line_shape::TextLine;
use super::{Announcement, Line, PrintedEnding, Trace};
use crate::sim::Outcome;

/// The phrases that we recognise as endings, in the form that `words_of` gives and without a
/// leading "the".
const PHRASES: [(&str, Outcome); 15] = [
    ("orcs win", Outcome::OrcsWin),
    ("orcs won", Outcome::OrcsWin),
    ("orcs have won", Outcome::OrcsWin),
    ("elves win", Outcome::ElvesWin),
    ("elves won", Outcome::ElvesWin),
    ("elves have won", Outcome::ElvesWin),
    ("draw", Outcome::Draw),
    ("a draw", Outcome::Draw),
    ("it is a draw", Outcome::Draw),
    ("it s a draw", Outcome::Draw),
    ("draw no one is left", Outcome::Draw),
    ("ceasefire", Outcome::Ceasefire),
    ("cease fire", Outcome::Ceasefire),
    ("a ceasefire", Outcome::Ceasefire),
    ("ceasefire no attacks for turns", Outcome::Ceasefire),
];

/// Reduces text to its words in lower case, so that lines which differ only in numbers and
/// punctuation compare equal.
pub fn words_of(text: &str) -> String {
    let words: Vec<&str> = text
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ").to_lowercase()
}

/// The ending that a line announces, if it is one of `PHRASES`. A line with a number, such as `Orcs
/// won: 3`, is a score and not an ending, unless it is our own ceasefire line.
pub fn ending_in(text: &str) -> Option<Outcome> {
    let words = words_of(text);
    let (phrase, outcome) = PHRASES
        .into_iter()
        .find(|(phrase, _)| *phrase == words.strip_prefix("the ").unwrap_or(&words))?;
    (!text.contains(|c: char| c.is_numeric() || c == '?') || phrase.ends_with("turns"))
        .then_some(outcome)
}

/// Sets the trace's `announcement` and `last_words`. Lines that the program also printed in earlier
/// turns are ignored.
pub(super) fn read(notes: &[TextLine], trace: &mut Trace) {
    let frames = trace.frames.len();
    let new_lines_in = |gap: usize| {
        let earlier = notes.iter().filter(|note| note.frames_before < gap);
        let usual: HashSet<String> = earlier
            .map(|note| words_of(&note.line.without_colours()))
            .chain([String::new()])
            .collect();
        let lines = notes
            .iter()
            .filter(move |note| note.frames_before == gap)
            .map(|note| &note.line);
        lines.filter(move |line| !usual.contains(&words_of(&line.without_colours())))
    };
    let announced_in = |gap: usize| {
        let placed: Vec<(Outcome, &Line)> = new_lines_in(gap)
            .filter_map(|line| Some((ending_in(after_any_prompt(&line.without_colours()))?, line)))
            .collect();
        let &(outcome, line) = placed.last()?;
        // The announcement is uncertain if it comes before any grid, where it may be a title, or if
        // other lines name a different ending.
        let is_certain = gap > 0 && placed.iter().all(|(other, _)| *other == outcome);
        Some(Announcement {
            ending: PrintedEnding::Outcome(outcome),
            line: line.clone(),
            is_certain,
        })
    };
    trace.announcement = announced_in(frames).or_else(|| announced_in(frames.checked_sub(1)?));
    let is_more_than_a_prompt = |line: &&Line| {
        let words = words_of(after_any_prompt(&line.without_colours()));
        !words.is_empty() && !words.starts_with("press ")
    };
    trace.last_words = new_lines_in(frames).rfind(is_more_than_a_prompt).cloned();
}

/// Removes a leading "Press Enter" prompt. A prompt that ends without a newline shares its line
/// with whatever is printed next.
fn after_any_prompt(text: &str) -> &str {
    match text.find([':', '>']).or(text.find("...")) {
        Some(end) if words_of(text).starts_with("press ") => &text[end..],
        _ => text,
    }
}

pub(super) fn asks_to_play_again(line: &Line) -> bool {
    line.text.to_lowercase().contains("play again")
}

#[cfg(test)]
mod tests {
    use super::*;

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
}

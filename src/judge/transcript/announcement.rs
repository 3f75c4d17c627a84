//! Finding the line in which a battle program announces its ending.

use std::collections::HashSet;

use super::ending_words::{ending_in, speaks_of_quiet};
use super::line_shape::TextLine;
use super::{Announcement, Line, PrintedEnding, Trace};
use crate::sim::Outcome;

const OFFERS: [&str; 6] = [
    "play again",
    "run again",
    "another game",
    "another battle",
    "another map",
    "another simulation",
];
/// With fewer grids, a line that is printed in every turn may not yet have been seen twice.
const GRIDS_THAT_SHOW_A_ROUTINE: usize = 4;

/// Fills in the announcement and the last words. A line that is printed turn after turn is neither.
pub(super) fn read(notes: &[TextLine], trace: &mut Trace) {
    let frames = trace.frames.len();
    let pattern = |note: &TextLine| {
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
        let without_prompt = |note: &'_ TextLine| {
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
        let update = news_in(gap);
        let placed: Vec<_> = update
            .iter()
            .filter_map(|(line, text)| Some((ending_in(text)?, line.clone())))
            .collect();
        let (ending, line) = placed
            .iter()
            .rfind(|(ending, _)| *ending != PrintedEnding::NoWinner)
            .or(placed.last())?
            .clone();
        // Of lines that contradict each other none can be held against the program, nor can a banner.
        let is_one_voice = placed.iter().all(|(other, _)| other.agrees_with(ending));
        let is_a_tie_by_ceasefire = placed
            .iter()
            .all(|(other, _)| PrintedEnding::NoWinner.agrees_with(*other));
        let is_a_draw_by_quiet = ending == PrintedEnding::Outcome(Outcome::Draw)
            && update.iter().any(|(_, text)| speaks_of_quiet(text));
        let may_be_a_countdown = is_a_tie_by_ceasefire
            && frames < GRIDS_THAT_SHOW_A_ROUTINE
            && line.without_colours().contains(char::is_numeric);
        let ending = if (!is_one_voice && is_a_tie_by_ceasefire) || is_a_draw_by_quiet {
            PrintedEnding::NoWinner
        } else {
            ending
        };
        Some(Announcement {
            ending,
            line,
            is_certain: (is_one_voice || is_a_tie_by_ceasefire) && gap > 0 && !may_be_a_countdown,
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

pub(super) fn offers_another(line: &Line) -> bool {
    let text = line.text.to_lowercase();
    OFFERS.iter().any(|offer| text.contains(offer))
}

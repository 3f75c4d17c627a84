//! Reading the lines of a play other than its fields: the welcome, the line-up's verdict and the
//! result.

use super::line_shape::TextLine;
use super::{Announcement, PrintedEnding, Stop, TextDifference, TextDifferenceKind, Trace};
use crate::plain::{CLOSING, INVALID, READY, WELCOME};
use crate::sim::GameResultEnum;

const RESULTS: [GameResultEnum; 5] = [
    GameResultEnum::Sack,
    GameResultEnum::Interception,
    GameResultEnum::Reception,
    GameResultEnum::Incompletion,
    GameResultEnum::Ongoing,
];

#[derive(Clone, Copy, PartialEq)]
enum MessageKind {
    Welcome,
    Ready,
    Refusal,
    /// The line that gives the result. It contains "ends with", or the name of a result in
    /// capitals.
    Closing,
    Other,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphabetic())
        .filter(|word| !word.is_empty())
}

fn role_of(text: &str) -> MessageKind {
    let spaced = words(text)
        .collect::<Vec<_>>()
        .join(" ")
        .to_ascii_lowercase();
    let is_about_set_up = spaced.contains("set up") || spaced.contains("setup");
    if spaced.contains("welcome") || spaced.contains("tefball") {
        MessageKind::Welcome
    } else if is_about_set_up && spaced.contains("not ") {
        MessageKind::Refusal
    } else if is_about_set_up {
        MessageKind::Ready
    } else if spaced.contains("ends with")
        || result_in(text).is_some_and(|result| {
            result != GameResultEnum::Ongoing && text.contains(&result.to_string())
        })
    {
        MessageKind::Closing
    } else {
        MessageKind::Other
    }
}

fn result_in(text: &str) -> Option<GameResultEnum> {
    let mut long_words = words(text).filter(|word| word.len() >= "sack".len());
    long_words.find_map(|word| {
        RESULTS
            .into_iter()
            .find(|result| word.eq_ignore_ascii_case(&result.to_string()))
    })
}

/// Records whether a play's opening and closing lines have been seen, so that the reader can tell
/// where the next play starts.
#[derive(Default)]
pub(super) struct MessagesSeen {
    has_opened: bool,
    has_closed: bool,
}

impl MessagesSeen {
    /// Records a line, and returns whether it is the play's closing line.
    pub fn take(&mut self, text: &str) -> bool {
        let role = role_of(text);
        let closes = matches!(role, MessageKind::Closing | MessageKind::Refusal);
        self.has_opened |= matches!(role, MessageKind::Welcome | MessageKind::Ready);
        self.has_closed |= closes;
        closes
    }

    /// Whether a further field would belong to the next play. If the test prints no opening line,
    /// we go by the number of fields.
    pub fn is_over(&self, has_all_its_fields: bool) -> bool {
        self.has_closed || (!self.has_opened && has_all_its_fields)
    }

    pub fn is_ended_by(&self, text: &str, has_fields: bool) -> bool {
        match role_of(text) {
            MessageKind::Welcome => self.has_opened || self.has_closed || has_fields,
            MessageKind::Ready | MessageKind::Refusal => self.has_closed || has_fields,
            MessageKind::Closing | MessageKind::Other => false,
        }
    }
}

/// Sets the trace's announcement, and records how the play's messages differ from the exact text.
pub(super) fn read(notes: &[TextLine], is_one_of_several: bool, trace: &mut Trace) {
    let frames = trace.frames.len();
    let roles: Vec<MessageKind> = notes
        .iter()
        .map(|note| role_of(&note.line.without_colours()))
        .collect();
    let opening = |role: MessageKind| {
        (0..notes.len()).find(|&index| roles[index] == role && notes[index].frames_before == 0)
    };
    let (welcome, ready, refusal) = (
        opening(MessageKind::Welcome),
        opening(MessageKind::Ready),
        opening(MessageKind::Refusal),
    );
    let named = |index: usize| result_in(&notes[index].line.without_colours());
    // If several lines name a result, we take the one that starts "Game ends with", or else the
    // last.
    let last_gap = || {
        (0..notes.len())
            .filter(|&index| notes[index].frames_before == frames && named(index).is_some())
    };
    let closing = last_gap().find(|&index| notes[index].line.text.contains(CLOSING.trim()));
    let closing = closing
        .or_else(|| last_gap().rfind(|&index| named(index) != Some(GameResultEnum::Ongoing)));

    trace.accepts_line_up = ready.is_some();
    let announced = closing.and_then(|index| Some((index, PrintedEnding::Result(named(index)?))));
    let announced = match (announced, refusal) {
        (None, Some(index)) if frames == 0 => Some((index, PrintedEnding::InvalidLineUp)),
        _ => announced,
    };
    trace.announcement = announced.map(|(index, ending)| Announcement {
        ending,
        line: notes[index].line.clone(),
        is_certain: true,
    });
    let is_other = |index: &usize| ![welcome, ready, refusal, closing].contains(&Some(*index));
    let last_words = (0..notes.len()).filter(is_other).rfind(|&index| {
        notes[index].frames_before == frames && !notes[index].line.text.trim().is_empty()
    });
    trace.last_words = last_words.map(|index| notes[index].line.clone());

    let mut fixed = vec![(welcome, WELCOME.to_owned())];
    match trace.ending() {
        Some(PrintedEnding::InvalidLineUp) => fixed.push((refusal, INVALID.to_owned())),
        Some(PrintedEnding::Result(result)) => fixed.extend([
            (ready, READY.to_owned()),
            (closing, format!("{CLOSING}{result}")),
        ]),
        _ => fixed.push((ready, READY.to_owned())),
    }
    let may_be_cut = trace.stop != Stop::EndOfOutput && frames == 0;
    for (index, expected) in fixed {
        let found = index.map(|index| &notes[index]);
        if found.map_or(!may_be_cut, |note| note.line.text != expected) {
            let is_the_name = found.is_some_and(|note| {
                note.line.text.starts_with(CLOSING) && note.line.text.len() <= expected.len()
            });
            let kind = if is_the_name {
                TextDifferenceKind::ResultName
            } else {
                TextDifferenceKind::Main
            };
            let round = found.map_or(0, |note| note.frames_before);
            trace.add_text_difference(TextDifference {
                kind,
                round,
                expected: Some(expected),
                found: found.map(|note| note.line.clone()),
            });
        }
    }
    // A test with several plays may print headings between them. Those do not count as extra lines.
    let is_heading = |index: usize| {
        is_one_of_several
            && (Some(index) < welcome || announced.is_some_and(|(last, _)| index > last))
    };
    if let Some(note) = (0..notes.len())
        .filter(is_other)
        .find(|&index| !is_heading(index))
        .map(|index| &notes[index])
    {
        trace.add_text_difference(TextDifference {
            kind: TextDifferenceKind::ExtraLine,
            round: note.frames_before,
            expected: None,
            found: Some(note.line.clone()),
        });
    }
}

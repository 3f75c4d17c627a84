//! Tefball: the fields and the result first, and then the exact text.

use tefball::plain::{self, CLOSING, INVALID, READY, WELCOME};
use tefball::{GameResultEnum, PlayError, PlayingField};

use super::explain::Moment;
use super::fields::{self, Item, PlayText, PrintedField};
use super::transcript::{Line, Transcript, quoted};
use super::{Cells, Report, side_by_side};
use crate::words::count;

/// More lines than the text ever has before or after its fields.
const KEPT_LINES: usize = 3;

pub fn check(
    field: PlayingField,
    names: crate::replay::Names,
    transcript: &mut Transcript,
    number: Option<usize>,
) -> Result<Report, PlayError> {
    if field.check_is_valid_game() {
        field.check_ends()?;
    }
    let mut text = match PlayText::find(transcript, field.height() + 1, number) {
        Ok(text) => text,
        Err(plays) => {
            let headline = format!(
                "The output stops early: it has {}, and no play {}.",
                count(plays, "play"),
                number.unwrap_or(1)
            );
            return Ok(Report::difference(0, headline));
        }
    };
    let mut comparison = Comparison::new(field, names, number.is_some());
    let mut difference = None;
    while difference.is_none()
        && let Some(item) = text.next_item()
    {
        match item {
            Item::Text(line) => comparison.note(line),
            Item::Field(printed) => difference = comparison.compare(printed)?,
        }
    }
    let report = match difference.or_else(|| comparison.wrong_ending()) {
        Some(report) => report.and(
            comparison
                .spacing
                .map(|(_, lines)| format!("The spacing or wording differs too.\n{lines}")),
        ),
        None => comparison.judge_text(text.is_followed_by_a_play),
    };
    Ok(report)
}

struct Comparison {
    /// The state that the next field should show.
    moment: Moment,
    one_of_several: bool,
    /// The lines before the first field, once there has been one.
    opening: Option<Vec<Line>>,
    /// The first lines since the last field.
    gap: Vec<Line>,
    /// The line since the last field that most looks like the result.
    verdict: Option<Line>,
    /// The first difference among the fields that is only in their text, with its round.
    spacing: Option<(usize, String)>,
}

impl Comparison {
    fn new(field: PlayingField, names: crate::replay::Names, one_of_several: bool) -> Self {
        Self {
            moment: Moment::new(field, names),
            one_of_several,
            opening: None,
            gap: Vec::new(),
            verdict: None,
            spacing: None,
        }
    }

    fn note(&mut self, line: Line) {
        let is_settled = self
            .verdict
            .as_ref()
            .is_some_and(|verdict| verdict.text.starts_with(CLOSING));
        if !is_settled
            && (fields::is_closing(&line.text) || fields::result_named(&line.text).is_some())
        {
            self.verdict = Some(line.clone());
        }
        // What comes before the greeting of one play among several is a heading, and no part of it.
        if self.one_of_several && self.opening.is_none() && line.text == WELCOME {
            self.gap.clear();
        }
        if self.gap.len() < KEPT_LINES {
            self.gap.push(line);
        }
    }

    fn compare(&mut self, printed: PrintedField) -> Result<Option<Report>, PlayError> {
        let (field, round, line) = (
            &self.moment.field,
            self.moment.round(),
            printed.lines[0].number,
        );
        if let Err(reason) = field.check_line_up() {
            let headline = format!(
                "Wrong result: the line-up is invalid, since {reason}, but line {line} starts a field."
            );
            return Ok(Some(Report::difference(0, headline)));
        }
        let mut expected = Vec::new();
        plain::write_field(field, &mut expected)?;
        let expected = String::from_utf8_lossy(&expected);
        let is_exact = expected
            .lines()
            .eq(printed.lines.iter().map(|line| &line.text));
        if !is_exact || field.result() != GameResultEnum::Ongoing {
            let ours: Cells = expected
                .lines()
                .skip(1)
                .filter_map(fields::cells_of)
                .collect();
            if let Some(report) = self.wrong_field(&ours, &printed.cells, line) {
                return Ok(Some(report));
            }
        }

        let gap = std::mem::take(&mut self.gap);
        let stray = if self.opening.is_some() {
            first_mismatch(&[], &gap)
        } else {
            None
        };
        self.opening.get_or_insert(gap);
        if self.spacing.is_none() {
            let expected: Vec<&str> = expected.lines().collect();
            self.spacing = stray
                .or_else(|| first_mismatch(&expected, &printed.lines))
                .map(|lines| (round, lines));
        }
        self.verdict = None;
        self.moment.play_round()?;
        Ok(None)
    }

    fn wrong_field(&self, ours: &Cells, theirs: &Cells, line: usize) -> Option<Report> {
        let (moment, round) = (&self.moment, self.moment.round());
        let drawing = || side_by_side::draw(ours, theirs, moment.ball_cell());
        let result = moment.field.result();
        if result != GameResultEnum::Ongoing {
            let mut headline = format!(
                "The game runs on: it ends in Round {round} with {result}, but line {line} \
                 starts another field."
            );
            if ours == theirs {
                headline += "\nThat field is the final state, which is not printed.";
            } else if self.verdict.is_some() {
                headline += "\nIf the output holds several plays, choose one with --game N.";
            }
            return Some(
                Report::difference(round, headline)
                    .and([drawing()])
                    .and(moment.explain_ending()),
            );
        }
        let columns = ours[0].len();
        let odd_row = theirs
            .iter()
            .map(Vec::len)
            .find(|&length| length != columns);
        if odd_row.is_some() || theirs.len() != ours.len() {
            let headline = format!(
                "The field of Round {round} (line {line}) is the wrong size: expected {} of \
                 {}, found {} of {}.\n\
                 Columns run from 0 to the width and rows from 0 to the height, both ends included.",
                count(ours.len(), "row"),
                count(columns, "cell"),
                count(theirs.len(), "row"),
                count(odd_row.unwrap_or(columns), "cell"),
            );
            return Some(Report::difference(round, headline).and([drawing()]));
        }
        let cells = side_by_side::differences(ours, theirs);
        let verb = if cells.len() == 1 {
            "differs"
        } else {
            "differ"
        };
        let headline = format!(
            "Wrong position in Round {round} (line {line}): {} {verb}.",
            count(cells.len(), "cell")
        );
        (!cells.is_empty()).then(|| {
            Report::difference(round, headline)
                .and([drawing()])
                .and(moment.explain_cells(&cells, theirs))
        })
    }

    /// For when the output has ended, with all of its fields right.
    fn wrong_ending(&self) -> Option<Report> {
        let (field, round) = (&self.moment.field, self.moment.round());
        if !field.check_is_valid_game() {
            let line = self
                .verdict
                .as_ref()
                .filter(|line| fields::result_named(&line.text).is_some())?;
            let headline = format!(
                "Wrong result: the line-up is invalid, but line {} says {}.",
                line.number,
                quoted(&line.text)
            );
            return Some(Report::difference(0, headline));
        }
        let last_words = self.verdict.as_ref().or(self
            .gap
            .iter()
            .find(|line| ![WELCOME, READY].contains(&&*line.text)));
        let said = last_words.map_or("no result follows".into(), |line| {
            format!("line {} says {}", line.number, quoted(&line.text))
        });
        let headline = match field.result() {
            _ if round == 0
                && self
                    .verdict
                    .as_ref()
                    .is_some_and(|line| fields::is_refusal(&line.text)) =>
            {
                return Some(Report::difference(
                    0,
                    format!("Wrong result: the line-up is valid, but {said}."),
                ));
            }
            _ if round == 0 => {
                return Some(Report::difference(
                    0,
                    format!("The game stops early: the output has no field at all, and {said}."),
                ));
            }
            GameResultEnum::Ongoing => format!(
                "The game stops early: after {}, {said}.\n\
                 The play is still going after Round {round}, so that field should come next.",
                count(round, "right field")
            ),
            result => match self
                .verdict
                .as_ref()
                .and_then(|line| fields::result_named(&line.text))
            {
                Some(named) if named == result => return None,
                Some(_) => format!(
                    "Wrong result: every field is right, and the play ends in Round {round} \
                     with {result}, but {said}."
                ),
                None => format!(
                    "The result is missing: every field is right, and the play ends in Round \
                     {round} with {result}, but {said}."
                ),
            },
        };
        Some(Report::difference(round, headline).and(self.moment.explain_ending()))
    }

    /// For when the fields and the result are right.
    fn judge_text(mut self, is_followed_by_a_play: bool) -> Report {
        let (field, rounds) = (&self.moment.field, self.moment.round());
        let closing = format!("{CLOSING}{}", field.result());
        let (opening, ending) = match self.opening {
            Some(lines) => (
                first_mismatch(&[WELCOME, READY], &lines),
                vec![closing.as_str()],
            ),
            None => (None, vec![WELCOME, INVALID]),
        };
        if is_followed_by_a_play {
            self.gap.truncate(ending.len());
        }
        let of_main = opening.or_else(|| first_mismatch(&ending, &self.gap));
        let agreed = match field.check_line_up() {
            Ok(()) => format!(
                "{} and the result, {}",
                count(rounds, "field"),
                field.result()
            ),
            Err(reason) => format!("an invalid line-up, since {reason}"),
        };
        let in_main = |lines: String| {
            format!(
                "The wording of the opening or closing lines differs; they come from your own \
                 `main`.\n{lines}"
            )
        };
        match (self.spacing, of_main) {
            (None, None) => Report::matched(format!("Match: {agreed}.")),
            (None, Some(lines)) => {
                Report::difference(0, format!("The game is right: {agreed}.")).and([in_main(lines)])
            }
            (Some((round, lines)), of_main) => {
                let headline = format!(
                    "The game is right: {agreed}.\n\n\
                     The spacing or wording differs, first in Round {round}.\n{lines}"
                );
                Report::difference(round, headline).and(of_main.map(in_main))
            }
        }
    }
}

fn first_mismatch(expected: &[&str], lines: &[Line]) -> Option<String> {
    let place = (0..expected.len().max(lines.len()))
        .find(|&place| expected.get(place).copied() != lines.get(place).map(|line| &*line.text))?;
    let wanted = expected
        .get(place)
        .map_or("no such line".into(), |text| quoted(text));
    let found = lines.get(place).map_or("no such line".into(), |line| {
        format!("{} (line {})", quoted(&line.text), line.number)
    });
    Some(format!("  expected {wanted}\n  found    {found}"))
}

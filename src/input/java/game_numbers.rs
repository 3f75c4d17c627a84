//! Deciding which of a test's `PlayingField` objects count as plays, and numbering them in the
//! order of the test's output.
//!
//! A field counts if it is played, or if it is found invalid and gets no more players afterwards.
//! If no field counts by that rule, they all count.

use super::play::Play;
use crate::input::Scenario;
use crate::input::error::ReadError;

/// Records the order in which a test plays its fields. A field is an index into `Reader::plays`.
#[derive(Default)]
pub(super) struct Numbering {
    points: Vec<PlayPoint>,
    /// The first play that an exception may have skipped. It holds the time at which the `try`
    /// began, the field, and the error to report if another play follows that `try`.
    at_risk: Option<(usize, usize, ReadError)>,
}

/// A point in the test at which a play may be printed.
enum PlayPoint {
    /// The field is certain to be played, or found invalid, at this point.
    Sure(usize),
    /// `checkIsValidGame` is called on a field whose set-up could not be read. If the test also
    /// calls `playBall` on the field, it counts as one play whether or not it is valid.
    Checked(usize),
    /// An unknown number of plays may run at this point. It holds the field, if that is known, and
    /// the error to report.
    Unsure(Option<usize>, ReadError),
}

impl PlayPoint {
    fn counts(&self, field: usize) -> bool {
        matches!(self, Self::Sure(other) | Self::Checked(other) if *other == field)
    }
}

/// A play's label, and its scenario or the reason why it cannot be read.
pub(super) type LabelledPlay = (String, Result<Scenario, ReadError>);

impl Numbering {
    fn has_counted(&self, field: usize) -> bool {
        self.points.iter().any(|point| point.counts(field))
    }

    /// Tracks plays that an exception may skip. Call it before `count` or `note_uncertainty`. If an
    /// exception may skip this field, `risk` holds the start time of the `try` and the error to
    /// report.
    ///
    /// Skipping the last plays of a test changes no play's number. So the error is used only if
    /// another play follows outside that `try`.
    pub fn note_risk(&mut self, field: usize, risk: Option<(usize, ReadError)>) {
        let try_of_this = risk.as_ref().map(|(began, _)| *began);
        match self.at_risk.take() {
            None => self.at_risk = risk.map(|(began, error)| (began, field, error)),
            Some((began, first, error)) if try_of_this != Some(began) && first != field => {
                let place = self.points.iter().position(|point| point.counts(first));
                self.points.insert(
                    place.unwrap_or(self.points.len()),
                    PlayPoint::Unsure(None, error),
                );
            }
            same => self.at_risk = same,
        }
    }

    /// Counts the field as the next play, unless it has been counted already.
    pub fn count(&mut self, field: usize, is_sure: bool) {
        if !self.has_counted(field) {
            self.points.push(if is_sure {
                PlayPoint::Sure(field)
            } else {
                PlayPoint::Checked(field)
            });
        }
    }

    /// Stops counting a field as a play. This is needed when a field gets another player after it
    /// was found invalid.
    pub fn uncount(&mut self, field: usize) {
        self.points.retain(|point| !point.counts(field));
    }

    /// Records that an unknown number of plays may run at this point, perhaps of `field`.
    pub fn note_uncertainty(&mut self, field: Option<usize>, error: ReadError) {
        // Only the first uncertainty for each field, and the first that has no field, can affect
        // the result.
        let is_known = self
            .points
            .iter()
            .any(|point| matches!(point, PlayPoint::Unsure(other, _) if *other == field));
        if !is_known && field.is_none_or(|field| !self.has_counted(field)) {
            self.points.push(PlayPoint::Unsure(field, error));
        }
    }

    /// Returns the plays in the order of the test's output. Every play after an uncertain point is
    /// an error, because its number is unknown.
    pub fn entries(mut self, plays: &[Play]) -> Vec<LabelledPlay> {
        // If the test creates only one field, that is play 1, no matter when or how often it is
        // played.
        if plays.len() == 1 {
            self.points
                .retain(|point| !matches!(point, PlayPoint::Unsure(Some(_), _)));
        }
        let is_of_a_field = |point: &PlayPoint| !matches!(point, PlayPoint::Unsure(None, _));
        if !self.points.iter().any(is_of_a_field) {
            let made = plays
                .iter()
                .enumerate()
                .map(|(field, play)| match &play.setup {
                    Err(error) if !play.is_made_once => {
                        PlayPoint::Unsure(Some(field), error.clone())
                    }
                    _ => PlayPoint::Sure(field),
                });
            self.points.extend(made);
        }
        // Unknown plays after the file's last play do not change any play's number.
        while self
            .points
            .last()
            .is_some_and(|point| !is_of_a_field(point))
        {
            self.points.pop();
        }

        let mut first_uncertainty: Option<ReadError> = None;
        let mut entries = Vec::new();
        for point in self.points {
            let (field, uncertainty) = match point {
                PlayPoint::Checked(field) if !plays[field].may_be_played => {
                    (Some(field), plays[field].setup.as_ref().err().cloned())
                }
                PlayPoint::Sure(field) | PlayPoint::Checked(field) => (Some(field), None),
                PlayPoint::Unsure(field, error) => (field, Some(error)),
            };
            first_uncertainty = first_uncertainty.or(uncertainty);
            let Some(play) = field.map(|field| &plays[field]) else {
                continue;
            };
            let setup = play
                .setup
                .as_ref()
                .map(|(scenario, _)| scenario.clone())
                .map_err(ReadError::clone);
            entries.push((
                play.label.clone(),
                setup.and_then(|scenario| first_uncertainty.clone().map_or(Ok(scenario), Err)),
            ));
        }
        entries
    }
}

//! Which fields are plays, and in what order. It is that of the test's output.
//!
//! A field counts when it is played, or when it is found invalid and left so. If none does, all do.

use super::play::Play;
use crate::input::Scenario;
use crate::input::error::ReadError;

#[derive(Default)]
pub(super) struct Numbering {
    turns: Vec<Turn>,
    /// The first play that an exception may have skipped: its `try`, its field, and why that matters.
    at_risk: Option<(usize, usize, ReadError)>,
}

enum Turn {
    /// This field is played here.
    Sure(usize),
    /// This field, whose set-up cannot be read, is checked here. That is one play if it is played when valid.
    Checked(usize),
    /// Any number of plays may happen here, perhaps of this field.
    Unsure(Option<usize>, ReadError),
}

impl Turn {
    fn counts(&self, field: usize) -> bool {
        matches!(self, Self::Sure(other) | Self::Checked(other) if *other == field)
    }
}

pub(super) type ScopeEntry = (String, Result<Scenario, ReadError>);

impl Numbering {
    fn has_counted(&self, field: usize) -> bool {
        self.turns.iter().any(|turn| turn.counts(field))
    }

    /// To be told before a field is counted or doubted. `risk` is the `try` that may be skipping it.
    ///
    /// Plays that are skipped together shift nothing, unless another follows.
    pub fn note_risk(&mut self, field: usize, risk: Option<(usize, ReadError)>) {
        let try_of_this = risk.as_ref().map(|(began, _)| *began);
        match self.at_risk.take() {
            None => self.at_risk = risk.map(|(began, error)| (began, field, error)),
            Some((began, first, error)) if try_of_this != Some(began) && first != field => {
                let place = self.turns.iter().position(|turn| turn.counts(first));
                self.turns
                    .insert(place.unwrap_or(self.turns.len()), Turn::Unsure(None, error));
            }
            same => self.at_risk = same,
        }
    }

    pub fn count(&mut self, field: usize, is_sure: bool) {
        if !self.has_counted(field) {
            self.turns.push(if is_sure {
                Turn::Sure(field)
            } else {
                Turn::Checked(field)
            });
        }
    }

    /// For a field that gains a player after it was found invalid.
    pub fn uncount(&mut self, field: usize) {
        self.turns.retain(|turn| !turn.counts(field));
    }

    pub fn uncertainty(&mut self, field: Option<usize>, error: ReadError) {
        // Only the first doubt about a field, and the first about none, can matter.
        let is_known = self
            .turns
            .iter()
            .any(|turn| matches!(turn, Turn::Unsure(other, _) if *other == field));
        if !is_known && field.is_none_or(|field| !self.has_counted(field)) {
            self.turns.push(Turn::Unsure(field, error));
        }
    }

    pub fn entries(mut self, plays: &[Play]) -> Vec<ScopeEntry> {
        // A lone field is the only play that there can be, whenever and however often it is played.
        if plays.len() == 1 {
            self.turns
                .retain(|turn| !matches!(turn, Turn::Unsure(Some(_), _)));
        }
        let is_of_a_field = |turn: &Turn| !matches!(turn, Turn::Unsure(None, _));
        if !self.turns.iter().any(is_of_a_field) {
            let made = plays
                .iter()
                .enumerate()
                .map(|(field, play)| match &play.setup {
                    Err(error) if !play.is_made_once => Turn::Unsure(Some(field), error.clone()),
                    _ => Turn::Sure(field),
                });
            self.turns.extend(made);
        }
        // What may be played after the last of this file's own plays shifts none of them.
        while self.turns.last().is_some_and(|turn| !is_of_a_field(turn)) {
            self.turns.pop();
        }

        let mut shift: Option<ReadError> = None;
        let mut entries = Vec::new();
        for turn in self.turns {
            let (field, uncertainty) = match turn {
                Turn::Checked(field) if !plays[field].may_be_played => {
                    (Some(field), plays[field].setup.as_ref().err().cloned())
                }
                Turn::Sure(field) | Turn::Checked(field) => (Some(field), None),
                Turn::Unsure(field, error) => (field, Some(error)),
            };
            shift = shift.or(uncertainty);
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
                setup.and_then(|scenario| shift.clone().map_or(Ok(scenario), Err)),
            ));
        }
        entries
    }
}

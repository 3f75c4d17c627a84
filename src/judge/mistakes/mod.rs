//! An adjustable model of each game, with a branch for each known mistake. We run it to see which
//! mistakes reproduce a student's output.
//!
//! The models repeat the rules on purpose, but the right answer always comes from `sim`. A property
//! test checks that a model with no mistakes plays exactly as `sim` does.

mod battle_grid;
mod battle_model;
mod catalogue;
mod legal_play_choices;
mod legal_variants;
mod lessons;
mod mistake_variants;
mod play_model;
mod play_motion;
mod play_setup_model;
mod stepped_model;
#[cfg(test)]
mod tests;

pub use battle_model::BattleModel;
pub use catalogue::{Category, Mistake};
pub use legal_play_choices::{Choice, Choices};
pub use legal_variants::LegalVariant;
pub use mistake_variants::{MoverKind, MoverSet, Variant, Way};
pub use play_model::PlayModel;
pub use stepped_model::{ModelMove, ModelPiece, SteppedModel};

use super::transcript::{Announcement, Frame, Line, MAX_MARKS, PrintedEnding, Stop, Trace};
use crate::game::{Game, Kind};

/// One way of making a mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MistakeVariant {
    pub mistake: Mistake,
    pub variant: Variant,
}

impl MistakeVariant {
    /// Every variant of every mistake in one game, by category and then in the catalogue's order.
    /// When several fit equally well, the earliest is named.
    pub fn all(kind: Kind) -> Vec<Self> {
        let mut all = Vec::new();
        for category in [Category::Printing, Category::Common, Category::Rare] {
            for mistake in Mistake::of(kind).filter(|mistake| mistake.category() == category) {
                all.extend(
                    mistake
                        .variants()
                        .iter()
                        .map(|&variant| Self { mistake, variant }),
                );
            }
        }
        all
    }
}

/// Gives the mistake's most usual variant.
impl From<Mistake> for MistakeVariant {
    fn from(mistake: Mistake) -> Self {
        Self {
            mistake,
            variant: mistake.variants()[0],
        }
    }
}

/// A set of mistakes, stored as the variant that is switched on for each, if any.
#[derive(Clone, Copy)]
pub struct MistakeSet([Option<Variant>; Mistake::ALL.len()]);

impl MistakeSet {
    pub fn of(mistakes: &[MistakeVariant]) -> Self {
        let mut variants = [None; Mistake::ALL.len()];
        for made in mistakes {
            variants[made.mistake as usize] = Some(made.variant);
        }
        Self(variants)
    }

    pub fn has(&self, mistake: Mistake) -> bool {
        self.0[mistake as usize].is_some()
    }

    fn is_made_by(&self, mistake: Mistake, kind: MoverKind) -> bool {
        matches!(self.0[mistake as usize], Some(Variant::By(movers)) if movers.contains(kind))
    }

    fn way(&self, mistake: Mistake) -> Option<Way> {
        match self.0[mistake as usize] {
            Some(Variant::In(way)) => Some(way),
            _ => None,
        }
    }

    fn count(&self, mistake: Mistake) -> Option<u8> {
        match self.0[mistake as usize] {
            Some(Variant::Count(count)) => Some(count),
            _ => None,
        }
    }
}

/// A model that is playing a game, and prints it one frame at a time.
pub trait Model {
    /// Plays on, and writes the next frame into `frame`. Returns false if there are no more frames.
    fn print(&mut self, frame: &mut Frame) -> bool;

    /// The ending that the model announces, once it has printed its last frame.
    fn ending(&self) -> Option<PrintedEnding>;
}

impl Mistake {
    /// Whether a model can play `game` with this mistake.
    pub fn applies_to(self, game: &Game) -> bool {
        self.kind() == game.kind() && game.scenario().is_none_or(PlayModel::can_play)
    }
}

/// A model that plays `game` with one mistake. It is `None` if the mistake does not apply to it.
pub fn model_of(game: &Game, mistake: Mistake, rules: crate::sim::Rules) -> Option<Box<dyn Model>> {
    let mistakes = MistakeSet::of(&[mistake.into()]);
    Some(match game {
        _ if !mistake.applies_to(game) => return None,
        Game::Play(scenario) => Box::new(PlayModel::new(scenario, mistakes, Choices::default())),
        Game::Battle(map) => Box::new(BattleModel::new(map, mistakes, LegalVariant::from(rules))),
    })
}

/// Runs a model, and returns what it prints. It stops after `most_frames` frames.
pub fn trace_of(model: &mut dyn Model, most_frames: usize) -> Trace {
    let (mut trace, mut frame, mut marks) = (Trace::default(), Frame::default(), 0);
    while trace.frames.len() < most_frames && marks < MAX_MARKS && model.print(&mut frame) {
        marks += frame.marks.len();
        trace.frames.push(frame.clone());
    }
    let ending = match model.ending() {
        Some(ending) if !model.print(&mut frame) => Some(ending),
        _ => None,
    };
    trace.accepts_line_up = ending != Some(PrintedEnding::InvalidLineUp);
    trace.announcement = ending.map(|ending| Announcement {
        ending,
        line: Line {
            number: 0,
            text: ending.to_string(),
        },
        is_certain: true,
    });
    trace.stop = if ending.is_some() {
        Stop::EndOfOutput
    } else {
        Stop::Endless
    };
    trace
}

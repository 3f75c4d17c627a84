//! A deliberately adjustable model of each game, with a named branch for each mistake.
//!
//! With no mistake on, a property test holds each equal to the simulation. It never supplies the right answer.

mod battle_grid;
mod battle_model;
mod catalogue;
mod choices;
mod legal_variants;
mod play_arguments;
mod play_model;
mod play_motion;

pub use battle_model::BattleModel;
pub use catalogue::Mistake;
pub use choices::{Choice, Choices};
pub use legal_variants::LegalVariant;
pub use play_model::PlayModel;

use super::transcript::{Announcement, Frame, Line, MAX_MARKS, PrintedEnding, Stop, Trace};
use crate::game::{Game, Kind};

/// Who makes a mistake that people make in one class and not in the others. They are bits of a variant.
pub mod maker {
    pub const QUARTERBACK: u8 = 1;
    pub const RECEIVER: u8 = 2;
    pub const DEFENDER: u8 = 4;
    pub const BALL: u8 = 8;
}

/// One way of making a mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MistakeVariant {
    pub mistake: Mistake,
    /// Never 0. It is the [`maker`]s, one of [`Mistake::ways`], or a number of turns or blows.
    pub variant: u8,
}

impl MistakeVariant {
    /// Of two that fit equally, the earlier is named first. One in printing is the milder charge.
    pub fn all(kind: Kind) -> Vec<Self> {
        let variants = |mistake: Mistake| {
            mistake
                .variants()
                .iter()
                .map(move |&variant| Self { mistake, variant })
        };
        let mut all: Vec<Self> = Mistake::of(kind).flat_map(variants).collect();
        all.sort_by_key(|made| {
            !(Mistake::BallOnTop..=Mistake::LeavesTrails).contains(&made.mistake)
        });
        all
    }
}

/// The plainest way of making it.
impl From<Mistake> for MistakeVariant {
    fn from(mistake: Mistake) -> Self {
        Self {
            mistake,
            variant: mistake.variants()[0],
        }
    }
}

/// The variant of each mistake that is on.
#[derive(Clone, Copy)]
pub struct MistakeSet([u8; Mistake::ALL.len()]);

impl MistakeSet {
    pub fn of(mistakes: &[MistakeVariant]) -> Self {
        let mut variants = [0; Mistake::ALL.len()];
        for made in mistakes {
            variants[made.mistake as usize] = made.variant;
        }
        Self(variants)
    }

    fn variant(&self, mistake: Mistake) -> u8 {
        self.0[mistake as usize]
    }

    pub fn has(&self, mistake: Mistake) -> bool {
        self.variant(mistake) != 0
    }

    fn is_made_by(&self, mistake: Mistake, maker: u8) -> bool {
        self.variant(mistake) & maker != 0
    }
}

/// A model in mid-game.
pub trait Model {
    /// Puts in `frame` what it would print next, unless it has printed its last.
    fn print(&mut self, frame: &mut Frame) -> bool;

    /// What it announces after its last frame.
    fn ending(&self) -> Option<PrintedEnding>;
}

/// A game under one mistake. `None` if the mistake is the other game's.
pub fn model_of(game: &Game, mistake: Mistake, rules: crate::sim::Rules) -> Option<Box<dyn Model>> {
    let mistakes = MistakeSet::of(&[mistake.into()]);
    Some(match game {
        _ if mistake.kind() != game.kind() => return None,
        Game::Play(scenario) => Box::new(PlayModel::new(scenario, mistakes, Choices::default())),
        Game::Battle(map) => Box::new(BattleModel::new(map, mistakes, LegalVariant::from(rules))),
    })
}

/// What a model prints, up to a number of frames.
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

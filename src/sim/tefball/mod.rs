//! Tefball: one play of football.

mod ball;
mod defender;
mod event;
mod field;
mod game_result;
mod line_up;
mod motion;
mod player;
mod point;
mod prediction;
mod quarterback;
mod receiver;
mod round;

pub use ball::Ball;
pub use defender::Defender;
pub use event::PlayEvent;
pub use field::{PlayingField, Unit};
pub use game_result::GameResultEnum;
pub use line_up::LineUpError;
pub use motion::Stride;
pub use player::{Goal, Intent, Player};
pub use point::Point;
pub use quarterback::Quarterback;
pub use receiver::Receiver;
pub use round::PlayError;

//! The events of a play in plain words.

use tefball::{Cell, GameResultEnum, Goal, PlayEvent, PlayingField, Point, Stride};

use crate::words::exact;

/// Anything closer than this looks the same at three decimals.
const UNSEEN: f64 = 0.001;

#[derive(Clone, Copy, PartialEq)]
pub enum Digits {
    All,
    /// Three decimals, unless they would mislead.
    WhereTheyMatter,
}

impl Digits {
    /// Three decimals mislead about a move that just misses or just makes its arrival, or ends near
    /// half a cell.
    pub fn for_stride(self, stride: &Stride) -> Self {
        let is_close_call =
            |value: f64, threshold: f64| value != threshold && (value - threshold).abs() < UNSEEN;
        let is_near_half = |coordinate: f64| is_close_call(coordinate.fract(), 0.5);
        let misleads = is_close_call(stride.distance, stride.speed)
            || is_close_call(stride.distance, 0.0)
            || is_close_call(stride.to.distance_to(stride.destination), 0.0)
            || is_near_half(stride.to.column)
            || is_near_half(stride.to.row);
        if misleads { Self::All } else { self }
    }

    /// A number that is rounded shows all three decimals, so that a shorter one is always exact.
    pub fn number(self, number: f64) -> String {
        let (whole, rounded) = (exact(number), format!("{number:.3}"));
        if self == Self::All || whole.len() <= rounded.len() {
            whole
        } else {
            rounded
        }
    }

    pub fn point(self, point: Point) -> String {
        format!(
            "({}, {})",
            self.number(point.column),
            self.number(point.row)
        )
    }
}

/// The glyph and the index of each player, by place in the line-up. The ball comes after them.
pub struct Names(Vec<(char, usize)>);

impl Names {
    pub fn of(field: &PlayingField) -> Self {
        Self(
            field
                .players()
                .map(|player| (player.glyph(), player.index()))
                .collect(),
        )
    }

    pub fn glyph(&self, id: usize) -> char {
        self.0.get(id).map_or('B', |&(glyph, _)| glyph)
    }

    /// `Q0`, or `Ball`.
    pub fn of_unit(&self, id: usize) -> String {
        self.0.get(id).map_or("Ball".to_owned(), |(glyph, index)| {
            format!("{glyph}{index}")
        })
    }

    pub fn sentence(&self, event: &PlayEvent, digits: Digits) -> String {
        let name = self.of_unit(event.unit());
        match *event {
            PlayEvent::Move {
                unit, goal, stride, ..
            } => {
                let (goal, at) = (
                    goal_in_words(goal),
                    digits.for_stride(&stride).point(stride.to),
                );
                match (stride.arrived(), stride.from == stride.to) {
                    (true, true) => format!("{name} stays at {goal}, {at}"),
                    (true, false) => format!("{name} reaches {goal}, {at}"),
                    (false, _) if unit == self.0.len() => format!("{name} flies to {at}"),
                    (false, _) => format!("{name} moves to {at}, toward {goal}"),
                }
            }
            PlayEvent::Cut { at, .. } => format!("{name} cuts at {}", digits.point(at)),
            PlayEvent::Throw { target, .. } => {
                format!("{name} throws toward {}", digits.point(target))
            }
            PlayEvent::Stand { at, .. } => format!("{name} stands at {}", digits.point(at)),
            PlayEvent::End {
                result,
                cell: Cell { column, row },
                ..
            } => {
                let deed = match result {
                    GameResultEnum::Sack => "sacks the quarterback",
                    GameResultEnum::Interception => "intercepts the ball",
                    GameResultEnum::Reception => "catches the ball",
                    GameResultEnum::Incompletion => "lands untouched",
                    _ => "ends the play",
                };
                format!("{name} {deed} in cell ({column}, {row})")
            }
            _ => format!("{name} acts"),
        }
    }
}

pub fn goal_in_words(goal: Goal) -> &'static str {
    match goal {
        Goal::Intermediate => "its cut",
        Goal::Stop => "its stop",
        Goal::Quarterback => "the passer",
        Goal::ThrowTo => "the target",
        _ => "its goal",
    }
}

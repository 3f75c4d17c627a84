//! The events of a play in plain words.

use super::{Sentence, Team, sentence};
use crate::input::Scenario;
use crate::sim::{GameResultEnum, Goal, PlayEvent, Point, Stride};
use crate::text::{coordinate, exact};

/// Two numbers that differ by less than this can look equal when shown with three decimals.
const DISPLAY_RESOLUTION: f64 = 0.001;

/// How many decimals of a number to show.
#[derive(Clone, Copy, PartialEq)]
pub enum Precision {
    All,
    /// Show three decimals, unless rounding would hide something that affects the game.
    WhereTheyMatter,
}

impl Precision {
    /// Returns the precision to use for one move. All digits are shown if the move only just
    /// reaches or misses its destination, or ends almost on the boundary between two cells, because
    /// rounding would mislead there.
    pub fn for_stride(self, stride: &Stride) -> Self {
        let is_close_call = |value: f64, threshold: f64| {
            value != threshold && (value - threshold).abs() < DISPLAY_RESOLUTION
        };
        let is_near_half = |coordinate: f64| is_close_call(coordinate.fract(), 0.5);
        let misleads = is_close_call(stride.distance, stride.speed)
            || is_close_call(stride.distance, 0.0)
            || is_close_call(stride.to.distance_to(stride.destination), 0.0)
            || is_near_half(stride.to.column)
            || is_near_half(stride.to.row);
        if misleads { Self::All } else { self }
    }

    /// Formats a number. A rounded number always shows three decimals, so a number with fewer is
    /// known to be exact.
    pub fn number(self, number: f64) -> String {
        let (whole, rounded) = (exact(number), format!("{number:.3}"));
        if self == Self::All || whole.len() <= rounded.len() {
            whole
        } else {
            rounded
        }
    }

    pub fn point(self, point: Point) -> Sentence {
        let [column, row] = [point.column, point.row].map(|value| match self.number(value) {
            whole if whole == exact(value) => whole,
            _ => coordinate(value, 3),
        });
        Sentence::unbroken(format!("({column}, {row})"))
    }
}

/// Two ways to word an event: a phrase that a point follows ("cuts at"), and a verb alone ("cuts").
type Wording = (&'static str, &'static str);

/// Names the pieces of a play. It holds each player's team and number, looked up by piece id. The
/// ball's id is one past the last player's.
pub struct PlayerNames(Vec<(Team, usize)>);

impl PlayerNames {
    pub fn of(scenario: &Scenario) -> Self {
        Self::as_in(scenario, scenario)
    }

    /// Names the players of `scenario` by the indices that they have in `original`, which lists the
    /// same players.
    pub fn as_in(scenario: &Scenario, original: &Scenario) -> Self {
        let mut players: Vec<_> = scenario.players.iter().zip(&original.players).collect();
        players.sort_by_key(|(player, _)| player.index);
        Self(
            players
                .into_iter()
                .map(|(_, player)| (player.role.into(), player.index))
                .collect(),
        )
    }

    /// Returns the number in a player's name.
    pub fn number(&self, id: usize) -> Option<usize> {
        self.0.get(id).map(|&(_, number)| number)
    }

    pub fn players(&self) -> usize {
        self.0.len()
    }

    pub fn team(&self, id: usize) -> Team {
        self.0.get(id).map_or(Team::Ball, |&(team, _)| team)
    }

    /// Returns a piece's short label, such as `Q0`, or `B` for the ball.
    pub fn label(&self, id: usize) -> String {
        let index = self.number(id).map(|number| number.to_string());
        format!("{}{}", self.team(id).glyph(), index.unwrap_or_default())
    }

    /// Returns a piece's name in its team's colour, such as `Q0` or `Ball`.
    pub fn name(&self, id: usize) -> Sentence {
        match self.team(id) {
            Team::Ball => Sentence::name(Team::Ball, "Ball"),
            team => Sentence::name(team, self.label(id)).about(id),
        }
    }

    pub fn sentence(&self, event: &PlayEvent, digits: Precision) -> Sentence {
        let ((words, _), at) = self.wording_and_point(event, digits);
        self.clause(event, words, at)
    }

    /// Returns three wordings of an event, longest first. The log shows the longest that fits.
    pub fn log_wordings(&self, event: &PlayEvent) -> Vec<Sentence> {
        let ((words, verb), at) = self.wording_and_point(event, Precision::WhereTheyMatter);
        vec![
            self.clause(event, words, at.clone()),
            self.clause(event, verb, at),
            sentence![self.name(event.unit()), " ", verb],
        ]
    }

    /// Explains a move in terms of the course's Java code: which method is called, which class's
    /// version runs, and why the piece moves as it does.
    pub fn call_and_reason(&self, event: &PlayEvent) -> Sentence {
        let id = event.unit();
        let point = |point| Precision::WhereTheyMatter.point(point);
        let team = self.team(id);
        let class = team.role().map_or("", |role| role.names().java_class);
        let call = match team {
            Team::Ball => sentence![
                "The ",
                Sentence::name(team, "ball"),
                " moves before any player: "
            ],
            _ => sentence![
                Sentence::strong(format!("players[{id}].performMove()")),
                " runs ",
                Sentence::name(team, class).about(id),
                "'s: "
            ],
        };
        let reason = match *event {
            PlayEvent::Move { goal, stride, .. } => {
                let why = match (team, goal) {
                    (Team::Ball | Team::Other(_), _) => "",
                    (Team::Quarterback, _) => "it is not set yet, so ",
                    (_, Goal::Intermediate) => "it has not cut yet, so ",
                    (_, Goal::Stop) => "it has cut, so ",
                    (_, Goal::Quarterback) => "the ball is held, so ",
                    (_, Goal::ThrowTo) => "the ball is thrown, so ",
                };
                let outcome = if stride.from == stride.destination {
                    ", and is there already".into()
                } else if stride.arrived() {
                    " and arrives".into()
                } else {
                    sentence![
                        " and gets to ",
                        Precision::WhereTheyMatter
                            .for_stride(&stride)
                            .point(stride.to)
                    ]
                };
                sentence![
                    why,
                    format!("it heads for {} ", goal_in_words(goal)),
                    point(stride.destination),
                    outcome
                ]
            }
            PlayEvent::Throw { target, .. } => sentence![
                "it arrived in an earlier turn, so it throws to ",
                point(target)
            ],
            _ => "it has thrown, so it stands still".into(),
        };
        sentence![call, reason, "."]
    }

    fn clause(&self, event: &PlayEvent, words: &str, at: Sentence) -> Sentence {
        sentence![self.name(event.unit()), format!(" {words} "), at]
    }

    fn wording_and_point(&self, event: &PlayEvent, digits: Precision) -> (Wording, Sentence) {
        match *event {
            PlayEvent::Move {
                unit, goal, stride, ..
            } => (
                self.move_in_words(unit, goal, &stride),
                digits.for_stride(&stride).point(stride.to),
            ),
            PlayEvent::Cut { at, .. } => (("cuts at", "cuts"), digits.point(at)),
            PlayEvent::Throw { target, .. } => (("throws to", "throws"), digits.point(target)),
            PlayEvent::Stand { at, .. } => (("stands at", "stands"), digits.point(at)),
            PlayEvent::End { result, cell, .. } => {
                let words = match result {
                    GameResultEnum::Sack => ("sacks at", "sacks"),
                    GameResultEnum::Interception => ("intercepts at", "intercepts"),
                    GameResultEnum::Reception => ("catches at", "catches"),
                    _ => ("lies untouched at", "is untouched"),
                };
                (words, digits.point(cell.into()))
            }
        }
    }

    fn move_in_words(&self, unit: usize, goal: Goal, stride: &Stride) -> Wording {
        match (self.team(unit), stride.arrived()) {
            _ if stride.from == stride.to => ("stays at", "stays"),
            (Team::Ball, true) => ("lands at", "lands"),
            (Team::Ball, false) => ("flies to", "flies"),
            (Team::Quarterback, true) => ("is set at", "is set"),
            (_, true) if goal != Goal::Intermediate => ("reaches", "arrives"),
            _ => ("runs to", "runs"),
        }
    }
}

pub fn goal_in_words(goal: Goal) -> &'static str {
    match goal {
        Goal::Intermediate => "its cut",
        Goal::Stop => "its stop",
        Goal::Quarterback => "the passer",
        Goal::ThrowTo => "the target",
    }
}

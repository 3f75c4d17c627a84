//! The roster of a play: each player's position and what it does next.

use super::{PlayerNames, positions};
use crate::scene::{Board, Roster, RosterLine};
use crate::sim::{Ball, GameResultEnum, Goal, Intent, Player, PlayingField, Point};

pub fn of(field: &PlayingField, names: &PlayerNames, board: &Board) -> Roster {
    let players = field.players().map(|player| activity(player, field));
    let activities = players.chain(field.ball().map(|ball| ball_activity(ball, field.result())));
    let line = |(id, (point, activity)): (usize, (Point, &str))| RosterLine {
        id,
        team: names.team(id),
        name: names.label(id),
        point,
        remark: activity.to_owned(),
    };
    Roster::Players {
        remarks_heading: "doing",
        lines: positions(field)
            .into_iter()
            .zip(activities)
            .enumerate()
            .map(line)
            .collect(),
        focus: board.selected.or(board.acted).unwrap_or(0),
    }
}

fn activity(player: &dyn Player, field: &PlayingField) -> &'static str {
    let Some(ball) = field.ball() else { return "" };
    match player.intent(ball) {
        Intent::Run(Goal::Quarterback, _) => "chases passer",
        Intent::Run(Goal::Intermediate, _) => "runs to cut",
        Intent::Run(_, destination) if destination == player.position() => "waits",
        Intent::Run(Goal::Stop, _) => "runs to stop",
        Intent::Run(Goal::ThrowTo, _) => "runs to target",
        Intent::Throw => "about to throw",
        Intent::Stand => "has thrown",
    }
}

fn ball_activity(ball: &Ball, result: GameResultEnum) -> &'static str {
    match result {
        GameResultEnum::Reception => "caught",
        GameResultEnum::Interception => "intercepted",
        _ if !ball.is_thrown() => "held",
        _ if ball.position() == ball.throw_to() => "landed",
        _ => "in flight",
    }
}

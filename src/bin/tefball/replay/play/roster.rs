//! Who is where, and doing what.

use tefball::{Ball, GameResultEnum, Goal, Intent, Player, PlayingField, Point};

use super::{Names, positions};
use crate::replay::{Roster, Row};

pub fn of(field: &PlayingField, names: &Names, focus: Option<usize>) -> Roster {
    let players = field.players().map(|player| activity(player, field));
    let activities = players.chain(field.ball().map(|ball| ball_activity(ball, field.result())));
    let name_width = names.of_unit(field.players().len().saturating_sub(1)).len();
    let row = |(id, (position, activity)): (usize, (Point, &str))| {
        let name = if id == field.players().len() {
            "B".to_owned()
        } else {
            names.of_unit(id)
        };
        let text = roster_line(
            &format!("{name:name_width$}"),
            position,
            (field.width(), field.height()),
            activity,
        );
        Row {
            unit: Some(id),
            ..Row::plain(text)
        }
    };
    let rows = positions(field)
        .into_iter()
        .zip(activities)
        .enumerate()
        .map(row)
        .collect();
    Roster {
        title: "Roster",
        rows,
        focus: focus.unwrap_or(0),
    }
}

/// The columns are as wide as a field of this size needs.
pub fn roster_line(
    name: &str,
    position: Point,
    (width, height): (usize, usize),
    remark: &str,
) -> String {
    let [column_width, row_width] =
        [width, height].map(|side| side.to_string().len() + ".000".len());
    format!(
        "{name} {:column_width$.3} {:row_width$.3}  {remark}",
        position.column, position.row
    )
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
        _ => "",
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

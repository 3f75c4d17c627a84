//! `--json`: every round as JSON Lines. `docs/formats.md` describes the keys, which must not change.

use std::io::{self, Write};

use serde::Serialize;

use crate::failure::Failure;
use crate::files::Opened;
use crate::game::{Game, field_of};
use crate::sim::{Cell, GameResultEnum, PlayError, PlayingField, Rules, World};

#[derive(Serialize)]
#[serde(tag = "type", rename = "start")]
struct StartLine {
    version: u32,
    game: &'static str,
    width: usize,
    height: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'static str>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "round")]
struct RoundLine<Number, Event> {
    round: usize,
    units: Vec<UnitJson<Number>>,
    events: Vec<Event>,
}

/// A player, the ball or a battle's entity. `Number` is `f64` in a play, and a whole number in a battle.
#[derive(Serialize)]
struct UnitJson<Number> {
    id: usize,
    glyph: char,
    column: Number,
    row: Number,
    #[serde(skip_serializing_if = "Option::is_none")]
    hit_points: Option<i32>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "end")]
struct EndLine<Outcome> {
    result: Outcome,
    rounds: usize,
}

pub fn run(opened: &Opened, rules: Rules, out: &mut impl Write) -> Result<(), Failure> {
    match &opened.game {
        Game::Play(scenario) => write_play(field_of(scenario), out)
            .map_err(|error| Failure::of_play(&opened.source.name(), error)),
        Game::Battle(map) => Ok(write_battle(World::new(map, rules), out)?),
    }
}

fn write_play(mut field: PlayingField, out: &mut impl Write) -> Result<(), PlayError> {
    field.check_ends()?;
    write_line(
        out,
        &StartLine {
            version: 1,
            game: "tefball",
            width: field.width(),
            height: field.height(),
            rules: None,
        },
    )?;
    let mut events = Vec::new();
    loop {
        let mut units: Vec<_> = field
            .units()
            .map(|unit| UnitJson {
                id: unit.id,
                glyph: unit.glyph,
                column: unit.position.column,
                row: unit.position.row,
                hit_points: None,
            })
            .collect();
        units.sort_by_key(|unit| unit.id);
        write_line(
            out,
            &RoundLine {
                round: field.rounds_played(),
                units,
                events: std::mem::take(&mut events),
            },
        )?;
        if field.result() != GameResultEnum::Ongoing {
            return Ok(write_line(
                out,
                &EndLine {
                    result: field.result(),
                    rounds: field.rounds_played(),
                },
            )?);
        }
        field.play_round(&mut |event| events.push(event))?;
    }
}

fn write_battle(mut world: World, out: &mut impl Write) -> io::Result<()> {
    let rules = Some(world.rules().name());
    write_line(
        out,
        &StartLine {
            version: 1,
            game: "battle",
            width: world.width(),
            height: world.height(),
            rules,
        },
    )?;
    let mut events = Vec::new();
    loop {
        let units = world.entities().map(|entity| {
            let Cell { column, row } = entity.square;
            UnitJson {
                id: entity.id,
                glyph: entity.side.glyph(),
                column,
                row,
                hit_points: Some(entity.hit_points),
            }
        });
        write_line(
            out,
            &RoundLine {
                round: world.turns_played(),
                units: units.collect(),
                events: std::mem::take(&mut events),
            },
        )?;
        if let Some(result) = world.outcome() {
            return write_line(
                out,
                &EndLine {
                    result,
                    rounds: world.turns_played(),
                },
            );
        }
        world.play_turn(&mut |event| events.push(event));
    }
}

/// Writes `line` as JSON, followed by a newline.
pub fn write_line(out: &mut impl Write, line: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    out.write_all(b"\n")
}

//! Each army's numbers and hit points, now and over the turns.

use tefball::{BattleEvent, Entity, Side, World};

use crate::replay::recording::Recording;
use crate::replay::{Chart, Roster, Row};

const SIDES: [(Side, &str); 2] = [(Side::Orcs, "O orcs"), (Side::Elves, "E elves")];

#[derive(Clone, Copy)]
struct Strength {
    numbers: u64,
    hit_points: u64,
}

impl Strength {
    fn of(side: Side, world: &World) -> Self {
        let army = || world.entities().filter(|entity| entity.side == side);
        Self {
            numbers: army().count() as u64,
            hit_points: army().map(|entity| not_below_zero(entity.hit_points)).sum(),
        }
    }
}

fn not_below_zero(hit_points: i32) -> u64 {
    u64::try_from(hit_points).unwrap_or(0)
}

/// By turn, from turn 0, and then in the order of `SIDES`.
pub struct Armies(Vec<[Strength; 2]>);

impl Armies {
    pub fn of(recording: &Recording<World>) -> Self {
        let start = recording.state_at(0);
        let mut now = SIDES.map(|(side, _)| Strength::of(side, &start));
        let army = |entity: Entity| usize::from(entity.side == SIDES[1].0);
        let mut events = recording.notable.iter().peekable();
        let by_turn = (0..=recording.timeline.rounds()).map(|turn| {
            while let Some((_, event)) =
                events.next_if(|(after, _)| *after <= recording.timeline.end_of_round(turn))
            {
                match *event {
                    BattleEvent::Attack {
                        target, hit_points, ..
                    } => {
                        now[army(target)].hit_points -=
                            not_below_zero(target.hit_points) - not_below_zero(hit_points);
                    }
                    BattleEvent::Removal { entity, .. } => now[army(entity)].numbers -= 1,
                    _ => {}
                }
            }
            now
        });
        Self(by_turn.collect())
    }

    pub fn roster(&self, world: &World) -> Roster {
        let mut rows = Vec::new();
        let digits = self.0[0]
            .iter()
            .map(|strength| strength.hit_points.to_string().len())
            .max()
            .unwrap_or(0);
        for (place, (side, name)) in SIDES.into_iter().enumerate() {
            let mut add = |label: &str, measure: fn(Strength) -> u64| {
                let values = self.0[..=world.turns_played()]
                    .iter()
                    .map(|turn| measure(turn[place]))
                    .collect();
                let chart = Some(Chart {
                    glyph: side.glyph(),
                    values,
                    span: self.0.len(),
                });
                rows.push(Row {
                    chart,
                    ..Row::plain(format!(
                        "{label:13}{:digits$}",
                        measure(Strength::of(side, world))
                    ))
                });
            };
            add(name, |strength| strength.numbers);
            add("  hit points", |strength| strength.hit_points);
        }
        rows.push(Row::plain(format!(
            "Turns since the last attack: {}",
            world.quiet_turns()
        )));
        rows.push(Row::plain(format!("Rules: {}", world.rules())));
        Roster {
            title: "Armies",
            rows,
            focus: 0,
        }
    }
}

//! Each army's numbers and hit points, now and over the turns.

use crate::scene::{Army, Chart, Roster};
use crate::sim::{Side, World};

pub fn army_name(side: Side) -> &'static str {
    match side {
        Side::Orcs => "orcs",
        Side::Elves => "elves",
    }
}

/// Returns each army's current size and total hit points, with empty charts.
pub fn army_totals(world: &World) -> [Army; 2] {
    [Side::Orcs, Side::Elves].map(|side| {
        let army = || world.entities().filter(|entity| entity.side == side);
        Army {
            team: side.into(),
            name: army_name(side),
            numbers: army().count() as u64,
            hit_points: army()
                .map(|entity| u64::try_from(entity.hit_points).unwrap_or(0))
                .sum(),
            chart: Chart::default(),
        }
    })
}

/// Both armies' hit points by turn, from turn 0.
#[derive(Default)]
pub struct Armies(Vec<[u64; 2]>);

impl Armies {
    pub fn add_turn(&mut self, world: &World) {
        self.0.push(army_totals(world).map(|army| army.hit_points));
    }

    pub fn roster(&self, world: &World) -> Roster {
        let mut armies = army_totals(world);
        for (index, army) in armies.iter_mut().enumerate() {
            let so_far = self.0[..=world.turns_played()].iter();
            army.chart = Chart {
                values: so_far.map(|turn| turn[index]).collect(),
                span: self.0.len(),
            };
        }
        let notes = vec![
            format!(
                "Quiet turns: {} of {}",
                world.quiet_turns(),
                World::CEASEFIRE_TURNS
            ),
            format!("Rules: {}", world.rules()),
        ];
        Roster::Armies { armies, notes }
    }
}

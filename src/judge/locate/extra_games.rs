//! Games beyond the suite, which tell a true cure from an edit that passes the suite by chance.

use crate::game::{Game, Kind};
use crate::judge::grading::generated_plays::{self, Random};
use crate::judge::grading::{GameOrigin, PlannedGame};
use crate::sim::{Cell, Map, Side};

const BATTLES: usize = 48;
const ENTITIES: usize = 10;
/// The armies start in one square of this size, so that most entities fight.
const AREA: usize = 5;

pub fn of(kind: Kind) -> Vec<PlannedGame> {
    let games: Vec<Game> = match kind {
        Kind::Play => generated_plays::ALL
            .iter()
            .cloned()
            .map(Game::Play)
            .collect(),
        Kind::Battle => {
            let mut random = Random::new();
            (0..BATTLES)
                .map(|_| Game::Battle(crowded_map(&mut random)))
                .collect()
        }
    };
    games
        .into_iter()
        .map(|game| PlannedGame::made_up("generated", game, GameOrigin::Generated))
        .collect()
}

fn crowded_map(random: &mut Random) -> Map {
    let mut map = Map::new(Map::MIN_SIDE, Map::MIN_SIDE).expect("it is the course's size");
    let [left, top] = [(); 2].map(|()| random.below(Map::MIN_SIDE - AREA + 1));
    // An elf is about as strong as two orcs.
    for side in [Side::Orcs, Side::Elves, Side::Orcs]
        .into_iter()
        .cycle()
        .take(ENTITIES)
    {
        let square = Cell::new(left + random.below(AREA), top + random.below(AREA));
        map.set(square, Some(side)).expect("it is on the map");
    }
    map
}

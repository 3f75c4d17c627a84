//! The frames that the right game prints.

use crate::game::{Game, Kind, field_of};
use crate::judge::transcript::{Expected, Frame};
use crate::sim::{GameResultEnum, PlayError, Rules, World};

/// Works out the size and the number of frames of the right output, which the transcript reader
/// needs. It fails for a play that goes past the round limit.
pub fn expected(game: &Game, is_one_of_several: bool) -> Result<Expected, PlayError> {
    let frames = match game {
        Game::Play(scenario) => {
            let mut field = field_of(scenario);
            match field.play_to_end() {
                Ok(_) => field.rounds_played(),
                Err(PlayError::LineUp(_)) => 0,
                Err(error) => return Err(error),
            }
        }
        Game::Battle(map) => Rules::ALL
            .iter()
            .map(|&rules| grids(World::new(map, rules)).count())
            .max()
            .unwrap_or(0),
    };
    let (columns, rows) = game.size();
    Ok(Expected {
        kind: game.kind(),
        columns,
        rows,
        frames,
        is_one_of_several: is_one_of_several && game.kind() == Kind::Play,
    })
}

/// The frames of the right game, from round 0 to the final state. A Tefball program should print
/// all but the last.
pub fn right_frames(game: &Game, rules: Rules) -> Box<dyn Iterator<Item = Frame>> {
    match game {
        Game::Play(scenario) => {
            let mut field = field_of(scenario);
            let first = Frame::of_field(&field);
            let rest = std::iter::from_fn(move || {
                (field.result() == GameResultEnum::Ongoing && field.play_round(&mut |_| {}).is_ok())
                    .then(|| Frame::of_field(&field))
            });
            Box::new([first].into_iter().chain(rest))
        }
        Game::Battle(map) => Box::new(grids(World::new(map, rules))),
    }
}

pub fn grids(mut world: World) -> impl Iterator<Item = Frame> {
    let first = Frame::of_world(&world);
    let rest = std::iter::from_fn(move || {
        world.outcome().is_none().then(|| {
            world.play_turn(&mut |_| {});
            Frame::of_world(&world)
        })
    });
    [first].into_iter().chain(rest)
}

//! Measures how much longer a game takes when it is ten times larger. The games run inside this process, because the
//! time to start a process would make the ratio look better than it is.

use std::hint::black_box;
use std::io::{self, Write};

use tefball::input::{self, Setup};
use tefball::plain::{self, Pause};
use tefball::{Rules, World};

use crate::games::{battle, play, single_file};
use crate::measure::{race, report};

/// A writer that copies the bytes and then discards them, so that writing costs about as much as it would with a pipe.
struct Drain(Vec<u8>);

impl Write for Drain {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let length = bytes.len().min(self.0.len());
        black_box(&mut self.0[..length]).copy_from_slice(&bytes[..length]);
        Ok(length)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Parses the text of a game file, writes the game's plain text, and returns the number of rounds.
fn play_through(text: &str) -> usize {
    let out = &mut Drain(vec![0; 1 << 12]);
    match input::load("game".as_ref(), text.as_bytes())
        .unwrap()
        .games
        .remove(0)
        .setup
        .unwrap()
    {
        Setup::Play(scenario) => {
            let mut field = scenario.to_field().unwrap();
            plain::write_play(&mut field, out).unwrap();
            field.rounds_played()
        }
        Setup::Battle(map) => {
            let mut world = World::new(&map, Rules::default());
            plain::write_battle(&mut world, out, false, |_| Ok(Pause::Continue)).unwrap();
            world.turns_played()
        }
        other => panic!("{other:?}"),
    }
}

pub fn both_games() {
    // The second value of each pair is how many times more rounds the larger game should last. A battle's length
    // cannot be set exactly, so its measured time is scaled to that number.
    let pairs = [
        (
            "rounds of a play",
            10.0,
            play(100, 50, 1000),
            play(100, 50, 10_000),
        ),
        ("players", 1.0, play(100, 50, 2000), play(100, 500, 2000)),
        (
            "cells of a field",
            1.0,
            play(315, 22, 500),
            play(999, 22, 500),
        ),
        ("turns of a battle", 10.0, single_file(5), single_file(50)),
        (
            "entities of a battle, per turn",
            1.0,
            battle(100, 10),
            battle(100, 1),
        ),
        (
            "squares of a full battle, per turn",
            1.0,
            battle(31, 1),
            battle(98, 1),
        ),
    ];
    for (what, meant_longer, small, large) in pairs {
        let (small_time, large_time) =
            race(15, || _ = play_through(&small), || _ = play_through(&large));
        let longer = play_through(&large) as f64 / play_through(&small) as f64;
        report(
            &format!("Ten times the {what}"),
            large_time / small_time * meant_longer / longer,
            12.0,
            "×",
            "",
        );
    }
}

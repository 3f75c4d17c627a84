//! Ten times the work. This runs in process, so that start-up cannot flatter the ratio.

use std::hint::black_box;
use std::io::{self, Write};

use tefball::input::{self, Setup};
use tefball::plain::{self, Pause};
use tefball::{Rules, World};

use crate::games::{battle, play};
use crate::measure::{race, report};

/// Copies what it is given, as a pipe would.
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

/// Reads a file, writes its plain text, and gives the number of rounds.
fn play_through(text: &str) -> usize {
    let out = &mut Drain(vec![0; 1 << 12]);
    match input::load("game".as_ref(), text.as_bytes()).unwrap().games.remove(0).setup.unwrap() {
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
    let pairs = [
        ("rounds of a play", false, play(100, 50, 1000), play(100, 50, 10_000)),
        ("players", false, play(100, 50, 2000), play(100, 500, 2000)),
        ("cells of a field", false, play(315, 22, 500), play(999, 22, 500)),
        ("entities of a battle, per turn", true, battle(100, 10), battle(100, 1)),
        ("squares of a full battle, per turn", true, battle(31, 1), battle(98, 1)),
    ];
    for (what, per_turn, small, large) in pairs {
        let (small_time, large_time) = race(15, || _ = play_through(&small), || _ = play_through(&large));
        let lengths = if per_turn { play_through(&large) as f64 / play_through(&small) as f64 } else { 1.0 };
        report(&format!("Ten times the {what}"), large_time / small_time / lengths, 12.0, "×", "");
    }
}

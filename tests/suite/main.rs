//! The library and the real program, as their users see them.

mod battle_rules;
mod blind_set;
mod check_battle;
mod check_play;
mod classes;
mod command_line;
#[cfg(unix)]
mod completions;
mod drawings;
#[cfg(unix)]
mod editor;
mod export;
mod faulty_lines;
mod hostile_input;
mod isolation;
mod java_files;
mod java_running;
mod jdk;
mod json_output;
#[cfg(unix)]
mod lessons;
mod map_files;
mod marking;
mod mistakes;
mod play_rules;
mod promises;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod puzzles;
mod reports;
mod scenario_files;
#[cfg(unix)]
mod side_by_side;
mod solutions;
#[path = "../../src/test_support/strategies.rs"]
mod strategies;
mod support;
mod surroundings;
#[cfg(unix)]
mod terminal;
mod throws;
#[cfg(unix)]
mod viewer;

// `strategies` finds these at the root of whichever crate includes it.
use tefball::{Cell, Map, Point, Side, input};

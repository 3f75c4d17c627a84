//! What keys and clicks do, checked with no terminal.

mod editor;
mod key_table;
mod lessons;
mod opening;
mod puzzles;
mod random_use;
mod saving;
mod two_games;

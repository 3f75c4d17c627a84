//! What the screen shows, checked on a buffer with no terminal.

mod board;
mod covered_tokens;
mod legend;
mod order_of_play;
mod plain_text;
mod screens;

use std::io::{self, Write};

use crate::{Outcome, World};

/// What the reader chose in the pause after a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pause {
    /// Go on.
    Continue,
    /// Switch debug mode on or off, and go on.
    ToggleDebug,
}

/// Plays to the end, writing the world before each turn and the outcome last.
///
/// `pause` is called after each turn. It is handed `out`, to flush it before it waits.
///
/// # Errors
/// If a write or a pause fails.
pub fn write_battle<W: Write>(
    world: &mut World,
    out: &mut W,
    mut debug: bool,
    mut pause: impl FnMut(&mut W) -> io::Result<Pause>,
) -> io::Result<Outcome> {
    let border = " -".repeat(world.width()) + "\n";
    let row = "| ".repeat(world.width()) + "|\n";
    let empty_world = (border.clone() + &row).repeat(world.height()) + &border;
    let mut page = Vec::new();
    loop {
        empty_world.as_bytes().clone_into(&mut page);
        for entity in world.entities() {
            let row_start = entity.square.row * (border.len() + row.len()) + border.len();
            page[row_start + 2 * entity.square.column + 1] = entity.side.glyph() as u8;
        }
        out.write_all(&page)?;
        if let Some(outcome) = world.outcome() {
            writeln!(out, "{outcome}")?;
            return Ok(outcome);
        }

        let mut written = Ok(());
        world.play_turn(&mut |event| {
            if debug && written.is_ok() {
                written = writeln!(out, "[debug] {event}");
            }
        });
        written?;
        if pause(out)? == Pause::ToggleDebug {
            debug = !debug;
            writeln!(out, "Debug mode is {}.", if debug { "on" } else { "off" })?;
        }
    }
}

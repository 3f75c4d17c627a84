use std::io::{self, Write};

use crate::{Outcome, World};

/// What each line of debug mode begins with.
pub(crate) const DEBUG_PREFIX: &str = "[debug] ";

/// What the user chose to do during the pause after a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pause {
    /// Continue to the next turn.
    Continue,
    /// Switch debug mode on or off, and continue to the next turn.
    ToggleDebug,
}

/// Plays the battle to the end. It writes the grid before each turn, and the outcome at the end.
///
/// `pause` is called after each turn. It receives `out` so that it can flush the output before
/// waiting for the user.
///
/// # Errors
/// If a write or a pause fails.
pub fn write_battle<W: Write>(
    world: &mut World,
    out: &mut W,
    mut debug: bool,
    mut pause: impl FnMut(&mut W) -> io::Result<Pause>,
) -> io::Result<Outcome> {
    let mut page = Page::new(world);
    loop {
        out.write_all(page.of(world))?;
        if let Some(outcome) = world.outcome() {
            writeln!(out, "{outcome}")?;
            return Ok(outcome);
        }

        let mut written = Ok(());
        world.play_turn(&mut |event| {
            if debug && written.is_ok() {
                written = writeln!(out, "{DEBUG_PREFIX}{event}");
            }
        });
        written?;
        if pause(out)? == Pause::ToggleDebug {
            debug = !debug;
            writeln!(out, "Debug mode is {}.", if debug { "on" } else { "off" })?;
        }
    }
}

/// Builds the text of a battle's grid. The buffer is reused from turn to turn.
pub(crate) struct Page {
    empty: String,
    text: Vec<u8>,
}

impl Page {
    pub(crate) fn new(world: &World) -> Self {
        let border = " -".repeat(world.width()) + "\n";
        let row = "| ".repeat(world.width()) + "|\n";
        Self {
            empty: (border.clone() + &row).repeat(world.height()) + &border,
            text: Vec::new(),
        }
    }

    /// Returns the text of the world's grid as it is now.
    pub(crate) fn of(&mut self, world: &World) -> &[u8] {
        let (border, row) = (2 * world.width() + 1, 2 * world.width() + 2);
        self.empty.as_bytes().clone_into(&mut self.text);
        for entity in world.entities() {
            let row_start = entity.square.row * (border + row) + border;
            self.text[row_start + 2 * entity.square.column + 1] = entity.side.glyph() as u8;
        }
        &self.text
    }
}

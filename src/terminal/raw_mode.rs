//! Switches the terminal to raw mode and the alternate screen, and restores it however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

#[cfg(unix)]
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// The size of the output buffer. Most frames fit in it and reach the terminal in one write, so the user never sees
/// half a frame.
const FRAME_BYTES: usize = 1 << 16;

/// True while the terminal is set up for the viewer. After a panic, both the panic hook and `drop` try to restore the
/// terminal. This flag makes the second attempt do nothing, since it could erase the panic's report.
static IS_SET_UP: AtomicBool = AtomicBool::new(false);

/// The terminal, set up for the viewer. Dropping the guard restores the terminal, and so does a panic.
pub struct TerminalGuard {
    /// This is never dropped. If the terminal has closed, ratatui's `drop` tries to print an error, and that aborts the
    /// program.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    use_mouse: bool,
}

impl TerminalGuard {
    pub fn open(use_mouse: bool) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore_terminal(use_mouse);
            report(info);
        }));
        let terminal = Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(
            FRAME_BYTES,
            io::stdout(),
        )))?;
        let screen = Self {
            terminal: ManuallyDrop::new(terminal),
            use_mouse,
        };
        set_up_terminal(use_mouse)?;
        Ok(screen)
    }

    /// Returns the size of the screen as it was at the last draw.
    pub fn area(&mut self) -> Rect {
        self.terminal.get_frame().area()
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.terminal
            .draw(|frame| paint(frame.buffer_mut()))
            .map(drop)
    }

    #[cfg(unix)]
    pub fn restore(&mut self) {
        restore_terminal(self.use_mouse);
    }

    /// Sets the terminal up again after a suspend, and makes the next draw repaint the whole screen.
    #[cfg(unix)]
    pub fn set_up_again(&mut self) -> io::Result<()> {
        // crossterm may believe that raw mode is still on although the shell has turned it off. It would then skip
        // turning it on again.
        disable_raw_mode()?;
        set_up_terminal(self.use_mouse)?;
        // `clear` would ask for the cursor's position, and the input thread would take the answer.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        restore_terminal(self.use_mouse);
    }
}

fn set_up_terminal(use_mouse: bool) -> io::Result<()> {
    enable_raw_mode()?;
    if !IS_SET_UP.swap(true, Ordering::SeqCst) {
        execute!(io::stdout(), EnterAlternateScreen)?;
    }
    #[cfg(unix)]
    execute!(io::stdout(), EnableBracketedPaste)?;
    if use_mouse {
        execute!(io::stdout(), EnableMouseCapture)?;
    }
    Ok(())
}

/// Undoes `set_up_terminal`. Errors are ignored and every step is tried, because the terminal may have closed.
fn restore_terminal(use_mouse: bool) {
    if IS_SET_UP.swap(false, Ordering::SeqCst) {
        if use_mouse {
            let _ = execute!(io::stdout(), DisableMouseCapture);
        }
        #[cfg(unix)]
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = disable_raw_mode();
    }
}

//! Taking the terminal, and giving it back however the program ends.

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

/// Enough for most frames to reach the terminal in one write, which keeps them from tearing.
const FRAME_BYTES: usize = 1 << 16;

/// Shared with the panic hook, so that the terminal is given back once and a report is not wiped.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct TerminalGuard {
    /// Its drop would print, and abort, if the terminal has closed.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    use_mouse: bool,
}

impl TerminalGuard {
    pub fn open(use_mouse: bool) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            give_back(use_mouse);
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
        take(use_mouse)?;
        Ok(screen)
    }

    /// The size of the last draw.
    pub fn area(&mut self) -> Rect {
        self.terminal.get_frame().area()
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.terminal
            .draw(|frame| paint(frame.buffer_mut()))
            .map(drop)
    }

    #[cfg(unix)]
    pub fn give_up(&mut self) {
        give_back(self.use_mouse);
    }

    /// Sets the terminal up again after a shell has had it, so that the next draw is a whole one.
    #[cfg(unix)]
    pub fn take_back(&mut self) -> io::Result<()> {
        // Unless told otherwise, crossterm believes that raw mode is still on.
        disable_raw_mode()?;
        take(self.use_mouse)?;
        // `clear` would ask for the cursor's position, and the input thread would take the answer.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        give_back(self.use_mouse);
    }
}

fn take(use_mouse: bool) -> io::Result<()> {
    enable_raw_mode()?;
    if !IS_TAKEN.swap(true, Ordering::SeqCst) {
        execute!(io::stdout(), EnterAlternateScreen)?;
    }
    #[cfg(unix)]
    execute!(io::stdout(), EnableBracketedPaste)?;
    if use_mouse {
        execute!(io::stdout(), EnableMouseCapture)?;
    }
    Ok(())
}

/// Each step is tried whatever became of the others, since the terminal may be gone.
fn give_back(use_mouse: bool) {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        if use_mouse {
            let _ = execute!(io::stdout(), DisableMouseCapture);
        }
        #[cfg(unix)]
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = disable_raw_mode();
    }
}

//! The real program in a pseudo-terminal. The benchmarks use this file too.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// Every draw ends by hiding the cursor.
pub const END_OF_A_DRAW: &[u8] = b"\x1b[?25l";
pub const ESC: &str = "\x1b[27u";
pub const CTRL_C: &str = "\x03";
pub const CTRL_S: &str = "\x13";
pub const CTRL_Z: &str = "\x1a";

pub struct Terminal {
    /// `None` once closed.
    pty: Option<Pty>,
    pub child: Child,
    parser: vt100::Parser,
    /// Everything that has been written to the terminal.
    pub output: Vec<u8>,
}

impl Terminal {
    /// Runs the viewer at 80×24. `arguments` are shell words.
    pub fn viewer(folder: &Path, arguments: &str) -> Self {
        let mut terminal = Self::shell(folder, &format!("exec \"$TEFBALL\" {arguments}"), (80, 24));
        terminal.see("q quit");
        terminal
    }

    /// Runs a script, in which `$TEFBALL` is the program.
    pub fn shell(folder: &Path, script: &str, (columns, rows): (u16, u16)) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(rows, columns)).unwrap();
        let command = Command::new("sh")
            .args(["-c", script])
            .current_dir(folder)
            .env_remove("NO_COLOR");
        let child = command
            .env("TEFBALL", env!("CARGO_BIN_EXE_tefball"))
            .env("TERM", "xterm-256color")
            .env("COLORTERM", "truecolor")
            .env("LC_ALL", "C.UTF-8")
            .env("HOME", folder)
            .env("XDG_DATA_HOME", folder.join(".data"))
            .env_remove("CLICOLOR")
            .spawn(pts)
            .unwrap();
        Self {
            pty: Some(pty),
            child,
            parser: vt100::Parser::new(side(rows), side(columns), 0),
            output: Vec::new(),
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.pty
            .as_mut()
            .unwrap()
            .write_all(keys.as_bytes())
            .unwrap();
        self
    }

    /// `button` is xterm's code: 0 left, 2 right, 32 a drag, 64 and 65 the wheel. Places count from 0.
    pub fn mouse(&mut self, button: u8, (x, y): (u16, u16)) -> &mut Self {
        self.press(&format!("\x1b[<{button};{};{}M", x + 1, y + 1))
    }

    pub fn click(&mut self, (x, y): (u16, u16)) -> &mut Self {
        self.mouse(0, (x, y))
            .press(&format!("\x1b[<0;{};{}m", x + 1, y + 1))
    }

    /// As a terminal does it: between brackets, if the program has asked for them.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        if self.screen().bracketed_paste() {
            self.press(&format!("\x1b[200~{text}\x1b[201~"))
        } else {
            self.press(text)
        }
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(side(rows), side(columns));
        self.pty
            .as_ref()
            .unwrap()
            .resize(Size::new(rows, columns))
            .unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    pub fn close(&mut self) -> &mut Self {
        self.pty = None;
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// The screen without trailing spaces, which depend on the frames that came before.
    pub fn text(&self) -> String {
        self.screen()
            .rows(0, u16::MAX)
            .map(|row| row.trim_end().to_owned() + "\n")
            .collect()
    }

    /// Takes in what has been written, waiting at most `wait` for it. Tells whether there was anything.
    pub fn read(&mut self, wait: Duration) -> bool {
        let mut bytes = [0; 1 << 14];
        let length = self.pty.as_mut().map_or(0, |pty| {
            let is_ready = poll(
                &mut [PollFd::new(pty, PollFlags::IN)],
                Some(&Timespec::try_from(wait).unwrap()),
            ) == Ok(1);
            if is_ready {
                pty.read(&mut bytes).unwrap_or(0)
            } else {
                0
            }
        });
        self.parser.process(&bytes[..length]);
        self.output.extend(&bytes[..length]);
        length > 0
    }

    #[track_caller]
    pub fn wait_until(
        &mut self,
        what: &str,
        mut is_so: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let start = Instant::now();
        while !is_so(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "never came: {what}\n{}",
                self.screen().contents()
            );
            if !self.read(POLL_INTERVAL) {
                std::thread::yield_now();
            }
        }
        self
    }

    pub fn is_between_draws(&self) -> bool {
        self.output.ends_with(END_OF_A_DRAW) || !self.screen().alternate_screen()
    }

    /// Waits for a whole screen that has `text`.
    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| {
            terminal.is_between_draws() && terminal.screen().contents().contains(text)
        })
    }

    #[track_caller]
    pub fn see_no(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("no {text}"), |terminal| {
            terminal.is_between_draws() && !terminal.screen().contents().contains(text)
        })
    }

    /// Where `text` first starts on the screen.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> (u16, u16) {
        let mut rows = self.see(text).screen().rows(0, u16::MAX).zip(0..);
        rows.find_map(|(row, y)| Some((row[..row.find(text)?].chars().count() as u16, y)))
            .unwrap()
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.wait_until("the exit", |terminal| {
            terminal.child.try_wait().unwrap().is_some()
        });
        while self.read(POLL_INTERVAL) {}
        self.child.wait().unwrap()
    }

    pub fn is_restored(&self) -> bool {
        let modes = tcgetattr(self.pty.as_ref().unwrap()).unwrap().local_modes;
        let screen = self.screen();
        modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG)
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }
}

/// The emulator has no screen as small as the smallest window.
fn side(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length.max(2)).unwrap()
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

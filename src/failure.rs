//! How a run ends when it does not succeed.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::files::PickError;
use crate::sim::PlayError;
use crate::text::{visible, visible_lines};

#[derive(Debug)]
pub enum Failure {
    Usage(clap::Error),
    /// Something that the user gave cannot be used.
    Refused(String),
    /// Like `Refused`, with lines that javac wrote.
    Quoting(String),
    InvalidLineUp(String),
    /// `check` or `test` has reported a difference.
    Difference,
    /// Standard output cannot be written.
    Write(io::Error),
    /// It was told to stop, and has tidied up.
    Signal(i32),
    /// A bug of ours, or a failure of the terminal.
    Internal(color_eyre::Report),
}

impl Failure {
    /// The failure of a play from the file with this `name`.
    pub fn of_play(name: &str, error: PlayError) -> Self {
        match error {
            PlayError::Write(error) => Self::Write(error),
            PlayError::LineUp(_) => Self::InvalidLineUp(format!("{name}: {error}")),
            _ => Self::Refused(format!("{name}: {error}")),
        }
    }

    pub fn report(self) -> ExitCode {
        let (code, message) = match self {
            Self::Usage(error) => match error.print() {
                Ok(()) => (error.exit_code() as u8, None),
                Err(_) if error.use_stderr() => (2, None),
                Err(failed) => return Self::Write(failed).report(),
            },
            Self::Refused(message) => (2, Some(visible(&message))),
            Self::Quoting(message) => (2, Some(visible_lines(&message))),
            Self::InvalidLineUp(message) => (1, Some(visible(&message))),
            Self::Difference => (1, None),
            Self::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => (0, None),
            Self::Write(error) => (2, Some(format!("cannot write the output: {error}"))),
            Self::Signal(signal) => {
                // Ends as the signal would have ended the program, so that its parent can tell.
                let _ = signal_hook::low_level::emulate_default_handler(signal);
                (128 + signal as u8, None)
            }
            Self::Internal(report) => (2, Some(format!("{report:?}"))),
        };
        if let Some(message) = message {
            // With standard error gone too, the exit code is all that can be said.
            let _ = writeln!(io::stderr(), "tefball: {message}");
        }
        ExitCode::from(code)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

impl From<color_eyre::Report> for Failure {
    fn from(report: color_eyre::Report) -> Self {
        Self::Internal(report)
    }
}

impl From<PickError> for Failure {
    fn from(error: PickError) -> Self {
        Self::Refused(error.to_string())
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Refused(message)
    }
}

/// Says something on standard error without failing the run.
pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "tefball: {}", visible(message));
}

//! The errors that end the program, with the message and the exit code of each.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::files::PickError;
use crate::sim::PlayError;
use crate::text::{visible, visible_lines};

#[derive(Debug)]
pub enum Failure {
    /// clap rejected the command line. clap also uses this error to print `--help` and `--version`.
    Usage(clap::Error),
    /// An argument or a file cannot be used. The message is printed as one line.
    Refused(String),
    /// Like `Refused`, but the message keeps its line breaks, because it may quote the compiler's errors.
    RefusedMultiline(String),
    /// The play's line-up breaks the rules. The message says how.
    InvalidLineUp(String),
    /// `check` or `test` found something wrong, and has already printed its report.
    Difference,
    /// Standard output cannot be written.
    Write(io::Error),
    /// The program received this stop signal, and has finished cleaning up.
    Signal(i32),
    /// A bug in this program, or an I/O error on the viewer's terminal.
    Internal(color_eyre::Report),
}

impl Failure {
    /// Converts an error from playing a game. `name` is the name of the game's file, for the message.
    pub fn of_play(name: &str, error: PlayError) -> Self {
        match error {
            PlayError::Write(error) => Self::Write(error),
            PlayError::LineUp(_) => Self::InvalidLineUp(format!("{name}: {error}")),
            _ => Self::Refused(format!("{name}: {error}")),
        }
    }

    /// Prints the failure's message, if it has one, and returns the exit code.
    pub fn report(self) -> ExitCode {
        let (code, message) = match self {
            Self::Usage(error) => match error.print() {
                Ok(()) => (error.exit_code() as u8, None),
                Err(_) if error.use_stderr() => (2, None),
                Err(failed) => return Self::Write(failed).report(),
            },
            Self::Refused(message) => (2, Some(visible(&message))),
            Self::RefusedMultiline(message) => (2, Some(visible_lines(&message))),
            Self::InvalidLineUp(message) => (1, Some(visible(&message))),
            Self::Difference => (1, None),
            Self::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => (0, None),
            Self::Write(error) => (2, Some(format!("cannot write the output: {error}"))),
            Self::Signal(signal) => {
                // Let the signal kill the process after all, so that the parent process sees why it ended.
                let _ = signal_hook::low_level::emulate_default_handler(signal);
                (128 + signal as u8, None)
            }
            Self::Internal(report) => (2, Some(format!("{report:?}"))),
        };
        if let Some(message) = message {
            // If standard error cannot be written either, only the exit code can report the failure.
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

/// Prints a message on standard error. The program carries on, and its exit code does not change.
pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "tefball: {}", visible(message));
}

use std::fmt;
use std::path::Path;

/// Why a file cannot be read. It displays as `FILE:LINE:COLUMN: CAUSE`.
///
/// The text may quote the file and its name, so escape control characters before showing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    file: String,
    place: Option<(usize, usize)>,
    cause: String,
    needs_running: bool,
}

impl Error {
    /// Whether the file is a Java test whose plays cannot be worked out from its source. The test
    /// may be correct, and running it with `--run` may work.
    pub fn needs_running(&self) -> bool {
        self.needs_running
    }

    /// Returns the line and column of the error, both counted from 1. It is `None` if the error is
    /// about the whole file.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some((line, column)) => write!(f, "{}:{line}:{column}: {}", self.file, self.cause),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}

impl std::error::Error for Error {}

/// An error whose position is a byte offset in the decoded text. `locate` turns it into an
/// [`Error`], which has a file name, a line and a column.
#[derive(Clone, Debug)]
pub(crate) struct ReadError {
    offset: Option<usize>,
    cause: String,
    needs_running: bool,
}

impl ReadError {
    /// Returns the error's line in `text`, counted from 0, and its message.
    #[cfg(feature = "program")]
    pub fn line_and_cause(self, text: &str) -> (Option<usize>, String) {
        let before = self.offset.and_then(|offset| text.get(..offset));
        (
            before.map(|before| before.matches('\n').count()),
            self.cause,
        )
    }
    pub fn at(offset: usize, cause: impl Into<String>) -> Self {
        Self {
            offset: Some(offset),
            cause: cause.into(),
            needs_running: false,
        }
    }

    /// Creates an error for Java code whose effect cannot be worked out from the source. The
    /// message suggests `--run`.
    pub fn unsure(offset: usize, cause: impl fmt::Display) -> Self {
        Self {
            needs_running: true,
            ..Self::at(offset, format!("{cause}; --run reads a test by running it"))
        }
    }

    /// Creates an error about the whole file.
    pub fn unplaced(cause: impl Into<String>) -> Self {
        Self {
            offset: None,
            cause: cause.into(),
            needs_running: false,
        }
    }

    /// Adds the file's name, and converts the byte offset into a line and a column of `text`.
    pub fn locate(self, file: &Path, text: &str) -> Error {
        let place = self.offset.map(|offset| {
            let boundary = (0..=offset.min(text.len())).rfind(|&end| text.is_char_boundary(end));
            let before = &text[..boundary.unwrap_or(0)];
            let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
            let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
            (line, before[line_start..].chars().count() + 1)
        });
        Error {
            file: file.display().to_string(),
            place,
            cause: self.cause,
            needs_running: self.needs_running,
        }
    }
}

/// The start of `text`, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String = text
        .chars()
        .take_while(|&c| c != '\n')
        .take(LONGEST)
        .collect();
    if shown.len() < text.len() {
        shown + "..."
    } else {
        shown
    }
}

//! Interprets paths that the user has typed, pasted or dragged into the terminal.

use std::env;
use std::path::{Path, PathBuf};

/// No operating system allows a longer path, so longer pasted text is not looked up.
const LONGEST_PATH: usize = 1 << 15;

/// Replaces a leading `~` in `path` with the home folder, unless the current folder really has an entry called `~`.
pub fn with_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) if Path::new("~").symlink_metadata().is_err() => home.join(rest),
        _ => path.to_owned(),
    }
}

/// Returns the existing file that pasted `text` names, if any. Dragging a file into a terminal pastes its path, which
/// may be bare, quoted, escaped with backslashes, or a `file:` URL.
pub fn dropped_file(text: &str) -> Option<PathBuf> {
    let text = text.trim();
    if text.len() > LONGEST_PATH {
        return None;
    }
    // Also try just removing the quotes, because `shlex` would treat the backslashes of a Windows path as escapes.
    let unquoted = ['"', '\'']
        .into_iter()
        .find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote));
    let as_shell_word = shlex::split(text)
        .filter(|words| words.len() == 1)
        .map(|words| words.concat());
    let readings = [
        Some(text.to_owned()),
        unquoted.map(str::to_owned),
        as_shell_word,
        path_of_url(text),
    ];
    let mut paths = readings
        .into_iter()
        .flatten()
        .map(|reading| with_home(reading.as_ref()));
    paths.find(|path| path.is_file())
}

/// Converts a `file://` URL to a path.
fn path_of_url(text: &str) -> Option<String> {
    let rest = text.strip_prefix("file://")?;
    let path = rest.strip_prefix("localhost").unwrap_or(rest);
    let path = if cfg!(windows) {
        path.trim_start_matches('/')
    } else {
        path
    };
    Some(
        percent_encoding::percent_decode_str(path)
            .decode_utf8()
            .ok()?
            .into_owned(),
    )
}

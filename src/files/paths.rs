//! Paths as people type, paste and drop them.

use std::env;
use std::path::{Path, PathBuf};

/// No path is longer.
const LONGEST_PATH: usize = 1 << 15;

/// `path` with the home folder in place of a leading `~`, unless something here has that very name.
pub fn with_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) if Path::new("~").symlink_metadata().is_err() => home.join(rest),
        _ => path.to_owned(),
    }
}

/// The file that pasted `text` names: bare, quoted, with backslashes, or as a `file:` address.
pub fn dropped_file(text: &str) -> Option<PathBuf> {
    let text = Some(text.trim()).filter(|text| text.len() <= LONGEST_PATH)?;
    // On Windows a backslash between quotes is part of the path.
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
        path_of_address(text),
    ];
    let mut paths = readings
        .into_iter()
        .flatten()
        .map(|reading| with_home(reading.as_ref()));
    paths.find(|path| path.is_file())
}

fn path_of_address(text: &str) -> Option<String> {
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

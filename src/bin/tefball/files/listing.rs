//! The files around, for the picker.

use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub folder: PathBuf,
    /// Those whose names suggest a game come first.
    pub files: Vec<PathBuf>,
    pub folders: Vec<PathBuf>,
    pub error: Option<String>,
}

pub fn list(folder: &Path) -> Listing {
    let folder = if folder.as_os_str().is_empty() {
        Path::new(".")
    } else {
        folder
    };
    let mut listing = Listing {
        folder: fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned()),
        ..Listing::default()
    };
    let entries = fs::read_dir(&listing.folder).inspect_err(|error| {
        listing.error = Some(format!("{}: cannot list it: {error}", folder.display()))
    });
    let here = std::env::current_dir().unwrap_or_default();
    for entry in entries.into_iter().flatten().flatten() {
        let path = entry.path();
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if path.is_dir() {
            listing.folders.push(path);
        } else if path.is_file() {
            // A short path makes for short messages.
            listing
                .files
                .push(path.strip_prefix(&here).unwrap_or(&path).to_owned());
        }
    }
    listing.folders.sort();
    listing
        .files
        .sort_by_cached_key(|path| (!suggests_a_game(path), path.clone()));
    listing
}

fn suggests_a_game(path: &Path) -> bool {
    path.extension().is_some_and(|found| {
        ["json", "java", "txt", "map"]
            .iter()
            .any(|known| found.eq_ignore_ascii_case(known))
    })
}

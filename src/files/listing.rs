//! Listing a folder for the picker.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::{Origin, open};

/// A file with an unusual ending is read to see whether it is a game. Past this many they are just listed.
const MOST_FILES_READ: usize = 1000;
/// The largest map fits, in any encoding.
const LARGEST_FILE_READ: u64 = 64 << 10;

#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub folder: PathBuf,
    /// The way to `folder` from the current one, if that is shorter. It makes for short messages.
    pub short_folder: PathBuf,
    /// Those that could be games.
    pub files: Vec<OsString>,
    pub folders: Vec<OsString>,
    pub error: Option<String>,
}

pub fn list(folder: &Path) -> Listing {
    let whole = |path: &Path| dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = whole(&Path::new(".").join(folder));
    let short_folder = folder
        .strip_prefix(whole(".".as_ref()))
        .unwrap_or(&folder)
        .to_owned();
    let mut listing = Listing {
        folder,
        short_folder,
        ..Listing::default()
    };
    let entries = match fs::read_dir(&listing.folder) {
        Ok(entries) => entries.flatten(),
        Err(error) => {
            listing.error = Some(format!(
                "{}: cannot list it: {error}",
                listing.folder.display()
            ));
            return listing;
        }
    };
    for entry in entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        // Only a link costs a look at the disk.
        let own_kind = entry.file_type().ok().filter(|kind| !kind.is_symlink());
        match own_kind.or_else(|| Some(entry.path().metadata().ok()?.file_type())) {
            Some(kind) if kind.is_dir() => listing.folders.push(entry.file_name()),
            Some(kind) if kind.is_file() => listing.files.push(entry.file_name()),
            _ => {}
        }
    }
    listing.folders.sort_unstable();
    listing.files.sort_unstable();
    let mut to_read = MOST_FILES_READ;
    listing.files.retain(|name| {
        if suggests_a_game(name.as_ref()) {
            return true;
        }
        to_read = to_read.saturating_sub(1);
        to_read == 0 || reads_as_a_game(&listing.folder.join(name))
    });
    listing
}

fn reads_as_a_game(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|found| found.len() <= LARGEST_FILE_READ)
        && open(Origin::File(path.to_owned())).is_ok()
}

fn suggests_a_game(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["json", "java", "txt", "map"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

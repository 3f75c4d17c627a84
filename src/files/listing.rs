//! Lists the subfolders and the game files in a folder, for the viewer's file picker and for `test --suite`.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::{Origin, open};

/// A file with an unfamiliar extension is opened to see whether it is a game. To keep a huge folder quick, only this
/// many are opened, and the rest are listed unchecked.
const MOST_FILES_READ: usize = 1000;
/// A file with an unfamiliar extension that is larger than this is not listed. The largest battle map fits in this size
/// in any encoding.
const LARGEST_FILE_READ: u64 = 64 << 10;

#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub folder: PathBuf,
    /// `folder` relative to the current folder if it is inside that, and otherwise the same as `folder`. It keeps paths
    /// in messages short.
    pub short_folder: PathBuf,
    /// The names of the files that could be games, sorted.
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
        // The directory entry already has the file's type. Only a symbolic link needs another system call, to find its
        // target's type.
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
        if has_game_extension(name.as_ref()) {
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

fn has_game_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["json", "java", "txt", "map"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

//! Listing a folder for the picker.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub folder: PathBuf,
    /// The way to `folder` from the current one, if that is shorter. It makes for short messages.
    pub short_folder: PathBuf,
    /// Those whose names suggest a game come first.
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
    listing
        .files
        .sort_by_cached_key(|name| (!suggests_a_game(name.as_ref()), name.clone()));
    listing
}

fn suggests_a_game(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["json", "java", "txt", "map"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

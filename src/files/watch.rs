//! Detects that files have been saved, whether the editor overwrote them or renamed a new file over them.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{Bytes, Origin};

/// Remembers the metadata of some files from one check to the next.
#[derive(Default)]
pub struct FileWatch {
    last_seen: Vec<(PathBuf, Option<Stamp>)>,
}

/// The parts of a file's metadata that change when the file is saved.
#[derive(PartialEq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    /// The inode number, and the inode's change time in seconds and nanoseconds. They reveal a save that leaves the
    /// length and the modification time the same.
    #[cfg(unix)]
    inode: (u64, i64, i64),
}

impl Stamp {
    fn of(metadata: &Metadata) -> Self {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        Self {
            length: metadata.len(),
            modified: metadata.modified().ok(),
            #[cfg(unix)]
            inode: (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()),
        }
    }
}

impl FileWatch {
    /// Returns true if any of the files has changed since the last call, or if `paths` is a different list.
    pub fn has_changed(&mut self, paths: Vec<PathBuf>) -> bool {
        let stamped = |path: PathBuf| {
            let stamp = fs::metadata(&path).ok().as_ref().map(Stamp::of);
            (path, stamp)
        };
        let seen: Vec<_> = paths.into_iter().map(stamped).collect();
        let has_changed = seen != self.last_seen;
        self.last_seen = seen;
        has_changed
    }

    /// Returns the file's contents if it has changed since the last call, and `None` if it has not.
    pub fn poll(&mut self, path: &Path) -> Option<Result<Bytes, String>> {
        if !self.has_changed(vec![path.to_owned()]) {
            return None;
        }
        Some(match Origin::of(&Path::new(".").join(path)) {
            Origin::File(_) => Origin::File(path.to_owned()).bytes(),
            // The file may have been replaced by a named pipe, and opening that could block forever.
            _ => Err(format!("{}: it is no longer a file", path.display())),
        })
    }
}

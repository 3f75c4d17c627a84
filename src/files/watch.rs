//! Noticing that files have been saved, in place or by rename.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{Bytes, Origin};

#[derive(Default)]
pub struct FileWatch {
    last_seen: Vec<(PathBuf, Option<Stamp>)>,
}

/// What can be learnt of a file without reading it.
#[derive(PartialEq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    /// The inode and the time of its last change, which catch a save that keeps the length and the date.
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
    /// Whether these are other files than at the last look, or any has been touched since.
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

    /// Reads the file again if it has changed.
    pub fn look(&mut self, path: &Path) -> Option<Result<Bytes, String>> {
        self.has_changed(vec![path.to_owned()]).then(|| {
            match Origin::of(&Path::new(".").join(path)) {
                Origin::File(_) => Origin::File(path.to_owned()).bytes(),
                // Opening a pipe that has taken the file's place would wait for good.
                _ => Err(format!("{}: it is no longer a file", path.display())),
            }
        })
    }
}

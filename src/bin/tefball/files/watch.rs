//! Noticing that the open file has been saved, in place or by rename.

use std::fs::{self, Metadata};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::SystemTime;

use super::Source;

#[derive(Default)]
pub struct Watch {
    last_seen: Option<(PathBuf, Option<Stamp>)>,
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

impl Watch {
    /// Reads the file again if it is new to the watch, or has been touched since the last look.
    pub fn look(&mut self, source: &Source) -> Option<Result<Rc<[u8]>, String>> {
        let path = source.origin.path()?;
        let metadata = fs::metadata(path).ok();
        let seen = Some((path.to_owned(), metadata.as_ref().map(Stamp::of)));
        if seen == self.last_seen {
            return None;
        }
        self.last_seen = seen;
        // Opening a pipe that has taken the file's place would wait for good.
        Some(match metadata {
            Some(found) if !found.is_file() => {
                Err(format!("{}: it is no longer a file", path.display()))
            }
            _ => source.origin.bytes(),
        })
    }
}

//! The folder that a solution runs in. Every game finds it as it was handed in.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use super::{JdkError, cannot_write, write_scratch_file};
use crate::files::Bytes;

/// The name that the course gives its map.
pub const MAP: &str = "data.txt";
/// Our copies are dated this far back, so that a write changes the date even on a coarse clock.
const AGE_OF_A_COPY: Duration = Duration::from_secs(60);

/// The path and the time of the last change of everything in the folder.
type Listing = Vec<(PathBuf, Option<SystemTime>)>;

pub struct WorkingFolder {
    pub path: PathBuf,
    data_files: Vec<(PathBuf, Bytes)>,
    /// The listing straight after the files were last copied in.
    clean_listing: Listing,
}

impl WorkingFolder {
    pub fn create(path: PathBuf, data_files: &[(PathBuf, Bytes)]) -> Result<Self, JdkError> {
        let mut folder = Self {
            path,
            data_files: data_files.to_vec(),
            clean_listing: Listing::new(),
        };
        folder.copy_files_in()?;
        Ok(folder)
    }

    /// Undoes whatever the last game wrote or deleted, and writes the next game's map.
    pub fn prepare(&mut self, map: Option<&str>) -> Result<(), JdkError> {
        if self.listing() != self.clean_listing {
            self.remove_contents()?;
            self.copy_files_in()?;
        }
        write_scratch_file(&self.path.join(MAP), map.unwrap_or_default().as_bytes())
    }

    fn copy_files_in(&mut self) -> Result<(), JdkError> {
        write_scratch_file(&self.path.join(MAP), b"")?;
        for (path, bytes) in &self.data_files {
            let path = self.path.join(path);
            // Two archives may give one name to a file and to a folder.
            if path.exists() || path.ancestors().any(Path::is_file) {
                continue;
            }
            match write_dated_copy(&path, bytes) {
                // This system has no file of such a name, for example because it is too long. So the program cannot
                // open one either.
                Err(error) if error.kind() == io::ErrorKind::InvalidFilename => {}
                written => written.map_err(cannot_write)?,
            }
        }
        self.clean_listing = self.listing();
        Ok(())
    }

    /// The folder itself stays, because a JVM may be running in it.
    fn remove_contents(&self) -> io::Result<()> {
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                fs::remove_dir_all(entry.path())?;
            } else {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }

    /// The map is left out, since it is written anew for every game.
    fn listing(&self) -> Listing {
        let map = self.path.join(MAP);
        let entries = WalkDir::new(&self.path).min_depth(1).sort_by_file_name();
        entries
            .into_iter()
            .flatten()
            .filter(|entry| entry.path() != map)
            .map(|entry| {
                let modified = entry.metadata().ok().and_then(|data| data.modified().ok());
                (entry.into_path(), modified)
            })
            .collect()
    }
}

fn write_dated_copy(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut copy = fs::File::create(path)?;
    copy.write_all(bytes)?;
    copy.set_modified(SystemTime::now() - AGE_OF_A_COPY)
}

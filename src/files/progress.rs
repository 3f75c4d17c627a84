//! Reads and updates the progress file, which records the puzzles and lessons that the user has done.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use etcetera::BaseStrategy;
use serde::Serialize;

use super::{Origin, Replace, save};
use crate::game::progress::{Progress, ProgressChange};
use crate::input::embedded::{self, Node, ReadError};

/// Version 1 has only the key `solved`, which means the same in both.
const VERSION: usize = 2;
/// How many times to try for the lock. Another copy of the program holds it only briefly, but could be suspended while
/// holding it, so the wait must end.
const LOCK_TRIES: usize = 100;
const BETWEEN_TRIES: Duration = Duration::from_millis(20);

#[derive(Serialize)]
struct ProgressFile<'a> {
    version: usize,
    #[serde(flatten)]
    progress: &'a Progress,
}

/// Returns the path of the progress file in the user's data folder.
pub fn usual_path() -> Result<PathBuf, String> {
    let folders = etcetera::choose_base_strategy().map_err(|error| error.to_string())?;
    Ok(folders.data_dir().join("tefball").join("progress.json"))
}

/// Reads the progress file. A missing file means that nothing has been done yet.
pub fn read(path: &Path) -> Result<Progress, String> {
    let name = path.display();
    match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Progress::default()),
        Ok(found) if !found.is_file() => return Err(format!("{name}: it is not a file")),
        _ => {}
    }
    let bytes = Origin::File(path.into()).bytes()?;
    embedded::load(path, &bytes, parse).map_err(|error| error.to_string())
}

fn parse(root: &Node<'_>) -> Result<Progress, ReadError> {
    let object = root.object("an object with `version` and `solved`")?;
    let version = object.require("version")?;
    if !(1..=VERSION).contains(&version.whole_number()?) {
        return Err(version.unexpected(&format!(
            "a version that this release reads, from 1 to {VERSION}"
        )));
    }
    object.check_keys(&["version", "solved", "puzzles", "lessons"])?;
    Ok(Progress {
        solved: object
            .require("solved")?
            .parse("the `cells` and `indices` of each puzzle")?,
        puzzles: object
            .get("puzzles")
            .map(|node| node.parse("the `set_up` and `attempts` of each puzzle"))
            .transpose()?
            .unwrap_or_default(),
        lessons: object
            .get("lessons")
            .map(|node| node.parse("a list of names"))
            .transpose()?
            .unwrap_or_default(),
    })
}

/// Applies `changes` to the progress file, and returns everything that the file then holds. If the file cannot be read,
/// this fails without overwriting it.
pub fn record(path: &Path, changes: &[ProgressChange]) -> Result<Progress, String> {
    let failed = |reason: String| format!("{}: {reason}", path.display());
    let _lock = lock(path).map_err(|error| failed(error.to_string()))?;
    let before = read(path)?;
    let mut progress = before.clone();
    for change in changes {
        progress.apply(change);
    }
    if progress != before {
        let file = ProgressFile {
            version: VERSION,
            progress: &progress,
        };
        let text = serde_json::json!(file).to_string() + "\n";
        save(path, text.as_bytes(), &Replace::Always).map_err(|error| failed(error.to_string()))?;
    }
    Ok(progress)
}

/// Stops other copies of the program from updating the progress until the returned file is dropped. A separate `.lock`
/// file is locked, because each save replaces the progress file with a new one.
fn lock(path: &Path) -> Result<File, TryLockError> {
    let create = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        File::create(path.with_extension("lock"))
    };
    let file = create().map_err(TryLockError::Error)?;
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(BETWEEN_TRIES),
            // Any other error means that the file system does not support locks, so save without one.
            _ => return Ok(file),
        }
    }
    Err(TryLockError::WouldBlock)
}

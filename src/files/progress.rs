//! Reads and updates the progress file, which records the user's best solution of each puzzle.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use super::{Origin, Replace, save};
use crate::game::puzzle::{Progress, SolvedPuzzle};

const VERSION: usize = 1;
/// How many times to try for the lock. Another copy of the program holds it only briefly, but could be suspended while
/// holding it, so the wait must end.
const LOCK_TRIES: usize = 100;
const BETWEEN_TRIES: Duration = Duration::from_millis(20);

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct ProgressFile {
    version: usize,
    solved: Progress,
}

/// Returns the path of the progress file in the user's data folder.
pub fn usual_path() -> Result<PathBuf, String> {
    let folders = etcetera::choose_base_strategy().map_err(|error| error.to_string())?;
    Ok(folders.data_dir().join("tefball").join("progress.json"))
}

/// Reads the progress file. A missing file means that no puzzle has been solved yet.
pub fn read(path: &Path) -> Result<Progress, String> {
    let name = path.display();
    match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Progress::default()),
        Ok(found) if !found.is_file() => return Err(format!("{name}: it is not a file")),
        _ => {}
    }
    let file: ProgressFile = serde_json::from_slice(&Origin::File(path.into()).bytes()?)
        .map_err(|error| format!("{name}: {error}"))?;
    if file.version != VERSION {
        return Err(format!(
            "{name}: it is of version {}, and this release reads only version {VERSION}",
            file.version
        ));
    }
    Ok(file.solved)
}

/// Adds `solutions` to the progress file, and returns everything that the file then holds. If the file cannot be read,
/// this fails without overwriting it.
pub fn record(path: &Path, solutions: &[SolvedPuzzle]) -> Result<Progress, String> {
    let failed = |reason: String| format!("{}: {reason}", path.display());
    let _lock = lock(path).map_err(|error| failed(error.to_string()))?;
    let mut file = ProgressFile {
        version: VERSION,
        solved: read(path)?,
    };
    let mut has_changed = false;
    for SolvedPuzzle { puzzle, values } in solutions {
        has_changed |= file.solved.record(puzzle, values);
    }
    if has_changed {
        let text = serde_json::json!(file).to_string() + "\n";
        save(path, text.as_bytes(), &Replace::Always).map_err(|error| failed(error.to_string()))?;
    }
    Ok(file.solved)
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

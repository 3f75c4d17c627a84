//! Saves files in such a way that a failed write does not destroy the old contents.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{Bytes, Origin};
use crate::game::lesson::file::is_a_lesson;
use crate::game::puzzle::file::is_a_puzzle;
use crate::input;

/// What a save may do to a file that is already there. A puzzle or a lesson is never replaced.
#[derive(Clone, Debug, PartialEq)]
pub enum Replace {
    Never,
    /// Replace the file only if it still holds these bytes and contains no comments, which saving would drop.
    IfUnchanged(Bytes),
    Always,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    /// The user must confirm before the file is replaced. The string is the reason without its subject, such as
    /// "already exists".
    #[error("it {0}")]
    MustAsk(String),
    #[error(transparent)]
    Failed(#[from] io::Error),
}

/// Writes `bytes` to a temporary file in the same folder, and then renames that to `path`. If a rename would change the
/// file's owner or break a hard link, the file is overwritten in place.
pub fn save(path: &Path, bytes: &[u8], replace: &Replace) -> Result<(), SaveError> {
    // If `path` is a symbolic link, replace the file that it points to, so that the link survives.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::symlink_metadata(&target).ok();
    if let Some(existing) = &existing {
        check_may_replace(&target, existing, replace)?;
    }

    let folder = Path::new(".").join(target.parent().unwrap_or("".as_ref()));
    // `File::create_new` gives the usual permissions. tempfile's default would let only the owner read the file.
    let mut copy = tempfile::Builder::new()
        .prefix(".tefball-")
        .make_in(folder, |path| File::create_new(path))?;
    let can_rename = existing
        .as_ref()
        .is_none_or(|existing| prepare_to_rename(copy.as_file(), &target, existing));
    if let Some(existing) = &existing {
        // This fails on a network share that does not support permissions, where there are none to preserve.
        let _ = copy.as_file().set_permissions(existing.permissions());
    }
    write_and_sync(copy.as_file_mut(), bytes)?;
    if !can_rename {
        return Ok(overwrite(&target, bytes, copy)?);
    }
    let placed = if existing.is_some() {
        copy.persist(&target)
    } else {
        copy.persist_noclobber(&target)
    };
    match placed {
        Ok(_) => Ok(()),
        Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => {
            Err(SaveError::MustAsk(EXISTS.into()))
        }
        // Windows refuses to rename over a file that another program has open, even only to read it.
        Err(failed) if failed.error.kind() == ErrorKind::PermissionDenied && existing.is_some() => {
            Ok(overwrite(&target, bytes, failed.file)?)
        }
        Err(failed) => Err(failed.error.into()),
    }
}

const EXISTS: &str = "already exists";

fn check_may_replace(path: &Path, existing: &Metadata, replace: &Replace) -> Result<(), SaveError> {
    if !existing.is_file() {
        return Err(io::Error::other("something that is not a file has that name").into());
    }
    if existing.permissions().readonly() && *replace != Replace::Never {
        return Err(io::Error::other("it is read-only").into());
    }
    let held = Origin::File(path.to_owned()).bytes();
    if held.as_ref().is_ok_and(|held| is_a_puzzle(path, held)) {
        return Err(io::Error::other("it is a puzzle, whose task and goal would be lost").into());
    }
    if held.as_ref().is_ok_and(|held| is_a_lesson(path, held)) {
        return Err(io::Error::other("it is a lesson, whose captions would be lost").into());
    }
    if *replace == Replace::Always {
        return Ok(());
    }
    let conflict = match replace {
        Replace::IfUnchanged(known) if held.as_ref() == Ok(known) => None,
        Replace::IfUnchanged(_) => Some("has changed on disk since it was opened"),
        _ => Some(EXISTS),
    };
    let has_comments =
        held.is_ok_and(|held| input::load(path, &held[..]).is_ok_and(|file| file.has_comments));
    let comments = has_comments.then_some("has comments, which saving would drop");
    let reasons: Vec<&str> = conflict.into_iter().chain(comments).collect();
    if reasons.is_empty() {
        Ok(())
    } else {
        Err(SaveError::MustAsk(reasons.join(", and ")))
    }
}

/// Returns true if renaming `copy` over the existing file would lose nothing: the file has no other hard links, and
/// this call managed to give `copy` its owner and group.
#[cfg(unix)]
fn prepare_to_rename(copy: &File, _: &Path, existing: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    existing.nlink() == 1 && fchown(copy, Some(existing.uid()), Some(existing.gid())).is_ok()
}

/// Returns true if the existing file has no other hard links.
#[cfg(windows)]
fn prepare_to_rename(_: &File, target: &Path, _: &Metadata) -> bool {
    let information = File::open(target).and_then(winapi_util::file::information);
    information.is_ok_and(|information| information.number_of_links() == 1)
}

/// Overwrites `target` in place. `copy` already holds the same bytes, which shows that the disk has room. If the write
/// fails anyway, `copy` is kept and the error names it.
fn overwrite(target: &Path, bytes: &[u8], copy: NamedTempFile) -> io::Result<()> {
    let mut file = File::options().write(true).open(target)?;
    let written = write_and_sync(&mut file, bytes).and_then(|()| file.set_len(bytes.len() as u64));
    written.map_err(|error| match copy.keep() {
        Ok((_, kept)) => {
            io::Error::other(format!("{error}; a complete copy is in {}", kept.display()))
        }
        Err(_) => error,
    })
}

fn write_and_sync(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    unless_unsupported(file.sync_all())
}

/// Takes the result of an `fsync`, and turns "not supported" into success. Network shares and some FUSE file systems
/// cannot sync, and report that with several different error codes.
fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    #[cfg(unix)]
    let refusals =
        [rustix::io::Errno::NOTSUP, rustix::io::Errno::NOTTY].map(|errno| errno.raw_os_error());
    // These are the Windows codes ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(windows)]
    let refusals = [1, 50];
    let is_unsupported = |error: &io::Error| {
        matches!(
            error.kind(),
            ErrorKind::Unsupported | ErrorKind::InvalidInput
        ) || error
            .raw_os_error()
            .is_some_and(|code| refusals.contains(&code))
    };
    match synced {
        Err(error) if is_unsupported(&error) => Ok(()),
        other => other,
    }
}

/// Writes unsaved edits to a new file such as `play.recovered.json`, and returns its path. The file goes in the
/// original's folder, or in the current folder if that fails.
pub fn recover(origin: &Origin, extension: &str, text: &str) -> Result<PathBuf, SaveError> {
    let stem = origin.stem();
    let recover_in = |folder: &Path| {
        let mut path = folder.join(format!("{stem}.recovered.{extension}"));
        for attempt in 2.. {
            if fs::symlink_metadata(&path).is_err() {
                break;
            }
            path = folder.join(format!("{stem}.recovered.{attempt}.{extension}"));
        }
        save(&path, text.as_bytes(), &Replace::Never).map(|()| path)
    };
    recover_in(origin.folder()).or_else(|_| recover_in(Path::new("")))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_a_lack_of_fsync_is_forgiven() {
        use rustix::io::Errno;
        let is_forgiven = |errno: Errno| unless_unsupported(Err(errno.into())).is_ok();
        assert_eq!(
            [Errno::INVAL, Errno::NOTSUP, Errno::NOSYS, Errno::NOTTY].map(is_forgiven),
            [true; 4]
        );
        assert_eq!(
            [Errno::IO, Errno::NOSPC, Errno::DQUOT].map(is_forgiven),
            [false; 3]
        );
    }
}

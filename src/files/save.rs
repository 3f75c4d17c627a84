//! Writing a file so that nothing is lost if that fails.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{Bytes, Origin};
use crate::game::puzzle::file::is_a_puzzle;
use crate::input;

/// What a save may do to a file that is already there. A puzzle is never replaced.
#[derive(Clone, Debug, PartialEq)]
pub enum Replace {
    Never,
    /// Only if the file still holds these bytes, and they have no comments.
    IfUnchanged(Bytes),
    Always,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    /// With the reason, worded to follow the file's name.
    #[error("it {0}")]
    MustAsk(String),
    #[error(transparent)]
    Failed(#[from] io::Error),
}

pub fn save(path: &Path, bytes: &[u8], replace: &Replace) -> Result<(), SaveError> {
    // Writing beside a link's target keeps the link.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::symlink_metadata(&target).ok();
    if let Some(existing) = &existing {
        check_may_replace(&target, existing, replace)?;
    }

    let folder = Path::new(".").join(target.parent().unwrap_or("".as_ref()));
    // Opened as any new file is, so that it gets the usual permissions and not a temporary file's.
    let mut copy = tempfile::Builder::new()
        .prefix(".tefball-")
        .make_in(folder, |path| File::create_new(path))?;
    let can_take_its_place = existing
        .as_ref()
        .is_none_or(|existing| can_stand_for(copy.as_file(), existing));
    if let Some(existing) = &existing {
        // A share that has no permissions of its own refuses, and nothing is lost by that.
        let _ = copy.as_file().set_permissions(existing.permissions());
    }
    write_through(copy.as_file_mut(), bytes)?;
    if !can_take_its_place {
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

/// Gives `copy` the owner and group of the file that it is to replace. A rename would break hard links.
#[cfg(unix)]
fn can_stand_for(copy: &File, existing: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    existing.nlink() == 1 && fchown(copy, Some(existing.uid()), Some(existing.gid())).is_ok()
}

#[cfg(windows)]
fn can_stand_for(_: &File, _: &Metadata) -> bool {
    // Stable Rust cannot count links here, and writing in place also keeps the access list.
    false
}

/// Writes in place. The whole `copy` has shown that there is room, and is kept if this still fails.
fn overwrite(target: &Path, bytes: &[u8], copy: NamedTempFile) -> io::Result<()> {
    let mut file = File::options().write(true).open(target)?;
    let written = write_through(&mut file, bytes).and_then(|()| file.set_len(bytes.len() as u64));
    written.map_err(|error| match copy.keep() {
        Ok((_, kept)) => {
            io::Error::other(format!("{error}; a whole copy is in {}", kept.display()))
        }
        Err(_) => error,
    })
}

fn write_through(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    unless_unsupported(file.sync_all())
}

/// Network shares and some FUSE file systems cannot `fsync`, and say so in several ways.
pub fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    #[cfg(unix)]
    let refusals =
        [rustix::io::Errno::NOTSUP, rustix::io::Errno::NOTTY].map(|errno| errno.raw_os_error());
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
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

/// Writes unsaved edits to a new file beside their origin, or else in the current folder.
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

//! Writing a file so that it is either wholly there or untouched.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::Origin;

/// What a save may do to a file that is already there.
#[derive(Clone, Debug, PartialEq)]
pub enum Replace {
    Never,
    /// Only if the file still holds these bytes.
    IfUnchanged(Rc<[u8]>),
    Always,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it already exists")]
    Exists,
    #[error("it has changed on disk")]
    Changed,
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

    let folder = target
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    // Opened as any new file is, so that it gets the usual permissions and not a temporary file's.
    let mut temporary = tempfile::Builder::new()
        .prefix(".tefball-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(existing) = &existing {
        temporary
            .as_file()
            .set_permissions(existing.permissions())?;
    }
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    let placed = if existing.is_some() {
        temporary.persist(&target)
    } else {
        temporary.persist_noclobber(&target)
    };
    match placed {
        Ok(_) => Ok(()),
        Err(failed) if failed.error.kind() == io::ErrorKind::AlreadyExists => {
            Err(SaveError::Exists)
        }
        Err(failed) => Err(failed.error.into()),
    }
}

fn check_may_replace(
    path: &Path,
    existing: &fs::Metadata,
    replace: &Replace,
) -> Result<(), SaveError> {
    match replace {
        _ if !existing.is_file() => {
            Err(io::Error::other("something that is not a file has that name").into())
        }
        Replace::Never => Err(SaveError::Exists),
        _ if existing.permissions().readonly() => Err(io::Error::other("it is read-only").into()),
        Replace::IfUnchanged(known)
            if Origin::File(path.to_owned()).bytes().as_ref() != Ok(known) =>
        {
            Err(SaveError::Changed)
        }
        Replace::IfUnchanged(_) | Replace::Always => Ok(()),
    }
}

/// Writes unsaved edits to a new file beside their origin, or else in the current folder.
pub fn recover(origin: &Origin, extension: &str, text: &str) -> Result<PathBuf, SaveError> {
    let stem = origin.stem();
    let recover_in = |folder: &Path| {
        let mut name = format!("{stem}.recovered.{extension}");
        let mut attempt = 1;
        loop {
            let path = folder.join(name);
            if fs::symlink_metadata(&path).is_err() {
                return save(&path, text.as_bytes(), &Replace::Never).map(|()| path);
            }
            attempt += 1;
            name = format!("{stem}.recovered.{attempt}.{extension}");
        }
    };
    let here = Path::new("");
    recover_in(origin.path().and_then(Path::parent).unwrap_or(here)).or_else(|_| recover_in(here))
}

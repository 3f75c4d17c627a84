//! Reading a folder or a zip into memory, within limits. Nothing is ever unpacked by the names in a zip alone.

use std::ffi::OsStr;
use std::fs;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use crate::files::Bytes;
use crate::input::MAX_FILE_BYTES;

const MAX_ENTRIES: usize = 20_000;
const MAX_BYTES: usize = 128 << 20;
/// A larger file is no data of the program's, and is passed over. A zip may be as large as all together.
const MAX_DATA_FILE: usize = 8 << 20;
const MAX_ZIP_DEPTH: usize = 3;

pub fn is_a_zip(path: &Path) -> bool {
    has_extension(path, "zip")
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// An archive made on a Mac has a shadow of each file in the second.
fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

/// The paths from `folder` to the files under it, in order. Links to folders are left out.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let (mut found, mut pending) = (Vec::new(), vec![PathBuf::new()]);
    let mut seen = 0;
    while let Some(inner) = pending.pop() {
        let whole = folder.join(&inner);
        let entries = fs::read_dir(&whole).map_err(|error| {
            format!(
                "{}: cannot read it: {error}",
                whole.components().as_path().display()
            )
        })?;
        for entry in entries
            .flatten()
            .filter(|entry| !is_hidden(&entry.file_name()))
        {
            seen += 1;
            if seen > MAX_ENTRIES {
                return Err("it has over 20,000 files; name the folder of one solution".into());
            } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                pending.push(inner.join(entry.file_name()));
            } else if entry.path().is_file() {
                found.push(inner.join(entry.file_name()));
            }
        }
    }
    found.sort();
    Ok(found)
}

/// The files whose saving should start a new test.
pub fn watched_files(submission: &Path) -> Vec<PathBuf> {
    let inner = files_under(submission).unwrap_or_default().into_iter();
    let sources = inner.filter(|path| has_extension(path, "java") || is_a_zip(path));
    sources
        .map(|path| submission.join(path))
        .chain(is_a_zip(submission).then(|| submission.to_owned()))
        .collect()
}

/// Each path is relative, and has no `..`. A zip's files are under its own name.
#[derive(Default)]
pub struct Contents {
    pub files: Vec<(PathBuf, Bytes)>,
    entries: usize,
    bytes: usize,
}

impl Contents {
    pub fn read(submission: &Path) -> Result<Self, String> {
        let mut contents = Self::default();
        let open = |path: &Path| {
            fs::File::open(path)
                .map_err(|error| format!("{}: cannot read it: {error}", path.display()))
        };
        if submission.is_file() && is_a_zip(submission) {
            let bytes = contents.take(open(submission)?, MAX_BYTES)?;
            contents.add_zip(Path::new(""), bytes, 1)?;
            return Ok(contents);
        }
        for path in files_under(submission)? {
            match open(&submission.join(&path)) {
                Ok(file) => contents.add(path, file, 0)?,
                Err(error) if has_extension(&path, "java") => return Err(error),
                Err(_) => {}
            }
        }
        Ok(contents)
    }

    /// One byte more than `most`, if there are more.
    fn take(&mut self, reader: impl Read, most: usize) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        reader
            .take(most as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| format!("cannot read it: {error}"))?;
        self.bytes += bytes.len();
        self.entries += 1;
        if self.bytes > MAX_BYTES || self.entries > MAX_ENTRIES {
            return Err("it holds over 128 MiB or 20,000 files".into());
        }
        Ok(bytes)
    }

    fn add(&mut self, path: PathBuf, reader: impl Read, depth: usize) -> Result<(), String> {
        let placed = |error: String| format!("{}: {error}", path.display());
        if is_a_zip(&path) && depth < MAX_ZIP_DEPTH {
            let bytes = self.take(reader, MAX_BYTES).map_err(placed)?;
            return self.add_zip(&path, bytes, depth + 1).map_err(placed);
        }
        if has_extension(&path, "class") {
            return Ok(());
        }
        let bytes = self.take(reader, MAX_DATA_FILE).map_err(placed)?;
        if has_extension(&path, "java") && bytes.len() > MAX_FILE_BYTES {
            return Err(placed("it is over 1 MiB".into()));
        }
        if bytes.len() <= MAX_DATA_FILE {
            self.files.push((path, bytes.into()));
        }
        Ok(())
    }

    fn add_zip(&mut self, path: &Path, bytes: Vec<u8>, depth: usize) -> Result<(), String> {
        let unreadable = |error| format!("cannot read the zip: {error}");
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        for index in 0..archive.len() {
            let entry = archive.by_index(index).map_err(unreadable)?;
            if let Some(name) = entry.enclosed_name()
                && entry.is_file()
                && !name.iter().any(is_hidden)
            {
                self.add(path.join(name), entry, depth)?;
            }
        }
        Ok(())
    }
}

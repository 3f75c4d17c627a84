//! Reading a folder or a zip into memory, within limits.

use std::ffi::OsStr;
use std::fs;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use zip::ZipArchive;

use crate::files::Bytes;
use crate::input::MAX_FILE_BYTES;
use crate::judge::java_file::{JavaFile, decoded};

const MAX_ENTRIES: usize = 20_000;
const MAX_BYTES: usize = 128 << 20;
/// A larger file is unlikely to be data that the program reads, so it is skipped.
const MAX_DATA_FILE: usize = 8 << 20;
const MAX_ZIP_DEPTH: usize = 3;

/// One file of what was handed in.
pub struct Entry {
    /// It is relative, and has no `..`. A zip counts as a folder, as in `ann.zip/World.java`.
    pub path: PathBuf,
    pub content: Content,
}

#[derive(Clone)]
pub enum Content {
    Java(Box<JavaFile>),
    Data(Bytes),
    /// A zip or a Java file that could not be read, with the reason.
    Unreadable(String),
}

impl Entry {
    pub fn moved_to(&self, path: PathBuf) -> Self {
        let mut content = self.content.clone();
        if let Content::Java(file) = &mut content {
            file.path.clone_from(&path);
        }
        Self { path, content }
    }

    pub fn java(&self) -> Option<&JavaFile> {
        match &self.content {
            Content::Java(file) => Some(file),
            _ => None,
        }
    }
}

pub fn is_a_zip(path: &Path) -> bool {
    has_extension(path, "zip")
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// A zip made on a Mac has a `__MACOSX` folder, whose files are named like the real ones but hold only metadata.
fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

/// The paths from `folder` to the files under it, in order. Links to folders are not followed.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name();
    let visible = entries
        .into_iter()
        .filter_entry(|entry| !is_hidden(entry.file_name()));
    let mut found = Vec::new();
    for (count, entry) in visible.enumerate() {
        let entry = entry.map_err(|error| format!("cannot read it: {error}"))?;
        if count == MAX_ENTRIES {
            return Err("it has over 20,000 files; name the folder of one solution".into());
        }
        if let Ok(path) = entry.path().strip_prefix(folder)
            && entry.path().is_file()
        {
            found.push(path.to_owned());
        }
    }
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

/// Reads every file of a folder or a zip, and of the zips inside it.
pub fn read(submission: &Path) -> Result<Vec<Entry>, String> {
    let mut reader = ContentsReader::default();
    let unreadable = |error| format!("cannot read it: {error}");
    if submission.is_dir() {
        for path in files_under(submission)? {
            let added = fs::File::open(submission.join(&path))
                .map_err(unreadable)
                .and_then(|file| reader.add_file(&path, file, 0));
            reader.note_failure(path, added)?;
        }
    } else if is_a_zip(submission) {
        let file = fs::File::open(submission).map_err(unreadable)?;
        reader.add_zip(Path::new(""), file, 1)?;
    } else {
        return Err("expected the folder of a solution, or a zip".into());
    }
    Ok(reader.entries)
}

#[derive(Default)]
struct ContentsReader {
    entries: Vec<Entry>,
    files_read: usize,
    bytes_read: usize,
}

impl ContentsReader {
    fn check_limits(&self) -> Result<(), String> {
        if self.bytes_read > MAX_BYTES || self.files_read > MAX_ENTRIES {
            return Err("it holds over 128 MiB or 20,000 files".into());
        }
        Ok(())
    }

    /// One student's damaged file must not stop the rest of a class from being read. Only the limits do that.
    fn note_failure(&mut self, path: PathBuf, added: Result<(), String>) -> Result<(), String> {
        self.check_limits()?;
        if let Err(reason) = added
            && (is_a_zip(&path) || has_extension(&path, "java"))
        {
            self.entries.push(Entry {
                path,
                content: Content::Unreadable(reason),
            });
        }
        Ok(())
    }

    /// Reads at most one byte more than `most`, so that the caller can tell that there were too many.
    fn read_bytes(&mut self, file: impl Read, most: usize) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        let read = file.take(most as u64 + 1).read_to_end(&mut bytes);
        self.bytes_read += bytes.len();
        self.files_read += 1;
        self.check_limits()?;
        read.map_err(|error| format!("cannot read it: {error}"))?;
        Ok(bytes)
    }

    /// `depth` is the number of zips that the file is inside.
    fn add_file(&mut self, path: &Path, file: impl Read, depth: usize) -> Result<(), String> {
        if is_a_zip(path) {
            return self.add_zip(path, file, depth + 1);
        }
        if has_extension(path, "class") {
            return Ok(());
        }
        let bytes = self.read_bytes(file, MAX_DATA_FILE)?;
        let content = if has_extension(path, "java") {
            if bytes.len() > MAX_FILE_BYTES {
                return Err("it is over 1 MiB".into());
            }
            Content::Java(Box::new(JavaFile::parse(path, decoded(&bytes))))
        } else if bytes.len() <= MAX_DATA_FILE {
            Content::Data(bytes.into())
        } else {
            return Ok(());
        };
        self.entries.push(Entry {
            path: path.to_owned(),
            content,
        });
        Ok(())
    }

    fn add_zip(&mut self, path: &Path, file: impl Read, depth: usize) -> Result<(), String> {
        if depth > MAX_ZIP_DEPTH {
            return Err("it is inside three other zips, and we open no more than three".into());
        }
        let unreadable = |error| format!("cannot read the zip: {error}");
        let bytes = self.read_bytes(file, MAX_BYTES)?;
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        for index in 0..archive.len() {
            let entry = archive.by_index(index).map_err(unreadable)?;
            // This drops any `..` and any leading `/`, so `../src/World.java` stays inside as `src/World.java`.
            let name = entry.mangled_name().map_err(unreadable)?;
            if entry.is_file() && name.file_name().is_some() && !name.iter().any(is_hidden) {
                let path = path.join(name);
                let added = self.add_file(&path, entry, depth);
                self.note_failure(path, added)?;
            }
        }
        Ok(())
    }
}

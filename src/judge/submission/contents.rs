//! Reading a folder or a zip into memory, within limits.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::files::Bytes;
use crate::input::MAX_FILE_BYTES;
use crate::judge::java_file::{JavaFile, decoded};

const MAX_ENTRIES: usize = 20_000;
/// The limit on the files that we keep in memory.
const MAX_BYTES: usize = 128 << 20;
/// The limit on the zips that we unpack from other zips, one at a time, into a temporary file.
const MAX_INNER_ZIP_BYTES: u64 = 4 << 30;
/// A larger file is unlikely to be data that the program reads, so it is skipped.
const MAX_DATA_FILE: usize = 8 << 20;
const MAX_ZIP_DEPTH: usize = 3;

/// One file of what was handed in.
#[derive(Clone)]
pub struct Entry {
    /// It is relative, and has no `..`. A zip counts as a folder, as in `ann.zip/World.java`.
    pub path: PathBuf,
    pub content: Content,
}

#[derive(Clone)]
pub enum Content {
    Java(Box<JavaFile>),
    Data(Bytes),
    /// A `.class` file. It is never run, since it may not match the sources.
    Compiled,
    /// A file that is too large or could not be read, with the reason.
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

    /// Whether this is, or may hold, a part of a program.
    pub fn may_be_code(&self) -> bool {
        match self.content {
            Content::Java(_) | Content::Compiled => true,
            Content::Data(_) => false,
            Content::Unreadable(_) => is_a_zip(&self.path) || has_extension(&self.path, "java"),
        }
    }
}

pub fn is_a_zip(path: &Path) -> bool {
    has_extension(path, "zip")
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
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
    if submission.is_dir() {
        return read_folder(submission, |_| true);
    }
    if !is_a_zip(submission) {
        return Err("expected the folder of a solution, or a zip".into());
    }
    let mut reader = ContentsReader::default();
    let file = fs::File::open(submission).map_err(unreadable)?;
    reader.add_zip(Path::new(""), file, 1)?;
    Ok(reader.entries)
}

/// Reads the files of a folder for whose relative path `is_wanted` is true.
pub fn read_folder(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Result<Vec<Entry>, String> {
    let mut reader = ContentsReader::default();
    for path in files_under(folder)?
        .into_iter()
        .filter(|path| is_wanted(path))
    {
        let added = fs::File::open(folder.join(&path))
            .map_err(unreadable)
            .and_then(|file| {
                if is_a_zip(&path) {
                    return reader.add_zip(&path, file, 1);
                }
                let size = file.metadata().map_err(unreadable)?.len();
                reader.add_file(&path, file, size)
            });
        reader.note_failure(path, added)?;
    }
    Ok(reader.entries)
}

fn unreadable(error: io::Error) -> String {
    format!("cannot read it: {error}")
}

fn unreadable_zip(error: ZipError) -> String {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => "it needs a password".into(),
        error => format!("cannot read the zip: {error}"),
    }
}

#[derive(Default)]
struct ContentsReader {
    entries: Vec<Entry>,
    files_seen: usize,
    bytes_read: usize,
    inner_zip_bytes: u64,
}

impl ContentsReader {
    /// A file that cannot be read becomes an entry with the reason, since it may not be needed. Only the limits stop
    /// the rest from being read.
    fn note_failure(&mut self, path: PathBuf, added: Result<(), String>) -> Result<(), String> {
        self.files_seen += 1;
        if self.bytes_read > MAX_BYTES || self.files_seen > MAX_ENTRIES {
            return Err("it holds over 128 MiB or 20,000 files".into());
        }
        if self.inner_zip_bytes > MAX_INNER_ZIP_BYTES {
            return Err("the zips inside it come to over 4 GiB".into());
        }
        if let Err(reason) = added {
            let content = Content::Unreadable(reason);
            self.entries.push(Entry { path, content });
        }
        Ok(())
    }

    /// `size` is what the file claims to hold. A file that is too large is not read, and so counts toward no limit.
    fn add_file(&mut self, path: &Path, file: impl Read, size: u64) -> Result<(), String> {
        let content = if has_extension(path, "class") {
            Content::Compiled
        } else if has_extension(path, "java") {
            let bytes = self.read_bytes(file, size, MAX_FILE_BYTES)?;
            Content::Java(Box::new(JavaFile::parse(path, decoded(&bytes))))
        } else {
            Content::Data(self.read_bytes(file, size, MAX_DATA_FILE)?.into())
        };
        let path = path.to_owned();
        self.entries.push(Entry { path, content });
        Ok(())
    }

    fn read_bytes(&mut self, file: impl Read, size: u64, most: usize) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        if size <= most as u64 {
            let read = file.take(most as u64 + 1).read_to_end(&mut bytes);
            self.bytes_read += bytes.len();
            read.map_err(unreadable)?;
        }
        if size.max(bytes.len() as u64) > most as u64 {
            return Err(format!("it is over {} MiB", most >> 20));
        }
        Ok(bytes)
    }

    /// `depth` is 1 for a zip that is not inside another.
    fn add_zip(&mut self, path: &Path, file: impl Read + Seek, depth: usize) -> Result<(), String> {
        let mut archive = ZipArchive::new(BufReader::new(file)).map_err(unreadable_zip)?;
        let entries_before = self.entries.len();
        for index in 0..archive.len() {
            let header = archive.by_index_raw(index).map_err(unreadable_zip)?;
            // This drops any `..` and any leading `/`, so `../src/World.java` stays inside as `src/World.java`.
            let name = header.mangled_name().map_err(unreadable_zip)?;
            let (is_a_file, size) = (header.is_file(), header.size());
            drop(header);
            if is_a_file && name.file_name().is_some() && !name.iter().any(is_hidden) {
                let path = path.join(name);
                let opened = archive.by_index(index).map_err(unreadable_zip);
                let added = opened.and_then(|file| {
                    if is_a_zip(&path) {
                        self.add_inner_zip(&path, file, depth + 1)
                    } else {
                        self.add_file(&path, file, size)
                    }
                });
                self.note_failure(path, added)?;
            }
        }
        if self.entries.len() == entries_before {
            return Err("the zip is empty".into());
        }
        Ok(())
    }

    /// A zip is read out of order, which a compressed stream does not allow. So it is unpacked first.
    fn add_inner_zip(&mut self, path: &Path, file: impl Read, depth: usize) -> Result<(), String> {
        if depth > MAX_ZIP_DEPTH {
            return Err("it is inside three other zips, and we open no more than three".into());
        }
        let mut copy = tempfile::spooled_tempfile(MAX_DATA_FILE);
        let room = MAX_INNER_ZIP_BYTES + 1 - self.inner_zip_bytes;
        let copied = io::copy(&mut file.take(room), &mut copy);
        self.inner_zip_bytes += copy.stream_position().map_err(unreadable)?;
        copied.map_err(unreadable)?;
        self.add_zip(path, copy, depth)
    }
}

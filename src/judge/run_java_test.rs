//! Learning the plays of a Java test by running it.

use super::jdk::Jdk;
use crate::cancel::Cancel;
use crate::files::{Bytes, OpenFile, Origin, Source};
use crate::input::{Format, MAX_FILE_BYTES};

/// Opens a Java test by running it and recording the plays that it sets up. Any other kind of file
/// is opened as usual.
pub fn open_by_running(
    bytes: Bytes,
    origin: Origin,
    cancel: Cancel<'_>,
) -> Result<OpenFile, String> {
    let read = OpenFile::parse(bytes.clone(), origin.clone());
    let is_named_java =
        Format::named_by(origin.name()) == Some(Format::Java) && bytes.len() <= MAX_FILE_BYTES;
    if !is_named_java && !read.as_ref().is_ok_and(|file| file.source.is_java) {
        return read;
    }
    let recorded = Jdk::find()?
        .record(origin.name(), &bytes, origin.path().is_some(), cancel)
        .map_err(|error| format!("{}: {error}", origin.name().display()))?;
    let source = Source {
        is_java: true,
        was_run: true,
        package: recorded.package,
        ..Source::new(origin, bytes)
    };
    Ok(OpenFile::of_recorded_plays(
        source,
        recorded.plays,
        recorded.warning,
    ))
}

use std::path::Path;

use super::comments::comment_length;
use super::error::ReadError;

/// A kind of file that describes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A play, in JSON.
    Scenario,
    /// One or more plays, in a Java test.
    Java,
    /// A battle map.
    Map,
}

impl Format {
    /// Returns the format for a name that ends in `.json` or `.java`, and `None` for any other
    /// name.
    pub fn named_by(name: &Path) -> Option<Self> {
        match name.extension()?.to_ascii_lowercase().to_str()? {
            "json" => Some(Self::Scenario),
            "java" => Some(Self::Java),
            _ => None,
        }
    }

    /// Chooses the format from the file's extension or, failing that, from its text.
    pub(super) fn of(name: &Path, text: &str) -> Self {
        Self::named_by(name).unwrap_or_else(|| {
            let code = after_leading_comments(text);
            let java_openings = ["package ", "import ", "public ", "class "];
            if code.starts_with(['{', '[']) {
                Self::Scenario
            } else if code.contains("PlayingField")
                || java_openings.iter().any(|word| code.starts_with(word))
            {
                Self::Java
            } else {
                Self::Map
            }
        })
    }
}

fn after_leading_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let Ok(Some(length)) = comment_length(text, 0) else {
            return text;
        };
        text = &text[length..];
    }
}

/// Refuses empty files, binary files and word-processor documents. This gives a clearer message
/// than the syntax error that they would otherwise cause.
pub(super) fn check_is_text(text: &str) -> Result<(), ReadError> {
    let documents = [
        ("{\\rtf", "an RTF document"),
        ("PK\u{3}\u{4}", "a Word document or another zip file"),
        ("\u{d0}\u{cf}\u{11}\u{e0}", "a Word document"),
        ("%PDF", "a PDF document"),
    ];
    if text.is_empty() {
        return Err(ReadError::unplaced("the file is empty"));
    }
    if let Some((_, what)) = documents
        .iter()
        .find(|(signature, _)| text.starts_with(signature))
    {
        return Err(ReadError::at(
            0,
            format!("this is {what}; save it as plain text"),
        ));
    }
    match text.find('\0') {
        Some(offset) => Err(ReadError::at(
            offset,
            "a zero byte: the file is binary, UTF-32, or UTF-16 without a byte-order mark; save it as UTF-8",
        )),
        None => Ok(()),
    }
}

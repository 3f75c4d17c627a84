//! Recognising `//` and `/* */` comments, which both Java tests and scenario files may have.

use super::error::ReadError;

/// If `text` starts with a comment, returns the comment's length in bytes. `offset` is the position
/// of `text` in its file, and is used to report an unclosed comment.
pub(super) fn comment_length(text: &str, offset: usize) -> Result<Option<usize>, ReadError> {
    if text.starts_with("//") {
        return Ok(Some(text.find('\n').unwrap_or(text.len())));
    }
    let Some(body) = text.strip_prefix("/*") else {
        return Ok(None);
    };
    let end = body
        .find("*/")
        .ok_or_else(|| ReadError::at(offset, "this comment never ends; expected `*/`"))?;
    Ok(Some(end + "/**/".len()))
}

/// Returns `text` with every byte but the newlines replaced by a space, so that offsets and line
/// numbers do not change.
pub(super) fn blanks(text: &str) -> impl Iterator<Item = char> {
    text.bytes()
        .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
}

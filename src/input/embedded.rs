//! For the program's other JSON files, which hold a scenario or a map among their keys.

use std::path::Path;

pub(crate) use super::error::ReadError;
pub(crate) use super::json::node::Node;
pub(crate) use super::json::scenario;
use super::json::strip_comments::to_strict_json;
use super::{Error, Setup, map, text_of};
use crate::sim::Map;

/// Reads a file as a scenario file is read, with the same limits, comments and errors.
pub(crate) fn load<T>(
    name: &Path,
    bytes: &[u8],
    read: impl FnOnce(&Node<'_>) -> Result<T, ReadError>,
) -> Result<T, Error> {
    let text = text_of(name, bytes)?;
    to_strict_json(&text)
        .and_then(|strict| read(&Node::root(&strict.text)?))
        .map_err(|error| error.locate(name, &text))
}

/// A map as the list of its rows.
pub(crate) fn map(list: &Node<'_>) -> Result<Map, ReadError> {
    let rows = list.array("the rows of a map, each in double quotes", Map::MAX_SIDE)?;
    let mut text = String::new();
    for row in &rows {
        let squares = row.string()?;
        if squares.contains(char::is_control) {
            return Err(row.unexpected("one row of a map"));
        }
        text += &(squares + "\n");
    }
    let contents = map::read(&text).map_err(|error| {
        let (line, cause) = error.line_and_cause(&text);
        line.and_then(|line| rows.get(line))
            .unwrap_or(list)
            .error(&cause)
    })?;
    match contents.games.into_iter().next().map(|entry| entry.setup) {
        Some(Ok(Setup::Battle(map))) => Ok(map),
        _ => Err(list.unexpected("the rows of a map")),
    }
}

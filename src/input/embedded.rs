//! Support for other JSON files, such as puzzles, that contain a scenario or a map as one of their
//! values.

use std::path::Path;

pub(crate) use super::error::ReadError;
pub(crate) use super::json::node::Node;
use super::json::scenario;
use super::json::strip_comments::to_strict_json;
use super::{Error, Setup, map, text_of};
use crate::sim::Map;

/// Parses a JSON file and passes its root to `read`. The size limit, the support for comments and
/// the error messages are those of scenario files.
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

/// Whether the file is a JSON object with any of these keys. It need not be valid in other ways.
pub(crate) fn has_any_key(name: &Path, bytes: &[u8], keys: &[&str]) -> bool {
    let has_one = |root: &Node<'_>| {
        let object = root.object("an object")?;
        Ok(keys.iter().any(|key| object.get(key).is_some()))
    };
    load(name, bytes, has_one).unwrap_or(false)
}

/// Reads a game, which is either a scenario or the list of a map's rows.
pub(crate) fn setup(node: &Node<'_>) -> Result<Setup, ReadError> {
    if node.array("a list", 0).is_ok() {
        map(node).map(Setup::Battle)
    } else {
        scenario(node).map(Setup::Play)
    }
}

impl Node<'_> {
    /// Reads a string that must be one of `names` in any letter case, and returns its index in `names`.
    pub(crate) fn one_of(&self, names: &[&str]) -> Result<usize, ReadError> {
        let word = self.string().unwrap_or_default();
        names
            .iter()
            .position(|name| name.eq_ignore_ascii_case(word.trim()))
            .ok_or_else(|| self.unexpected(&format!("one of `{}`", names.join("`, `"))))
    }

    pub(crate) fn string_of_at_most(&self, characters: usize) -> Result<String, ReadError> {
        let text = self.string()?;
        if text.chars().count() > characters {
            return Err(self.error(&format!("the limit is {characters} characters")));
        }
        Ok(text)
    }
}

/// Reads a battle map from a JSON list that has one string for each row.
fn map(list: &Node<'_>) -> Result<Map, ReadError> {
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

//! The kinds of file that a game can be exported as, and the writing of those that are text.

use std::path::Path;

use super::java;
use crate::game::{Game, field_of};

#[derive(Clone, Copy, PartialEq)]
pub enum ExportFormat {
    Scenario,
    Java,
    Gif,
    Png,
}

impl ExportFormat {
    /// Chooses the format from the ending of `path`. It fails if `game` cannot be written in it.
    pub fn of(path: &Path, game: &Game) -> Result<Self, String> {
        let extension = path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        match (extension.as_str(), game) {
            ("gif", _) => Ok(Self::Gif),
            ("png", _) => Ok(Self::Png),
            ("json", Game::Play(_)) => Ok(Self::Scenario),
            ("java", Game::Play(_)) => Ok(Self::Java),
            ("json" | "java", Game::Battle(_)) => Err(format!(
                ".{extension} is for plays of Tefball; a battle exports to .gif or .png"
            )),
            _ => Err("expected a name that ends in .json, .java, .gif or .png".into()),
        }
    }

    pub fn is_a_picture(self) -> bool {
        matches!(self, Self::Gif | Self::Png)
    }
}

/// Returns a play as the scenario or the Java test that `path` names, and perhaps a warning.
///
/// A Java test goes in the package that the user `named`, or else in the one `of_source`. An invalid
/// line-up is allowed, because it is a useful test case.
pub fn source_text(
    game: &Game,
    path: &Path,
    named: Option<&str>,
    of_source: Option<&str>,
) -> Result<(String, Option<String>), String> {
    let scenario = game.scenario().ok_or("a battle exports to .gif or .png")?;
    let field = field_of(scenario);
    if field.check_is_valid_game() {
        field.check_ends().map_err(|error| error.to_string())?;
    }
    if ExportFormat::of(path, game)? == ExportFormat::Scenario {
        return Ok((game.to_readable_text()?, None));
    }
    let (package, warning) = match (named, of_source) {
        (None, Some(placeholder)) if placeholder.contains('<') => (
            None,
            Some(format!(
                "`{placeholder}` would not compile, so the test has no package"
            )),
        ),
        (None, None) => (
            None,
            Some("the test has no package, and the course's code needs one".into()),
        ),
        _ => (
            named.or(of_source).filter(|package| !package.is_empty()),
            None,
        ),
    };
    let class = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok((java::to_test(scenario, &class, package)?, warning))
}

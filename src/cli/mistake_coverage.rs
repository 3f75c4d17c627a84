//! `tefball coverage`: lists which known mistakes the user's test games would reveal, and which they would miss.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::game_source::{self, named_origin};
use super::json::write_line;
use super::options::GameOptions;
use crate::failure::{Failure, warn};
use crate::files::{self, OpenFile, Origin};
use crate::game::Game;
use crate::judge::compare;
use crate::judge::grading::Coverage;
use crate::judge::java_file::JavaFile;
use crate::judge::mistakes::Mistake;
use crate::judge::report::filled;
use crate::judge::submission::{Solution, Submission, is_a_zip};
use crate::text::count;

pub fn run(
    paths: &[PathBuf],
    game_options: &GameOptions,
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut games: Vec<Game> = Vec::new();
    for file in read_all(paths, game_options)? {
        for number in file.numbers(game_options.game) {
            let game = file.pick(Some(number))?.game;
            compare::expected(&game, false)
                .map_err(|error| Failure::of_play(&file.source.name(), error))?;
            games.push(game);
        }
    }
    let coverage = Coverage::of(&games.iter().collect::<Vec<_>>());
    let names = |mistakes: &[Mistake]| {
        mistakes
            .iter()
            .map(|mistake| mistake.name())
            .collect::<Vec<_>>()
    };
    if as_json {
        return Ok(write_line(
            out,
            &json!({ "exposed": names(&coverage.exposed), "missed": names(&coverage.missed) }),
        )?);
    }
    writeln!(
        out,
        "{} would expose {}.",
        count(games.len(), "game"),
        coverage.share()
    )?;
    if !coverage.exposed.is_empty() {
        writeln!(
            out,
            "\n{}",
            filled(&format!(
                "Exposed: {}.",
                names(&coverage.exposed).join(", ")
            ))
        )?;
    }
    if !coverage.missed.is_empty() {
        writeln!(out, "\nMissed, with a game that would expose each:")?;
    }
    for mistake in coverage.missed {
        writeln!(out, "  {:26}{}", mistake.name(), mistake.exposed_by())?;
        writeln!(out, "  {:26}as in -e {}", "", mistake.example())?;
    }
    Ok(())
}

/// Reads each of `paths`, or the `--example` if there are none.
fn read_all(paths: &[PathBuf], game_options: &GameOptions) -> Result<Vec<OpenFile>, Failure> {
    let read = |file| game_source::read(named_origin(file, game_options)?, game_options);
    if paths.is_empty() {
        return Ok(vec![read(None)?]);
    }
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() || is_a_zip(path) || Submission::is_inside_a_download(path) {
            files.extend(read_folder(path, game_options)?);
        } else {
            files.push(read(Some(path))?);
        }
    }
    Ok(files)
}

/// Reads the tests of the solution in a folder or a zip, as `test` finds them. If it has none, this reads the files
/// of the folder that are games.
fn read_folder(folder: &Path, game_options: &GameOptions) -> Result<Vec<OpenFile>, Failure> {
    let submission = Submission::only_one_in(folder)
        .map_err(|reason| format!("{}: {reason}", folder.display()))?;
    let own_tests = Solution::find(&submission, None).map(|solution| solution.own_tests);
    let parse = |test: JavaFile| {
        game_source::parse(
            test.text.as_bytes().into(),
            Origin::File(folder.join(test.path)),
            game_options,
        )
    };
    let mut found: Vec<OpenFile> = own_tests
        .into_iter()
        .flatten()
        .map(parse)
        .collect::<Result<_, _>>()?;
    if found.is_empty() {
        let names = files::list(folder).files.into_iter();
        found.extend(names.filter_map(|name| files::open(Origin::File(folder.join(name))).ok()));
    }
    if found.is_empty() {
        return Err(format!(
            "{}: it has no PlayTefball*.java test, scenario or map",
            folder.display()
        )
        .into());
    }
    found
        .iter()
        .filter_map(OpenFile::warning)
        .for_each(|warning| warn(&warning));
    Ok(found)
}

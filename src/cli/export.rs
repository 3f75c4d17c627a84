//! `tefball export`: writes a game as a scenario, a Java test, a GIF or a PNG.

use super::game_source;
use super::options::ExportOptions;
use super::progress::DelayedProgressBar;
use crate::export::gif::Animation;
use crate::export::{Page, java, png};
use crate::failure::{Failure, warn};
use crate::files::{self, Opened, Replace, SaveError};
use crate::game::{Game, field_of};
use crate::input::Scenario;
use crate::replay;
use crate::replay::side_by_side::SideBySide;

pub fn run(options: &ExportOptions) -> Result<(), Failure> {
    let mut origins = game_source::origins(
        [options.file.as_deref(), options.second.as_deref()],
        &options.game_options,
    )?
    .into_iter();
    let first = origins.next().map_or_else(
        || game_source::named_origin(None, &options.game_options),
        Ok,
    )?;
    let opened = &game_source::open(first, &options.game_options)?;
    let second = origins
        .next()
        .map(|origin| game_source::open_second(origin, &options.game_options))
        .transpose()?;
    let name = opened.source.name();
    let out = options.output.display();
    let exists = || format!("{out} already exists; add --force to replace it");
    if !options.force && options.output.exists() {
        return Err(exists().into());
    }
    let extension = options
        .output
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    if options.package.is_some() && extension != "java" {
        return Err(Failure::Refused(
            "--package is only for an OUT that ends in .java".into(),
        ));
    }
    let is_a_picture = ["gif", "png"].contains(&extension.as_str());
    if !is_a_picture && (second.is_some() || options.mistake.is_some() || options.light) {
        return Err(Failure::Refused(
            "a second game, --mistake and --light are only for an OUT that ends in .gif or .png"
                .into(),
        ));
    }
    if extension != "png" && options.round.is_some() {
        warn("warning: export ignores --round, unless OUT ends in .png");
    }
    let bytes = match (extension.as_str(), &opened.game) {
        _ if is_a_picture => picture(opened, second.as_ref(), extension == "png", options)?,
        ("json" | "java", Game::Battle(_)) => {
            return Err(format!(
                "{name} is a battle, and .{extension} is for plays of Tefball; a battle exports to .gif or .png"
            )
            .into());
        }
        ("json", Game::Play(scenario)) => {
            check_within_limits(scenario, &name)?;
            opened
                .game
                .to_readable_text()
                .map_err(|reason| format!("{out}: {reason}"))?
                .into_bytes()
        }
        ("java", Game::Play(scenario)) => {
            check_within_limits(scenario, &name)?;
            let class = options
                .output
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy();
            java::to_test(scenario, &class, package(opened, options))?.into_bytes()
        }
        _ => {
            return Err(
                format!("{out}: expected a name that ends in .json, .java, .gif or .png").into(),
            );
        }
    };
    let replace = if options.force {
        Replace::Always
    } else {
        Replace::Never
    };
    files::save(&options.output, &bytes, &replace).map_err(|error| match error {
        SaveError::MustAsk(_) => exists().into(),
        _ => format!("cannot write {out}: {error}").into(),
    })
}

/// Returns the bytes of a PNG if `is_still` is true, and of an animated GIF otherwise.
fn picture(
    opened: &Opened,
    second: Option<&Opened>,
    is_still: bool,
    options: &ExportOptions,
) -> Result<Vec<u8>, Failure> {
    let name = opened.source.name();
    let game = &opened.game;
    for each in [opened].into_iter().chain(second) {
        if let Game::Play(scenario) = &each.game {
            field_of(scenario)
                .check_ends()
                .map_err(|error| Failure::of_play(&each.source.name(), error))?;
        }
    }
    let rules = options.battle.rules.unwrap_or_default();
    let second_game = game_source::second_game(opened, second, options.mistake)?;
    let replay = SideBySide::beside(
        replay::record_whole(game, rules),
        game,
        rules,
        second_game.as_ref(),
    );
    let title = if second.is_some() {
        game.kind().title().to_owned()
    } else {
        opened.source.title_of(game)
    };
    let page = Page {
        title: &title,
        round_word: game.kind().round(),
        is_light: options.light,
    };
    if is_still {
        let last = replay.timeline().rounds();
        return match options.round.unwrap_or(last) {
            round if round > last => {
                Err(format!("{name}: there is no round {round}; the last is {last}").into())
            }
            round => Ok(png::encode(replay.as_ref(), round, page)
                .map_err(|error| format!("{name}: {error}"))?),
        };
    }
    let speed = options.speed.unwrap_or_default();
    let glides = !options.no_motion;
    let animation = Animation::new(replay.as_ref(), speed, glides)
        .map_err(|reason| format!("{name}: {reason}"))?;
    let progress = DelayedProgressBar::new("Painting", animation.steps());
    let encoded = animation.encode(page, || progress.step());
    Ok(encoded.map_err(|error| format!("{name}: {error}"))?)
}

/// Fails if the play goes past the limit on rounds. An invalid line-up is allowed, because it is a useful test case.
fn check_within_limits(scenario: &Scenario, name: &str) -> Result<(), Failure> {
    let field = field_of(scenario);
    if field.check_is_valid_game() {
        field
            .check_ends()
            .map_err(|error| Failure::of_play(name, error))
    } else {
        Ok(())
    }
}

/// Chooses the package of an exported Java test: `--package`, or else the package of the source file. Prints a warning
/// if neither gives a usable one.
fn package<'a>(opened: &'a Opened, options: &'a ExportOptions) -> Option<&'a str> {
    match (options.package.as_deref(), opened.source.package.as_deref()) {
        (None, Some(placeholder)) if placeholder.contains('<') => {
            warn(&format!(
                "warning: `{placeholder}` would not compile, so the test has no package; name \
                 one with --package"
            ));
            None
        }
        (None, None) => {
            warn(
                "warning: the test has no package, and the course's code needs one; name it with --package",
            );
            None
        }
        (named, of_source) => named.or(of_source).filter(|package| !package.is_empty()),
    }
}

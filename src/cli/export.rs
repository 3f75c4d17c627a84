//! `tefball export`.

use super::options::{Cli, ExportOptions};
use super::progress::DelayedProgressBar;
use crate::export::gif::Animation;
use crate::export::java;
use crate::failure::{Failure, warn};
use crate::files::{self, Opened, Replace, SaveError};
use crate::game::{Game, field_of};
use crate::input::Scenario;
use crate::replay;

pub fn run(opened: &Opened, options: &ExportOptions, cli: &Cli) -> Result<(), Failure> {
    let (name, out) = (opened.source.name(), options.output.display());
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
    let bytes = match (extension.as_str(), &opened.game) {
        ("gif", _) => animation(opened, options, cli)?,
        ("json" | "java", Game::Battle(_)) => {
            return Err(format!(
                "{name} is a battle, and .{extension} is for plays of Tefball; a battle exports to .gif"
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
            return Err(format!("{out}: expected a name that ends in .json, .java or .gif").into());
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

fn animation(opened: &Opened, options: &ExportOptions, cli: &Cli) -> Result<Vec<u8>, Failure> {
    let (name, game) = (opened.source.name(), &opened.game);
    if let Game::Play(scenario) = game {
        field_of(scenario)?
            .check_ends()
            .map_err(|error| Failure::of_play(&name, error))?;
    }
    let replay = replay::record_whole(game, cli.game_options.rules.unwrap_or_default());
    let speed = options.speed.or(cli.viewer.speed).unwrap_or_default();
    let glides = !options.no_motion && !cli.viewer.display.no_motion;
    let animation = Animation::new(replay.as_ref(), speed, glides)
        .map_err(|reason| format!("{name}: {reason}"))?;
    let progress = DelayedProgressBar::new("Painting", animation.steps());
    let encoded = animation.encode(&opened.source.title_of(game), game.kind().round(), || {
        progress.step()
    });
    Ok(encoded.map_err(|error| format!("{name}: {error}"))?)
}

/// An invalid line-up is a legitimate test, but a play that is too long is none.
fn check_within_limits(scenario: &Scenario, name: &str) -> Result<(), Failure> {
    let field = field_of(scenario)?;
    if field.check_is_valid_game() {
        field
            .check_ends()
            .map_err(|error| Failure::of_play(name, error))
    } else {
        Ok(())
    }
}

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

//! `tefball export`: writes a game as a scenario, a Java test, a GIF or a PNG.

use std::path::{Path, PathBuf};

use super::options::{ExportOptions, Rounds};
use super::progress::DelayedProgressBar;
use super::{game_source, lessons};
use crate::cancel::Cancel;
use crate::export::gif::{Animation, Pace};
use crate::export::{ExportFormat, Page, Painter, Still, Subject, png, source_text};
use crate::failure::{Failure, warn};
use crate::files::{self, Opened, Replace, SaveError};
use crate::game::lesson::Lesson;
use crate::game::{Game, Moment, field_of};
use crate::replay::{self, Position, Timeline, ViewMode};

/// In the name of a lesson's stills, this stands for the caption's number.
const NUMBER: &str = "%d";

/// A file to write, with its contents.
type Output = (PathBuf, Vec<u8>);

pub fn run(options: &ExportOptions) -> Result<(), Failure> {
    let (opened, second) = open_games(options)?;
    let out = &options.output;
    let format = ExportFormat::of(out, &opened.game)
        .map_err(|reason| format!("{}: {reason}", out.display()))?;
    if options.package.is_some() && format != ExportFormat::Java {
        return Err(Failure::Refused(
            "--package is only for an OUT that ends in .java".into(),
        ));
    }
    let has_picture_options =
        second.is_some() || options.mistake.is_some() || options.light || options.round.is_some();
    if has_picture_options && !format.is_a_picture() {
        return Err(Failure::Refused("a second game, --mistake, --round and --light are only for an OUT that ends in .gif or .png".into()));
    }
    // A large GIF takes seconds to paint, so this is checked first.
    check_is_free(out, options)?;
    let outputs = if format.is_a_picture() {
        pictures(&opened, second.as_ref(), format, options)?
    } else {
        let (text, warning) = source_text(
            &opened.game,
            out,
            options.package.as_deref(),
            opened.source.package.as_deref(),
        )
        .map_err(|reason| format!("{}: {reason}", opened.source.name()))?;
        if let Some(warning) = warning {
            warn(&format!("warning: {warning}; name one with --package"));
        }
        vec![(out.clone(), text.into_bytes())]
    };
    for (path, _) in &outputs {
        check_is_free(path, options)?;
    }
    let replace = if options.force {
        Replace::Always
    } else {
        Replace::Never
    };
    for (path, bytes) in outputs {
        files::save(&path, &bytes, &replace).map_err(|error| match error {
            SaveError::MustAsk(_) => already_exists(&path),
            _ => format!("cannot write {}: {error}", path.display()),
        })?;
    }
    Ok(())
}

fn already_exists(path: &Path) -> String {
    format!(
        "{} already exists; add --force to replace it",
        path.display()
    )
}

fn check_is_free(path: &Path, options: &ExportOptions) -> Result<(), String> {
    if !options.force && path.exists() {
        return Err(already_exists(path));
    }
    Ok(())
}

/// Returns the game to export, and the one to draw beside it.
fn open_games(options: &ExportOptions) -> Result<(Opened, Option<Opened>), Failure> {
    if let Some(name) = &options.lesson {
        return Ok((lessons::open(name)?.pick(None)?, None));
    }
    let game_options = &options.game_options;
    let mut origins = game_source::origins(
        [options.file.as_deref(), options.second.as_deref()],
        game_options,
    )?
    .into_iter();
    let first = origins
        .next()
        .map_or_else(|| game_source::named_origin(None, game_options), Ok)?;
    let first = game_source::open(first, game_options)?;
    let second = origins
        .next()
        .map(|origin| game_source::open_second(origin, game_options));
    Ok((first, second.transpose()?))
}

fn pictures(
    opened: &Opened,
    second: Option<&Opened>,
    format: ExportFormat,
    options: &ExportOptions,
) -> Result<Vec<Output>, Failure> {
    let (game, name) = (&opened.game, opened.source.name());
    let view_mode = match (
        game_source::second_game(opened, second, options.mistake)?,
        &opened.source.lesson,
    ) {
        (Some(second_game), _) => ViewMode::Beside(second_game),
        (None, Some(_)) if options.battle.rules.is_some() => {
            return Err(Failure::Refused(
                "a lesson is written for one rule set, so it takes no --rules".into(),
            ));
        }
        (None, Some(lesson)) => ViewMode::Lesson(lesson.clone()),
        (None, None) => ViewMode::Alone,
    };
    let lesson = match &view_mode {
        ViewMode::Lesson(lesson) => Some(&**lesson),
        _ => None,
    };
    // A lesson may be about an invalid line-up. Any other picture of one is refused, as its text would be.
    for each in [opened].into_iter().chain(second) {
        if let (Game::Play(scenario), None) = (&each.game, lesson) {
            field_of(scenario)
                .check_ends()
                .map_err(|error| Failure::of_play(&each.source.name(), error))?;
        }
    }
    let replay = replay::record_with(
        game,
        options.battle.rules.unwrap_or_default(),
        &view_mode,
        Cancel::NEVER,
    )
    .expect("nothing cancels it");
    let subject = Subject {
        replay: &*replay,
        kind: game.kind(),
    };
    let title = match second {
        Some(_) => game.kind().title().to_owned(),
        None => opened.source.title_of(game),
    };
    let page = Page {
        title: &title,
        is_light: options.light,
        throws: None,
    };
    let (outputs, painter) = match format {
        ExportFormat::Png => pngs(subject, lesson, page, options),
        _ => gif(subject, lesson, page, options),
    }
    .map_err(|reason| format!("{name}: {reason}"))?;
    if let Some(warning) = painter.warning() {
        warn(&format!("warning: {warning}"));
    }
    Ok(outputs)
}

/// Returns the one still that `--round` names, or a still for each caption of a lesson.
fn pngs(
    subject: Subject<'_>,
    lesson: Option<&Lesson>,
    page: Page<'_>,
    options: &ExportOptions,
) -> Result<(Vec<Output>, Painter), String> {
    let timeline = subject.replay.timeline();
    let pattern = options.output.to_str().filter(|name| name.contains(NUMBER));
    let (paths, stills): (Vec<PathBuf>, Vec<Still>) = match (pattern, lesson, options.round) {
        (.., Some(Rounds::Range(..))) => {
            return Err(
                "a PNG shows one moment, such as --round 4 or 4.2; a range is for a GIF".into(),
            );
        }
        (Some(pattern), Some(lesson), None) => {
            let captions = lesson.steps().filter(|step| !step.is_question);
            captions
                .map(|step| {
                    let path =
                        PathBuf::from(pattern.replace(NUMBER, &(step.caption + 1).to_string()));
                    (
                        path,
                        subject.lesson_still(lesson, step, timeline.position_of(step.at)),
                    )
                })
                .unzip()
        }
        (Some(_), ..) => {
            return Err(format!(
                "{NUMBER} in OUT gives a still for each caption, so it needs a lesson and no --round"
            ));
        }
        (None, _, Some(Rounds::One(moment))) => {
            let still = subject.still(position_of(moment, timeline)?, moment.moves.is_some());
            (vec![options.output.clone()], vec![still])
        }
        (None, _, None) => (
            vec![options.output.clone()],
            vec![subject.still(timeline.end(), false)],
        ),
    };
    let mut painter = Painter::new(page, &stills);
    let mut outputs = Vec::new();
    for (path, still) in paths.into_iter().zip(&stills) {
        outputs.push((
            path,
            png::encode(&mut painter, still).map_err(|error| error.to_string())?,
        ));
    }
    Ok((outputs, painter))
}

fn gif(
    subject: Subject<'_>,
    lesson: Option<&Lesson>,
    page: Page<'_>,
    options: &ExportOptions,
) -> Result<(Vec<Output>, Painter), String> {
    let timeline = subject.replay.timeline();
    let pace = Pace {
        speed: options.speed.unwrap_or_default(),
        glides: !options.no_motion,
    };
    let animation = match (options.round, lesson) {
        (Some(Rounds::One(_)), _) => Err(
            "a GIF takes a range of rounds, such as --round 3..6; one moment is for a PNG".into(),
        ),
        (Some(Rounds::Range(first, last)), _) => {
            position_of(Moment::end_of_round(last), timeline)?;
            Animation::of_rounds(subject, first..=last, pace)
        }
        (None, Some(lesson)) => Animation::of_lesson(subject, lesson, pace),
        (None, None) => Animation::of_rounds(subject, 0..=timeline.rounds(), pace),
    }?;
    let mut painter = animation.painter(page);
    let progress = DelayedProgressBar::new("Painting", animation.steps());
    let bytes = animation
        .encode(&mut painter, || progress.step())
        .map_err(|error| error.to_string())?;
    Ok((vec![(options.output.clone(), bytes)], painter))
}

/// Fails if the game has no such round or move.
fn position_of(moment: Moment, timeline: &Timeline) -> Result<Position, String> {
    let Moment { round, moves } = moment;
    if round > timeline.rounds() {
        return Err(format!(
            "there is no round {round}; the last is {}",
            timeline.rounds()
        ));
    }
    let in_round = timeline.end_of_round(round) - timeline.end_of_round(round.saturating_sub(1));
    if moves.is_some_and(|moves| moves > in_round) {
        return Err(format!(
            "there is no move {moment}; the last of that round is {round}.{in_round}"
        ));
    }
    Ok(timeline.position_of(moment))
}

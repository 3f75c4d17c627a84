//! Opens the viewer or the editor as the command line asks.

use std::path::Path;
use std::sync::Arc;

use super::game_source;
use super::options::{PlayOptions, TestOptions, ViewerOptions};
use crate::app::{App, Preferences, SecondGameSource, StartOptions};
use crate::failure::Failure;
use crate::files::{self, OpenFile, Origin};
use crate::game::{Kind, examples, suite};
use crate::judge::compare::{self, Difference, Verdict};
use crate::judge::grading::TestPlan;
use crate::judge::jdk::Jdk;
use crate::judge::read_output::read_traces;
use crate::judge::submission::{Solution, Submission};
use crate::replay::side_by_side::SecondGame;
use crate::sim::Rules;
use crate::terminal::{self, detect};
use crate::text::shell_word;

/// Opens the viewer on one game.
pub fn run(file: OpenFile, rules: Option<Rules>, viewer: &ViewerOptions) -> Result<(), Failure> {
    show(file, start_options(rules, viewer), viewer)
}

/// Opens the viewer on the one or two games that the command line names. If it names none, this opens the example that
/// shows `--mistake`, or else the first example.
pub fn open_named_games(play: &PlayOptions) -> Result<(), Failure> {
    let options = &play.game_options;
    let mut origins =
        game_source::origins([play.file.as_deref(), play.second.as_deref()], options)?.into_iter();
    let mut start = StartOptions {
        game_number: options.game,
        round: play.round,
        autoplay: play.autoplay,
        ..start_options(play.battle.rules, &play.viewer)
    };
    start.mentions_lessons = origins.len() == 0;
    let unnamed = || {
        Origin::Example(
            play.mistake
                .and_then(|mistake| examples::named(mistake.example()))
                .unwrap_or(&examples::ALL[0]),
        )
    };
    let file = game_source::read_quietly(origins.next().unwrap_or_else(unnamed), options)?;
    let second = origins
        .next()
        .map(|origin| game_source::open_second(origin, options))
        .transpose()?;
    start.from = second.as_ref().and_then(SecondGameSource::of_game);
    if second.is_some() && !file.has_several_games() {
        start.game_number = None;
    }
    start.second_game = match (&second, file.first_readable()) {
        (Some(_), _) => game_source::second_game(
            &file.pick(start.game_number)?,
            second.as_ref(),
            play.mistake,
        )?,
        (None, Ok(first)) => game_source::second_game(&first, None, play.mistake)?,
        (None, Err(_)) => play.mistake.map(SecondGame::Mistake),
    };
    match &play.against {
        Some(_) if second.is_some() => {
            return Err(Failure::Refused(
                "give either a second game or --against, not both".into(),
            ));
        }
        Some(path) => load_transcript(&file, &Origin::of(path), play.battle.rules, &mut start)?,
        None => {}
    }
    show(file, start, &play.viewer)
}

/// Runs `tefball test --view`. The viewer opens at once on the first game of the suite, and the solution is tested in
/// the background.
pub fn test(folder: &Path, plan: TestPlan, options: &TestOptions) -> Result<(), Failure> {
    // Holding the `Jdk` keeps its compiler process running while the viewer is open, which makes each retest faster.
    let _jdk = Jdk::find()?;
    let solution = Submission::only_one_in(folder)
        .and_then(|submission| Solution::find(&submission, plan.main.as_deref()))
        .map_err(|reason| format!("{}: {reason}", folder.display()))?;
    let first = suite::of(solution.kind)
        .next()
        .expect("each game has a suite");
    let start = StartOptions {
        from: Some(SecondGameSource::Solution(
            folder.to_owned(),
            Arc::new(plan),
            options.locating(1),
        )),
        ..start_options(options.battle.rules, &options.viewer)
    };
    show(files::open(Origin::Example(first))?, start, &options.viewer)
}

fn start_options(rules: Option<Rules>, viewer: &ViewerOptions) -> StartOptions {
    StartOptions {
        game_number: None,
        rules: rules.unwrap_or_default(),
        round: None,
        autoplay: false,
        preferences: Preferences {
            speed: viewer.speed.unwrap_or_default(),
            glides: !viewer.no_motion,
            every_move: viewer.debug,
            ..Preferences::default()
        },
        second_game: None,
        from: None,
        mentions_lessons: false,
        // An unreadable progress file is ignored here. The user is told about it on solving a puzzle, when saving
        // fails.
        progress: super::puzzles::saved_progress().unwrap_or_default(),
    }
}

fn show(file: OpenFile, start: StartOptions, viewer: &ViewerOptions) -> Result<(), Failure> {
    terminal::run(
        App::new(file, start)?,
        detect::capabilities(viewer.ascii),
        !viewer.no_mouse,
    )
}

/// Handles `--against`: reads another program's `output`, and sets `start` to show it beside the correct game. If the
/// file has several plays, the first that differs is shown. Without `--rules`, a battle uses the rule set that best
/// fits the output.
fn load_transcript(
    file: &OpenFile,
    output: &Origin,
    rules: Option<Rules>,
    start: &mut StartOptions,
) -> Result<(), String> {
    game_source::check_can_both_be_read(&file.source.origin, output)?;
    if let Some(path) = output.path()
        && files::open(output.clone()).is_ok_and(|other| {
            other
                .first_readable()
                .is_ok_and(|opened| opened.game.population() > 0)
        })
    {
        let first = match &file.source.origin {
            Origin::Example(example) => format!("-e {}", example.name),
            _ => shell_word(&file.source.name()),
        };
        return Err(format!(
            "{} is a game, not a program's output. To see the two side by side: tefball {first} {}",
            path.display(),
            shell_word(&path.to_string_lossy())
        ));
    }
    let mut traces = read_traces(file, start.game_number, output)?;
    let findings: Vec<_> = traces
        .iter()
        .map(|(_, game, trace)| compare::examine(game, trace, rules))
        .collect();
    let index = findings
        .iter()
        .position(|finding| finding.verdict != Verdict::Match)
        .unwrap_or(0);
    let closest = match &findings[index].difference {
        Some(Difference::FromRules(_, rules)) => Some(*rules),
        _ => findings[index].matching_rules.first().copied(),
    };
    let (number, _, trace) = traces.swap_remove(index);
    start.game_number = Some(number);
    start.rules = rules.or(closest).unwrap_or_default();
    start.second_game = Some(SecondGame::output(output, trace, rules));
    start.from = output
        .path()
        .map(|path| SecondGameSource::Transcript(path.to_owned(), Arc::new(file.clone()), rules));
    Ok(())
}

/// Returns the blank game that `tefball new` opens, after checking that it could be saved as `path`.
pub fn blank_for(path: &Path) -> Result<OpenFile, String> {
    let name = path.display();
    if path.symlink_metadata().is_ok() {
        return Err(format!(
            "{name} already exists; choose another name, or open it and press e to edit it"
        ));
    }
    if !Path::new(".").join(path.parent().unwrap_or(path)).is_dir() {
        return Err(format!("{name}: its folder does not exist"));
    }
    let is_a_play = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    let kind = if is_a_play { Kind::Play } else { Kind::Battle };
    if !kind.can_be_saved_as(path) || path == Path::new("-") {
        return Err(format!(
            "{name}: expected a name such as play.json or map.txt; `export` makes a Java test of a play"
        ));
    }
    files::open(Origin::New(kind, Some(path.to_owned())))
}

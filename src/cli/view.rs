//! The viewer and the editor.

use std::path::Path;
use std::sync::Arc;

use super::options::{Cli, DisplayOptions};
use super::{game_source, mistakes};
use crate::app::{App, OtherGameSource, Preferences, StartOptions};
use crate::failure::Failure;
use crate::files::{self, OpenFile, Origin};
use crate::game::{Kind, suite};
use crate::judge::compare::{self, Difference, Verdict};
use crate::judge::grading::TestPlan;
use crate::judge::jdk::Jdk;
use crate::judge::read_output::read_traces;
use crate::judge::submission::Solution;
use crate::replay::side_by_side::OtherGame;
use crate::sim::Rules;
use crate::terminal::{self, detect};

pub fn run(file: OpenFile, cli: &Cli, display: DisplayOptions) -> Result<(), Failure> {
    let mut start = start_of(cli, display);
    if let Some(mistake) = cli.mistake {
        if let Ok(opened) = file.first_readable() {
            mistakes::check_suits(mistake, &opened.game)?;
        }
        start.other_game = Some(OtherGame::Mistake(mistake));
    }
    if let Some(path) = &cli.viewer.against {
        set_against(&file, &Origin::of(path), cli.game_options.rules, &mut start)?;
    }
    show(file, start, cli, display)
}

/// `tefball test --view`. It opens at once, on a game of the suite, while the first run goes on.
pub fn test(
    folder: &Path,
    plan: TestPlan,
    cli: &Cli,
    display: DisplayOptions,
) -> Result<(), Failure> {
    Jdk::find()?;
    let solution = Solution::find(folder, plan.main.as_deref())
        .map_err(|reason| format!("{}: {reason}", folder.display()))?;
    let first = suite::of(solution.kind)
        .next()
        .expect("each game has a suite");
    let start = StartOptions {
        from: Some(OtherGameSource::Solution(folder.to_owned(), Arc::new(plan))),
        game_number: None,
        ..start_of(cli, display)
    };
    show(files::open(Origin::Example(first))?, start, cli, display)
}

fn start_of(cli: &Cli, display: DisplayOptions) -> StartOptions {
    StartOptions {
        game_number: cli.game_options.game,
        rules: cli.game_options.rules.unwrap_or_default(),
        round: cli.viewer.round,
        autoplay: cli.viewer.autoplay,
        preferences: Preferences {
            speed: cli.viewer.speed.unwrap_or_default(),
            glides: !display.or(cli.viewer.display).no_motion,
            every_move: cli.debug,
            ..Preferences::default()
        },
        other_game: None,
        from: None,
    }
}

fn show(
    file: OpenFile,
    start: StartOptions,
    cli: &Cli,
    display: DisplayOptions,
) -> Result<(), Failure> {
    let display = display.or(cli.viewer.display);
    terminal::run(
        App::new(file, start)?,
        detect::capabilities(display.ascii),
        !display.no_mouse,
    )
}

/// Of several plays it takes the first that differs, and for a battle the rule set that is closest.
fn set_against(
    file: &OpenFile,
    output: &Origin,
    rules: Option<Rules>,
    start: &mut StartOptions,
) -> Result<(), String> {
    game_source::check_can_both_be_read(&file.source.origin, output)?;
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
    start.other_game = Some(OtherGame::output(output, trace, rules));
    start.from = output
        .path()
        .map(|path| OtherGameSource::Transcript(path.to_owned(), Arc::new(file.clone()), rules));
    Ok(())
}

/// The blank game that `tefball new` is to save as `path`.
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

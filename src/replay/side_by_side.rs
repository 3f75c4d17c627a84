//! Two games on one timeline. A round has as many moves as the longer of its two.

use std::sync::Arc;

use super::printed::PrintedReplay;
use super::{
    LogPage, LogWindow, Position, Replay, SceneOptions, Timeline, record_whole, setup_difference,
};
use crate::files::{Opened, Origin};
use crate::game::{Game, Kind};
use crate::judge::compare::{self, Finding, Verdict};
use crate::judge::mistakes::{self, Mistake, SteppedModel};
use crate::judge::report::{Report, ReportInput};
use crate::judge::transcript::{Frame, Mark, Trace};
use crate::plain::CLOSING;
use crate::scene::{
    Area, Board, Forecast, ResultBanner, Scene, SecondGameScene, Sentence, TextStyle, sentence,
};
use crate::sim::{Cell, Rules};

/// Of a game that runs on, this many rounds past the right end are shown.
const MOST_EXTRA_ROUNDS: usize = 200;

/// What stands beside the open game.
#[derive(Clone)]
pub enum SecondGame {
    Game(SecondGameSetup),
    Mistake(Mistake),
    Output(ProgramOutput),
}

#[derive(Clone)]
pub struct SecondGameSetup {
    /// Without one, it is the open game.
    pub game: Option<Game>,
    pub has_the_other_rules: bool,
    /// For the open game, and for this one.
    pub titles: [String; 2],
}

#[derive(Clone)]
pub struct ProgramOutput {
    pub name: String,
    pub trace: Arc<Trace>,
    /// The rule set that it is held to, as with `check --rules`.
    pub rules: Option<Rules>,
    /// What more games than this one have shown, and the words for it.
    pub verdict: Option<Box<(Finding, Sentence)>>,
}

impl SecondGame {
    pub fn output(origin: &Origin, trace: Trace, rules: Option<Rules>) -> Self {
        let name = origin
            .name()
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        Self::Output(ProgramOutput {
            name,
            trace: Arc::new(trace),
            rules,
            verdict: None,
        })
    }

    /// `second`, to stand beside a game of this kind and title.
    pub fn game(kind: Kind, first_title: String, second: Opened) -> Result<Self, String> {
        let title = second.source.title_of(&second.game);
        if second.game.kind() != kind {
            return Err(format!(
                "{first_title} is {} and {title} is {}; only two of one game go side by side",
                kind.title(),
                second.game.kind().title()
            ));
        }
        let title = if title == first_title {
            second.source.name()
        } else {
            title
        };
        Ok(Self::Game(SecondGameSetup {
            game: Some(second.game),
            has_the_other_rules: false,
            titles: [first_title, title],
        }))
    }
}

pub fn other_rules(rules: Rules) -> Rules {
    Rules::ALL
        .iter()
        .copied()
        .find(|&other| other != rules)
        .unwrap_or(rules)
}

pub struct SideBySide {
    games: [Box<dyn Replay>; 2],
    titles: [String; 2],
    diagnosis: Sentence,
    timeline: Timeline,
    size: (usize, usize),
    in_use: Area,
    named_square: Option<(usize, Cell)>,
}

/// The second game, before it is set beside the first.
struct SecondGameReplay {
    replay: Box<dyn Replay>,
    titles: [String; 2],
    diagnosis: Sentence,
    differences: Vec<usize>,
    /// The corners of the ground that it uses.
    corners: Vec<Cell>,
    /// The round and the square that the diagnosis names. In that round no other square is marked.
    named_square: Option<(usize, Cell)>,
}

impl SideBySide {
    /// With no other game, or one of the other kind, it is just `first`.
    pub fn beside(
        first: Box<dyn Replay>,
        game: &Game,
        rules: Rules,
        second_game: Option<&SecondGame>,
    ) -> Box<dyn Replay> {
        let second = match second_game {
            Some(SecondGame::Game(other))
                if other
                    .game
                    .as_ref()
                    .is_none_or(|other| other.kind() == game.kind()) =>
            {
                of_game(&*first, game, rules, other)
            }
            Some(SecondGame::Mistake(mistake)) if mistake.kind() == game.kind() => {
                of_mistake(&*first, game, rules, *mistake)
            }
            Some(SecondGame::Output(output)) => of_output(&*first, game, rules, output),
            _ => return first,
        };
        let games = [first, second.replay];
        let [one, other] = games
            .each_ref()
            .map(|replay| replay.scene(0, SceneOptions::default()).board);
        let size = (one.columns.max(other.columns), one.rows.max(other.rows));
        let in_use = Area::around(
            second.corners.into_iter().chain(one.in_use.corners()),
            size.0,
            size.1,
        );
        let mut timeline = games[0].timeline().beside(games[1].timeline());
        timeline.differences = second.differences;
        timeline.differences.retain(|&round| {
            round
                <= games[0]
                    .timeline()
                    .rounds()
                    .max(games[1].timeline().rounds())
        });
        Box::new(Self {
            games,
            titles: second.titles,
            diagnosis: second.diagnosis,
            timeline,
            size,
            in_use,
            named_square: second.named_square,
        })
    }
}

fn result_of(banner: &ResultBanner) -> &str {
    banner
        .result
        .trim_start_matches(CLOSING)
        .trim_end_matches('.')
}

fn of_game(
    first: &dyn Replay,
    game: &Game,
    rules: Rules,
    other: &SecondGameSetup,
) -> SecondGameReplay {
    let second_game = other.game.as_ref().unwrap_or(game);
    let second_rules = if other.has_the_other_rules {
        other_rules(rules)
    } else {
        rules
    };
    let replay = record_whole(second_game, second_rules);
    let [lengths, endings] = [
        [first, &*replay].map(|replay| replay.timeline().rounds().to_string()),
        [first, &*replay].map(|replay| result_of(&replay.ending()).to_owned()),
    ];

    let frames =
        compare::right_frames(game, rules).zip(compare::right_frames(second_game, second_rules));
    let mut differences: Vec<usize> = frames
        .enumerate()
        .filter(|(_, (one, other))| one.marks != other.marks)
        .map(|(round, _)| round)
        .collect();
    let [shorter, longer] = [usize::min, usize::max]
        .map(|pick| pick(first.timeline().rounds(), replay.timeline().rounds()));
    if shorter != longer || endings[0] != endings[1] {
        differences.extend(shorter..=longer);
        differences.dedup();
    }

    let either = |[one, other]: &[String; 2]| {
        if one == other {
            one.clone()
        } else {
            format!("{one} or {other}")
        }
    };
    let outcome = format!(
        "{}, in {} {}.",
        either(&endings),
        game.kind().round().to_lowercase(),
        either(&lengths)
    );
    let setup = setup_difference::in_words((game, rules), (second_game, second_rules));
    SecondGameReplay {
        named_square: None,
        corners: replay
            .scene(0, SceneOptions::default())
            .board
            .in_use
            .corners()
            .into(),
        titles: if other.has_the_other_rules {
            [rules, second_rules].map(|rules| rules.to_string())
        } else {
            other.titles.clone()
        },
        diagnosis: sentence![
            Sentence::strong("Set-up: "),
            setup,
            ". ",
            Sentence::strong("Outcome: "),
            outcome
        ],
        replay,
        differences,
    }
}

fn of_mistake(first: &dyn Replay, game: &Game, rules: Rules, mistake: Mistake) -> SecondGameReplay {
    let most_rounds = first.timeline().rounds() + MOST_EXTRA_ROUNDS;
    let mut model = mistakes::model_of(game, mistake, rules).expect("it is of this kind");
    let trace = Arc::new(mistakes::trace_of(model.as_mut(), most_rounds));
    let replay = PrintedReplay::new(
        game,
        Arc::clone(&trace),
        0,
        Some(SteppedModel::new(game, mistake, rules)),
        most_rounds,
    );
    let mut second = of_printed(first, game, rules, replay, &trace, mistake.name());
    second.diagnosis = sentence![
        Sentence::toned(TextStyle::Alarm, mistake.what()),
        " ",
        mistake.rule()
    ];
    if second.differences.is_empty() {
        second.diagnosis = sentence![
            second.diagnosis,
            " This game comes out the same either way.",
            format!(" It shows in -e {}.", mistake.example())
        ];
    }
    second
}

fn of_output(
    first: &dyn Replay,
    game: &Game,
    rules: Rules,
    output: &ProgramOutput,
) -> SecondGameReplay {
    let trace = &output.trace;
    let (finding, words) = output.verdict.as_deref().cloned().unwrap_or_else(|| {
        let finding = compare::judge(game, trace, output.rules);
        let words = in_brief(
            &Report::of(ReportInput {
                game,
                trace,
                finding: &finding,
                in_colour: false,
            }),
            trace,
        );
        (finding, words)
    });
    let replay = PrintedReplay::new(
        game,
        Arc::clone(trace),
        finding.lacks_first_frame.into(),
        None,
        first.timeline().rounds() + MOST_EXTRA_ROUNDS,
    );
    let mut second = of_printed(first, game, rules, replay, trace, &output.name);
    second.diagnosis = words;
    second.named_square = finding.round.zip(finding.named_square());
    // A last grid that is repeated or missing is no difference to `check`, and so none here.
    if finding.verdict == Verdict::Match
        && (game.kind() == Kind::Play || finding.matching_rules.contains(&rules))
    {
        second.differences.clear();
    }
    second
}

fn of_printed(
    first: &dyn Replay,
    game: &Game,
    rules: Rules,
    replay: PrintedReplay,
    trace: &Trace,
    name: &str,
) -> SecondGameReplay {
    let our_last = first.timeline().rounds();
    let their_end = (1..)
        .find(|&round| replay.frame(round).is_none())
        .unwrap_or(0)
        .min(our_last + MOST_EXTRA_ROUNDS)
        * usize::from(!trace.frames.is_empty());
    let mut differences = Vec::new();
    for (round, ours) in compare::right_frames(game, rules).enumerate() {
        // A play's final state is not printed, and a battle's need not be.
        let differs = match replay.frame(round) {
            Some(theirs) => (round == our_last && game.kind() == Kind::Play) || *theirs != ours,
            None if round == our_last && round == their_end => {
                trace.announcement.is_none() && trace.last_words.is_none()
            }
            None => round == their_end,
        };
        if differs {
            differences.push(round);
        }
    }
    differences.extend(our_last + 1..their_end);
    if differences.is_empty()
        && trace
            .ending()
            .is_some_and(|said| said.to_string() != first.ending().result)
    {
        differences.push(our_last);
    }
    let marks = trace
        .frames
        .iter()
        .take(their_end)
        .flat_map(|frame| &frame.marks)
        .map(|mark| mark.cell());
    let corners = if trace.frames.is_empty() {
        Vec::new()
    } else {
        Area::around(marks, game.size().0, game.size().1)
            .corners()
            .into()
    };
    SecondGameReplay {
        named_square: None,
        replay: Box::new(replay),
        titles: ["Right".into(), name.into()],
        diagnosis: Sentence::default(),
        differences,
        corners,
    }
}

pub fn in_brief(report: &Report, trace: &Trace) -> Sentence {
    let crash = trace
        .crash()
        .map(|crash| Sentence::toned(TextStyle::Alarm, format!(" {crash}.")));
    let names = report.tag().map(|tag| Sentence::muted(format!(" {tag}")));
    let explanation = report
        .explanation
        .strip_suffix(':')
        .map_or(report.explanation.clone(), |rest| format!("{rest}."));
    sentence![
        Sentence::strong(&report.headline),
        names,
        crash,
        " ",
        explanation
    ]
}

/// The cells in which different glyphs show.
fn differing_cells(boards: [&Board; 2]) -> Vec<Cell> {
    let [one, other] = boards.map(|board| {
        let mut frame = Frame::default();
        frame.redraw(
            (board.columns, board.rows),
            board
                .pieces_bottom_up()
                .map(|piece| Mark::new(piece.cell(), piece.team.glyph())),
        );
        frame
    });
    one.differences(&other)
}

impl Replay for SideBySide {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn ending(&self) -> ResultBanner {
        self.games[0].ending()
    }

    fn forecast(&self) -> &Forecast {
        self.games[0].forecast()
    }

    fn round_of_line(&self, line: usize) -> usize {
        self.games[0].round_of_line(line)
    }

    fn scene(&self, position: Position, options: SceneOptions) -> Scene {
        let scene_of = |replay: &dyn Replay, options| {
            replay.scene(
                self.timeline.same_moment_in(replay.timeline(), position),
                options,
            )
        };
        let (mut first, mut second) = rayon::join(
            || scene_of(&*self.games[0], options),
            || {
                scene_of(
                    &*self.games[1],
                    SceneOptions {
                        plain_text: false,
                        ..options
                    },
                )
            },
        );
        let is_compared = self.timeline.mid_round(position).is_none()
            && second.board.message.is_none()
            && self
                .timeline
                .differences
                .binary_search(&self.timeline.rounds_played(position))
                .is_ok();
        let differences = match self.named_square {
            _ if !is_compared => Vec::new(),
            Some((round, square)) if round == self.timeline.rounds_played(position) => vec![square],
            _ => differing_cells([&first.board, &second.board]),
        };
        if let (Some(&cell), None) = (differences.first(), options.selected) {
            first.board.focus = cell;
        }
        for board in [&mut first.board, &mut second.board] {
            (board.columns, board.rows) = self.size;
            board.in_use = self.in_use.clone();
            board.differences.clone_from(&differences);
        }
        let title = |name: &String, scene: &Scene| {
            let result = scene.ending.as_ref().map(|ending| {
                let words = format!("  {}", result_of(ending));
                ending
                    .winner
                    .map_or(Sentence::muted(&words), |team| Sentence::name(team, &words))
            });
            sentence![Sentence::strong(name), result]
        };
        let titles = [
            title(&self.titles[0], &first),
            title(&self.titles[1], &second),
        ];
        first.second_game = Some(SecondGameScene {
            scene: Box::new(second),
            titles,
            diagnosis: self.diagnosis.clone(),
        });
        first
    }

    fn log(&self, position: Position, window: LogWindow) -> LogPage {
        let own = self.games[0].timeline();
        let mut page = self.games[0].log(self.timeline.same_moment_in(own, position), window);
        for line in &mut page.lines {
            line.position = own.same_moment_in(&self.timeline, line.position);
        }
        page
    }
}

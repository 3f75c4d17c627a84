//! The right game and another program's, on one timeline.

use std::sync::Arc;

use super::{LogPage, LogWindow, Position, Replay, SceneOptions, Timeline};
use crate::files::Origin;
use crate::game::{Game, Kind};
use crate::judge::compare::{self, Finding, Verdict};
use crate::judge::mistakes::{self, Mistake};
use crate::judge::report::{Report, ReportInput};
use crate::judge::transcript::{Frame, Mark, Trace};
use crate::plain::CLOSING;
use crate::scene::{
    self, Area, Board, Forecast, Piece, ResultBanner, Scene, Sentence, Team, TextStyle, sentence,
};
use crate::sim::{Cell, Rules};

/// Of a game that runs on, this many rounds past the right end are shown.
const MOST_EXTRA_ROUNDS: usize = 200;

/// Whose game stands beside the right one.
#[derive(Clone)]
pub enum OtherGame {
    Output(ProgramOutput),
    Mistake(Mistake),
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

impl OtherGame {
    pub fn output(origin: &Origin, trace: Trace, rules: Option<Rules>) -> Self {
        let name = origin
            .name()
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        Self::Output(ProgramOutput {
            name: name.into_owned(),
            trace: Arc::new(trace),
            rules,
            verdict: None,
        })
    }
}

pub struct SideBySide {
    ours: Box<dyn Replay>,
    kind: Kind,
    timeline: Timeline,
    trace: Arc<Trace>,
    /// The round of its first frame.
    first_round: usize,
    name: String,
    diagnosis: Sentence,
    in_use: Area,
}

impl SideBySide {
    /// With no other game, or a mistake of the other kind of game, it is just `ours`.
    pub fn beside(
        ours: Box<dyn Replay>,
        game: &Game,
        rules: Rules,
        other_game: Option<&OtherGame>,
    ) -> Box<dyn Replay> {
        let Some(other_game) = other_game else {
            return ours;
        };
        let shown_rules = rules;
        let most_frames = ours.timeline().rounds() + MOST_EXTRA_ROUNDS;
        let mut is_a_match = false;
        let (name, trace, first_round, diagnosis) = match other_game {
            OtherGame::Output(ProgramOutput {
                name,
                trace,
                rules,
                verdict,
            }) => {
                let (finding, words) = verdict.as_deref().cloned().unwrap_or_else(|| {
                    let finding = compare::judge(game, trace, *rules);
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
                is_a_match = finding.verdict == Verdict::Match
                    && (game.kind() == Kind::Play || finding.matching_rules.contains(&shown_rules));
                (
                    name.clone(),
                    Arc::clone(trace),
                    usize::from(finding.lacks_first_frame),
                    words,
                )
            }
            OtherGame::Mistake(mistake) => {
                let Some(mut model) = mistakes::model_of(game, *mistake, rules) else {
                    return ours;
                };
                let words = sentence![
                    Sentence::toned(TextStyle::Alarm, mistake.what()),
                    " ",
                    mistake.rule()
                ];
                (
                    mistake.name().to_owned(),
                    Arc::new(mistakes::trace_of(model.as_mut(), most_frames)),
                    0,
                    words,
                )
            }
        };
        let start = ours.scene(0, SceneOptions::default()).board;
        let theirs = trace
            .frames
            .iter()
            .take(most_frames)
            .flat_map(|frame| &frame.marks)
            .map(|mark| mark.cell());
        let in_use = Area::around(
            theirs.chain(start.in_use.corners()),
            start.columns,
            start.rows,
        );
        let mut both = Self {
            timeline: ours.timeline().clone(),
            ours,
            kind: game.kind(),
            trace,
            first_round,
            name,
            diagnosis,
            in_use,
        };
        // A last grid that is repeated or missing is no difference to `check`, and so none here.
        if !is_a_match {
            both.find_differences(game, rules, most_frames);
        }
        if let (OtherGame::Mistake(mistake), []) = (other_game, &both.timeline.differences[..]) {
            both.diagnosis = sentence![
                both.diagnosis,
                format!(
                    " This game does not show it; that takes {}.",
                    mistake.exposed_by()
                )
            ];
        }
        Box::new(both)
    }

    fn find_differences(&mut self, game: &Game, rules: Rules, most_frames: usize) {
        let (our_last, their_end) = (
            self.timeline.rounds(),
            self.first_round + self.trace.frames.len().min(most_frames),
        );
        // A play's final state is not printed, and a battle's need not be.
        let is_unprinted = |round: usize| round == our_last && self.kind == Kind::Play;
        let mut differences = Vec::new();
        for (round, ours) in compare::right_frames(game, rules)
            .enumerate()
            .skip(self.first_round)
        {
            let differs = match self.frame(round) {
                Some(theirs) => is_unprinted(round) || *theirs != ours,
                None if round == our_last && round == their_end => {
                    self.trace.announcement.is_none()
                }
                None => round == their_end,
            };
            if differs {
                differences.push(round);
            }
        }
        for round in our_last + 1..their_end {
            self.timeline
                .add_round(self.timeline.end() + 1, std::iter::empty());
            differences.push(round);
        }
        let says_otherwise = self
            .trace
            .ending()
            .is_some_and(|said| said.to_string() != self.ours.ending().result);
        if says_otherwise && differences.is_empty() {
            differences.push(our_last);
        }
        self.timeline.differences = differences;
    }

    fn frame(&self, round: usize) -> Option<&Frame> {
        self.trace.frames.get(round.checked_sub(self.first_round)?)
    }

    fn their_board(&self, round: usize, ours: &Board) -> Board {
        let mut board = Board::empty(ours.ground, ours.columns, ours.rows);
        board.in_use = ours.in_use.clone();
        board.focus = ours.focus;
        let marks = self.frame(round).into_iter().flat_map(|frame| &frame.marks);
        let pieces = marks
            .enumerate()
            .map(|(id, mark)| Piece::new(id, Team::printed_as(mark.glyph), mark.cell().into()));
        board.pieces = pieces
            .filter(|piece| ours.whole().contains(piece.cell()))
            .collect();
        board
    }

    fn titles(&self, round: usize, ending: Option<&ResultBanner>) -> [Sentence; 2] {
        let ours = ending.map(|ending| {
            Sentence::muted(format!("  {}", ending.result.trim_start_matches(CLOSING)))
        });
        let is_last = round + 1
            >= self.first_round + self.trace.frames.len() + usize::from(self.kind == Kind::Play);
        let said = if is_last {
            self.trace.announcement.as_ref()
        } else {
            None
        };
        let theirs = match (said, self.frame(round)) {
            (Some(said), _) => format!(
                "  {}",
                said.line
                    .without_colours()
                    .trim()
                    .trim_start_matches(CLOSING)
            ),
            (None, Some(_)) => String::new(),
            (None, None) => "  nothing printed".to_owned(),
        };
        [
            sentence![Sentence::strong("Right"), ours],
            sentence![Sentence::strong(&self.name), Sentence::muted(theirs)],
        ]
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
fn differences(ours: &Board, theirs: &Board) -> Vec<Cell> {
    let [ours, theirs] = [ours, theirs].map(|board| {
        let mut frame = Frame::default();
        let marks = board
            .pieces
            .iter()
            .map(|piece| Mark::new(piece.cell(), piece.team.glyph()));
        frame.redraw((board.columns, board.rows), marks);
        frame
    });
    ours.differences(&theirs)
}

impl Replay for SideBySide {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn ending(&self) -> ResultBanner {
        self.ours.ending()
    }

    fn forecast(&self) -> &Forecast {
        self.ours.forecast()
    }

    fn round_of_line(&self, line: usize) -> usize {
        self.ours.round_of_line(line)
    }

    fn scene(&self, position: Position, options: SceneOptions) -> Scene {
        let mut scene = self
            .ours
            .scene(position.min(self.ours.timeline().end()), options);
        scene.board.in_use = self.in_use.clone();
        let round = self.timeline.rounds_played(position);
        let mut board = self.their_board(round, &scene.board);
        if self.timeline.mid_round(position).is_none() && self.frame(round).is_some() {
            board.differences = differences(&scene.board, &board);
            scene.board.differences = board.differences.clone();
        }
        if let Some(&cell) = board.differences.first()
            && options.selected.is_none()
        {
            scene.board.focus = cell;
        }
        scene.other_game = Some(scene::OtherBoard {
            board,
            titles: self.titles(round, scene.ending.as_ref()),
            diagnosis: self.diagnosis.clone(),
        });
        scene
    }

    fn log(&self, position: Position, window: LogWindow) -> LogPage {
        self.ours
            .log(position.min(self.ours.timeline().end()), window)
    }
}

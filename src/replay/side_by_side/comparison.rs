//! Plays the second game, finds the rounds in which it differs from the first, and explains why.

use std::sync::Arc;

use super::{ProgramOutput, SecondGameSetup, other_rules};
use crate::game::{Game, Kind};
use crate::judge::compare::{self, Verdict};
use crate::judge::mistakes::{self, Mistake, SteppedModel};
use crate::judge::report::{Report, ReportInput};
use crate::judge::transcript::Trace;
use crate::plain::{CLOSING, INVALID};
use crate::replay::printed::PrintedReplay;
use crate::replay::{Replay, SceneOptions, record_whole, setup_difference};
use crate::scene::{Area, ResultBanner, Sentence, TextStyle, sentence};
use crate::sim::{Cell, Rules};

/// If the second game lasts longer than the correct one, at most this many extra rounds are shown.
const MAX_EXTRA_ROUNDS: usize = 200;

/// The second game's replay, and the results of comparing it with the first game.
pub struct SecondGameReplay {
    pub replay: Box<dyn Replay>,
    pub titles: [String; 2],
    pub diagnosis: Sentence,
    pub outcomes: Option<Sentence>,
    pub differences: Vec<usize>,
    /// The corners of the area that the second game uses.
    pub corners: Vec<Cell>,
    /// The round and square that the diagnosis mentions. In that round, only this square is marked
    /// as different.
    pub named_square: Option<(usize, Cell)>,
}

pub fn result_of(banner: &ResultBanner) -> &str {
    // The whole line is too long for a board's title.
    if banner.result == INVALID {
        return "invalid line-up";
    }
    banner
        .result
        .trim_start_matches(CLOSING)
        .trim_end_matches('.')
}

pub fn of_game(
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
    let lengths = [first, &*replay].map(|replay| replay.timeline().rounds().to_string());
    let endings = [first, &*replay].map(|replay| result_of(&replay.ending()).to_owned());
    let frames =
        compare::right_frames(game, rules).zip(compare::right_frames(second_game, second_rules));
    let mut differences: Vec<usize> = frames
        .enumerate()
        .filter(|(_, (one, other))| one.marks != other.marks)
        .map(|(round, _)| round)
        .collect();
    let shorter = first.timeline().rounds().min(replay.timeline().rounds());
    let longer = first.timeline().rounds().max(replay.timeline().rounds());
    if shorter != longer || endings[0] != endings[1] {
        differences.extend(shorter..=longer);
        differences.dedup();
    }

    let round = game.kind().round().to_lowercase();
    let [one, two] = [0, 1].map(|side| format!("{} ({round} {})", endings[side], lengths[side]));
    let outcome = if one == two {
        format!("{one} in both games.")
    } else {
        format!("{one} in the first game. {two} in the second.")
    };
    let setup = setup_difference::in_words((game, rules), (second_game, second_rules));
    SecondGameReplay {
        named_square: None,
        corners: replay
            .scene(0, SceneOptions::default())
            .board
            .in_use
            .corners()
            .into(),
        titles: if other.game.is_none() {
            [rules, second_rules].map(|rules| rules.to_string())
        } else {
            other.titles.clone()
        },
        diagnosis: sentence![Sentence::strong("Set-up: "), setup, ". "],
        outcomes: Some(sentence![Sentence::strong("Outcome: "), outcome]),
        replay,
        differences,
    }
}

pub fn of_mistake(
    first: &dyn Replay,
    game: &Game,
    rules: Rules,
    mistake: Mistake,
) -> SecondGameReplay {
    let most_rounds = first.timeline().rounds() + MAX_EXTRA_ROUNDS;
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

pub fn of_output(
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
        first.timeline().rounds() + MAX_EXTRA_ROUNDS,
    );
    let mut second = of_printed(first, game, rules, replay, trace, &output.name);
    second.diagnosis = words;
    second.named_square = finding.round.zip(finding.named_square());
    // `check` accepts a repeated or missing last grid, so an output that it accepts shows no
    // differences here either.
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
    // This is the first round for which nothing was printed.
    let their_end = if trace.frames.is_empty() {
        0
    } else {
        let limit = our_last + MAX_EXTRA_ROUNDS;
        (1..limit)
            .find(|&round| replay.frame(round).is_none())
            .unwrap_or(limit)
    };
    let mut differences = Vec::new();
    for (round, ours) in compare::right_frames(game, rules).enumerate() {
        // A play never prints its final state, and a battle is allowed to omit its final grid.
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
        titles: ["Correct".into(), name.into()],
        diagnosis: Sentence::default(),
        outcomes: None,
        differences,
        corners,
    }
}

/// Condenses a report of `check` into the caption that is shown under the two boards.
pub fn in_brief(report: &Report, trace: &Trace) -> Sentence {
    let crash = trace
        .crash_or_hang()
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

//! Reports on output that crashes, stops too soon or never ends.

use super::quoting::quoted;
use super::{Report, ReportInput};
use crate::game::Kind;
use crate::judge::compare::Verdict;
use crate::judge::transcript::{Stop, Trace};
use crate::text::{count, visible};

/// A battle program that gets no input stops at its first pause, after the map and one turn at most.
const MOST_GRIDS_BEFORE_A_PAUSE: usize = 2;

/// Crashes that we can explain. Each entry has text to look for in the exception, a headline, and
/// advice.
const KNOWN_CRASHES: [[&str; 3]; 4] = [
    [
        "AssertionError",
        "A check in your own code fails.",
        "Either the check is wrong, or the value that it checks is.",
    ],
    [
        "HeadlessException",
        "Your program opens a window, and found no display.",
        "Run it on a desktop, or under xvfb-run.",
    ],
    [
        "NoSuchMethodException: PlayingField has no",
        "Your PlayingField does not take the course's arguments.",
        "Check their number and their types. Each coordinate and each speed is a double.",
    ],
    [
        "java.io.Console.",
        "Your program reads from System.console(), so we cannot type into it.",
        "That is null unless someone is typing. Read from System.in, with a Scanner.",
    ],
];

pub fn unfinished(input: ReportInput<'_>) -> Report {
    let ReportInput {
        game,
        trace,
        finding,
        ..
    } = input;
    let (frame, advice) = match game.kind() {
        Kind::Play => ("field", ""),
        Kind::Battle if trace.frames.len() <= MOST_GRIDS_BEFORE_A_PAUSE => (
            "grid",
            " If it asks for a file name or waits for Enter, give it that input: (echo map.txt; yes '') | java Simulator",
        ),
        Kind::Battle => (
            "grid",
            " A battle goes on until one side is gone, or until ten turns in a row have had no attack.",
        ),
    };
    let so_far = match trace.frames.len() {
        0 => format!("It printed no {frame} that we can find."),
        frames => format!("It is right as far as it goes: {}.", count(frames, frame)),
    };
    let is_all_there = game.kind() == Kind::Play && trace.frames.len() == finding.rounds;
    let report = match &trace.stop {
        Stop::Crash { exception, .. } => {
            let mut known = KNOWN_CRASHES.into_iter();
            match known.find(|[sign, ..]| exception.text.contains(sign)) {
                Some([_, headline, advice]) => Report::new(headline, advice),
                None => Report::new("Your program crashed.", so_far),
            }
        }
        Stop::Endless => Report::new("Your output never ends.", so_far),
        Stop::Hang { .. } => Report::new(
            "Your program hangs: it runs on and prints nothing more.",
            so_far,
        ),
        Stop::Exit => Report::new(
            "Your program calls System.exit.",
            so_far + " playBall should return the result.",
        ),
        Stop::EndOfOutput if trace.is_blank && trace.follows_other_plays => {
            Report::new("The output ends before this play.", "")
        }
        Stop::EndOfOutput if trace.is_blank => Report::new(
            "The output is empty.",
            "If the program failed, its standard error may say why; 2>&1 lets us see that.",
        ),
        Stop::EndOfOutput if is_all_there => {
            let ending = finding
                .ending
                .map(|ending| ending.to_string())
                .unwrap_or_default();
            Report::new(
                "The result is missing.",
                format!("{so_far} It should go on with {}.", quoted(&ending)),
            )
        }
        Stop::EndOfOutput if trace.frames.is_empty() && game.kind() == Kind::Battle => {
            Report::new("No grid was found in the output.", advice.trim_start())
        }
        // Its last words may well announce an ending, in a wording that we do not know.
        Stop::EndOfOutput => Report::new(
            "The output stops early, before the game is over.",
            so_far + advice,
        ),
    };
    let last_words = trace.last_words.as_ref().map(|line| {
        format!(
            "Its last words, on line {}:\n  {}",
            line.number,
            quoted(&line.text)
        )
    });
    report.with(crash(trace).or(last_words))
}

fn crash(trace: &Trace) -> Option<String> {
    let Stop::Crash {
        exception,
        first_frame,
    } = &trace.stop
    else {
        return None;
    };
    let frame = first_frame
        .as_ref()
        .map(|frame| format!("\n      at {}", visible(frame)));
    Some(format!(
        "  {}{}",
        visible(&exception.text.chars().take(300).collect::<String>()),
        frame.unwrap_or_default()
    ))
}

/// A sentence on how the program stopped, for a report that is mainly about an earlier wrong frame.
pub fn how_it_stopped(ReportInput { trace, finding, .. }: ReportInput<'_>) -> Option<String> {
    match trace.stop {
        Stop::EndOfOutput => None,
        Stop::Crash { .. } => Some(format!("Later it crashed:\n{}", crash(trace)?)),
        Stop::Endless if finding.verdict == Verdict::Endless => None,
        Stop::Endless => Some("The output never ends, so we stopped reading.".into()),
        Stop::Hang { .. } => Some("Later it hung.".into()),
        Stop::Exit => Some("Later it called System.exit.".into()),
    }
}

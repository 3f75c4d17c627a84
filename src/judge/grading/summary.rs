//! One solution's report: the checklist, and then the first thing to fix.

use super::{Checklist, Fault, GameOrigin, Mark, Requirement, TestResults, TestedGame};
use crate::game::Kind;
use crate::judge::compare::{Fit, Verdict};
use crate::judge::mistakes::Mistake;
use crate::judge::report::{Report, ReportInput, filled};
use crate::judge::transcript::Stop;
use crate::text::{count, visible};

/// A brief report should fit on a screen of this many lines. Evidence that would not fit is left
/// out.
const SCREEN: usize = 23;
const WIDTH: usize = 78;
/// After the first fault, a brief report mentions at most this many others. The same limit applies
/// to each kind of note.
const MAX_IN_BRIEF: usize = 2;
const MAX_DETAILS_IN_BRIEF: usize = 12;
const WHAT_WE_TYPED: &str = "We typed the map's name, and then only Enter. If your program wants anything else, run it yourself, and pipe the output into `tefball check`.";

/// Lays out the checklist in lines: each requirement with its sign, followed by lists of the
/// blocked ones.
pub fn checklist_lines(checklist: &Checklist, is_ascii: bool) -> Vec<String> {
    let [pass, fail] = if is_ascii {
        ["ok", "FAIL"]
    } else {
        ["✓", "✗"]
    };
    let mut items = Vec::new();
    let mut blocked: Vec<(Requirement, Vec<&str>)> = Vec::new();
    for (requirement, mark) in &checklist.0 {
        match mark {
            Mark::Pass => items.push(format!("{pass} {}", requirement.label())),
            Mark::Fail(_) => items.push(format!("{fail} {}", requirement.label())),
            Mark::Unchecked(_) => items.push(format!("? {}", requirement.label())),
            Mark::Blocked(cause) => match blocked.iter_mut().find(|(known, _)| known == cause) {
                Some((_, names)) => names.push(requirement.name()),
                None => blocked.push((*cause, vec![requirement.name()])),
            },
        }
    }
    items.extend(
        blocked
            .iter()
            .map(|(cause, names)| format!("blocked by {}: {}", cause.name(), names.join(", "))),
    );
    let mut lines: Vec<String> = Vec::new();
    for item in items
        .iter()
        .flat_map(|item| textwrap::wrap(item, WIDTH - 2))
        .map(String::from)
    {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 3 + item.chars().count() <= WIDTH - 2 => {
                *line += &format!("   {item}")
            }
            _ => lines.push(item),
        }
    }
    lines
}

impl TestResults {
    /// Builds the report on one fault, from its own reason or from the finding of its first game.
    pub fn report_of(&self, fault: &Fault, in_colour: bool) -> Report {
        let game = fault.games.first().map(|&index| &self.games[index]);
        let (
            None,
            Some(TestedGame {
                plan,
                trace,
                finding,
                ..
            }),
        ) = (&fault.reason, game)
        else {
            return Report::new(visible(fault.reason.as_deref().unwrap_or_default()), "");
        };
        let mut finding = finding.clone();
        if let (Some(best), Some(name)) = (&mut finding.diagnosis.best, fault.mistake) {
            best.mistakes
                .sort_by_key(|made| made.mistake.name() != name);
        }
        let mut report = Report::of(ReportInput {
            game: &plan.game,
            trace,
            finding: &finding,
            in_colour,
        });
        if let (Some(best), Some(_)) = (&finding.diagnosis.best, fault.mistake) {
            let stops_early = fault.games.iter().any(|&index| {
                !matches!(
                    self.games[index].trace.stop,
                    Stop::EndOfOutput | Stop::Endless
                )
            });
            let fit = match finding.diagnosis.fit {
                Fit::Direct => "",
                _ if stops_early => {
                    "With that change to the rules, we get those games as far as they go."
                }
                _ => "With that change to the rules, we get those games.",
            };
            report.explanation = Report::cause_in_brief(best, &finding.diagnosis.equals, fit);
        }
        report
    }

    /// Describes a fault in one line, for the JSON. After a crash or a hang, the line says where
    /// in the code that was.
    pub fn reason_of(&self, fault: &Fault) -> String {
        let headline = self.report_of(fault, false).headline;
        self.crash_of(fault)
            .map_or(headline.clone(), |crash| format!("{headline} {crash}"))
    }

    fn crash_of(&self, fault: &Fault) -> Option<String> {
        fault
            .games
            .iter()
            .find_map(|&index| self.games[index].trace.crash_or_hang())
    }

    /// Whether the solution plays every game rightly, but fails because of its spacing or wording.
    pub fn is_text_only(&self) -> bool {
        let is_text = |fault: &Fault| {
            fault
                .games
                .first()
                .is_some_and(|&index| self.games[index].finding.verdict == Verdict::Text)
        };
        self.games.iter().all(TestedGame::is_played_rightly)
            && self.checklist.faults().any(|(_, fault)| is_text(fault))
    }
}

pub struct Summary<'a> {
    pub results: &'a TestResults,
    /// The submission's path, quoted so that it can be pasted into a shell.
    pub folder: &'a str,
    pub in_colour: bool,
    pub is_ascii: bool,
    /// Whether to report every fault in full. Otherwise the report is cut to fit one screen.
    pub in_full: bool,
}

impl Summary<'_> {
    pub fn text(&self) -> String {
        let results = self.results;
        let checklist: Vec<String> = checklist_lines(&results.checklist, self.is_ascii)
            .iter()
            .map(|line| format!("  {line}"))
            .collect();
        let mut parts = vec![format!(
            "{} ({}) {}\n{}",
            self.folder,
            results.kind.title(),
            self.verdict(),
            checklist.join("\n")
        )];
        let faults: Vec<(Requirement, &Fault)> = results.checklist.faults().collect();
        let (detailed, others) = faults.split_at(if self.in_full {
            faults.len()
        } else {
            faults.len().min(1)
        });

        let mut closing: Vec<String> = others
            .iter()
            .take(MAX_IN_BRIEF)
            .map(|(requirement, fault)| {
                let tag = fault
                    .mistake
                    .map(|name| format!(" [{name}]"))
                    .unwrap_or_default();
                filled(&visible(&format!(
                    "{}: {}{tag}",
                    requirement.name(),
                    results.reason_of(fault)
                )))
            })
            .collect();
        closing.extend(self.notes());
        if let (false, Some((first, _))) = (self.in_full, faults.first()) {
            closing.push(filled(&format!(
                "Add --only {} to see all of one, or --view to watch.",
                first.name()
            )));
        }
        let closing = closing.join("\n");

        for &(requirement, fault) in detailed {
            let report = results.report_of(fault, self.in_colour);
            let evidence = report.evidence.clone();
            parts.push(self.lead(requirement, fault, report));
            for part in evidence {
                let lines: usize = parts
                    .iter()
                    .chain([&part, &closing])
                    .map(|part| part.lines().count() + 1)
                    .sum();
                let repeats_the_crash = results.crash_of(fault).is_some()
                    && part.contains("Exception") | part.contains("Error");
                if !repeats_the_crash && (self.in_full || lines - 1 <= SCREEN) {
                    parts.push(part);
                }
            }
        }
        if !closing.is_empty() {
            parts.push(closing);
        }
        parts.join("\n\n")
    }

    fn verdict(&self) -> String {
        let ((passed, total), failed) = (
            self.results.score(),
            self.results.checklist.faults().count(),
        );
        let all = if total == 1 {
            "the game".to_owned()
        } else {
            format!("all {total} games")
        };
        if self.results.unreadable.is_some() {
            "could not be marked in full.".to_owned()
        } else if self.results.is_text_only() {
            format!(
                "plays {all} correctly, but the text of {} is not exact.",
                total - passed
            )
        } else if passed < total {
            format!("fails {} of {}.", total - passed, count(total, "game"))
        } else if failed > 0 {
            format!(
                "plays {all} correctly, but fails {}.",
                count(failed, "requirement")
            )
        } else {
            format!("passes {all}.")
        }
    }

    /// The part of a fault's report that is always shown: the cause, any crash, any clue, and the
    /// smallest game that shows it.
    fn lead(&self, requirement: Requirement, fault: &Fault, mut report: Report) -> String {
        report.headline = format!("{}: {}", requirement.name(), report.headline);
        let mut lines = vec![report.lead()];
        lines.extend(self.results.crash_of(fault).map(|crash| {
            let crash = visible(&crash).replacen(", at ", "\n      at ", 1);
            format!(
                "  {}",
                crash.replace(", called from ", "\n      called from ")
            )
        }));
        lines.extend(fault.clue.as_deref().map(filled));
        let lesson = fault
            .mistake
            .and_then(Mistake::named)
            .and_then(Mistake::lesson);
        lines.extend(lesson.map(|name| format!("To learn the rule: tefball lessons {name}")));
        let shown = if self.in_full { fault.games.len() } else { 1 };
        for (rank, game) in fault
            .games
            .iter()
            .take(shown)
            .map(|&index| &self.results.games[index].plan)
            .enumerate()
        {
            let opening = match (rank, fault.games.len()) {
                (0, 1) => "Seen in".to_owned(),
                (0, all) => format!("Seen in {all} games. The smallest:"),
                _ => "And in".to_owned(),
            };
            lines.push(filled(&visible(&match (game.description, game.origin) {
                (Some(description), _) => format!("{opening} -e {}: {description}", game.name),
                (None, GameOrigin::OwnTest) => {
                    format!("{opening} {}, a test of your own", game.name)
                }
                (None, GameOrigin::Generated) => format!("{opening} a generated play"),
                (None, GameOrigin::Suite | GameOrigin::Hidden | GameOrigin::Probe) => {
                    format!("{opening} {}", game.name)
                }
            })));
        }
        let most = if self.in_full {
            usize::MAX
        } else {
            MAX_DETAILS_IN_BRIEF
        };
        lines.extend(fault.details.iter().take(most).map(|line| visible(line)));
        if let left_out @ 1.. = fault.details.len().saturating_sub(most) {
            lines.push(format!(
                "  ({} left out; --only {} shows all)",
                count(left_out, "more line"),
                requirement.name()
            ));
        }
        lines.join("\n")
    }

    fn notes(&self) -> Vec<String> {
        let results = self.results;
        let unchecked = results
            .checklist
            .0
            .iter()
            .filter_map(|(requirement, mark)| match mark {
                Mark::Unchecked(unchecked) => Some((requirement.name(), &unchecked.reason)),
                _ => None,
            });
        let unchecked: Vec<_> = unchecked.collect();
        let unchecked = unchecked
            .chunk_by(|one, other| one.1 == other.1)
            .map(|same| {
                format!(
                    "Not checked, {}: {}",
                    same.iter()
                        .map(|(name, _)| *name)
                        .collect::<Vec<_>>()
                        .join(", "),
                    same[0].1
                )
            });
        let left_out = results.left_out.iter().map(|reason| {
            format!(
                "Left out: {}",
                reason.lines().take(2).collect::<Vec<_>>().join(" ")
            )
        });
        let mut notes: Vec<String> = unchecked.collect();
        let warnings = results.warnings.iter().map(|warning| warning.note.clone());
        for kind in [
            warnings.collect(),
            left_out.collect(),
            results.notes.clone(),
        ] {
            let shown = if self.in_full {
                kind.len()
            } else {
                MAX_IN_BRIEF
            };
            notes.extend(kind.iter().take(shown).cloned());
            if kind.len() > shown {
                notes.push(format!("--json lists {} more.", kind.len() - shown));
            }
        }
        let stops_early = |game: &&TestedGame| !game.passes() && !game.finding.is_wrong();
        if results.kind == Kind::Battle
            && results.games.iter().filter(stops_early).count() > results.score().1 / 2
        {
            notes.push(WHAT_WE_TYPED.into());
        }
        notes.extend(results.coverage.iter().map(|coverage| {
            format!(
                "Your own tests expose {}; see `tefball coverage {}`.",
                coverage.share(),
                self.folder
            )
        }));
        notes.iter().map(|note| filled(&visible(note))).collect()
    }
}

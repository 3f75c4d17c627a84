//! The diagnosis, in a student's words.

use super::{Report, Subject};
use crate::judge::compare::{Difference, Explanation, Fit, Verdict};
use crate::judge::mistakes::{Fault, Mistake, maker};
use crate::judge::transcript::Stop;

/// The most other explanations that are named.
const MAX_EQUALS: usize = 4;

/// Puts the cause, if one is known, in front of the bare `facts`.
pub fn before(mut facts: Report, subject: Subject<'_>) -> Report {
    let diagnosis = &subject.finding.diagnosis;
    let Some(best) = &diagnosis.best else {
        if subject.finding.is_wrong() {
            facts.explanation += match diagnosis.gave_up {
                true => " The game is too large to try every known mistake, so the search gave up.",
                false => " No known mistake gives this.",
            };
        }
        return facts;
    };
    let headline = headline_of(best).to_owned();
    if subject.finding.verdict == Verdict::Undecided && !best.faults.is_empty() {
        let lead = Report::cause_in_brief(best, &diagnosis.equals, "");
        facts.explanation +=
            &format!(" It may be legal, but a known mistake gives all of it. {headline} {lead}");
        return Report {
            names: best.names(),
            ..facts
        };
    }
    if subject.finding.verdict == Verdict::Choice && subject.game.scenario().is_none() {
        facts.explanation = format!("{headline} {}", facts.explanation);
    }
    if best.faults.is_empty() && subject.game.scenario().is_none() {
        return Report {
            names: best.names(),
            ..facts
        };
    }
    let explanation = Report::cause_in_brief(best, &diagnosis.equals, &how_it_fits(best, subject));
    let explanation = format!("{explanation} First seen in {}:", subject.round());
    let restated = super::filled(&format!("{} {}", facts.headline, facts.explanation));
    // Two fields speak for themselves; anything else is said first.
    let is_shown = matches!(subject.finding.difference, Some(Difference::Cells(..)));
    facts
        .evidence
        .insert(usize::from(is_shown), restated.trim_end().to_owned());
    Report {
        headline,
        names: best.names(),
        explanation,
        evidence: facts.evidence,
    }
}

fn headline_of(best: &Explanation) -> &'static str {
    let choice = best.choices.first().map(|choice| choice.what());
    best.faults
        .first()
        .map(|fault| fault.mistake.what())
        .or(choice)
        .unwrap_or_default()
}

impl Report {
    /// What follows the headline: the rule, any other changes, how well they `fit`, and what fits as well.
    pub fn cause_in_brief(best: &Explanation, equals: &[Explanation], fit: &str) -> String {
        let mut sentences: Vec<String> = Vec::new();
        for (place, fault) in best.faults.iter().enumerate() {
            sentences.extend((place > 0).then(|| format!("Also: {}", fault.mistake.what())));
            sentences.push(fault.mistake.rule().to_owned());
            sentences.extend(how(*fault));
        }
        let choices = best
            .choices
            .iter()
            .map(|choice| choice.what())
            .filter(|what| *what != headline_of(best));
        sentences.extend(choices.map(|what| {
            if best.faults.is_empty() {
                what.to_owned()
            } else {
                format!("(No mistake: {what})")
            }
        }));
        sentences.push(fit.to_owned());
        let others: Vec<String> = equals
            .iter()
            .take(MAX_EQUALS)
            .map(|equal| equal.names().join(" with "))
            .collect();
        if !others.is_empty() {
            let more = if equals.len() > MAX_EQUALS {
                ", and more"
            } else {
                ""
            };
            sentences.push(format!(
                "These fit equally well: {}{more}.",
                others.join(", ")
            ));
        }
        sentences.join(" ")
    }
}

fn how_it_fits(best: &Explanation, subject: Subject<'_>) -> String {
    let changes = match best.faults.len() {
        0 => return "The course leaves that open, and its own solution may have chosen either way, but it compares the exact text.".into(),
        1 => "this one change",
        _ => "these changes",
    };
    let has_all = subject.trace.stop == Stop::EndOfOutput && subject.trace.ending().is_some();
    match subject.finding.diagnosis.fit {
        Fit::Whole
            if has_all && subject.trace.slips.is_empty() && subject.game.scenario().is_some() =>
        {
            format!("With {changes} to the rules, we get your output exactly.")
        }
        Fit::Whole if has_all => format!("With {changes} to the rules, we get your whole game."),
        Fit::Whole => format!("With {changes} to the rules, we get your game as far as it goes."),
        Fit::FirstWrongRound => format!(
            "With {changes} to the rules, we get your first wrong round but not the rest, so take it as a lead."
        ),
        Fit::Direct => "Your grids themselves are possible.".into(),
    }
}

/// For a mistake that is not made in its plainest way.
fn how(fault: Fault) -> Option<String> {
    if let Some(way) = fault.mistake.ways().get(usize::from(fault.variant) - 1) {
        return Some(format!("(It fits {way}.)"));
    }
    match fault.mistake {
        Mistake::CeasefireEarly | Mistake::CeasefireLate => {
            Some(format!("Yours comes after about {}.", fault.variant))
        }
        Mistake::WrongElfStrength | Mistake::WrongOrcStrength => {
            Some(format!("Yours take {}.", fault.variant))
        }
        _ if fault == fault.mistake.into() => None,
        _ => Some(format!(
            "Only your {} this.",
            match fault.variant {
                maker::QUARTERBACK => "quarterback does",
                maker::RECEIVER => "receivers do",
                maker::DEFENDER => "defenders do",
                maker::BALL => "ball does",
                _ => "players, and not the ball, do",
            }
        )),
    }
}

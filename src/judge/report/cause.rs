//! Describing the mistakes and choices that explain a finding.

use super::{Report, ReportInput};
use crate::judge::compare::{Difference, Explanation, Fit, Verdict};
use crate::judge::mistakes::{Mistake, MistakeVariant, MoverKind, MoverSet, Variant};
use crate::judge::transcript::Stop;

/// A report lists at most this many other explanations that fit equally well.
const MAX_EQUALS: usize = 4;

/// Returns a report that leads with the known cause and keeps `facts` as its evidence. If no cause
/// is known, it says so.
pub fn before(mut facts: Report, input: ReportInput<'_>) -> Report {
    let diagnosis = &input.finding.diagnosis;
    let Some(best) = &diagnosis.best else {
        if input.finding.is_wrong() {
            facts.explanation += if diagnosis.gave_up {
                " The game is too large to try every known mistake, so the search gave up."
            } else {
                " No known mistake gives this."
            };
        }
        return facts;
    };
    let headline = headline_of(best).to_owned();
    if input.finding.verdict == Verdict::Undecided && !best.mistakes.is_empty() {
        let lead = Report::cause_in_brief(best, &diagnosis.equals, "");
        facts.explanation +=
            &format!(" It may be legal, but a known mistake gives all of it. {headline} {lead}");
        return Report {
            names: best.names(),
            ..facts
        };
    }
    if input.finding.verdict == Verdict::Choice && input.game.scenario().is_none() {
        facts.explanation = format!("{headline} {}", facts.explanation);
    }
    if best.mistakes.is_empty() && input.game.scenario().is_none() {
        return Report {
            names: best.names(),
            ..facts
        };
    }
    if diagnosis.fit == Fit::FirstWrongRound {
        let (first, rest) = headline.split_at(1);
        let lead = Report::cause_in_brief(best, &diagnosis.equals, &how_it_fits(best, input));
        facts.explanation += &format!(" It may be that {}{rest} {lead}", first.to_lowercase());
        return Report {
            names: best.names(),
            ..facts
        };
    }
    let explanation = Report::cause_in_brief(best, &diagnosis.equals, &how_it_fits(best, input));
    let explanation = format!("{explanation} First seen in {}:", input.round());
    let restated = super::filled(&format!("{} {}", facts.headline, facts.explanation));
    // A drawing of the two fields comes before the words about it. Any other evidence comes after
    // the words.
    let is_shown = matches!(input.finding.difference, Some(Difference::Cells(..)));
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
    best.mistakes
        .first()
        .map(|made| made.mistake.what())
        .or(choice)
        .unwrap_or_default()
}

impl Report {
    /// The sentences that follow a report's headline: the rule, any further mistakes or choices,
    /// the sentence `fit`, and other explanations that fit as well.
    pub fn cause_in_brief(best: &Explanation, equals: &[Explanation], fit: &str) -> String {
        let mut sentences: Vec<String> = Vec::new();
        for (index, made) in best.mistakes.iter().enumerate() {
            if index > 0 {
                sentences.push(format!("Also: {}", made.mistake.what()));
            }
            sentences.push(made.mistake.rule().to_owned());
            sentences.extend(how(*made));
        }
        let choices = best
            .choices
            .iter()
            .map(|choice| choice.what())
            .filter(|what| *what != headline_of(best));
        sentences.extend(choices.map(|what| {
            if best.mistakes.is_empty() {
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

fn how_it_fits(best: &Explanation, input: ReportInput<'_>) -> String {
    let changes = match best.mistakes.len() {
        0 => return "The course leaves that open, and its own solution may have chosen either way, but it compares the exact text.".into(),
        1 => "this one change",
        _ => "these changes",
    };
    let has_all = input.trace.stop == Stop::EndOfOutput && input.trace.ending().is_some();
    match input.finding.diagnosis.fit {
        Fit::Whole
            if has_all
                && input.trace.text_differences.is_empty()
                && input.game.scenario().is_some() =>
        {
            format!("With {changes} to the rules, we get your output exactly.")
        }
        Fit::Whole if has_all => format!("With {changes} to the rules, we get your whole game."),
        Fit::Whole => format!("With {changes} to the rules, we get your game as far as it goes."),
        Fit::FirstWrongRound => format!(
            "With {changes} to the rules, we get your first wrong round but not the rest, so this is only a hint."
        ),
        Fit::Direct => "Your grids themselves are possible.".into(),
    }
}

/// A sentence about the variant of a mistake, such as which players make it. The usual variant
/// needs none.
fn how(made: MistakeVariant) -> Option<String> {
    Some(match made.variant {
        Variant::In(way) => format!("(It fits {}.)", way.words()),
        Variant::Count(turns)
            if matches!(
                made.mistake,
                Mistake::CeasefireEarly | Mistake::CeasefireLate
            ) =>
        {
            format!("Yours comes after about {turns}.")
        }
        Variant::Count(blows) => format!("Yours take {blows}."),
        Variant::By(movers) if made != made.mistake.into() => {
            let kinds = [
                (MoverKind::Quarterback, "quarterback does"),
                (MoverKind::Receiver, "receivers do"),
                (MoverKind::Defender, "defenders do"),
                (MoverKind::Ball, "ball does"),
            ];
            let alone = kinds
                .into_iter()
                .find(|(kind, _)| movers == MoverSet::of(&[*kind]));
            format!(
                "Only your {} this.",
                alone.map_or("players, and not the ball, do", |(_, who)| who)
            )
        }
        Variant::By(_) | Variant::Only => return None,
    })
}

//! The result of a search, in words and as JSON.

use std::path::Path;

use serde::Serialize;

use super::cure::Cure;
use super::edit_list::{Edit, EditList};
use super::failed_solution::KnownGame;
use crate::game::Kind;
use crate::judge::grading::GameOrigin;
use crate::judge::report::filled;
use crate::sim::with_commas;
use crate::text::visible;

/// How much is told. A hint is the default, since the work is the student's.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Hint,
    Fix,
}

#[derive(Clone, Default)]
pub struct SearchResult {
    /// The best come first. They all cure the same.
    pub(super) lines: Vec<ProvenLine>,
    pub(super) edits_tried: usize,
    pub(super) ran_out_of_time: bool,
}

#[derive(Clone)]
pub(super) struct ProvenLine {
    file: String,
    number: usize,
    text: String,
    fixed: String,
    adds_a_statement: bool,
    cure: Cure,
    /// The first game and round that it spoils, in words.
    spoils: String,
}

/// One element of `located` in `test --json`. Scripts depend on these keys.
#[derive(Serialize)]
pub struct LineJson {
    file: String,
    line: usize,
    cures: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixed: Option<String>,
}

impl ProvenLine {
    pub fn new(list: &EditList, edit: &Edit, path: &Path, cure: Cure, witness: &KnownGame) -> Self {
        let (text, fixed) = list.lines_of(edit);
        Self {
            file: path.display().to_string(),
            number: edit.line,
            text: text.into(),
            fixed,
            adds_a_statement: edit.adds_a_statement(),
            cure,
            spoils: in_words(witness),
        }
    }

    pub fn cures_all(&self) -> bool {
        self.cure == Cure::All
    }

    fn place(&self) -> String {
        visible(&format!("{}:{}", self.file, self.number))
    }

    fn quoted(&self, detail: Detail) -> String {
        let shown = |line: &str| visible(&line.trim().replace('\t', " "));
        let remark = if self.adds_a_statement {
            " (a statement may be missing here)"
        } else {
            ""
        };
        let (place, text) = (self.place(), shown(&self.text));
        match (detail, shown(&self.fixed).as_str()) {
            (Detail::Hint, _) => format!("  {place}{remark}\n    {text}"),
            (Detail::Fix, "") => format!("  {place}\n    remove: {text}"),
            (Detail::Fix, fixed) => format!("  {place}\n    now:    {text}\n    edited: {fixed}"),
        }
    }
}

/// These words may reach a student, so they say nothing of a hidden game.
fn in_words(game: &KnownGame) -> String {
    let name = match game.plan.origin {
        GameOrigin::Hidden => return "one of the marker's hidden games".into(),
        GameOrigin::Suite => format!("-e {}", game.plan.name),
        GameOrigin::Generated => "the generated play".into(),
        GameOrigin::OwnTest | GameOrigin::Probe => game.plan.name.clone(),
    };
    let unit = if game.plan.game.kind() == Kind::Play {
        "round"
    } else {
        "turn"
    };
    match game.first_wrong_round {
        Some(0) => format!("{name}, from the start"),
        Some(round) if !game.passed => format!("{name}, in {unit} {round}"),
        _ => name,
    }
}

impl SearchResult {
    /// The paragraph that follows a report.
    pub fn text(&self, detail: Detail) -> String {
        let Some(best) = self.lines.first() else {
            return filled(&self.why_there_is_no_line());
        };
        let which = if self.lines.len() == 1 {
            "this line"
        } else {
            "any one of these lines"
        };
        let mut parts = vec![filled(&match best.cure {
            Cure::All => format!("We found a small edit to {which} that makes every game pass:"),
            Cure::Only(requirement) => format!(
                "We found no small edit that cures everything. One to {which} cures `{}`, and breaks nothing:",
                requirement.label()
            ),
        })];
        parts.extend(self.lines.iter().map(|line| line.quoted(detail)));
        parts.push(filled(&visible(&format!(
            "The first game that it spoils: {}.",
            best.spoils
        ))));
        if detail == Detail::Hint {
            parts.push("Add --show-fix to see the edit.".into());
        }
        parts.join("\n")
    }

    fn why_there_is_no_line(&self) -> String {
        let in_time = if self.ran_out_of_time {
            " in a minute"
        } else {
            ""
        };
        match self.edits_tried {
            0 => "We cannot name a line: we could not repeat the fault with edits in place.".into(),
            tried => format!(
                "We cannot name a line: none of {} small edits{in_time} cured it.",
                with_commas(tried)
            ),
        }
    }

    /// A few words for a table or the viewer, such as `Receiver.java:31 or Ball.java:9`. It is `None` if there is no line.
    pub fn places(&self) -> Option<String> {
        let places: Vec<String> = self.lines.iter().map(ProvenLine::place).collect();
        Some(match self.lines.first()?.cure {
            Cure::All => places.join(" or "),
            Cure::Only(requirement) => {
                format!("{} (for {} only)", places.join(" or "), requirement.label())
            }
        })
    }

    /// One sentence for the viewer, with the text of the best line.
    pub fn in_brief(&self, detail: Detail) -> String {
        let Some((places, best)) = self.places().zip(self.lines.first()) else {
            return self.why_there_is_no_line();
        };
        let fix = if detail == Detail::Fix {
            format!(" Edited: {}", best.fixed.trim())
        } else {
            String::new()
        };
        visible(
            &format!("One small edit cures {places}: {}{fix}", best.text.trim()).replace('\t', " "),
        )
    }

    pub fn json(&self, detail: Detail) -> Vec<LineJson> {
        let json_of = |line: &ProvenLine| LineJson {
            file: line.file.clone(),
            line: line.number,
            cures: match line.cure {
                Cure::All => "all",
                Cure::Only(requirement) => requirement.name(),
            },
            fixed: (detail == Detail::Fix).then(|| line.fixed.clone()),
        };
        self.lines.iter().map(json_of).collect()
    }
}

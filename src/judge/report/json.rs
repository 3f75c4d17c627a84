//! A finding as JSON.

use serde::Serialize;

use crate::judge::compare::{Explanation, Finding, Fit, Verdict};
use crate::judge::transcript::Trace;

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Match => "match",
            Self::Choice => "choice",
            Self::Text => "text",
            Self::Mistake => "mistake",
            Self::Wrong => "wrong",
            Self::Cut => "cut",
            Self::Endless => "endless",
            Self::Undecided => "undecided",
        }
    }
}

/// The JSON form of a finding. Scripts depend on these keys, and `docs/reference.md` lists them.
#[derive(Serialize)]
pub struct FindingJson {
    verdict: &'static str,
    round: Option<usize>,
    names: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fit: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    equally: Vec<Vec<&'static str>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    gave_up: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    crash: Option<String>,
}

impl FindingJson {
    pub fn new(
        Finding {
            verdict,
            round,
            diagnosis,
            ..
        }: &Finding,
        trace: &Trace,
    ) -> Self {
        let fit = if diagnosis.fit == Fit::FirstWrongRound {
            "first-wrong-round"
        } else {
            "whole"
        };
        Self {
            verdict: verdict.name(),
            round: *round,
            names: diagnosis
                .best
                .as_ref()
                .map(Explanation::names)
                .unwrap_or_default(),
            fit: diagnosis.best.as_ref().map(|_| fit),
            equally: diagnosis.equals.iter().map(Explanation::names).collect(),
            gave_up: diagnosis.gave_up,
            crash: trace.crash(),
        }
    }
}

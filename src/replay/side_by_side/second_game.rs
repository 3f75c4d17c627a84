//! The things that can be shown beside the open game.

use std::sync::Arc;

use crate::files::{Opened, Origin};
use crate::game::{Game, Kind};
use crate::judge::compare::Finding;
use crate::judge::mistakes::Mistake;
use crate::judge::transcript::Trace;
use crate::scene::Sentence;
use crate::sim::Rules;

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

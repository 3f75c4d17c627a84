//! The things that can be shown beside the open game.

use std::sync::Arc;

use crate::files::{Opened, Origin};
use crate::game::{Game, Kind};
use crate::judge::compare::Finding;
use crate::judge::mistakes::Mistake;
use crate::judge::transcript::Trace;
use crate::scene::Sentence;
use crate::sim::Rules;

/// What the open game is compared with: another game, the model of a known mistake, or a program's
/// output.
#[derive(Clone)]
pub enum SecondGame {
    Game(SecondGameSetup),
    Mistake(Mistake),
    Output(ProgramOutput),
}

#[derive(Clone)]
pub struct SecondGameSetup {
    /// The game to compare with. `None` means the open game itself, which is used to compare the
    /// two rule sets.
    pub game: Option<Game>,
    pub has_the_other_rules: bool,
    /// The titles of the open game and of the second game.
    pub titles: [String; 2],
}

#[derive(Clone)]
pub struct ProgramOutput {
    pub name: String,
    pub trace: Arc<Trace>,
    /// The battle rules that the output must follow, as with `check --rules`. `None` accepts either
    /// set.
    pub rules: Option<Rules>,
    /// A finding and its explanation, if the caller has already judged the program on several
    /// games. With `None`, the output is judged on this game alone.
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

    /// Makes `second` the game to compare with. Fails if it is not of `kind`, which is the open
    /// game's kind.
    pub fn game(kind: Kind, first_title: String, second: Opened) -> Result<Self, String> {
        let title = second.source.title_of(&second.game);
        if second.game.kind() != kind {
            return Err(format!(
                "{first_title} is {} and {title} is {}; only games of the same kind can be shown side by side",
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

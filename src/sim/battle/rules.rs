use std::fmt;

/// The order of a turn. It displays as its [`name`](Self::name).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// All march, then all attack, and then the unconscious are removed.
    #[default]
    MoveThenAttack,
    /// Each in turn marches or else attacks, and the unconscious are removed at once.
    MoveOrAttack,
}

impl Rules {
    /// Every rule set, the default first.
    pub const ALL: &[Self] = &[Self::MoveThenAttack, Self::MoveOrAttack];

    /// The name that `--rules` takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::MoveThenAttack => "move-then-attack",
            Self::MoveOrAttack => "move-or-attack",
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

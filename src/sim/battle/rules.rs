use std::fmt;

/// The rule set, which decides the order of marches and attacks in a turn. `Display` writes its
/// [`name`](Self::name).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Every entity marches, then every entity attacks, and then unconscious entities are removed.
    #[default]
    MoveThenAttack,
    /// Each entity in turn either marches or attacks. An entity is removed as soon as it is
    /// unconscious.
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

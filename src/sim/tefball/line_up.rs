use super::Player;

/// The reason why a line-up (the set of players on the field) is invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineUpError {
    /// The line-up has no quarterback.
    #[error("there is no quarterback")]
    NoQuarterback,
    /// There are this many quarterbacks.
    #[error("there are {0} quarterbacks, and a play takes exactly one")]
    SeveralQuarterbacks(usize),
    /// Several players have this index.
    #[error("index {0} is used more than once")]
    RepeatedIndex(usize),
    /// No player has this index.
    #[error("no player has index {0}, which is below the declared number of players")]
    MissingIndex(usize),
    /// A player has this index, which is too high.
    #[error("index {0} is not below the declared number of players")]
    IndexTooHigh(usize),
}

/// Checks that there is exactly one quarterback, and exactly one player for each index below
/// `declared`. `players` must be sorted by index.
pub(super) fn check(players: &[Box<dyn Player>], declared: usize) -> Result<(), LineUpError> {
    match players
        .iter()
        .filter(|player| player.starts_with_ball())
        .count()
    {
        0 => return Err(LineUpError::NoQuarterback),
        1 => {}
        several => return Err(LineUpError::SeveralQuarterbacks(several)),
    }
    if let Some(pair) = players
        .windows(2)
        .find(|pair| pair[0].index() == pair[1].index())
    {
        return Err(LineUpError::RepeatedIndex(pair[0].index()));
    }
    if let Some(last) = players.last().filter(|last| last.index() >= declared) {
        return Err(LineUpError::IndexTooHigh(last.index()));
    }
    let is_filled = |index: &usize| {
        players
            .get(*index)
            .is_some_and(|player| player.index() == *index)
    };
    match (0..declared).find(|index| !is_filled(index)) {
        Some(index) => Err(LineUpError::MissingIndex(index)),
        None => Ok(()),
    }
}

//! The order of play, and whether it decided the ending.

use crate::scene::play_event_words::PlayerNames;
use crate::scene::{OrderOfPlay, Sentence, sentence};
use crate::sim::{GameResultEnum, PlayEvent, Player, PlayingField};

/// Builds the order of play for a round. `last_turn` is the move just made, or `None` to show the
/// coming round.
pub fn of(
    field: &PlayingField,
    names: &PlayerNames,
    last_turn: Option<&PlayEvent>,
    ball_has_a_turn: bool,
) -> OrderOfPlay {
    let ball = ball_has_a_turn.then_some(names.players());
    let ids: Vec<usize> = ball.into_iter().chain(0..names.players()).collect();
    let actor = last_turn.and_then(|turn| ids.iter().position(|&id| id == turn.unit()));
    let acted = actor.map_or(0, |index| index + 1);
    let remark = match (&ids[acted..], field.result()) {
        ([], GameResultEnum::Ongoing) => Sentence::muted("the round is over"),
        ([], _) => Sentence::default(),
        ([next, ..], GameResultEnum::Ongoing) => {
            sentence![Sentence::muted("next: "), names.name(*next)]
        }
        ([last], _) => sentence![
            Sentence::muted("play ends before "),
            names.name(*last),
            Sentence::muted("'s turn")
        ],
        (rest, _) => Sentence::muted(format!("play ends before {} more turns", rest.len())),
    };
    OrderOfPlay {
        heading: "ORDER",
        names: ids.iter().map(|&id| names.name(id)).collect(),
        acted,
        has_more: [false; 2],
        remark,
    }
}

/// Explains an ending that depended on the order of play, as in "D2 would have intercepted it had
/// R1 not acted first". Returns `None` if no later player would have changed the result. `before`
/// is the field just before the deciding move.
pub fn reason(
    before: &PlayingField,
    names: &PlayerNames,
    decider: usize,
    result: GameResultEnum,
) -> Option<Sentence> {
    let players: Vec<&dyn Player> = before.players().collect();
    let winner = players.get(decider)?;
    players.iter().skip(decider + 1).find_map(|later| {
        let mut ball = *before.ball()?;
        let mut turn_of =
            |player: &dyn Player| player.boxed_clone().take_turn(&mut ball, &mut |_| {});
        let action = match turn_of(*later) {
            same if same == result => return None,
            GameResultEnum::Reception => "caught the ball",
            GameResultEnum::Interception => "intercepted it",
            _ if turn_of(*winner) == result => return None,
            _ if ball.is_thrown() => "thrown",
            _ => "got away",
        };
        Some(sentence![
            names.name(later.index()),
            format!(" would have {action} had "),
            names.name(decider),
            " not acted first."
        ])
    })
}

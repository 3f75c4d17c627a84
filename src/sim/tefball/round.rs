//! The order of a round, and how a play ends.

use std::io;

use super::{Ball, GameResultEnum, Goal, LineUpError, PlayEvent, Player, PlayingField};
use crate::sim::with_commas;

/// Why a play could not be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The line-up is invalid.
    #[error("invalid line-up: {0}")]
    LineUp(#[from] LineUpError),
    /// The play is still going after [`PlayingField::MAX_ROUNDS`].
    #[error(
        "the play is still going at the limit of {} rounds; raise a speed or shorten a route",
        with_commas(PlayingField::MAX_ROUNDS)
    )]
    RoundLimit,
    /// The text could not be written.
    #[error(transparent)]
    Write(#[from] io::Error),
}

impl PlayingField {
    /// Plays the turn of one player or of the ball, and returns the result so far. It does nothing
    /// if the play has ended.
    ///
    /// # Errors
    /// If the line-up is invalid, or the round limit is reached.
    pub fn play_move(
        &mut self,
        report: &mut dyn FnMut(PlayEvent),
    ) -> Result<GameResultEnum, PlayError> {
        if let Some(mut round) = self.current_round()? {
            round.play_move(report);
        }
        Ok(self.result)
    }

    /// Plays to the end of the round.
    ///
    /// # Errors
    /// As for [`play_move`](Self::play_move).
    pub fn play_round(
        &mut self,
        report: &mut dyn FnMut(PlayEvent),
    ) -> Result<GameResultEnum, PlayError> {
        if let Some(round) = self.current_round()? {
            round.play_out(report);
        }
        Ok(self.result)
    }

    /// Plays to the end without writing anything.
    ///
    /// # Errors
    /// As for [`play_move`](Self::play_move).
    pub fn play_to_end(&mut self) -> Result<GameResultEnum, PlayError> {
        while self.play_round(&mut |_| {})? == GameResultEnum::Ongoing {}
        Ok(self.result)
    }

    /// Returns the round to which the next move belongs, or `None` if the play has ended. It fails
    /// if a new round is due and cannot start.
    pub(super) fn current_round(&mut self) -> Result<Option<Round<'_>>, PlayError> {
        if self.result.is_over() {
            return Ok(None);
        }
        if self.is_between_rounds() {
            self.check_can_start_round()?;
        }
        Ok(self.round())
    }

    /// Borrows the state that a round changes. Returns `None` if there is no ball.
    pub(super) fn round(&mut self) -> Option<Round<'_>> {
        Some(Round {
            ball: self.ball.as_mut()?,
            ball_id: self.num_players,
            players: &mut self.players,
            next_player: &mut self.next_player,
            rounds_played: &mut self.rounds_played,
            result: &mut self.result,
        })
    }

    fn check_can_start_round(&self) -> Result<(), PlayError> {
        match self.rounds_played {
            0 => Ok(self.check_line_up()?),
            Self::MAX_ROUNDS => Err(PlayError::RoundLimit),
            _ => Ok(()),
        }
    }
}

/// The parts of a field that a round changes.
pub(super) struct Round<'a> {
    ball: &'a mut Ball,
    ball_id: usize,
    players: &'a mut [Box<dyn Player>],
    next_player: &'a mut Option<usize>,
    rounds_played: &'a mut usize,
    result: &'a mut GameResultEnum,
}

impl Round<'_> {
    fn play_move(&mut self, report: &mut dyn FnMut(PlayEvent)) {
        if self.next_player.is_none() && self.ball.thrown {
            return self.move_the_ball(report);
        }
        let index = self.next_player.unwrap_or(0);
        let result = self.players[index].take_turn(self.ball, report);
        if result.is_over() {
            self.end_the_play(self.players[index].index(), result, report);
        } else if index + 1 < self.players.len() {
            *self.next_player = Some(index + 1);
        } else if self.pass_is_incomplete() {
            self.end_the_play(self.ball_id, GameResultEnum::Incompletion, report);
        } else {
            self.end_the_round();
        }
    }

    /// Plays the remaining moves of the round.
    pub fn play_out(mut self, report: &mut dyn FnMut(PlayEvent)) {
        loop {
            self.play_move(report);
            if self.next_player.is_none() {
                return;
            }
        }
    }

    fn move_the_ball(&mut self, report: &mut dyn FnMut(PlayEvent)) {
        let stride = self.ball.fly();
        report(PlayEvent::Move {
            unit: self.ball_id,
            goal: Goal::ThrowTo,
            stride,
        });
        *self.next_player = Some(0);
    }

    fn pass_is_incomplete(&self) -> bool {
        let mut results = self
            .players
            .iter()
            .map(|player| player.result_here(self.ball));
        self.ball.has_landed() && results.all(|result| result == GameResultEnum::Ongoing)
    }

    fn end_the_play(
        &mut self,
        unit: usize,
        result: GameResultEnum,
        report: &mut dyn FnMut(PlayEvent),
    ) {
        let cell = self.ball.position().cell();
        report(PlayEvent::End { unit, result, cell });
        *self.result = result;
        self.end_the_round();
    }

    fn end_the_round(&mut self) {
        *self.next_player = None;
        *self.rounds_played += 1;
    }
}

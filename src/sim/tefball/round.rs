//! The order of a round, and how a play ends.

use std::io;

use super::{Ball, GameResultEnum, Goal, LineUpError, PlayEvent, Player, PlayingField};
use crate::sim::setup_error::with_commas;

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
    /// Plays one object's turn, and gives how the play then stands. After the end it does nothing.
    ///
    /// # Errors
    /// If the line-up is invalid, or the round limit is reached.
    #[inline]
    pub fn play_move(
        &mut self,
        report: &mut dyn FnMut(PlayEvent),
    ) -> Result<GameResultEnum, PlayError> {
        if self.result != GameResultEnum::Ongoing {
            return Ok(self.result);
        }
        if self.is_between_rounds() {
            self.check_can_start_round()?;
        }
        let ball = self.ball.as_mut().ok_or(LineUpError::NoQuarterback)?;
        if self.next_player.is_none() && ball.thrown {
            let stride = ball.fly();
            report(PlayEvent::Move {
                unit: self.num_players,
                goal: Goal::ThrowTo,
                stride,
            });
            self.next_player = Some(0);
            return Ok(self.result);
        }

        let index = self.next_player.unwrap_or(0);
        let player = &mut self.players[index];
        player.perform_move(ball, report);
        self.result = player.result_here(ball);
        if self.result == GameResultEnum::Ongoing && index + 1 < self.num_players {
            self.next_player = Some(index + 1);
            return Ok(self.result);
        }

        let cell = ball.position().cell();
        if self.result != GameResultEnum::Ongoing {
            report(PlayEvent::End {
                unit: index,
                result: self.result,
                cell,
            });
        } else if is_incomplete(ball, &self.players) {
            self.result = GameResultEnum::Incompletion;
            report(PlayEvent::End {
                unit: self.num_players,
                result: self.result,
                cell,
            });
        }
        self.next_player = None;
        self.rounds_played += 1;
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
        loop {
            let result = self.play_move(report)?;
            if self.is_between_rounds() {
                return Ok(result);
            }
        }
    }

    /// Plays to the end without writing anything.
    ///
    /// # Errors
    /// As for [`play_move`](Self::play_move).
    pub fn play_to_end(&mut self) -> Result<GameResultEnum, PlayError> {
        while self.play_move(&mut |_| {})? == GameResultEnum::Ongoing {}
        Ok(self.result)
    }

    /// Checks that the play can be played to an end, and leaves it as it is.
    ///
    /// # Errors
    /// As for [`play_move`](Self::play_move).
    pub fn check_ends(&self) -> Result<(), PlayError> {
        self.clone().play_to_end().map(drop)
    }

    fn check_can_start_round(&self) -> Result<(), PlayError> {
        match self.rounds_played {
            0 => Ok(self.check_line_up()?),
            Self::MAX_ROUNDS => Err(PlayError::RoundLimit),
            _ => Ok(()),
        }
    }
}

fn is_incomplete(ball: &Ball, players: &[Box<dyn Player>]) -> bool {
    ball.has_landed()
        && players
            .iter()
            .all(|player| player.result_here(ball) == GameResultEnum::Ongoing)
}

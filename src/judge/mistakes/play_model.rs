//! The adjustable model of Tefball. It plays with any set of mistakes and any legal choices.

use super::Mistake::{self, *};
use super::mistake_variants::MoverKind::{Ball, Defender, Quarterback, Receiver};
use super::play_motion::{Motion, Mover};
use super::play_setup_model::{accepts, with_mixed_up_arguments};
use super::{Choices, MistakeSet, Model, ModelMove, ModelPiece, Way};
use crate::input::{PlayerSetup, Role, Scenario};
use crate::judge::transcript::{Frame, Mark, PrintedEnding};
use crate::sim::{Cell, GameResultEnum, PlayingField, Point};

#[derive(Clone, Copy)]
struct Actor {
    id: usize,
    mover: Mover,
    glyph: char,
    /// The first point that the player runs to. It becomes `None` when the player arrives there.
    first: Option<Point>,
    stop: Point,
    /// The same point as `first`, but kept after the player has arrived.
    cut: Point,
    /// The value of the model's clock at this object's last move. In a shared cell, the object that
    /// moved last is drawn.
    moved_at: usize,
}

#[derive(Clone)]
pub struct PlayModel {
    /// Collects the moves of the current round for the viewer. It is `None` when no one has asked
    /// for them.
    moves: Option<Vec<ModelMove>>,
    motion: Motion,
    size: (usize, usize),
    is_accepted: bool,
    /// The players, in the order in which they act.
    players: Vec<Actor>,
    /// The index in `players` of the quarterback who has the ball.
    passer: usize,
    ball: Actor,
    is_thrown: bool,
    has_landed: bool,
    /// For the mistake `throws-late`: whether the quarterback has already wasted its extra turn.
    has_waited: bool,
    clock: usize,
    rounds: usize,
    printed: usize,
    result: GameResultEnum,
}

impl PlayModel {
    /// Whether the model knows how every player in the scenario moves. It knows only the course's
    /// three kinds, since the catalogue of mistakes is about those.
    pub fn can_play(scenario: &Scenario) -> bool {
        let mut roles = scenario.players.iter().map(|player| player.role);
        roles.all(|role| {
            matches!(
                role,
                Role::Quarterback { .. } | Role::Receiver { .. } | Role::Defender
            )
        })
    }

    pub fn new(scenario: &Scenario, mistakes: MistakeSet, choices: Choices) -> Self {
        let mut listed: Vec<PlayerSetup> = scenario
            .players
            .iter()
            .map(|player| with_mixed_up_arguments(player, mistakes))
            .collect();
        if mistakes.has(OrderByKind) {
            listed.sort_by_key(|player| (actor(player, mistakes).mover.kind, player.index));
        } else if !mistakes.has(OrderOfAdding) {
            listed.sort_by_key(|player| player.index);
        }
        let mut players: Vec<Actor> = listed
            .iter()
            .map(|player| actor(player, mistakes))
            .collect();
        for (player, turn) in players.iter_mut().zip(1..) {
            player.moved_at = turn;
        }
        let thrower =
            listed
                .iter()
                .enumerate()
                .rev()
                .find_map(|(index, player)| match player.role {
                    Role::Quarterback {
                        throw_to,
                        throw_speed,
                        ..
                    } => Some((index, player.start, throw_to, throw_speed)),
                    _ => None,
                });
        let (passer, at, stop, speed) = thrower.unwrap_or_default();
        let short = usize::from(mistakes.has(FieldOneShort));
        let (width, height) = if mistakes.has(SwapsWidthAndHeight) {
            (scenario.height, scenario.width)
        } else {
            (scenario.width, scenario.height)
        };
        Self {
            moves: None,
            motion: Motion { mistakes, choices },
            size: (width + 1 - short, height + 1 - short),
            is_accepted: accepts(scenario, mistakes),
            passer,
            ball: Actor {
                id: players.len(),
                mover: Mover {
                    kind: Ball,
                    at,
                    speed,
                    settled_for: None,
                },
                glyph: 'B',
                first: None,
                cut: stop,
                stop,
                moved_at: 0,
            },
            is_thrown: false,
            has_landed: false,
            has_waited: false,
            clock: players.len(),
            players,
            rounds: 0,
            printed: 0,
            result: GameResultEnum::Ongoing,
        }
    }

    /// The exact position of each object, in the order in which the simulation lists them.
    #[cfg(test)]
    pub fn positions(&self) -> Vec<Point> {
        self.is_thrown
            .then_some(&self.ball)
            .into_iter()
            .chain(&self.players)
            .map(|actor| actor.mover.at)
            .collect()
    }

    pub(super) fn play_recorded_round(&mut self) -> Vec<ModelMove> {
        self.moves = Some(Vec::new());
        self.result = self.play_round().unwrap_or(GameResultEnum::Ongoing);
        self.moves.take().unwrap_or_default()
    }

    pub(super) fn pieces(&self) -> Vec<ModelPiece> {
        let piece = |actor: &Actor| {
            let (column, row) = self.motion.cell(actor.mover.at);
            let cell = usize::try_from(column)
                .ok()
                .zip(usize::try_from(row).ok())
                .map(|(column, row)| Cell::new(column, row));
            ModelPiece {
                id: actor.id,
                glyph: actor.glyph,
                point: actor.mover.at,
                cell,
                hit_points: None,
            }
        };
        let mut players: Vec<ModelPiece> = self.players.iter().map(piece).collect();
        players.sort_by_key(|piece| piece.id);
        self.is_thrown
            .then(|| piece(&self.ball))
            .into_iter()
            .chain(players)
            .collect()
    }

    fn record(&mut self, actor: Actor, from: Point) {
        if let Some(moves) = &mut self.moves {
            moves.push(ModelMove {
                id: actor.id,
                from,
                to: actor.mover.at,
                attack: None,
            });
        }
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.motion.mistakes.has(mistake)
    }

    fn play_round(&mut self) -> Option<GameResultEnum> {
        let (was_thrown, had_landed) = (self.is_thrown, self.has_landed);
        let round_began = self.tick();
        if was_thrown && !self.has(BallMovesLast) {
            self.move_the_ball(round_began);
            if self.has(ChecksAfterEveryMove)
                && let Some(result) = self.anyones_result()
            {
                return Some(result);
            }
            if self.has(IncompleteOnLanding) && self.is_incomplete() {
                return Some(GameResultEnum::Incompletion);
            }
        }
        let skipped = match self.motion.mistakes.way(SkipsAPlayer) {
            None => None,
            Some(Way::LastIndex) => Some(self.players.len() - 1),
            _ => Some(0),
        };
        let mut latest = None;
        for index in (0..self.players.len()).filter(|&index| Some(index) != skipped) {
            self.take_turn(index, was_thrown, round_began);
            let result = if self.has(EndsAfterRound) {
                None
            } else if self.has(ChecksAfterEveryMove) {
                self.anyones_result()
            } else {
                self.result_of(&self.players[index])
            };
            latest = result.or(latest);
            if latest.is_some() && !self.has(LastResultWins) {
                break;
            }
        }
        if latest.is_some() {
            return latest;
        }
        if self.has(BallMovesLast) && (was_thrown || (self.is_thrown && self.has(BallMovesOnThrow)))
        {
            self.move_the_ball(round_began);
        }
        let looks_again = self.has(EndsAfterRound) || self.has(ChecksAfterEveryMove);
        let late_result = looks_again.then(|| self.anyones_result()).flatten();
        let looks_at_the_ball =
            !self.has(NeverIncomplete) && (had_landed || !self.has(IncompleteLate));
        late_result
            .or((looks_at_the_ball && self.is_incomplete()).then_some(GameResultEnum::Incompletion))
    }

    fn tick(&mut self) -> usize {
        self.clock += 1;
        self.clock
    }

    fn move_the_ball(&mut self, now: usize) {
        let before = self.ball.mover.at;
        self.has_landed = self.motion.step(&mut self.ball.mover, self.ball.stop);
        self.record(self.ball, before);
        self.ball.moved_at = now;
        if self.has(PasserFollowsBall) {
            self.players[self.passer].mover.at = self.ball.mover.at;
        }
    }

    fn take_turn(&mut self, index: usize, was_thrown: bool, round_began: usize) {
        let mut player = self.players[index];
        let before = player.mover.at;
        let is_done = player.mover.kind == Quarterback && self.is_thrown;
        match player.mover.kind {
            Quarterback => self.quarterback_turn(&mut player, index == self.passer, round_began),
            Receiver => self.receiver_turn(&mut player),
            _ if self.is_thrown && self.has(DefendersStopAtThrow) => {}
            _ => {
                _ = self
                    .motion
                    .step(&mut player.mover, self.defenders_goal(was_thrown))
            }
        }
        let Choices {
            standing_is_no_move,
            passer_takes_no_turn,
            ..
        } = self.motion.choices;
        let is_no_move =
            (standing_is_no_move && player.mover.at == before) || (passer_takes_no_turn && is_done);
        if !is_no_move {
            player.moved_at = self.tick();
        }
        self.players[index] = player;
        self.record(player, before);
    }

    fn quarterback_turn(&mut self, player: &mut Actor, has_the_ball: bool, round_began: usize) {
        let (mut throws, before) = (player.first.is_none(), player.mover.at);
        if let Some(stop) = player.first
            && self.motion.step(&mut player.mover, stop)
        {
            player.first = None;
            throws = self.has(ThrowsOnArrival);
        }
        if !has_the_ball || self.is_thrown {
            return;
        }
        if throws && self.has(ThrowsLate) {
            throws = std::mem::replace(&mut self.has_waited, true);
        }
        match self.motion.mistakes.way(BallLeftBehind) {
            None => self.ball.mover.at = player.mover.at,
            Some(Way::OneMoveBehind) if !throws => self.ball.mover.at = before,
            _ => {}
        }
        self.is_thrown = throws;
        self.has_landed = throws && self.ball.mover.at == self.ball.stop;
        if throws && self.has(BallMovesOnThrow) && !self.has(BallMovesLast) {
            self.move_the_ball(round_began);
        }
    }

    fn receiver_turn(&self, player: &mut Actor) {
        if self.has(ReceiverTurnsBack) && player.first.is_none() && player.mover.at != player.cut {
            player.first = Some(player.cut);
        }
        let has_arrived = self
            .motion
            .step(&mut player.mover, player.first.unwrap_or(player.stop));
        if has_arrived && player.first.take().is_some() && self.has(ReceiverRunsOnAtCut) {
            self.motion.step(&mut player.mover, player.stop);
        }
    }

    fn defenders_goal(&self, was_thrown: bool) -> Point {
        let passer = &self.players[self.passer];
        let sees_the_throw = if self.has(TurnsNextRound) {
            was_thrown
        } else {
            self.is_thrown
        };
        if !sees_the_throw {
            return if self.has(ChasesStop) {
                passer.stop
            } else {
                self.sack_point()
            };
        }
        if self.has(ChasesPasser) {
            passer.mover.at
        } else if self.has(ChasesBall) {
            self.ball.mover.at
        } else {
            self.ball.stop
        }
    }

    /// The point that defenders chase before the throw. Some mistakes make it lag behind the
    /// quarterback.
    fn sack_point(&self) -> Point {
        match self.motion.mistakes.way(BallLeftBehind) {
            Some(Way::OneMoveBehind | Way::AtTheStartAndChased) if !self.is_thrown => {
                self.ball.mover.at
            }
            _ => self.players[self.passer].mover.at,
        }
    }

    /// The result, if the player's position ends the play with a sack or a catch.
    fn result_of(&self, player: &Actor) -> Option<GameResultEnum> {
        let (mistakes, kind) = (&self.motion.mistakes, player.mover.kind);
        let touches = |other: Point| {
            if mistakes.is_made_by(TouchesExactly, kind) {
                player.mover.at == other
            } else {
                self.motion.cell(player.mover.at) == self.motion.cell(other)
            }
        };
        let is_catchable = if self.is_thrown {
            self.has_landed || !mistakes.is_made_by(CatchesOnlyLanded, kind)
        } else {
            kind == Receiver && self.has(CatchesHeldBall)
        };
        let can_sack = match mistakes.way(SacksAfterThrow) {
            None => !self.is_thrown,
            Some(Way::EvenWithTheBallThere) => true,
            _ => !self.is_thrown || !touches(self.ball.mover.at),
        };
        let meets_a_defender = || {
            self.players
                .iter()
                .any(|other| other.mover.kind == Defender && touches(other.mover.at))
        };
        match kind {
            Defender if can_sack && touches(self.sack_point()) => Some(GameResultEnum::Sack),
            Quarterback => (can_sack && self.has(RunsIntoSack) && meets_a_defender())
                .then_some(GameResultEnum::Sack),
            Defender if self.has(NeverIntercepts) => None,
            _ if !is_catchable || !touches(self.ball.mover.at) => None,
            _ if (kind == Receiver) != self.has(SwapsResults) => Some(GameResultEnum::Reception),
            _ => Some(GameResultEnum::Interception),
        }
    }

    fn anyones_result(&self) -> Option<GameResultEnum> {
        self.players
            .iter()
            .find_map(|player| self.result_of(player))
    }

    fn is_incomplete(&self) -> bool {
        self.has_landed && self.anyones_result().is_none()
    }

    fn draw(&self, frame: &mut Frame) {
        let mut actors: Vec<&Actor> = self
            .is_thrown
            .then_some(&self.ball)
            .into_iter()
            .chain(&self.players)
            .collect();
        if self.motion.choices.standing_is_no_move || self.motion.choices.passer_takes_no_turn {
            actors.sort_by_key(|actor| actor.moved_at);
        }
        if self.has(LowerIndexOnTop) {
            actors.reverse();
            actors.sort_by_key(|actor| actor.mover.kind != Ball);
        }
        let covers = if self.is_thrown {
            BallOnTop
        } else {
            DrawsHeldBall
        };
        if self.has(covers) {
            actors.push(&self.ball);
        }
        if self.is_thrown && self.has(PasserVanishes) {
            actors.retain(|actor| actor.mover.kind != Quarterback);
        }
        let (width, height) = self.size;
        let (columns, rows) = match self.motion.mistakes.way(HidesAnEdge) {
            Some(Way::LastColumn) => (0..width - 1, 0..height),
            Some(Way::LastRow) => (0..width, 0..height - 1),
            Some(Way::LastColumnAndRow) => (0..width - 1, 0..height - 1),
            Some(Way::FirstColumnAndRow) => (1..width, 1..height),
            _ => (0..width, 0..height),
        };
        let marks = actors.into_iter().filter_map(|actor| {
            let (column, row) = self.motion.cell(actor.mover.at);
            let cell = Cell::new(column.try_into().ok()?, row.try_into().ok()?);
            (columns.contains(&cell.column) && rows.contains(&cell.row))
                .then(|| Mark::new(cell, actor.glyph))
        });
        let old = if self.has(LeavesTrails) && self.printed > 0 {
            frame.marks.clone()
        } else {
            Vec::new()
        };
        frame.redraw(self.size, old.into_iter().chain(marks));
    }
}

impl Model for PlayModel {
    /// `frame` must still hold the previous frame, because the mistake `leaves-trails` draws over
    /// it.
    fn print(&mut self, frame: &mut Frame) -> bool {
        let prints_after = self.has(PrintsAfterRound);
        if !self.is_accepted
            || self.result != GameResultEnum::Ongoing
            || self.rounds == PlayingField::MAX_ROUNDS
        {
            return false;
        }
        if self.printed > 0 || prints_after {
            self.result = self.play_round().unwrap_or(GameResultEnum::Ongoing);
            self.rounds += 1;
        }
        if self.result != GameResultEnum::Ongoing && !prints_after && !self.has(PrintsFinalField) {
            return false;
        }
        self.draw(frame);
        self.printed += 1;
        true
    }

    fn ending(&self) -> Option<PrintedEnding> {
        match self.result {
            _ if !self.is_accepted => Some(PrintedEnding::InvalidLineUp),
            GameResultEnum::Ongoing => None,
            result => Some(PrintedEnding::Result(result)),
        }
    }
}

fn actor(player: &PlayerSetup, mistakes: MistakeSet) -> Actor {
    let (kind, glyph, first, stop) = match player.role {
        Role::Quarterback { stop, .. } => (Quarterback, 'Q', Some(stop), stop),
        Role::Receiver { intermediate, stop } => (
            Receiver,
            'R',
            (!mistakes.has(ReceiverSkipsCut)).then_some(intermediate),
            stop,
        ),
        _ => (Defender, 'D', None, player.start),
    };
    let cut = first.unwrap_or(stop);
    let first =
        first.filter(|&first| first != player.start || !mistakes.is_made_by(StartIsArrival, kind));
    Actor {
        id: player.index,
        mover: Mover {
            kind,
            at: player.start,
            speed: player.speed,
            settled_for: None,
        },
        glyph,
        cut,
        first,
        stop,
        moved_at: 0,
    }
}

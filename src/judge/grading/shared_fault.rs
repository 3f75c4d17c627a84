//! Finding out whether a fault that shows in the quarterback is in code that every moving object uses.
//!
//! The quarterback's games come first, so a slip in the common step or in rounding always shows there first.
//! We send a receiver and the ball on the run that went wrong, and see whether they go wrong in the same way.

use super::{Checklist, GameOrigin, GamePlayer, PlannedGame, Requirement, TestedGame};
use crate::game::Game;
use crate::input::{PlayerSetup, Role, Scenario};
use crate::judge::compare::right_frames;
use crate::judge::jdk::JdkError;
use crate::judge::transcript::Frame;
use crate::sim::{Cell, Point, Rules};

/// A quarterback who starts on its stop arrives in round 1 and throws in round 2.
const ROUNDS_BEFORE_THE_BALL_MOVES: usize = 2;

/// Adds what was seen to the fault in `quarterback`, if there is one.
pub fn look_for_it(
    player: &mut GamePlayer<'_>,
    games: &[TestedGame],
    checklist: &mut Checklist,
) -> Result<(), JdkError> {
    let Some(fault) = checklist.fault_mut(Requirement::Quarterback) else {
        return Ok(());
    };
    let Some(run) = fault
        .games
        .iter()
        .find_map(|&index| WrongRun::of(&games[index]))
    else {
        return Ok(());
    };
    let mut goes_wrong_alike = |mover: Mover| {
        let game = Game::Play(run.play_for(mover));
        let plan = PlannedGame::made_up("the same run", game, GameOrigin::Probe);
        player
            .play_one(plan, &[])
            .map(|game| run.is_repeated_in(&game, mover))
    };
    let receiver = goes_wrong_alike(Mover::Receiver)?;
    let ball = goes_wrong_alike(Mover::Ball)?;
    let who = match (receiver, ball) {
        (true, true) => "A receiver and the ball go",
        (true, false) => "A receiver goes",
        (false, true) => "The ball goes",
        (false, false) => return Ok(()),
    };
    fault.clue = Some(format!(
        "{who} wrong in just the same way on the quarterback's run. So look at the code that they share, such as taking a step or rounding to a cell."
    ));
    Ok(())
}

#[derive(Clone, Copy)]
enum Mover {
    Receiver,
    Ball,
}

/// A run of the quarterback that the program gets wrong.
struct WrongRun {
    field_size: (usize, usize),
    start: Point,
    stop: Point,
    speed: f64,
    /// The length of the right play, which is more than the run takes.
    rounds: usize,
    symptom: Symptom,
}

enum Symptom {
    /// In this round it is shown in this cell, and should be in another.
    WrongCell(usize, Cell),
    /// It throws this many rounds late, or early if the number is negative.
    LateArrival(isize),
}

impl WrongRun {
    fn of(game: &TestedGame) -> Option<Self> {
        let scenario = game.plan.game.scenario()?;
        let [
            PlayerSetup {
                start,
                speed,
                role: Role::Quarterback { stop, .. },
                ..
            },
        ] = scenario.players[..]
        else {
            return None;
        };
        let round = game.finding.round.filter(|&round| round > 0)?;
        let ours = right_frames(&game.plan.game, Rules::default()).nth(round)?;
        let shown_in = game.trace.frames.get(round)?.cells_of('Q').next()?;
        let symptom = if ours.glyph_at(shown_in) == Some('Q') {
            Symptom::LateArrival(delay(game, first_round_with_the_ball).filter(|&late| late != 0)?)
        } else {
            Symptom::WrongCell(round, shown_in)
        };
        Some(Self {
            field_size: (scenario.width, scenario.height),
            start,
            stop,
            speed,
            rounds: game.finding.rounds,
            symptom,
        })
    }

    /// `game` is the one that [`Self::play_for`] made for `mover`.
    fn is_repeated_in(&self, game: &TestedGame, mover: Mover) -> bool {
        let shows = |round: usize, cell: Cell, glyph: char| {
            let frame = game.trace.frames.get(round);
            frame.is_some_and(|frame| frame.glyph_at(cell) == Some(glyph))
        };
        match (&self.symptom, mover) {
            (&Symptom::WrongCell(round, cell), Mover::Receiver) => shows(round, cell, 'R'),
            (&Symptom::WrongCell(round, cell), Mover::Ball) => {
                shows(round + ROUNDS_BEFORE_THE_BALL_MOVES, cell, 'B')
            }
            (&Symptom::LateArrival(late), Mover::Receiver) => {
                let is_at_the_cut = |frame: &Frame| frame.glyph_at(self.stop.cell()) == Some('R');
                let leaves_the_cut = |frames: &[Frame]| {
                    frames
                        .windows(2)
                        .position(|pair| is_at_the_cut(&pair[0]) && !is_at_the_cut(&pair[1]))
                };
                delay(game, leaves_the_cut) == Some(late)
            }
            (&Symptom::LateArrival(late), Mover::Ball) => {
                let length_of_the_flight =
                    |frames: &[Frame]| Some(frames.len() - first_round_with_the_ball(frames)?);
                delay(game, length_of_the_flight) == Some(late)
            }
        }
    }

    /// A play in which `mover` makes this run.
    fn play_for(&self, mover: Mover) -> Scenario {
        let (width, height) = self.field_size;
        let mut scenario = Scenario::new(width, height + 1);
        scenario.players = match mover {
            Mover::Receiver => {
                // The quarterback keeps the ball, on a row of its own, for as long as the run lasts.
                let [start, stop] =
                    [0.0, 1.0].map(|column| Point::new(column, height as f64 + 1.0));
                let passer = Role::Quarterback {
                    stop,
                    throw_to: start,
                    throw_speed: 1.0,
                };
                let receiver = Role::Receiver {
                    intermediate: self.stop,
                    stop: self.start,
                };
                vec![
                    PlayerSetup::new(0, start, 1.0 / (self.rounds as f64 + 2.0), passer),
                    PlayerSetup::new(1, self.start, self.speed, receiver),
                ]
            }
            Mover::Ball => {
                let passer = Role::Quarterback {
                    stop: self.start,
                    throw_to: self.stop,
                    throw_speed: self.speed,
                };
                vec![PlayerSetup::new(0, self.start, 1.0, passer)]
            }
        };
        scenario.num_players = scenario.players.len();
        scenario
    }
}

fn first_round_with_the_ball(frames: &[Frame]) -> Option<usize> {
    frames
        .iter()
        .position(|frame| frame.cells_of('B').next().is_some())
}

/// How many rounds more the program's fields give for `measure` than the right ones do.
fn delay(game: &TestedGame, measure: impl Fn(&[Frame]) -> Option<usize>) -> Option<isize> {
    let printed = right_frames(&game.plan.game, Rules::default()).take(game.finding.rounds);
    let ours: Vec<Frame> = printed.collect();
    Some(measure(&game.trace.frames)? as isize - measure(&ours)? as isize)
}

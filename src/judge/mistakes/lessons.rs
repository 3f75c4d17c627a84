//! Which lesson teaches the rule that each mistake breaks.

use super::Mistake::{self, *};

impl Mistake {
    /// Returns the name of a built-in lesson that states the rule, and whose game goes wrong with
    /// this mistake. It is `None` for the mistakes that the course leaves out.
    pub fn lesson(self) -> Option<&'static str> {
        Some(match self {
            SkipsAPlayer | SwapsResults => "one-call",
            AcceptsAnyQuarterbacks | AcceptsAnyCount => "line-up",
            Overshoots | NeverClamps | ManhattanDistance | StepsEachAxis | SwapsSpeeds
            | SwapsColumnAndRow | BallLeftBehind | RefusesSmallLineUp => "a-step",
            Truncates | RoundsUp | RoundsPositions | ArrivesByCell | ArrivesByOneAxis
            | SinglePrecision => "position-and-cell",
            StartIsArrival | ChecksAfterEveryMove | ThrowsOnArrival | ThrowsLate
            | BallMovesOnThrow | PasserFollowsBall | PasserVanishes | IncompleteLate
            | NeverIncomplete => "arrive-then-throw",
            ReceiverSkipsCut | ReceiverRunsOnAtCut | ReceiverStaysAtCut | ReceiverTurnsBack
            | SwapsCutAndStop | NanAtRest | CatchesOnlyLanded | TouchesExactly | BallMovesLast => {
                "catch-in-flight"
            }
            ChasesBall | ChasesPasser | ChasesStop | TurnsNextRound | DefendersStopAtThrow
            | NeverIntercepts => "defenders",
            CatchesHeldBall | BallOnTop | LowerIndexOnTop | DrawsHeldBall | PrintsFinalField
            | PrintsAfterRound | FieldOneShort | LeavesTrails | SwapsWidthAndHeight
            | HidesAnEdge => "shared-cell",
            OrderOfAdding | OrderByKind | EndsAfterRound | SacksAfterThrow => "order-sack",
            LastResultWins | IncompleteOnLanding => "order-contested-ball",
            MovesAgain | Overwrites | MarchesWrongWay | MarchesOnce | SlidesAlongEdge
            | WrapsAround | LeavesTheGrid | HeldByFriends | LeapsOver | FriendlyFire => {
                "march-and-hold"
            }
            AttacksAll | SurvivesZero | SwapsStrengths | TakesTheSquare | WrongElfStrength
            | WrongOrcStrength | WrongEnding => "attack",
            MarchesPastEnemies | StrikesBack => "unconscious",
            NeverResets | CountsMarches | CeasefireEarly | CeasefireLate | NoCeasefire
            | CountsEveryTurn => "ceasefire",
            MarchesAtOnce => "rule-sets",
            // The course promises never to test a repeated index.
            AcceptsRepeatedIndex => return None,
            // It takes a defender who barely moves, and then changes only the round of the sack.
            RunsIntoSack => return None,
            // Only a battle with two separate fights shows this, which is too long for a lesson.
            HealsOnMarch => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::game::lesson::bundled;
    use crate::judge::compare::exposes;
    use crate::judge::mistakes::SteppedModel;
    use crate::sim::{Rules, World};

    /// The grids of a battle hide its hit points, but a lesson shows them, so they count too.
    fn goes_wrong(game: &Game, mistake: Mistake) -> bool {
        let Game::Battle(map) = game else {
            return exposes(game, mistake);
        };
        let mut world = World::new(map, Rules::default());
        let mut model = SteppedModel::new(game, mistake, Rules::default());
        while world.outcome().is_none() {
            world.play_turn(&mut |_| {});
            model.play_round();
        }
        let hit_points = model
            .pieces()
            .into_iter()
            .filter_map(|piece| piece.hit_points);
        exposes(game, mistake)
            || world
                .entities()
                .map(|entity| entity.hit_points)
                .ne(hit_points)
    }

    #[test]
    fn each_mistake_is_exposed_by_its_lesson_or_is_left_out() {
        let is_exposed = |mistake: Mistake| {
            let Some(lesson) = mistake.lesson().and_then(bundled::named) else {
                return false;
            };
            let second = lesson.second.as_ref().map(|second| &second.game);
            goes_wrong(&lesson.game, mistake)
                || second.is_some_and(|game| goes_wrong(game, mistake))
        };
        let left_out: Vec<_> = Mistake::ALL
            .iter()
            .filter(|&&mistake| !is_exposed(mistake))
            .collect();
        assert_eq!(
            left_out,
            [&RunsIntoSack, &AcceptsRepeatedIndex, &HealsOnMarch]
        );
    }
}

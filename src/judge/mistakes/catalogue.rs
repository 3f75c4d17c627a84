//! What the courses forbid, and people do. The names are part of the interface.

use super::maker::{BALL, DEFENDER, QUARTERBACK, RECEIVER};
use crate::game::Kind;

const PLAYERS: u8 = QUARTERBACK | RECEIVER | DEFENDER;
const ONE_WAY: &[u8] = &[1];
const ANY_MOVER: &[u8] = &[
    PLAYERS | BALL,
    PLAYERS,
    QUARTERBACK,
    RECEIVER,
    DEFENDER,
    BALL,
];
const ANY_ROUTE: &[u8] = &[QUARTERBACK | RECEIVER, QUARTERBACK, RECEIVER];
const ANY_CATCHER: &[u8] = &[RECEIVER | DEFENDER, RECEIVER, DEFENDER];
/// Variants that count from 1 through [`Mistake::ways`].
const TWO_WAYS: &[u8] = &[1, 2];
const THREE_WAYS: &[u8] = &[1, 2, 3];

macro_rules! catalogue {
    ($($variant:ident $name:literal $kind:ident $variants:expr, $what:literal, $rule:literal, $exposed_by:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Mistake { $($variant),* }

        impl Mistake {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            pub fn kind(self) -> Kind {
                match self { $(Self::$variant => Kind::$kind),* }
            }

            /// The plainest comes first.
            pub(super) fn variants(self) -> &'static [u8] {
                match self { $(Self::$variant => $variants),* }
            }

            /// What the program does, said to its author.
            pub fn what(self) -> &'static str {
                match self { $(Self::$variant => $what),* }
            }

            /// What it should do.
            pub fn rule(self) -> &'static str {
                match self { $(Self::$variant => $rule),* }
            }

            /// What kind of game shows it.
            pub fn exposed_by(self) -> &'static str {
                match self { $(Self::$variant => $exposed_by),* }
            }
        }
    };
}

impl Mistake {
    pub fn of(kind: Kind) -> impl Iterator<Item = Self> {
        Self::ALL
            .iter()
            .copied()
            .filter(move |mistake| mistake.kind() == kind)
    }

    /// A rare mistake is named only if it alone gives all of an output, since among so many, some would
    /// fit a part by chance.
    pub fn is_rare(self) -> bool {
        let first_rare = match self.kind() {
            Kind::Play => Self::SwapsColumnAndRow,
            Kind::Battle => Self::SwapsStrengths,
        };
        self >= first_rare
    }

    /// The variants in words, where they are neither makers nor numbers.
    pub fn ways(self) -> &'static [&'static str] {
        match self {
            Self::SwapsColumnAndRow => &[
                "in the throw's target",
                "in the quarterback's start",
                "in the quarterback's stop",
                "in a receiver's start",
                "in a receiver's intermediate point",
                "in a receiver's stop",
                "in a defender's start",
            ],
            Self::SacksAfterThrow => &[
                "even with the ball in that cell",
                "once the ball has left that cell",
            ],
            Self::SwapsSpeeds => &["for the ball", "for the quarterback", "for both"],
            Self::BallLeftBehind => &[
                "where the quarterback started",
                "one move behind the quarterback",
                "where the quarterback started, and the defenders chase it there",
            ],
            Self::HidesAnEdge => &[
                "in the last column",
                "in the last row",
                "in both of the last",
                "in row and column 0",
            ],
            Self::SkipsAPlayer => &["for the last index", "for index 0"],
            Self::RefusesSmallLineUp => {
                &["with no receiver", "with no defender", "that lacks either"]
            }
            Self::HealsOnMarch => &["on both sides", "for orcs", "for elves"],
            Self::SwapsStrengths => &["in the damage", "in the hit points", "in both"],
            Self::MarchesWrongWay => &["on both sides", "for orcs", "for elves"],
            _ => &[],
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|mistake| mistake.name() == name)
    }
}

catalogue! {
    OrderOfAdding "order-of-adding" Play ONE_WAY,
        "Your players move in the order they were added.",
        "They should move in order of index.",
        "players added out of index order, where the order matters";
    OrderByKind "order-by-kind" Play ONE_WAY,
        "Your players move kind by kind.",
        "They should move in order of index, whatever their kind.",
        "a defender whose index is below the quarterback's or a receiver's";
    BallMovesLast "ball-moves-last" Play ONE_WAY,
        "Your ball moves after the players.",
        "It should move first in each round.",
        "a catch in the round in which the ball arrives";
    EndsAfterRound "ends-after-round" Play ONE_WAY,
        "You look for a sack or catch only after the round.",
        "The play should end at once, after the turn of the player who makes it.",
        "a sack just before the quarterback would move or throw";
    ChecksAfterEveryMove "checks-after-every-move" Play ONE_WAY,
        "You test every player after every move.",
        "Only the player who has just had a turn should be tested.",
        "a ball or quarterback that comes to a player, who then leaves";
    ThrowsOnArrival "throws-on-arrival" Play ONE_WAY,
        "Your quarterback throws one turn early.",
        "It should throw in the turn after it arrives.",
        "any play with a throw";
    BallMovesOnThrow "ball-moves-on-throw" Play ONE_WAY,
        "Your ball moves in the round of the throw.",
        "It should first move in the round after.",
        "any play with a throw";
    StartIsArrival "start-is-arrival" Play ANY_ROUTE,
        "Starting on a destination counts as having arrived.",
        "Arriving there should still take the first turn.",
        "a player who starts on its first destination";
    ReceiverSkipsCut "receiver-skips-cut" Play ONE_WAY,
        "Your receivers run straight to their stop.",
        "They should run to the intermediate point first.",
        "a route with a bend";
    ReceiverRunsOnAtCut "receiver-runs-on-at-cut" Play ONE_WAY,
        "Your receivers take a second step at the cut.",
        "Reaching the intermediate point should end the turn.",
        "a receiver that reaches its cut";
    ArrivesByCell "arrives-by-cell" Play ANY_MOVER,
        "Reaching the destination's cell counts as arriving.",
        "Only the exact position should count.",
        "a step that ends less than half a cell short";
    Overshoots "overshoots" Play ANY_MOVER,
        "The last step goes past the destination.",
        "A step should stop on the destination if that is within reach.",
        "a last step much shorter than the speed";
    NeverClamps "never-clamps" Play ANY_MOVER,
        "A step goes past the destination, and the next turns back.",
        "A step should stop on the destination if that is within reach.",
        "a distance that is no multiple of the speed";
    NanAtRest "nan-at-rest" Play ANY_MOVER,
        "Standing on the destination divides 0 by 0.",
        "Test whether the distance is within reach before dividing by it.",
        "a player who waits at its destination";
    SinglePrecision "single-precision" Play ONE_WAY,
        "You compute in float.",
        "Positions and speeds should be double.",
        "a speed whose eighth digit decides an arrival";
    RoundsPositions "rounds-positions" Play ANY_MOVER,
        "You keep rounded positions.",
        "Keep the exact position, and round it only to draw and to compare cells.",
        "a slanting run, or a speed that is no whole number";
    ChasesBall "chases-ball" Play ONE_WAY,
        "After the throw your defenders chase the ball.",
        "They should run to the throw's target.",
        "a defender who is off the line of a long throw";
    ChasesPasser "chases-passer" Play ONE_WAY,
        "After the throw your defenders still chase the quarterback.",
        "They should run to the throw's target.",
        "a defender still running after the throw";
    ChasesStop "chases-stop" Play ONE_WAY,
        "Your defenders run to the quarterback's stop.",
        "Until the throw they should run at where the quarterback is now.",
        "a quarterback with a long run";
    TurnsNextRound "turns-next-round" Play ONE_WAY,
        "Your defenders notice the throw a round late.",
        "They should turn at once, even later in the round of the throw.",
        "a defender whose index is above the quarterback's";
    CatchesHeldBall "catches-held-ball" Play ONE_WAY,
        "A receiver can catch a ball that has not been thrown.",
        "Only a thrown ball can be caught.",
        "a receiver who runs through the quarterback's cell";
    CatchesOnlyLanded "catches-only-landed" Play ANY_CATCHER,
        "The ball cannot be caught in flight.",
        "Whoever ends a turn in a thrown ball's cell should have it.",
        "a player who meets the ball on its way";
    SacksAfterThrow "sacks-after-throw" Play TWO_WAYS,
        "A quarterback who has thrown can still be sacked.",
        "There should be no sack after the throw.",
        "a defender in the quarterback's cell after the throw";
    TouchesExactly "touches-exactly" Play ANY_CATCHER,
        "You compare exact positions for a sack or catch.",
        "Being in the same cell should be enough.",
        "a sack or catch in the same cell, but not on the same spot";
    IncompleteOnLanding "incomplete-on-landing" Play ONE_WAY,
        "You call the pass incomplete as the ball lands.",
        "The players should have their turns in that round first.",
        "a player who reaches the ball in the round it lands";
    Truncates "truncates" Play ONE_WAY,
        "You cut a position down to its cell.",
        "It should be rounded to the nearest cell.",
        "a position past the middle between two cells";
    BallOnTop "ball-on-top" Play ONE_WAY,
        "You draw the ball over a player.",
        "The ball moves first, so a player should cover it.",
        "any play with a throw";
    LowerIndexOnTop "lower-index-on-top" Play ONE_WAY,
        "In a shared cell you draw the player who moved first.",
        "The one who moved last should show.",
        "two players who run into one cell";
    DrawsHeldBall "draws-held-ball" Play ONE_WAY,
        "You draw the ball before the throw.",
        "A held ball should not be drawn.",
        "any play";
    PrintsFinalField "prints-final-field" Play ONE_WAY,
        "You also print the final state.",
        "The field should be printed only before each round.",
        "any play";
    PrintsAfterRound "prints-after-round" Play ONE_WAY,
        "You print the field after each round.",
        "It should be printed before each round.",
        "any play";
    FieldOneShort "field-one-short" Play ONE_WAY,
        "Your field lacks its last row and column.",
        "Both run from 0 to the width or height, both ends included.",
        "any play";
    LeavesTrails "leaves-trails" Play ONE_WAY,
        "You never clear the field.",
        "Each round should be drawn on an empty one.",
        "any play in which someone moves";
    AcceptsAnyQuarterbacks "accepts-any-quarterbacks" Play ONE_WAY,
        "You accept several quarterbacks.",
        "A valid line-up has exactly one.",
        "a line-up with two quarterbacks";
    AcceptsAnyCount "accepts-any-count" Play ONE_WAY,
        "You accept the wrong number of players.",
        "A valid line-up has one at each index below the declared number, and no others.",
        "a line-up that is a player short";
    SwapsColumnAndRow "swaps-column-and-row" Play &[1, 2, 3, 4, 5, 6, 7],
        "You take a column for a row.",
        "In each pair of arguments the column comes first.",
        "points whose column and row differ";
    SwapsWidthAndHeight "swaps-width-and-height" Play ONE_WAY,
        "You take the width for the height.",
        "The width counts columns, and comes first.",
        "a field that is not square";
    SwapsSpeeds "swaps-speeds" Play THREE_WAYS,
        "You mix up the running speed and the throw speed.",
        "The quarterback runs at one, and the ball flies at the other.",
        "a throw speed that differs from the running speed";
    SwapsCutAndStop "swaps-cut-and-stop" Play ONE_WAY,
        "Your receivers run to their stop first.",
        "They should run to the intermediate point, and then to the stop.",
        "a route with a bend";
    ReceiverStaysAtCut "receiver-stays-at-cut" Play ONE_WAY,
        "Your receivers stay at the intermediate point.",
        "From the next turn they should run on to their stop.",
        "a receiver that reaches its cut";
    ReceiverTurnsBack "receiver-turns-back" Play ONE_WAY,
        "Your receivers run back to the intermediate point.",
        "They should remember that they have been there.",
        "a receiver that runs two steps past its cut";
    ThrowsLate "throws-late" Play ONE_WAY,
        "Your quarterback throws one turn late.",
        "It should throw in the turn after it arrives.",
        "any play with a throw";
    BallLeftBehind "ball-left-behind" Play THREE_WAYS,
        "Your quarterback leaves the ball behind.",
        "Until the throw, the ball should be where the quarterback is.",
        "a quarterback who runs before the throw";
    PasserFollowsBall "passer-follows-ball" Play ONE_WAY,
        "Your quarterback flies with the ball.",
        "Give the ball a position of its own, and not the quarterback's object.",
        "any play with a throw";
    PasserVanishes "passer-vanishes" Play ONE_WAY,
        "You stop drawing the quarterback after the throw.",
        "It should stay on the field.",
        "any play with a throw";
    ArrivesByOneAxis "arrives-by-one-axis" Play ANY_MOVER,
        "Reaching the destination's column or row counts as arriving.",
        "Both should be equal.",
        "a run straight along a row or column";
    ManhattanDistance "manhattan-distance" Play ANY_MOVER,
        "You measure a distance as columns plus rows.",
        "It should be the straight line.",
        "a slanting run";
    StepsEachAxis "steps-each-axis" Play ANY_MOVER,
        "You step by the full speed along each axis.",
        "The whole step should be as long as the speed.",
        "a slanting run";
    RoundsUp "rounds-up" Play ONE_WAY,
        "You round a position up to its cell.",
        "It should be rounded to the nearest cell.",
        "a position just past a cell's middle";
    SkipsAPlayer "skips-a-player" Play TWO_WAYS,
        "One of your players never takes a turn.",
        "Each index from 0 to the last should have one.",
        "a last player who has somewhere to go";
    DefendersStopAtThrow "defenders-stop-at-throw" Play ONE_WAY,
        "After the throw your defenders stand still.",
        "They should run to the throw's target.",
        "a defender still running after the throw";
    RunsIntoSack "runs-into-sack" Play ONE_WAY,
        "A quarterback who enters a defender's cell is sacked.",
        "Only a defender's own turn should end in a sack.",
        "a quarterback who runs through a slow defender's cell";
    LastResultWins "last-result-wins" Play ONE_WAY,
        "A later player in the round can change the result.",
        "The play should end at the first sack or catch, with the rest unmoved.",
        "a receiver and a defender who reach the ball in one round";
    NeverIntercepts "never-intercepts" Play ONE_WAY,
        "Your defenders never intercept.",
        "One who ends a turn in a thrown ball's cell should have it.",
        "an interception";
    SwapsResults "swaps-results" Play ONE_WAY,
        "You mix up a reception and an interception.",
        "A receiver's catch is a reception, and a defender's an interception.",
        "any play with a catch";
    IncompleteLate "incomplete-late" Play ONE_WAY,
        "You call the pass incomplete a round late.",
        "It should be incomplete at the end of the round in which it lands.",
        "an incompletion";
    NeverIncomplete "never-incomplete" Play ONE_WAY,
        "You never call a pass incomplete.",
        "It should be incomplete at the end of the round in which it lands.",
        "an incompletion";
    HidesAnEdge "hides-an-edge" Play &[1, 2, 3, 4],
        "You draw no one at an edge of the field.",
        "Cells run from 0 to the width or height, both ends included.",
        "a player in the last column";
    RefusesSmallLineUp "refuses-small-line-up" Play THREE_WAYS,
        "You refuse a line-up that is valid.",
        "It needs one quarterback, but no receiver or defender.",
        "a line-up with no receiver";
    AcceptsRepeatedIndex "accepts-repeated-index" Play ONE_WAY,
        "A second player at an index replaces the first.",
        "A valid line-up has exactly one at each index.",
        "a full line-up, and one more player at an index in use";

    MovesAgain "moves-again" Battle ONE_WAY,
        "Your orcs march again and again in one turn.",
        "Each should march once; a scan of the grid meets a moved orc a second time.",
        "an orc with two free squares ahead";
    MarchesPastEnemies "marches-past-enemies" Battle ONE_WAY,
        "Your entities march although an enemy is adjacent.",
        "They should hold, and attack.",
        "enemies side by side, with free squares ahead";
    Overwrites "overwrites" Battle ONE_WAY,
        "Your entities march onto occupied squares.",
        "They should hold if the square ahead is taken.",
        "an entity behind a friend who cannot move";
    MarchesAtOnce "marches-at-once" Battle ONE_WAY,
        "You decide every march from the old grid.",
        "Each should see the world as those before it left it, or two can enter one square.",
        "an orc and an elf two steps apart on a diagonal";
    SurvivesZero "survives-zero" Battle ONE_WAY,
        "An entity with exactly 0 hit points fights on.",
        "At 0 or fewer it should be unconscious. (An elf with 16 to 18 hit points would look the same.)",
        "an elf that takes exactly five blows";
    StrikesBack "strikes-back" Battle ONE_WAY,
        "Your unconscious entities still attack.",
        "Only the conscious should.",
        "an orc and an elf that could fell each other in one turn";
    AttacksAll "attacks-all" Battle ONE_WAY,
        "Your entities hit every adjacent enemy.",
        "Each should attack only one in a turn.",
        "an elf between two orcs";
    FriendlyFire "friendly-fire" Battle ONE_WAY,
        "Your entities hit their own side.",
        "They should attack only enemies.",
        "friends side by side for several turns";
    HealsOnMarch "heals-on-march" Battle THREE_WAYS,
        "Marching restores hit points.",
        "Move the same entity; a new one on the new square starts at full health.",
        "a wounded winner who marches on to another fight";
    NeverResets "never-resets" Battle ONE_WAY,
        "An attack does not restart your ceasefire count.",
        "The ten quiet turns should be in a row.",
        "quiet turns, then a fight, then a ceasefire";
    CountsMarches "counts-marches" Battle ONE_WAY,
        "A march restarts your ceasefire count.",
        "Only an attack should.",
        "armies that march for some turns and never meet";
    CeasefireEarly "ceasefire-early" Battle &[5, 8, 9, 7, 6, 4, 3, 2, 1],
        "Your ceasefire comes too early.",
        "It should come after ten turns in a row without an attack.",
        "armies that never meet";
    CeasefireLate "ceasefire-late" Battle &[15, 12, 11, 13, 20],
        "Your ceasefire comes too late.",
        "It should come after ten turns in a row without an attack.",
        "armies that never meet";
    NoCeasefire "no-ceasefire" Battle ONE_WAY,
        "Your battle has no ceasefire.",
        "It should end after ten turns in a row without an attack.",
        "armies that never meet";
    WrongEnding "wrong-ending" Battle ONE_WAY,
        "You announce an ending that your own grids contradict.",
        "The side that is left wins; both left is a ceasefire, and no one left a draw.",
        "any battle";
    SwapsStrengths "swaps-strengths" Battle THREE_WAYS,
        "You give each side the other's figures.",
        "An orc has 10 hit points and deals 3; an elf has 15 and deals 7.",
        "a duel";
    MarchesWrongWay "marches-wrong-way" Battle THREE_WAYS,
        "Your entities march the wrong way.",
        "Orcs should march down and right, and elves up and left.",
        "any march";
    MarchesOnce "marches-once" Battle ONE_WAY,
        "Your entities march only once in the whole battle.",
        "They should march in every turn; clear the mark that says who has moved.",
        "an entity with two free squares ahead";
    SlidesAlongEdge "slides-along-edge" Battle ONE_WAY,
        "At an edge your entities slide along it.",
        "They should hold if the square ahead is off the grid.",
        "an entity that reaches an edge outside a corner";
    WrapsAround "wraps-around" Battle ONE_WAY,
        "Your entities leave by one edge and come back by the other.",
        "They should hold if the square ahead is off the grid.",
        "an entity that reaches an edge";
    LeavesTheGrid "leaves-the-grid" Battle ONE_WAY,
        "Your entities march off the grid, and are gone.",
        "They should hold if the square ahead is off the grid.",
        "an entity that reaches an edge";
    HeldByFriends "held-by-friends" Battle ONE_WAY,
        "An adjacent friend stops a march.",
        "Only an adjacent enemy should, or someone on the square ahead.",
        "friends side by side, with free squares ahead";
    LeapsOver "leaps-over" Battle ONE_WAY,
        "Your entities leap over whoever is ahead.",
        "They should hold if the square ahead is taken.",
        "an entity behind a friend who is fighting";
    TakesTheSquare "takes-the-square" Battle ONE_WAY,
        "Whoever fells an enemy takes its square.",
        "An attack should move no one.",
        "a duel";
    CountsEveryTurn "counts-every-turn" Battle ONE_WAY,
        "Your ceasefire comes after ten turns in all.",
        "Only turns without an attack should count, and they should be in a row.",
        "a fight, then a ceasefire";
    WrongElfStrength "wrong-elf-strength" Battle &[4, 1, 2, 3, 7, 8, 10],
        "Your elves fall after the wrong number of blows.",
        "An elf has 15 hit points and an orc deals 3, so it should take five.",
        "an elf that falls, or only just does not";
    WrongOrcStrength "wrong-orc-strength" Battle &[1, 3, 4, 5],
        "Your orcs fall after the wrong number of blows.",
        "An orc has 10 hit points and an elf deals 7, so it should take two.",
        "an orc that falls";
}

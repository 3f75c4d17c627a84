//! The list of known mistakes. Scripts depend on their names, so a name must never change.

use super::mistake_variants::MoverKind::{Ball, Defender, Quarterback, Receiver};
use super::mistake_variants::Variant::{self, By, Count, In, Only};
use super::mistake_variants::{MoverSet, Way};
use crate::game::Kind;

const ONE_WAY: &[Variant] = &[Only];
const ANY_MOVER: &[Variant] = &[
    By(MoverSet::of(&[Quarterback, Receiver, Defender, Ball])),
    By(MoverSet::of(&[Quarterback, Receiver, Defender])),
    By(MoverSet::of(&[Quarterback])),
    By(MoverSet::of(&[Receiver])),
    By(MoverSet::of(&[Defender])),
    By(MoverSet::of(&[Ball])),
];
const ANY_ROUTE: &[Variant] = &[
    By(MoverSet::of(&[Quarterback, Receiver])),
    By(MoverSet::of(&[Quarterback])),
    By(MoverSet::of(&[Receiver])),
];
const ANY_CATCHER: &[Variant] = &[
    By(MoverSet::of(&[Receiver, Defender])),
    By(MoverSet::of(&[Receiver])),
    By(MoverSet::of(&[Defender])),
];

/// Decides which mistakes are tried in pairs, and which is named first when several fit equally.
#[derive(Clone, Copy, PartialEq)]
pub enum Category {
    /// A common mistake that affects only what is printed. When several mistakes fit equally, we
    /// name this kind first, as the least serious.
    Printing,
    Common,
    /// A rare mistake is named only if it reproduces the whole output by itself. There are so many
    /// that some would match part of an output by chance.
    Rare,
}

macro_rules! catalogue {
    ($($variant:ident $name:literal $kind:ident $category:ident $variants:expr, $what:literal, $rule:literal, $exposed_by:literal, $example:literal;)*) => {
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

            pub fn category(self) -> Category {
                match self { $(Self::$variant => Category::$category),* }
            }

            /// The ways in which this mistake can be made, the most usual first.
            pub(super) fn variants(self) -> &'static [Variant] {
                match self { $(Self::$variant => $variants),* }
            }

            /// A sentence that tells the student what the program does wrong.
            pub fn what(self) -> &'static str {
                match self { $(Self::$variant => $what),* }
            }

            /// A sentence that tells the student what the program should do instead.
            pub fn rule(self) -> &'static str {
                match self { $(Self::$variant => $rule),* }
            }

            /// Describes the kind of game that exposes this mistake, for `tefball coverage`.
            pub fn exposed_by(self) -> &'static str {
                match self { $(Self::$variant => $exposed_by),* }
            }

            /// The name of a built-in game that exposes this mistake and fits [`Self::exposed_by`].
            pub fn example(self) -> &'static str {
                match self { $(Self::$variant => $example),* }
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

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|mistake| mistake.name() == name)
    }
}

catalogue! {
    OrderOfAdding "order-of-adding" Play Common ONE_WAY,
        "Your players move in the order they were added.",
        "They should move in order of index.",
        "players added out of index order, where the order matters", "index-beats-order-of-adding";
    OrderByKind "order-by-kind" Play Common ONE_WAY,
        "Your players move kind by kind.",
        "They should move in order of index, whatever their kind.",
        "a defender whose index is below the quarterback's or a receiver's", "defender-acts-first";
    BallMovesLast "ball-moves-last" Play Common ONE_WAY,
        "Your ball moves after the players.",
        "It should move first in each round.",
        "a catch in the round in which the ball arrives", "reception-at-the-target";
    EndsAfterRound "ends-after-round" Play Common ONE_WAY,
        "You look for a sack or catch only after the round.",
        "The play should end at once, after the turn of the player who makes it.",
        "a sack just before the quarterback would move or throw", "sack-ends-the-round";
    ChecksAfterEveryMove "checks-after-every-move" Play Common ONE_WAY,
        "You test every player after every move.",
        "Only the player who has just had a turn should be tested.",
        "a ball or quarterback that comes to a player, who then leaves", "receiver-leaves-too-soon";
    ThrowsOnArrival "throws-on-arrival" Play Common ONE_WAY,
        "Your quarterback throws one turn early.",
        "It should throw in the turn after it arrives.",
        "any play with a throw", "throw-after-arrival";
    BallMovesOnThrow "ball-moves-on-throw" Play Common ONE_WAY,
        "Your ball moves in the round of the throw.",
        "It should first move in the round after.",
        "any play with a throw", "throw-after-arrival";
    StartIsArrival "start-is-arrival" Play Common ANY_ROUTE,
        "Starting on a destination counts as having arrived.",
        "Arriving there should still take the first turn.",
        "a player who starts on its first destination", "standing-passer";
    ReceiverSkipsCut "receiver-skips-cut" Play Common ONE_WAY,
        "Your receivers run straight to their stop.",
        "They should run to the intermediate point first.",
        "a route with a bend", "receiver-cuts";
    ReceiverRunsOnAtCut "receiver-runs-on-at-cut" Play Common ONE_WAY,
        "Your receivers take a second step at the cut.",
        "Reaching the intermediate point should end the turn.",
        "a receiver that reaches its cut", "receiver-cuts";
    ArrivesByCell "arrives-by-cell" Play Common ANY_MOVER,
        "Reaching the destination's cell counts as arriving.",
        "Only the exact position should count.",
        "a step that ends less than half a cell short", "cell-is-not-arrival";
    Overshoots "overshoots" Play Common ANY_MOVER,
        "The last step goes past the destination.",
        "A step should stop on the destination if that is within reach.",
        "a last step much shorter than the speed", "last-step-is-short";
    NeverClamps "never-clamps" Play Common ANY_MOVER,
        "A step goes past the destination, and the next turns back.",
        "A step should stop on the destination if that is within reach.",
        "a distance that is no multiple of the speed", "quarterback-runs-down";
    NanAtRest "nan-at-rest" Play Common ANY_MOVER,
        "Standing on the destination divides 0 by 0.",
        "Test whether the distance is within reach before dividing by it.",
        "a player who waits at its destination", "receiver-waits";
    SinglePrecision "single-precision" Play Common ONE_WAY,
        "You compute in float.",
        "Positions and speeds should be double.",
        "a speed whose eighth digit decides a cell", "every-digit-counts";
    RoundsPositions "rounds-positions" Play Common ANY_MOVER,
        "You keep rounded positions.",
        "Keep the exact position, and round it only to draw and to compare cells.",
        "a slanting run, or a speed that is no whole number", "quarterback-runs-back";
    ChasesBall "chases-ball" Play Common ONE_WAY,
        "After the throw your defenders chase the ball.",
        "They should run to the throw's target.",
        "a defender who is off the line of a long throw", "defender-runs-to-the-target";
    ChasesPasser "chases-passer" Play Common ONE_WAY,
        "After the throw your defenders still chase the quarterback.",
        "They should run to the throw's target.",
        "a defender still running after the throw", "defender-turns-at-once";
    ChasesStop "chases-stop" Play Common ONE_WAY,
        "Your defenders run to the quarterback's stop.",
        "Until the throw they should run at where the quarterback is now.",
        "a quarterback with a long run", "defender-chases";
    TurnsNextRound "turns-next-round" Play Common ONE_WAY,
        "Your defenders notice the throw a round late.",
        "They should turn at once, even later in the round of the throw.",
        "a defender whose index is above the quarterback's", "defender-turns-at-once";
    CatchesHeldBall "catches-held-ball" Play Common ONE_WAY,
        "A receiver can catch a ball that has not been thrown.",
        "Only a thrown ball can be caught.",
        "a receiver who runs through the quarterback's cell", "held-ball-is-not-caught";
    CatchesOnlyLanded "catches-only-landed" Play Common ANY_CATCHER,
        "The ball cannot be caught in flight.",
        "Whoever ends a turn in a thrown ball's cell should have it.",
        "a player who meets the ball on its way", "reception-in-flight";
    SacksAfterThrow "sacks-after-throw" Play Common &[In(Way::EvenWithTheBallThere), In(Way::OnceTheBallHasLeft)],
        "A quarterback who has thrown can still be sacked.",
        "There should be no sack after the throw.",
        "a defender in the quarterback's cell after the throw", "passer-is-left-alone";
    TouchesExactly "touches-exactly" Play Common ANY_CATCHER,
        "You compare exact positions for a sack or catch.",
        "Being in the same cell should be enough.",
        "a sack or catch in the same cell, but not on the same spot", "reception-in-flight";
    IncompleteOnLanding "incomplete-on-landing" Play Common ONE_WAY,
        "You call the pass incomplete as the ball lands.",
        "The players should have their turns in that round first.",
        "a player who reaches the ball in the round it lands", "reception-on-the-run";
    Truncates "truncates" Play Common ONE_WAY,
        "You cut a position down to its cell.",
        "It should be rounded to the nearest cell.",
        "a position past the middle between two cells", "cell-is-not-arrival";
    BallOnTop "ball-on-top" Play Printing ONE_WAY,
        "You draw the ball over a player.",
        "The ball moves first, so a player should cover it.",
        "any play with a throw", "throw-after-arrival";
    LowerIndexOnTop "lower-index-on-top" Play Printing ONE_WAY,
        "In a shared cell you draw the player who moved first.",
        "The one who moved last should show.",
        "two players who run into one cell", "later-mover-shows";
    DrawsHeldBall "draws-held-ball" Play Printing ONE_WAY,
        "You draw the ball before the throw.",
        "A held ball should not be drawn.",
        "any play", "throw-after-arrival";
    PrintsFinalField "prints-final-field" Play Printing ONE_WAY,
        "You also print the final state.",
        "The field should be printed only before each round.",
        "any play", "throw-after-arrival";
    PrintsAfterRound "prints-after-round" Play Printing ONE_WAY,
        "You print the field after each round.",
        "It should be printed before each round.",
        "any play", "throw-after-arrival";
    FieldOneShort "field-one-short" Play Printing ONE_WAY,
        "Your field lacks its last row and column.",
        "Both run from 0 to the width or height, both ends included.",
        "any play", "throw-after-arrival";
    LeavesTrails "leaves-trails" Play Printing ONE_WAY,
        "You never clear the field.",
        "Each round should be drawn on an empty one.",
        "any play in which someone moves", "throw-after-arrival";
    AcceptsAnyQuarterbacks "accepts-any-quarterbacks" Play Common ONE_WAY,
        "You accept several quarterbacks.",
        "A valid line-up has exactly one.",
        "a line-up with two quarterbacks", "two-quarterbacks";
    AcceptsAnyCount "accepts-any-count" Play Common ONE_WAY,
        "You accept the wrong number of players.",
        "A valid line-up has one at each index below the declared number, and no others.",
        "a line-up that is a player short", "a-player-short";
    SwapsColumnAndRow "swaps-column-and-row" Play Rare &[In(Way::InThrowTarget), In(Way::InQuarterbackStart), In(Way::InQuarterbackStop), In(Way::InReceiverStart), In(Way::InReceiverCut), In(Way::InReceiverStop), In(Way::InDefenderStart)],
        "You take a column for a row.",
        "In each pair of arguments the column comes first.",
        "points whose column and row differ", "throw-after-arrival";
    SwapsWidthAndHeight "swaps-width-and-height" Play Rare ONE_WAY,
        "You take the width for the height.",
        "The width counts columns, and comes first.",
        "a field that is not square", "throw-after-arrival";
    SwapsSpeeds "swaps-speeds" Play Rare &[In(Way::ForTheBall), In(Way::ForTheQuarterback), In(Way::ForBoth)],
        "You mix up the running speed and the throw speed.",
        "The quarterback runs at one, and the ball flies at the other.",
        "a throw speed that differs from the running speed", "throw-has-its-own-speed";
    SwapsCutAndStop "swaps-cut-and-stop" Play Rare ONE_WAY,
        "Your receivers run to their stop first.",
        "They should run to the intermediate point, and then to the stop.",
        "a route with a bend", "receiver-cuts";
    ReceiverStaysAtCut "receiver-stays-at-cut" Play Rare ONE_WAY,
        "Your receivers stay at the intermediate point.",
        "From the next turn they should run on to their stop.",
        "a receiver that reaches its cut", "receiver-cuts";
    ReceiverTurnsBack "receiver-turns-back" Play Rare ONE_WAY,
        "Your receivers run back to the intermediate point.",
        "They should remember that they have been there.",
        "a receiver that runs two steps past its cut", "receiver-cuts";
    ThrowsLate "throws-late" Play Rare ONE_WAY,
        "Your quarterback throws one turn late.",
        "It should throw in the turn after it arrives.",
        "any play with a throw", "throw-after-arrival";
    BallLeftBehind "ball-left-behind" Play Rare &[In(Way::AtTheStart), In(Way::OneMoveBehind), In(Way::AtTheStartAndChased)],
        "Your quarterback leaves the ball behind.",
        "Until the throw, the ball should be where the quarterback is.",
        "a quarterback who runs before the throw", "throw-after-arrival";
    PasserFollowsBall "passer-follows-ball" Play Rare ONE_WAY,
        "Your quarterback flies with the ball.",
        "Give the ball a position of its own, and not the quarterback's object.",
        "any play with a throw", "throw-after-arrival";
    PasserVanishes "passer-vanishes" Play Rare ONE_WAY,
        "You stop drawing the quarterback after the throw.",
        "It should stay on the field.",
        "any play with a throw", "throw-after-arrival";
    ArrivesByOneAxis "arrives-by-one-axis" Play Rare ANY_MOVER,
        "Reaching the destination's column or row counts as arriving.",
        "Both should be equal.",
        "a run straight along a row or column", "quarterback-runs-down";
    ManhattanDistance "manhattan-distance" Play Rare ANY_MOVER,
        "You measure a distance as columns plus rows.",
        "It should be the straight line.",
        "a slanting run", "quarterback-runs-back";
    StepsEachAxis "steps-each-axis" Play Rare ANY_MOVER,
        "You step by the full speed along each axis.",
        "The whole step should be as long as the speed.",
        "a slanting run", "quarterback-runs-back";
    RoundsUp "rounds-up" Play Rare ONE_WAY,
        "You round a position up to its cell.",
        "It should be rounded to the nearest cell.",
        "a position just past a cell's middle", "quarterback-runs-back";
    SkipsAPlayer "skips-a-player" Play Rare &[In(Way::LastIndex), In(Way::FirstIndex)],
        "One of your players never takes a turn.",
        "Each index from 0 to the last should have one.",
        "a last player who has somewhere to go", "receiver-slants";
    DefendersStopAtThrow "defenders-stop-at-throw" Play Rare ONE_WAY,
        "After the throw your defenders stand still.",
        "They should run to the throw's target.",
        "a defender still running after the throw", "defender-chases";
    RunsIntoSack "runs-into-sack" Play Rare ONE_WAY,
        "A quarterback who enters a defender's cell is sacked.",
        "Only a defender's own turn should end in a sack.",
        "a quarterback who runs through a slow defender's cell", "quarterback-runs-into-a-defender";
    LastResultWins "last-result-wins" Play Rare ONE_WAY,
        "A later player in the round can change the result.",
        "The play should end at the first sack or catch, with the rest unmoved.",
        "a receiver and a defender who reach the ball in one round", "lower-index-has-the-ball";
    NeverIntercepts "never-intercepts" Play Rare ONE_WAY,
        "Your defenders never intercept.",
        "One who ends a turn in a thrown ball's cell should have it.",
        "an interception", "defender-waits";
    SwapsResults "swaps-results" Play Rare ONE_WAY,
        "You mix up a reception and an interception.",
        "A receiver's catch is a reception, and a defender's an interception.",
        "any play with a catch", "reception-at-the-target";
    IncompleteLate "incomplete-late" Play Rare ONE_WAY,
        "You call the pass incomplete a round late.",
        "It should be incomplete at the end of the round in which it lands.",
        "an incompletion", "throw-after-arrival";
    NeverIncomplete "never-incomplete" Play Rare ONE_WAY,
        "You never call a pass incomplete.",
        "It should be incomplete at the end of the round in which it lands.",
        "an incompletion", "throw-after-arrival";
    HidesAnEdge "hides-an-edge" Play Rare &[In(Way::LastColumn), In(Way::LastRow), In(Way::LastColumnAndRow), In(Way::FirstColumnAndRow)],
        "You draw no one at an edge of the field.",
        "Cells run from 0 to the width or height, both ends included.",
        "a player in the last column", "wide-field";
    RefusesSmallLineUp "refuses-small-line-up" Play Rare &[In(Way::NoReceiver), In(Way::NoDefender), In(Way::NoReceiverOrNoDefender)],
        "You refuse a line-up that is valid.",
        "It needs one quarterback, but no receiver or defender.",
        "a line-up with no receiver", "throw-after-arrival";
    AcceptsRepeatedIndex "accepts-repeated-index" Play Rare ONE_WAY,
        "A second player at an index replaces the first.",
        "A valid line-up has exactly one at each index.",
        "a full line-up, and one more player at an index in use", "index-taken-again";

    MovesAgain "moves-again" Battle Common ONE_WAY,
        "Your orcs march again and again in one turn.",
        "Each should march once; a scan of the grid meets a moved orc a second time.",
        "an orc with two free squares ahead", "march-to-the-side-edges";
    MarchesPastEnemies "marches-past-enemies" Battle Common ONE_WAY,
        "Your entities march although an enemy is adjacent.",
        "They should hold, and attack.",
        "enemies side by side, with free squares ahead", "duel-from-behind";
    Overwrites "overwrites" Battle Common ONE_WAY,
        "Your entities march onto occupied squares.",
        "They should hold if the square ahead is taken.",
        "an entity behind a friend who cannot move", "files-close-up";
    MarchesAtOnce "marches-at-once" Battle Common ONE_WAY,
        "You decide every march from the old grid.",
        "Each should see the world as those before it left it, or two can enter one square.",
        "an orc and an elf two steps apart on a diagonal", "one-square-for-two";
    SurvivesZero "survives-zero" Battle Common ONE_WAY,
        "An entity with exactly 0 hit points fights on.",
        "At 0 or fewer it should be unconscious. (An elf with 16 to 18 hit points would look the same.)",
        "an elf that takes exactly five hits", "zero-is-unconscious";
    StrikesBack "strikes-back" Battle Common ONE_WAY,
        "Your unconscious entities still attack.",
        "Only the conscious should.",
        "an orc and an elf that could knock each other out in one turn", "no-blow-from-the-grave";
    AttacksAll "attacks-all" Battle Common ONE_WAY,
        "Your entities hit every adjacent enemy.",
        "Each should attack only one in a turn.",
        "an elf between two orcs", "one-blow-a-turn";
    FriendlyFire "friendly-fire" Battle Common ONE_WAY,
        "Your entities hit their own side.",
        "They should attack only enemies.",
        "friends side by side for several turns", "friends-do-not-fight";
    HealsOnMarch "heals-on-march" Battle Common &[In(Way::BothSides), In(Way::Orcs), In(Way::Elves)],
        "Marching restores hit points.",
        "Move the same entity; a new one on the new square starts at full health.",
        "a wounded winner who marches on to another fight", "wounds-add-up";
    NeverResets "never-resets" Battle Common ONE_WAY,
        "An attack does not restart your ceasefire count.",
        "The ten quiet turns should be in a row.",
        "quiet turns, then a fight, then a ceasefire", "winner-marches-on";
    CountsMarches "counts-marches" Battle Common ONE_WAY,
        "A march restarts your ceasefire count.",
        "Only an attack should.",
        "armies that march for some turns and never meet", "march-to-the-side-edges";
    CeasefireEarly "ceasefire-early" Battle Common &[Count(5), Count(8), Count(9), Count(7), Count(6), Count(4), Count(3), Count(2), Count(1)],
        "Your ceasefire comes too early.",
        "It should come after ten turns in a row without an attack.",
        "armies that never meet", "corners";
    CeasefireLate "ceasefire-late" Battle Common &[Count(15), Count(12), Count(11), Count(13), Count(20)],
        "Your ceasefire comes too late.",
        "It should come after ten turns in a row without an attack.",
        "armies that never meet", "corners";
    NoCeasefire "no-ceasefire" Battle Common ONE_WAY,
        "Your battle has no ceasefire.",
        "It should end after ten turns in a row without an attack.",
        "armies that never meet", "corners";
    WrongEnding "wrong-ending" Battle Common ONE_WAY,
        "You announce an ending that your own grids contradict.",
        "The side that is left wins; both left is a ceasefire, and no one left a draw.",
        "any battle", "empty-world";
    SwapsStrengths "swaps-strengths" Battle Rare &[In(Way::InDamage), In(Way::InHitPoints), In(Way::InBoth)],
        "You give each side the other's figures.",
        "An orc has 10 hit points and deals 3; an elf has 15 and deals 7.",
        "a duel", "duel-side-by-side";
    MarchesWrongWay "marches-wrong-way" Battle Rare &[In(Way::BothSides), In(Way::Orcs), In(Way::Elves)],
        "Your entities march the wrong way.",
        "Orcs should march down and right, and elves up and left.",
        "any march", "march-to-the-side-edges";
    MarchesOnce "marches-once" Battle Rare ONE_WAY,
        "Your entities march only once in the whole battle.",
        "They should march in every turn; clear the mark that says who has moved.",
        "an entity with two free squares ahead", "march-to-the-side-edges";
    SlidesAlongEdge "slides-along-edge" Battle Rare ONE_WAY,
        "At an edge your entities slide along it.",
        "They should hold if the square ahead is off the grid.",
        "an entity that reaches an edge outside a corner", "march-to-the-side-edges";
    WrapsAround "wraps-around" Battle Rare ONE_WAY,
        "Your entities leave by one edge and come back by the other.",
        "They should hold if the square ahead is off the grid.",
        "an entity that reaches an edge", "duel-from-behind";
    LeavesTheGrid "leaves-the-grid" Battle Rare ONE_WAY,
        "Your entities march off the grid, and are gone.",
        "They should hold if the square ahead is off the grid.",
        "an entity that reaches an edge", "march-to-the-side-edges";
    HeldByFriends "held-by-friends" Battle Rare ONE_WAY,
        "An adjacent friend stops a march.",
        "Only an adjacent enemy should, or someone on the square ahead.",
        "friends side by side, with free squares ahead", "wounds-stay";
    LeapsOver "leaps-over" Battle Rare ONE_WAY,
        "Your entities leap over whoever is ahead.",
        "They should hold if the square ahead is taken.",
        "an entity behind a friend who is fighting", "no-way-round";
    TakesTheSquare "takes-the-square" Battle Rare ONE_WAY,
        "Whoever knocks out an enemy takes its square.",
        "An attack should move no one.",
        "a duel", "duel-side-by-side";
    CountsEveryTurn "counts-every-turn" Battle Rare ONE_WAY,
        "Your ceasefire comes after ten turns in all.",
        "Only turns without an attack should count, and they should be in a row.",
        "a fight, then a ceasefire", "duel-from-behind";
    WrongElfStrength "wrong-elf-strength" Battle Rare &[Count(4), Count(1), Count(2), Count(3), Count(7), Count(8), Count(10)],
        "Your elves fall after the wrong number of hits.",
        "An elf has 15 hit points and an orc deals 3, so it should take five.",
        "an elf that falls, or only just does not", "one-blow-a-turn";
    WrongOrcStrength "wrong-orc-strength" Battle Rare &[Count(1), Count(3), Count(4), Count(5)],
        "Your orcs fall after the wrong number of hits.",
        "An orc has 10 hit points and an elf deals 7, so it should take two.",
        "an orc that falls", "duel-side-by-side";
}

//! The symbols on the board and the timeline, and what each means.
//!
//! The widgets take their characters from here, and report each symbol that they draw. The legend
//! is made from those reports, so it lists exactly what is on the screen.

use crate::scene::Team;

/// The variants are in the order in which the legend lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    Token(Team),
    Ball,
    /// On large tokens, a corner in the ball's colour takes the place of `Ball`.
    BallCorner,
    Guess,
    Difference,
    HitPoints,
    /// A darker token, for a wounded fighter whose hit points do not fit on it.
    Wounded,
    Unconscious,
    Fallen(Team),
    Attack,
    Decisive,
    /// The same sign beside the token that stands in the deciding cell.
    Decider,
    Meeting,
    LastRunEnd,
    Tick,
    BallTick,
    /// Two ticks of one piece in one cell.
    TickPair,
    Target,
    Waypoint,
    Handle,
    Cursor,
    Selected,
    Acted,
    HidesOthers,
    Route,
    Trail,
    Forecast,
    LastRun,
    Index,
    Square,
    Now,
    KeyEvent,
    RoundDiffers,
}

impl Symbol {
    /// Returns the character that is drawn. A symbol that varies, such as an arrow, gives a typical
    /// one.
    pub fn glyph(self) -> char {
        match self {
            Self::Token(team) => team.glyph(),
            Self::Ball => '●',
            Self::BallCorner => '■',
            Self::Guess | Self::Difference | Self::Cursor => '[',
            Self::Unconscious | Self::Fallen(_) => '×',
            Self::Attack => '→',
            Self::Decisive | Self::Decider | Self::Meeting | Self::LastRunEnd => '◆',
            Self::BallTick => '¹',
            Self::Target => '◎',
            Self::Waypoint => '◇',
            Self::Selected => '»',
            Self::Acted => '►',
            Self::HidesOthers => '+',
            Self::Route => '⠂',
            Self::Trail | Self::Forecast | Self::LastRun => '⠒',
            Self::Now => '█',
            Self::KeyEvent => '┼',
            Self::RoundDiffers => '≠',
            Self::HitPoints
            | Self::Wounded
            | Self::Handle
            | Self::Tick
            | Self::TickPair
            | Self::Index
            | Self::Square => '1',
        }
    }

    /// Returns what the legend shows, unless the widget reports a sample of its own.
    fn sample(self) -> String {
        match self {
            Self::Guess | Self::Difference | Self::Cursor => "[ ]".into(),
            Self::Route | Self::Trail | Self::Forecast | Self::LastRun => {
                self.glyph().to_string().repeat(2)
            }
            Self::Handle | Self::Tick => "1 2".into(),
            Self::BallTick => "¹ ²".into(),
            Self::TickPair => "4◇5".into(),
            Self::Square => "2/7".into(),
            _ => self.glyph().into(),
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Token(Team::Ball) => "thrown ball",
            Self::Token(Team::Orcs) => "orc",
            Self::Token(Team::Elves) => "elf",
            Self::Token(team) => team.role().map_or("unknown", |role| role.names().name),
            Self::Ball | Self::BallCorner => "has the ball",
            Self::Guess => "your answer",
            Self::Difference => "differs here",
            Self::HitPoints => "hurt: hit points left",
            Self::Wounded => "darker: hurt",
            Self::Unconscious => "knocked out",
            Self::Fallen(Team::Elves) => "an elf fell here",
            Self::Fallen(_) => "an orc fell here",
            Self::Attack => "hits this neighbour",
            Self::Decisive => "play ends here",
            Self::Decider => "play ends at this token",
            Self::Meeting => "first fights here",
            Self::LastRunEnd => "attempt ended here",
            Self::Tick => "when it gets here",
            Self::BallTick => "when the ball is here",
            Self::TickPair => "here in both rounds",
            Self::LastRun => "the attempt's path",
            Self::Target => "throw's target",
            Self::Waypoint => "runs to here",
            Self::Handle => "points to drag",
            Self::Cursor => "cursor",
            Self::Selected => "selected",
            Self::Acted => "just moved",
            Self::HidesOthers => "covers another",
            Self::Route => "path ahead",
            Self::Trail => "path so far",
            Self::Forecast => "will go this way",
            Self::Index => "number: turn order",
            Self::Square => "row 2, column 7",
            Self::Now => "now",
            Self::KeyEvent => "key event",
            Self::RoundDiffers => "differs",
        }
    }

    /// Returns the team whose colour the symbol has, if that is always the same.
    fn team(self) -> Option<Team> {
        match self {
            Self::Token(team) | Self::Fallen(team) => Some(team),
            Self::Ball
            | Self::BallCorner
            | Self::Decisive
            | Self::Decider
            | Self::BallTick
            | Self::Target => Some(Team::Ball),
            _ => None,
        }
    }

    pub fn is_on_timeline(self) -> bool {
        self >= Self::Now
    }
}

#[derive(Clone, Debug)]
pub struct LegendEntry {
    pub symbol: Symbol,
    pub sample: String,
    pub team: Option<Team>,
}

/// The symbols that have been drawn, each once and in the legend's order.
#[derive(Clone, Debug, Default)]
pub struct DrawnSymbols(Vec<LegendEntry>);

impl DrawnSymbols {
    pub fn add(&mut self, symbol: Symbol) {
        self.add_with(symbol, || (symbol.sample(), symbol.team()));
    }

    /// Adds a symbol whose look varies, with the text and team of one real example.
    pub fn add_with(&mut self, symbol: Symbol, example: impl FnOnce() -> (String, Option<Team>)) {
        if let Err(place) = self.0.binary_search_by_key(&symbol, |entry| entry.symbol) {
            let (sample, team) = example();
            let entry = LegendEntry {
                symbol,
                sample,
                team,
            };
            self.0.insert(place, entry);
        }
    }

    pub fn remove(&mut self, symbol: Symbol) {
        self.0.retain(|entry| entry.symbol != symbol);
    }

    pub fn merge(&mut self, other: Self) {
        for entry in other.0 {
            self.add_with(entry.symbol, || (entry.sample, entry.team));
        }
    }

    pub fn entries(&self) -> &[LegendEntry] {
        &self.0
    }
}

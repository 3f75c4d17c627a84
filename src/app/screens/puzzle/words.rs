//! The captions and panels of a puzzle.

use itertools::Itertools;

use super::PuzzleScreen;
use crate::app::Shared;
use crate::game::Game;
use crate::game::puzzle::bundled;
use crate::game::puzzle::solver::{Counts, Search};
use crate::input::{Role, Scenario};
use crate::replay::puzzle::{RunReview, ticks};
use crate::scene::{Panel, Sentence, Team, TextStyle, sentence};
use crate::sim::{Side, with_commas};
use crate::text::{count, exact};

/// The places of two of the panels that [`PuzzleScreen::set_up_panels`] returns.
pub const FREE_PANEL: usize = 1;
pub const ATTEMPTS_PANEL: usize = 2;
/// The histogram has a bar for this many of the shortest lengths, and one for the user's.
const MAX_BARS: usize = 7;
const LONGEST_BAR: usize = 7;

impl PuzzleScreen {
    fn rounds(&self, number: usize) -> String {
        count(number, &self.round_word())
    }

    fn round_word(&self) -> String {
        self.puzzle().start.kind().round().to_lowercase()
    }

    fn par(&self) -> Option<usize> {
        self.search.counts().map_or(self.puzzle().par, Counts::par)
    }

    fn is_won(&self, review: &RunReview) -> bool {
        review.ending == Some(self.puzzle().goal)
    }

    pub(super) fn set_up_panels(&self) -> Vec<Panel> {
        vec![
            self.goal_panel(),
            Panel::new("YOU MAY CHANGE", self.set_up.free_lines()),
            self.attempts_panel(),
        ]
    }

    /// `review` is that of the run, once it has ended.
    pub(super) fn run_panels(&self, review: Option<&RunReview>) -> Vec<Panel> {
        let win = review.filter(|review| self.is_won(review));
        let second = match win.zip(self.search.counts()) {
            Some((win, counts)) => self.histogram(counts, win.rounds),
            None => Panel {
                heading: "ATTEMPTS".into(),
                ..self.attempts_panel()
            },
        };
        vec![self.goal_panel(), second]
    }

    fn goal_panel(&self) -> Panel {
        let par = match (self.par(), &self.search) {
            (Some(par), _) => format!("Par is {}", self.rounds(par)),
            (None, Search::Running) => "Working out par…".into(),
            (None, Search::Done(_)) => "No set-up reaches it".into(),
            (None, Search::GaveUp) => "Too large to find par".into(),
        };
        let best = self.best.map(|best| format!("; you: {best}").into());
        Panel::new(
            "GOAL",
            [
                Sentence::strong(self.puzzle().goal.words()),
                sentence![par, best],
            ],
        )
    }

    fn attempts_panel(&self) -> Panel {
        let attempts = &self.attempts;
        if attempts.set_ups.is_empty() {
            return Panel::new("ATTEMPTS", [Sentence::muted("  none yet")]);
        }
        let lines = attempts.listed().map(|index| {
            let pointer = if attempts.current == Some(index) {
                "»"
            } else {
                " "
            };
            let review = attempts.review_of(&attempts.set_ups[index]);
            sentence![
                format!("{pointer}{:2}. ", index + 1),
                review.map(|review| self.short_result(review))
            ]
        });
        Panel::new("ATTEMPTS (go back with [)", lines)
    }

    fn short_result(&self, review: &RunReview) -> Sentence {
        if self.is_won(review) {
            return Sentence::strong(format!("✓ won, {}", self.rounds(review.rounds)));
        }
        let Some(ending) = review.ending else {
            return "never ended".into();
        };
        let measure = match review.blows_short {
            Some(blows) => format!("{} short", count(blows, "blow")),
            None => format!("{} {}", self.round_word(), review.rounds),
        };
        format!("{}, {measure}", ending.short_words()).into()
    }

    /// Shows how many set-ups win in each number of rounds, and where the user's `rounds` stand.
    fn histogram(&self, counts: &Counts, rounds: usize) -> Panel {
        let most = counts.wins_by_length.values().copied().max().unwrap_or(1);
        let bars = counts
            .wins_by_length
            .iter()
            .enumerate()
            .filter(|&(place, (&length, _))| place < MAX_BARS || length == rounds);
        let lines = bars.map(|(_, (&length, &wins))| {
            let bar = format!(
                "{:>9} {} {wins}",
                self.rounds(length),
                "█".repeat((wins * LONGEST_BAR).div_ceil(most))
            );
            if length == rounds {
                Sentence::strong(format!("{bar} ← you"))
            } else {
                Sentence::muted(bar)
            }
        });
        Panel::new("SET-UPS THAT WIN", lines)
    }

    pub(super) fn set_up_caption(&self, shared: &Shared) -> Sentence {
        let puzzle = self.puzzle();
        let last_run = self
            .attempts
            .current
            .zip(self.attempts.current_review())
            .map(|(index, review)| {
                let how = if self.is_won(review) {
                    format!("It won in {}.", self.rounds(review.rounds)).into()
                } else {
                    review.reason.clone()
                };
                sentence![Sentence::strong(format!("Attempt {}: ", index + 1)), how]
            });
        let lead = if self.shows_hint {
            let can_reveal = puzzle.free_target().is_some() && !shared.throws.is_on();
            let warning = can_reveal.then(|| {
                Sentence::muted(
                    " Another i shows the throw map, and a solution then counts as revealed.",
                )
            });
            sentence![
                Sentence::strong("Hint: "),
                puzzle.hint.as_deref().unwrap_or("There is none."),
                warning
            ]
        } else {
            sentence![
                Sentence::strong(&puzzle.task),
                " ",
                self.set_up.instructions()
            ]
        };
        Sentence::joined(
            [lead]
                .into_iter()
                .chain(last_run)
                .chain([figures(&self.set_up.game_in_the_opening_order())]),
            "\n",
        )
    }

    pub(super) fn result_caption(&self, review: &RunReview, shared: &Shared) -> Sentence {
        if !self.is_won(review) {
            return sentence![
                Sentence::toned(TextStyle::Alarm, "✗ Not solved. "),
                review.reason.clone(),
                Sentence::muted(" Press Esc to adjust.")
            ];
        }
        let is_at_par = self.par().is_some_and(|par| review.rounds <= par);
        let rounds = self.rounds(review.rounds);
        let lead = match is_at_par {
            _ if shared.progress.current.is_revealed(self.puzzle()) => {
                format!("✓ Solved in {rounds}, after the answer was revealed. ")
            }
            true => format!("✓ Solved at par, in {rounds}. "),
            false => format!("✓ Solved in {rounds}. "),
        };
        let rarity = self.search.counts().and_then(|counts| {
            let (&par, &at_par) = counts.wins_by_length.first_key_value()?;
            let [reach, they_do] = [(counts.wins(), "reaches", "reach"), (at_par, "does", "do")]
                .map(|(number, one, several)| if number == 1 { one } else { several });
            let [wins, set_ups, at_par] = [counts.wins(), counts.set_ups, at_par].map(with_commas);
            Some(
                format!(
                    "{wins} of {set_ups} set-ups {reach} the goal; {at_par} {they_do} it in {}. ",
                    self.rounds(par)
                )
                .into(),
            )
        });
        let next = match bundled::after(self.puzzle()) {
            Some(_) => "n for the next puzzle",
            None => "n for the list of puzzles",
        };
        let advice = if is_at_par {
            format!("Press {next}.")
        } else {
            format!("Press Esc to do better, or {next}.")
        };
        sentence![Sentence::strong(lead), rarity, Sentence::muted(advice)]
    }
}

pub fn running_caption(story: Sentence) -> Sentence {
    sentence![story, Sentence::muted(" G skips to the result.")]
}

/// Returns the numbers that the board does not show: in a play the speeds and the rounds of the main events, and
/// in a battle the strengths.
fn figures(game: &Game) -> Sentence {
    let Game::Play(scenario) = game else {
        let strength = |side: Side| {
            sentence![
                Sentence::name(side.into(), side.glyph()),
                format!(" has {} HP, deals {}", side.hit_points(), side.damage())
            ]
        };
        return Sentence::joined([Side::Orcs, Side::Elves].map(strength), "; ")
            .then(". Foes that touch, even at a corner, stop and fight. The topmost (then leftmost) acts first and is hit first.");
    };
    let speed = |team: Team, name: String, speed: f64| {
        sentence![Sentence::name(team, name), format!(" {}", exact(speed))]
    };
    let players = scenario.players.iter().sorted_by_key(|player| player.index);
    let runners = players.clone().map(|player| {
        let team = Team::from(player.role);
        speed(
            team,
            format!("{}{}", team.glyph(), player.index),
            player.speed,
        )
    });
    let ball = players.filter_map(|player| match player.role {
        Role::Quarterback { throw_speed, .. } => {
            Some(speed(Team::Ball, "ball".into(), throw_speed))
        }
        _ => None,
    });
    sentence![
        "Cells a round: ",
        Sentence::joined(ball.chain(runners), ", "),
        ".",
        describe_event_rounds(scenario),
        " Defenders chase Q, and then run to ◎."
    ]
}

/// Returns words such as " Q throws in round 4, R1 cuts in 6.", or `None` if the play has no such event.
fn describe_event_rounds(scenario: &Scenario) -> Option<Sentence> {
    let mut events = ticks::event_rounds(scenario).into_iter();
    let (round, words) = events.next()?;
    let others = events
        .map(|(round, words)| format!(", {words} in {round}"))
        .join("");
    Some(format!(" {words} in round {round}{others}.").into())
}

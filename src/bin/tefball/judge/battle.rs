//! Orcs vs. elves: the grids alone, under each rule set.

use tefball::{BattleEvent, Cell, Hold, Map, Rules, World};

use super::grids::{EMPTY, Grids, PrintedGrid};
use super::transcript::Transcript;
use super::{Cells, Report, impossible, side_by_side};
use crate::words::count;

const ONLY_GRIDS: &str = "Only the grids were compared, since the course fixes no wording.";
/// A program that prints the final grid more often than this has not noticed the end.
const MAX_REPEATS: usize = 100;
/// How far past the first difference to look for a grid that is surely a bug.
const MAX_LATER_GRIDS: usize = 500;
const MAX_EVENTS_SHOWN: usize = 12;

pub fn check(map: &Map, transcript: &mut Transcript, rules: Option<Rules>) -> Report {
    let tried = rules.as_ref().map_or(Rules::ALL, std::slice::from_ref);
    let mut candidates: Vec<Candidate> = tried
        .iter()
        .map(|&rules| Candidate::new(World::new(map, rules)))
        .collect();
    let mut grids = Grids::new(transcript, map.width(), map.height());
    let mut previous: Option<PrintedGrid> = None;
    let report = loop {
        let Some(grid) = grids.next_grid() else {
            break match previous {
                Some(_) => at_end_of_output(&candidates),
                None => no_grid(map, grids.odd_row),
            };
        };
        if grid.cells.len() != map.height() && previous.is_none() && grids.odd_row.is_some() {
            break no_grid(map, grids.odd_row);
        }
        if grid.cells.len() != map.height() {
            break candidates[0].wrong_height(&grid, grids.true_height(&grid));
        }
        if !candidates.iter().any(|candidate| candidate.expects(&grid)) {
            let (last, before) = (
                &candidates[0],
                previous.as_ref().map(|previous| &previous.cells),
            );
            break last
                .difference(&grid, before, &mut grids)
                .and(others_tried(tried, &candidates));
        }
        candidates.retain(|candidate| candidate.expects(&grid));
        candidates.iter_mut().for_each(Candidate::advance);
        previous = Some(grid);
    };
    report.and([ONLY_GRIDS.to_owned()])
}

/// A rule set that has agreed with every grid so far.
struct Candidate {
    /// The state that the next grid should show.
    world: World,
    last_turn: Vec<BattleEvent>,
    has_met_an_enemy: bool,
    /// How often the final grid has been printed.
    finals: usize,
}

impl Candidate {
    fn new(world: World) -> Self {
        Self {
            world,
            last_turn: Vec::new(),
            has_met_an_enemy: false,
            finals: 0,
        }
    }

    fn expects(&self, grid: &PrintedGrid) -> bool {
        self.finals <= MAX_REPEATS && cells_of(&self.world) == grid.cells
    }

    fn advance(&mut self) {
        if self.world.outcome().is_some() {
            self.finals += 1;
            return;
        }
        self.last_turn.clear();
        self.world
            .play_turn(&mut |event| self.last_turn.push(event));
        let meets = |event: &BattleEvent| {
            matches!(
                event,
                BattleEvent::Attack { .. }
                    | BattleEvent::Hold {
                        reason: Hold::Enemy(_),
                        ..
                    }
            )
        };
        self.has_met_an_enemy |= self.last_turn.iter().any(meets);
    }

    fn report(&self, headline: String) -> Report {
        Report {
            rules: Some(self.world.rules()),
            ..Report::difference(self.world.turns_played(), headline)
        }
    }

    fn wrong_height(&self, grid: &PrintedGrid, height: usize) -> Report {
        let expected = self.world.height();
        self.report(format!(
            "The grid at line {} is the wrong size: expected {expected} rows, found {height}.",
            grid.line
        ))
    }

    fn difference(
        &self,
        grid: &PrintedGrid,
        before: Option<&Cells>,
        later: &mut Grids<'_>,
    ) -> Report {
        let (turn, line, rules) = (self.world.turns_played(), grid.line, self.world.rules());
        let ours = cells_of(&self.world);
        let drawing = side_by_side::draw(&ours, &grid.cells, Cell::default());
        let Some(before) = before else {
            return self.wrong_start(grid).and([drawing]);
        };
        let events = self.events_near(&side_by_side::differences(&ours, &grid.cells));
        if let Some(reason) = impossible::why(before, &grid.cells) {
            let headline = format!(
                "A bug in Turn {turn} (line {line}): no order of play could give this grid, since {reason}."
            );
            return self.report(headline).and([drawing]).and(events);
        }
        let report = match self.world.outcome().filter(|_| self.finals > 0) {
            Some(outcome) => {
                let headline = format!(
                    "The battle runs on (line {line}), which differs from our rulings: under \
                     {rules} it ends after Turn {turn}. {outcome}"
                );
                self.report(headline).and([drawing])
            }
            None => {
                let repeats = if *before == grid.cells {
                    " Yours is the same as the grid before it."
                } else {
                    ""
                };
                let headline = format!(
                    "Turn {turn} (line {line}) differs from our rulings, under {rules}.{repeats}"
                );
                self.report(headline).and([drawing]).and(events)
            }
        };
        report.and([self.rulings()]).and(later_bug(grid, later))
    }

    fn wrong_start(&self, grid: &PrintedGrid) -> Report {
        let mut next = self.world.clone();
        next.play_turn(&mut |_| {});
        self.report(if cells_of(&next) == grid.cells {
            format!(
                "Turn 0 is missing: the first grid (line {}) is that of Turn 1. Print the \
                 world before the first turn too.",
                grid.line
            )
        } else {
            format!(
                "A bug in Turn 0 (line {}): the first grid is not the map, and no order of \
                 play could give it.",
                grid.line
            )
        })
    }

    fn events_near(&self, squares: &[Cell]) -> Option<String> {
        let is_near = |square: Cell| {
            squares.iter().take(MAX_EVENTS_SHOWN).any(|other| {
                square
                    .row
                    .abs_diff(other.row)
                    .max(square.column.abs_diff(other.column))
                    <= 1
            })
        };
        let near = self
            .last_turn
            .iter()
            .filter(|event| event.entity().is_some_and(|entity| is_near(entity.square)));
        let mut lines: Vec<String> = near.map(|event| format!("\n  {event}")).collect();
        if lines.len() > MAX_EVENTS_SHOWN {
            let more = format!("\n  and {} more", lines.len() - MAX_EVENTS_SHOWN);
            lines.splice(MAX_EVENTS_SHOWN.., [more]);
        }
        (!lines.is_empty()).then(|| {
            format!(
                "What the rules did there in Turn {}:{}",
                self.world.turns_played(),
                lines.concat()
            )
        })
    }

    fn rulings(&self) -> String {
        let marches_first = self.world.rules() == Rules::MoveThenAttack;
        let rulings = [
            (
                true,
                "entities act in reading order: top to bottom, then left to right",
            ),
            (
                self.has_met_an_enemy,
                "adjacent means the eight surrounding squares",
            ),
            (
                self.has_met_an_enemy,
                "a target is the first conscious adjacent enemy in reading order",
            ),
            (
                self.has_met_an_enemy && marches_first,
                "all march before any attacks",
            ),
            (
                self.world.outcome().is_some(),
                "the end is checked before every turn, the first included",
            ),
        ];
        let in_play: String = rulings
            .iter()
            .filter(|(in_play, _)| *in_play)
            .map(|(_, ruling)| format!("\n  - {ruling}"))
            .collect();
        format!(
            "The course leaves these open, so your program may be right too. Our rulings in play:{in_play}"
        )
    }
}

fn at_end_of_output(candidates: &[Candidate]) -> Report {
    // The final grid may be left out.
    let ended: Vec<String> = candidates
        .iter()
        .filter_map(|Candidate { world, .. }| {
            Some(format!(
                "Match under {}: {}. {}",
                world.rules(),
                count(world.turns_played(), "turn"),
                world.outcome()?
            ))
        })
        .collect();
    if !ended.is_empty() {
        return Report::matched(ended.join("\n"));
    }
    let candidate = &candidates[0];
    let (turn, rules) = (candidate.world.turns_played(), candidate.world.rules());
    let headline = format!(
        "The battle stops early, which differs from our rulings: the last grid is that of Turn {}, \
         and under {rules} it is still going after Turn {turn}.\n\
         If the program waits for Enter, give it some: (echo map.txt; yes '') | java Simulator",
        turn - 1
    );
    candidate.report(headline).and([candidate.rulings()])
}

fn no_grid(map: &Map, odd_row: Option<(usize, usize)>) -> Report {
    let headline = match odd_row {
        Some((line, found)) => format!(
            "The grid at line {line} is the wrong size: expected {} squares in a row, found {found}.",
            map.width()
        ),
        None => {
            "No grid was found in the output. A row has a bar on both sides of each square, as in |O| |E|.\n\
                 If the program asks for a file name, give it one: (echo map.txt; yes '') | java Simulator"
                .to_owned()
        }
    };
    Report::difference(0, headline)
}

fn others_tried(tried: &[Rules], still_agreeing: &[Candidate]) -> Option<String> {
    let rules = still_agreeing[0].world.rules();
    match (tried.len(), still_agreeing.len()) {
        (1, _) => None,
        (_, 1) => Some(format!(
            "Both rule sets were tried, and {rules} agrees longest."
        )),
        _ => Some("Both rule sets were tried, and both first differ here.".to_owned()),
    }
}

fn later_bug(grid: &PrintedGrid, later: &mut Grids<'_>) -> Option<String> {
    let mut before = grid.cells.clone();
    for _ in 0..MAX_LATER_GRIDS {
        let next = later
            .next_grid()
            .filter(|next| next.cells.len() == before.len())?;
        if next.cells != before
            && let Some(reason) = impossible::why(&before, &next.cells)
        {
            return Some(format!(
                "A later grid, at line {}, is a bug: no order of play could give it, since {reason}.",
                next.line
            ));
        }
        before = next.cells;
    }
    None
}

fn cells_of(world: &World) -> Cells {
    let mut cells = vec![vec![EMPTY; world.width()]; world.height()];
    for entity in world.entities() {
        cells[entity.square.row][entity.square.column] = entity.side.glyph();
    }
    cells
}

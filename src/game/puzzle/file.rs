//! Reading a puzzle file.

use std::path::Path;

use super::{FreePoint, Movable, Puzzle};
use crate::game::{Game, GameEnd};
use crate::input::embedded::{self, Node, ReadError};
use crate::input::{self, Scenario};
use crate::sim::{Cell, Map, Point, Side};

const VERSION: usize = 1;
const KEYS: [&str; 8] = [
    "version", "title", "task", "hint", "goal", "par", "start", "free",
];
const MAX_FREE: usize = 20;
/// The greatest length of a title, task or hint, in characters. Longer text would not fit on a
/// small screen.
const MAX_TEXT: usize = 160;

pub fn read(path: &Path, key: String, bytes: &[u8]) -> Result<Puzzle, input::Error> {
    embedded::load(path, bytes, |root| {
        let object = root.object("a puzzle: an object with `task`, `goal`, `start` and `free`")?;
        object.check_version(VERSION)?;
        if object.get("players").is_some() {
            return Err(
                root.error("this is a scenario, and a puzzle has one under its key `start`")
            );
        }
        object.check_keys(&KEYS)?;
        let start = game(object.require("start")?)?;
        // Dots are replaced, because the name is later used as a file name, where an extension
        // would decide the game's format.
        let name = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .replace('.', "-");
        let mut puzzle = Puzzle {
            title: object.get("title").map_or(Ok(name.clone()), short_text)?,
            name,
            key,
            task: short_text(object.require("task")?)?,
            hint: object.get("hint").map(short_text).transpose()?,
            goal: goal(object.require("goal")?, &start)?,
            par: object.get("par").map(Node::whole_number).transpose()?,
            counts: None,
            start,
            free_points: Vec::new(),
            has_free_order: false,
        };
        let list = object.require("free")?;
        for node in list.array("a list of what is free", MAX_FREE)? {
            add_free_value(&mut puzzle, &node)?;
            if puzzle.free_points.len() + usize::from(puzzle.has_free_order) > MAX_FREE {
                return Err(node.error(&format!("the limit is {MAX_FREE} free values")));
            }
        }
        if puzzle.free_points.is_empty() && !puzzle.has_free_order {
            return Err(list.unexpected("at least one free value"));
        }
        Ok(puzzle)
    })
}

/// Whether the file looks like a puzzle and not a scenario. It need not be a valid puzzle.
pub fn is_a_puzzle(path: &Path, bytes: &[u8]) -> bool {
    embedded::has_any_key(path, bytes, &["task", "goal", "free"])
}

fn short_text(node: &Node<'_>) -> Result<String, ReadError> {
    node.string_of_at_most(MAX_TEXT)
}

/// Reads the puzzle's game. Unlike a scenario on its own, it must have a valid line-up.
fn game(node: &Node<'_>) -> Result<Game, ReadError> {
    let game = Game::from_setup(embedded::setup(node)?);
    if game.scenario().is_none() {
        return Ok(game);
    }
    game.field()
        .and_then(|field| {
            field
                .check_line_up()
                .map_err(|error| format!("invalid line-up: {error}"))
        })
        .map_err(|reason| node.error(&reason))?;
    Ok(game)
}

fn goal(node: &Node<'_>, game: &Game) -> Result<GameEnd, ReadError> {
    let goals = GameEnd::possible(game.kind());
    let names: Vec<_> = goals.iter().map(|goal| serde_json::json!(goal)).collect();
    let names: Vec<_> = names.iter().filter_map(|name| name.as_str()).collect();
    Ok(goals[node.one_of(&names)?])
}

fn add_free_value(puzzle: &mut Puzzle, node: &Node<'_>) -> Result<(), ReadError> {
    let size = puzzle.start.size();
    match &puzzle.start {
        Game::Play(_) if node.one_of(&["order"]).is_ok() => {
            if puzzle.has_free_order {
                return Err(node.error("the order is already free"));
            }
            puzzle.has_free_order = true;
        }
        Game::Play(scenario) => {
            let free = player_point(node, scenario, size)?;
            if puzzle
                .free_points
                .iter()
                .any(|earlier| earlier.subject == free.subject)
            {
                return Err(node.error("this point is already free"));
            }
            puzzle.free_points.push(free);
        }
        Game::Battle(map) if puzzle.free_points.is_empty() => {
            puzzle.free_points = entities(node, map, size)?
        }
        Game::Battle(_) => return Err(node.error("a battle has only one free rectangle")),
    }
    Ok(())
}

fn player_point(
    node: &Node<'_>,
    scenario: &Scenario,
    size: (usize, usize),
) -> Result<FreePoint, ReadError> {
    let object = node.object("`\"order\"`, or an object with `player`, `point` and `within`")?;
    object.check_keys(&["player", "point", "within"])?;
    let index = object.require("player")?;
    let wanted = index.whole_number()?;
    let player = scenario
        .players
        .iter()
        .position(|player| player.index == wanted)
        .ok_or_else(|| index.unexpected("the index of a player"))?;
    let (names, points): (Vec<_>, Vec<_>) = scenario.players[player].points().into_iter().unzip();
    let point = object.require("point")?.one_of(&names)?;
    let free = FreePoint {
        subject: Movable::PlayerPoint { player, point },
        start: points[point].cell(),
        corners: corners(object.require("within")?, size)?,
    };
    if Point::from(free.start) != points[point] || !free.allows(free.start) {
        return Err(node.error(&format!(
            "this player's `{}` must start on a whole cell of `within`",
            names[point]
        )));
    }
    Ok(free)
}

/// Reads a battle's `free` entry. Every entity of the given side that starts in the rectangle
/// becomes movable.
fn entities(node: &Node<'_>, map: &Map, size: (usize, usize)) -> Result<Vec<FreePoint>, ReadError> {
    let object = node.object("an object with `side` and `within`")?;
    object.check_keys(&["side", "within"])?;
    let side = [Side::Orcs, Side::Elves][object.require("side")?.one_of(&["orcs", "elves"])?];
    let corners = corners(object.require("within")?, size)?;
    let free: Vec<FreePoint> = map
        .occupants()
        .filter(|&(_, own)| own == side)
        .map(|(start, _)| FreePoint {
            subject: Movable::Entity(side),
            start,
            corners,
        })
        .filter(|free| free.allows(free.start))
        .collect();
    if free.is_empty() {
        return Err(node.error("no one of this side starts in `within`"));
    }
    Ok(free)
}

fn corners(node: &Node<'_>, (columns, rows): (usize, usize)) -> Result<[Cell; 2], ReadError> {
    const EXPECTED: &str = "the top left and bottom right cells: [[column, row], [column, row]]";
    let cell = |node: &Node<'_>| match &node.array("a cell: [column, row]", 2)?[..] {
        [column, row] if column.whole_number()? < columns && row.whole_number()? < rows => {
            Ok(Cell::new(column.whole_number()?, row.whole_number()?))
        }
        _ => Err(node.unexpected(&format!(
            "a cell from [0, 0] to [{}, {}]",
            columns - 1,
            rows - 1
        ))),
    };
    let [first, last] = &node.array(EXPECTED, 2)?[..] else {
        return Err(node.unexpected(EXPECTED));
    };
    let (first, last) = (cell(first)?, cell(last)?);
    if first.column > last.column || first.row > last.row {
        return Err(node.unexpected(EXPECTED));
    }
    Ok([first, last])
}

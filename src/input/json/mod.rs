//! Reading scenario files, which are JSON with optional comments and trailing commas.

pub(super) mod node;
pub(super) mod strip_comments;

use super::error::{ReadError, excerpt};
use super::{Contents, Format, PlayerSetup, Role, Scenario, Setup};
use crate::{PlayingField, Point};
use node::{Node, Object};

const VERSION: usize = 1;
const KEYS: [&str; 7] = [
    "version",
    "name",
    "description",
    "width",
    "height",
    "num_players",
    "players",
];

pub(super) fn read(text: &str) -> Result<Contents, ReadError> {
    let strict = strip_comments::to_strict_json(text)?;
    let scenario = scenario(&Node::root(&strict.text)?)?;
    Ok(Contents {
        has_comments: strict.had_comments,
        ..Contents::single(Format::Scenario, Setup::Play(scenario))
    })
}

pub(crate) fn scenario(root: &Node<'_>) -> Result<Scenario, ReadError> {
    let object = root.object("a scenario: an object with `width`, `height` and `players`")?;
    object.check_version(VERSION)?;
    object.check_keys(&KEYS)?;

    let mut scenario = Scenario::new(
        object.require("width")?.whole_number()?,
        object.require("height")?.whole_number()?,
    );
    scenario.name = object.get("name").map(Node::string).transpose()?;
    scenario.description = object.get("description").map(Node::string).transpose()?;
    let list = object.require("players")?;
    let players = list.array("a list of players", PlayingField::MAX_PLAYERS)?;
    if let Some(extra) = players.get(PlayingField::MAX_PLAYERS) {
        return Err(extra.error(&format!(
            "the limit is {} players",
            PlayingField::MAX_PLAYERS
        )));
    }
    scenario.num_players = object
        .get("num_players")
        .map_or(Ok(players.len()), Node::whole_number)?;

    let mut field = scenario
        .to_field()
        .map_err(|error| object.refusal(&error))?;
    for (list_index, node) in players.iter().enumerate() {
        let object = node.object("a player: an object with `type`, `start` and `speed`")?;
        let player = player(&object, list_index)?;
        player
            .add_to(&mut field)
            .map_err(|error| object.refusal(&error))?;
        scenario.players.push(player);
    }
    Ok(scenario)
}

/// Reads one player. Its index defaults to `list_index`, which is its position in the list.
fn player(object: &Object<'_>, list_index: usize) -> Result<PlayerSetup, ReadError> {
    let blank = |role: Role| PlayerSetup::new(list_index, Point::default(), 0.0, role);
    if object.get("type").is_none() {
        // Check for unknown keys first, so that a misspelt `type` is reported as a misspelling and
        // not as a missing key.
        let roles = Role::TEMPLATES.iter();
        let mut any_player: Vec<_> = roles.flat_map(|&role| keys_of(blank(role))).collect();
        any_player.sort_unstable();
        any_player.dedup();
        object.check_keys(&any_player)?;
    }
    let mut player = blank(role(object.require("type")?)?);
    object.check_keys(&keys_of(player))?;

    if let Some(node) = object.get("index") {
        player.index = node.whole_number()?;
    }
    for (key, value) in player.points_mut() {
        *value = point(object.require(key)?)?;
    }
    for (key, value) in player.speeds_mut() {
        *value = object.require(key)?.number()?;
    }
    Ok(player)
}

/// Returns the keys that a player of this kind may have.
fn keys_of(player: PlayerSetup) -> Vec<&'static str> {
    let points = player.points().into_iter().map(|(key, _)| key);
    let speeds = player.speeds().into_iter().map(|(key, _)| key);
    ["type", "index"]
        .into_iter()
        .chain(points)
        .chain(speeds)
        .collect()
}

fn role(node: &Node<'_>) -> Result<Role, ReadError> {
    let name = node.string()?;
    Role::find(|role| role.name.eq_ignore_ascii_case(&name)).ok_or_else(|| {
        let known: Vec<_> = Role::TEMPLATES.iter().map(Role::name).collect();
        let advice = node::advice(&name, &known);
        node.error(&format!("unknown type `{}`; {advice}", excerpt(&name)))
    })
}

fn point(node: &Node<'_>) -> Result<Point, ReadError> {
    const EXPECTED: &str = "a point: [column, row]";
    match &node.array(EXPECTED, 2)?[..] {
        [column, row] => Ok(Point::new(column.number()?, row.number()?)),
        _ => Err(node.unexpected(EXPECTED)),
    }
}

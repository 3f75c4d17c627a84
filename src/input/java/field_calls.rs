//! Following the calls on a `PlayingField`, which create, set up, check and run a play.

use tree_sitter::Node;

use super::number::Number;
use super::play::Play;
use super::reader::Reader;
use super::value::{Argument, Uncertainty, Value};
use crate::input::error::{ReadError, excerpt};
use crate::input::{PlayerSetup, Role, Scenario};
use crate::{PlayingField, Point, SetupError};

const MAX_PLAYS: usize = 1000;

impl<'t> Reader<'_, 't> {
    /// Follows `new PlayingField(...)`, which starts a new play.
    pub fn begin_play(
        &mut self,
        arguments: &[Argument<'t>],
        node: Node<'t>,
    ) -> Result<Value, ReadError> {
        if self.plays.len() == MAX_PLAYS {
            return Err(ReadError::at(
                node.start_byte(),
                "the limit is 1,000 plays in a file",
            ));
        }
        let line = node.start_position().row + 1;
        let label = match self.frame.method {
            "" => format!("line {line}"),
            method => format!("{}(), line {line}", excerpt(method)),
        };
        let setup = match self.uncertainty() {
            Some(uncertainty) => Err(depends("`new PlayingField`", &uncertainty, node)),
            None => new_field(arguments, node),
        };
        self.plays.push(Play {
            label,
            setup,
            is_made_once: self.uncertainty().is_none(),
            may_be_played: false,
            created_at: self.clock,
            played: false,
        });
        Ok(Value::Field(self.plays.len() - 1, None))
    }

    /// Follows a method call on the field of `play`. Returns the result if the call is
    /// `checkIsValidGame` and its result is known.
    pub fn call_on_field(
        &mut self,
        play: usize,
        indirect: Option<Uncertainty>,
        name: &str,
        arguments: &[Argument<'t>],
        node: Node<'t>,
    ) -> Option<bool> {
        match (name, role_added_by(name)) {
            (_, Some(role)) => self.add_to(play, indirect, role, arguments, node),
            ("checkIsValidGame", _) => return self.check(play, node),
            ("playBall", _) => self.play_ball(play, node),
            ("toString", _) => {}
            _ => {
                let uncertainty =
                    Uncertainty::new(format!("the call of `{}`", excerpt(name)), node);
                self.lose_track_of(&Value::Field(play, None), &uncertainty, node);
            }
        }
        None
    }

    /// Follows `checkIsValidGame`. A field that is found invalid counts as a play, because the test
    /// prints a message for it.
    fn check(&mut self, play: usize, node: Node<'t>) -> Option<bool> {
        let is_valid = self.plays[play]
            .setup
            .as_ref()
            .ok()
            .map(|(_, field)| field.check_is_valid_game());
        if is_valid != Some(true) {
            self.number_play(play, is_valid.is_some(), node);
        }
        if self.context.deferred {
            None
        } else {
            is_valid
        }
    }

    fn play_ball(&mut self, play: usize, node: Node<'t>) {
        self.plays[play].may_be_played = true;
        self.plays[play].played |= !self.context.deferred;
        self.number_play(play, true, node);
    }

    /// Records that `play` comes next in the test's output. `is_sure` is false if the field was
    /// only checked, and we do not know whether it is valid.
    fn number_play(&mut self, play: usize, is_sure: bool, node: Node<'t>) {
        let uncertainty = self.uncertainty();
        // A play in a `catch` clause is already uncertain, and may run instead of the plays in its
        // `try`. So it is not treated as one that the exception may skip.
        let risk = if uncertainty.is_none() {
            self.may_have_thrown.as_ref()
        } else {
            None
        };
        let risk = risk.map(|(began, uncertainty)| {
            (
                *began,
                depends("the numbering of the plays", uncertainty, node),
            )
        });
        self.numbering.note_risk(play, risk);
        match uncertainty {
            Some(uncertainty) => self.note_unknown_plays(Some(play), &uncertainty, node),
            None => self.numbering.count(play, is_sure),
        }
    }

    /// Records that an unknown number of plays may run at this point, so that the numbers of all
    /// later plays are unknown.
    pub fn note_unknown_plays(
        &mut self,
        play: Option<usize>,
        uncertainty: &Uncertainty,
        node: Node<'t>,
    ) {
        self.numbering.note_uncertainty(
            play,
            depends("the numbering of the plays", uncertainty, node),
        );
    }

    /// Follows a call that adds a player, such as `addReceiver`.
    fn add_to(
        &mut self,
        play: usize,
        indirect: Option<Uncertainty>,
        role: Role,
        arguments: &[Argument<'t>],
        node: Node<'t>,
    ) {
        let uncertainty = self
            .uncertainty_of_change(self.plays[play].created_at)
            .or(indirect);
        let name = role.java_method();
        if !self.plays[play].played {
            self.numbering.uncount(play);
        }
        let play = &mut self.plays[play];
        let added = match (uncertainty, &mut play.setup) {
            (_, Err(_)) => Ok(()),
            (Some(uncertainty), _) => Err(depends(&format!("`{name}`"), &uncertainty, node)),
            _ if play.played => Err(ReadError::at(
                node.start_byte(),
                format!("`{name}` comes after `playBall`"),
            )),
            (None, Ok((scenario, field))) => {
                add_player(role, arguments, field, node).map(|player| scenario.players.push(player))
            }
        };
        if let Err(error) = added {
            play.refuse(error);
        }
    }

    /// Fails if `name` is a method that adds a player. The caller does not know which field the
    /// call is on, so it could affect any play, and the whole file is refused.
    pub fn check_adds_no_player(
        name: &str,
        object: Option<&Value>,
        node: Node<'t>,
    ) -> Result<(), ReadError> {
        let uncertainty = match (role_added_by(name), object) {
            (None, _) => return Ok(()),
            (Some(_), Some(Value::Unknown(uncertainty))) => uncertainty.clone(),
            (Some(_), _) => Uncertainty::new("an object that is not a plain `PlayingField`", node),
        };
        Err(depends(
            &format!("the field of `{name}`"),
            &uncertainty,
            node,
        ))
    }

    /// Handles a value that is passed to code that the reader cannot follow. If the value is a
    /// field that has not been played yet, that code could add players to it, so its play is
    /// refused.
    pub fn lose_track_of(&mut self, value: &Value, uncertainty: &Uncertainty, node: Node<'t>) {
        if let Value::Field(play, _) = *value
            && !self.plays[play].played
        {
            self.plays[play].refuse(depends("the set-up", uncertainty, node));
            self.note_unknown_plays(Some(play), uncertainty, node);
        }
    }
}

fn role_added_by(method: &str) -> Option<Role> {
    Role::find(|role| role.java_method == method)
}

/// Returns the error "`subject` depends on `uncertainty`", which suggests `--run`.
fn depends(subject: &str, uncertainty: &Uncertainty, node: Node<'_>) -> ReadError {
    ReadError::unsure(
        node.start_byte(),
        format!("{subject} depends on {uncertainty}"),
    )
}

fn new_field(
    arguments: &[Argument<'_>],
    node: Node<'_>,
) -> Result<(Scenario, PlayingField), ReadError> {
    let mut call = Call::new("new PlayingField", 3, arguments, node)?;
    let num_players = call.int("num_players")?;
    let scenario = Scenario {
        num_players,
        ..Scenario::new(call.int("width")?, call.int("height")?)
    };
    let field = scenario.to_field().map_err(|error| call.refusal(&error))?;
    Ok((scenario, field))
}

fn add_player(
    role: Role,
    arguments: &[Argument<'_>],
    field: &mut PlayingField,
    node: Node<'_>,
) -> Result<PlayerSetup, ReadError> {
    let mut player = PlayerSetup::new(0, Point::default(), 0.0, role);
    let count = 1 + 2 * player.points().len() + player.speeds().len();
    let mut call = Call::new(role.java_method(), count, arguments, node)?;
    player.index = call.int("index")?;
    for (key, point) in player.points_mut() {
        *point = Point::new(call.number(key)?.to_double(), call.number(key)?.to_double());
    }
    for (key, speed) in player.speeds_mut() {
        *speed = call.number(key)?.to_double();
    }
    player.add_to(field).map_err(|error| call.refusal(&error))?;
    Ok(player)
}

/// Reads the arguments of a set-up call in order. It remembers the name of each, so that an error
/// can point at the right argument.
struct Call<'a, 't> {
    name: &'static str,
    node: Node<'t>,
    arguments: &'a [Argument<'t>],
    taken: Vec<&'static str>,
}

impl<'a, 't> Call<'a, 't> {
    fn new(
        name: &'static str,
        count: usize,
        arguments: &'a [Argument<'t>],
        node: Node<'t>,
    ) -> Result<Self, ReadError> {
        if arguments.len() != count {
            return Err(ReadError::at(
                node.start_byte(),
                format!(
                    "`{name}` takes {count} arguments, found {}",
                    arguments.len()
                ),
            ));
        }
        Ok(Self {
            name,
            node,
            arguments,
            taken: Vec::new(),
        })
    }

    fn number(&mut self, key: &'static str) -> Result<Number, ReadError> {
        let Argument { value, node } = &self.arguments[self.taken.len()];
        self.taken.push(key);
        value.number(*node).map_err(|uncertainty| {
            depends(&format!("`{key}` in `{}`", self.name), &uncertainty, *node)
        })
    }

    fn int(&mut self, key: &'static str) -> Result<usize, ReadError> {
        let problem = match self.number(key)? {
            Number::Int(value) => match usize::try_from(value) {
                Ok(value) => return Ok(value),
                Err(_) => format!("expected a number that is not negative, found {value}"),
            },
            other => format!("expected an int, found a {:?}", other.primitive()).to_lowercase(),
        };
        Err(self.refusal(&SetupError::new(key, problem)))
    }

    /// Converts an error from the simulation into an error located at the argument that caused it.
    fn refusal(&self, error: &SetupError) -> ReadError {
        let place = self.taken.iter().position(|key| *key == error.argument);
        let node = place.map_or(self.node, |place| self.arguments[place].node);
        ReadError::at(node.start_byte(), format!("`{}`: {error}", self.name))
    }
}

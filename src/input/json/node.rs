//! JSON values that remember their offset in the file and their path, such as `players[1].speed`,
//! so that errors can report both.

use std::fmt;

use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::SetupError;
use crate::input::error::{ReadError, excerpt};

#[derive(Clone)]
pub(crate) struct Node<'a> {
    /// The text of this value. It has already been checked to be valid JSON.
    source: &'a str,
    offset: usize,
    path: String,
}

pub(crate) struct Object<'a> {
    node: Node<'a>,
    members: Vec<Member<'a>>,
}

struct Member<'a> {
    name: String,
    key: Node<'a>,
    value: Node<'a>,
}

impl<'a> Node<'a> {
    pub fn root(text: &'a str) -> Result<Self, ReadError> {
        let value = serde_json::from_str(text).map_err(|error| syntax_fault(text, error))?;
        Ok(Self {
            source: text,
            offset: 0,
            path: String::new(),
        }
        .child(value, String::new()))
    }

    fn child(&self, value: &'a RawValue, path: String) -> Self {
        let source = value.get();
        Self {
            source,
            offset: self.offset + (source.as_ptr().addr() - self.source.as_ptr().addr()),
            path,
        }
    }

    pub fn error(&self, cause: &str) -> ReadError {
        ReadError::at(self.offset, with_path(&self.path, cause))
    }

    pub fn unexpected(&self, expected: &str) -> ReadError {
        self.error(&format!(
            "expected {expected}, found `{}`",
            excerpt(self.source)
        ))
    }

    pub fn parse<T: DeserializeOwned>(&self, expected: &str) -> Result<T, ReadError> {
        serde_json::from_str(self.source).map_err(|_| self.unexpected(expected))
    }

    pub fn string(&self) -> Result<String, ReadError> {
        self.parse("text in double quotes")
    }

    pub fn number(&self) -> Result<f64, ReadError> {
        self.parse("a finite number")
    }

    /// Reads a whole number that is not negative. A number too large for `usize` becomes
    /// `usize::MAX`, so the caller's range check still refuses it.
    pub fn whole_number(&self) -> Result<usize, ReadError> {
        const EXPECTED: &str = "a whole number that is not negative";
        let number: f64 = self.parse(EXPECTED)?;
        if number >= 0.0 && number.fract() == 0.0 {
            Ok(number as usize)
        } else {
            Err(self.unexpected(EXPECTED))
        }
    }

    /// Reads the items of an array. It stops after `most + 1` items, which is enough for the caller
    /// to see that there are too many.
    pub fn array(&self, expected: &str, most: usize) -> Result<Vec<Self>, ReadError> {
        let items: Vec<&RawValue> =
            serde_json::from_str(self.source).map_err(|_| self.unexpected(expected))?;
        let numbered = items.into_iter().enumerate().take(most + 1);
        Ok(numbered
            .map(|(place, item)| self.child(item, format!("{}[{place}]", self.path)))
            .collect())
    }

    pub fn object(&self, expected: &str) -> Result<Object<'a>, ReadError> {
        let Pairs(pairs) =
            serde_json::from_str(self.source).map_err(|_| self.unexpected(expected))?;
        let member = |(key, value): (&'a RawValue, &'a RawValue)| {
            let key = self.child(key, self.path.clone());
            let name = key.string()?;
            let path = if self.path.is_empty() {
                excerpt(&name)
            } else {
                format!("{}.{}", self.path, excerpt(&name))
            };
            Ok(Member {
                name,
                key: Self {
                    path: path.clone(),
                    ..key
                },
                value: self.child(value, path),
            })
        };
        Ok(Object {
            node: self.clone(),
            members: pairs.into_iter().map(member).collect::<Result<_, _>>()?,
        })
    }
}

impl<'a> Object<'a> {
    /// Checks the file's `version`. Call this before `check_keys`, because a file from a later
    /// version may have keys that we do not know.
    pub fn check_version(&self, version: usize) -> Result<(), ReadError> {
        match self.get("version") {
            Some(node) if node.whole_number()? != version => Err(node.unexpected(&format!(
                "version {version}, the only one that this release reads"
            ))),
            _ => Ok(()),
        }
    }
    pub fn get(&self, key: &str) -> Option<&Node<'a>> {
        self.members
            .iter()
            .find(|member| member.name == key)
            .map(|member| &member.value)
    }

    pub fn require(&self, key: &str) -> Result<&Node<'a>, ReadError> {
        self.get(key).ok_or_else(|| {
            self.node
                .error(&format!("expected the key `{key}`, which is missing"))
        })
    }

    /// Refuses an unknown or a repeated key.
    pub fn check_keys(&self, known: &[&str]) -> Result<(), ReadError> {
        for (place, Member { name, key, .. }) in self.members.iter().enumerate() {
            if !known.contains(&name.as_str()) {
                return Err(key.error(&format!("unknown key; {}", advice(name, known))));
            }
            if self.members[..place]
                .iter()
                .any(|earlier| earlier.name == *name)
            {
                return Err(key.error("this key is repeated; expected it once"));
            }
        }
        Ok(())
    }

    /// Converts an error from the simulation into an error located at the value that caused it.
    pub fn refusal(&self, error: &SetupError) -> ReadError {
        self.get(error.argument)
            .unwrap_or(&self.node)
            .error(&error.problem)
    }
}

/// Returns advice for an unknown `word`: the known word that it is probably a misspelling of, or
/// else a list of all the known words.
pub(super) fn advice(word: &str, known: &[&str]) -> String {
    let word = excerpt(word).to_lowercase();
    let distances = known
        .iter()
        .map(|candidate| (strsim::damerau_levenshtein(&word, candidate), candidate));
    match distances
        .min()
        .filter(|(distance, candidate)| *distance <= (candidate.len() / 3).max(2))
    {
        Some((_, closest)) => format!("did you mean `{closest}`?"),
        None => format!("expected one of `{}`", known.join("`, `")),
    }
}

fn with_path(path: &str, cause: &str) -> String {
    if path.is_empty() {
        cause.to_owned()
    } else {
        format!("{path}: {cause}")
    }
}

/// Builds the error for invalid JSON. It parses the text a second time, more slowly, to find the
/// path of the value that has the error.
fn syntax_fault(text: &str, error: serde_json::Error) -> ReadError {
    let traced =
        serde_path_to_error::deserialize::<_, Value>(&mut serde_json::Deserializer::from_str(text));
    let (path, error) = traced.err().map_or((String::new(), error), |traced| {
        (traced.path().to_string(), traced.into_inner())
    });
    let line_start: usize = text
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1))
        .map(str::len)
        .sum();
    let offset = line_start + error.column().saturating_sub(1);

    let message = error.to_string();
    let cause = message
        .rsplit_once(" at line ")
        .map_or(&*message, |(cause, _)| cause);
    let cause = cause
        .replace("EOF", "the file ends")
        .replace("recursion limit exceeded", "the nesting is too deep");
    let hint = match text.get(offset..).and_then(|rest| rest.chars().next()) {
        Some('\'' | '\u{2018}' | '\u{2019}' | '\u{201c}' | '\u{201d}') => {
            "; JSON takes straight double quotes"
        }
        Some('#') => "; a comment starts with `//`",
        Some('.') => "; a number needs a digit before its point",
        _ => "",
    };
    ReadError::at(
        offset,
        with_path(
            &excerpt(path.trim_end_matches(['.', '?'])),
            &format!("invalid JSON: {cause}{hint}"),
        ),
    )
}

/// An object's keys and values, in the file's order. Unlike a map it keeps repeated keys, so that
/// they can be reported.
struct Pairs<'a>(Vec<(&'a RawValue, &'a RawValue)>);

impl<'de> Deserialize<'de> for Pairs<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Pairs(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Pairs<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(pair) = map.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}

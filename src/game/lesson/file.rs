//! Reading a lesson file.

use std::path::Path;

use itertools::Itertools;

use super::moves::{Move, PlayedGame};
use super::{Caption, Lesson, PanelKind, Question, QuestionKind, SecondLessonGame};
use crate::game::{Game, Kind, Moment};
use crate::input;
use crate::input::embedded::{self, Node, ReadError};
use crate::scene::Sentence;
use crate::sim::Rules;

const VERSION: usize = 1;
const KEYS: [&str; 7] = [
    "version",
    "title",
    "game",
    "second",
    "second_rules",
    "titles",
    "captions",
];
const CAPTION_KEYS: [&str; 6] = ["at", "says", "show", "ask", "question", "early"];
const MAX_CAPTIONS: usize = 100;
/// The greatest length of any text, in characters. Longer text would not fit on a small screen.
const MAX_TEXT: usize = 400;
/// An error lists at most this many moments.
const MAX_LISTED: usize = 40;

/// Whether the file looks like a lesson and not a scenario. It need not be a valid lesson.
pub fn is_a_lesson(path: &Path, bytes: &[u8]) -> bool {
    embedded::has_any_key(path, bytes, &["captions", "game"])
}

pub fn read(path: &Path, key: String, bytes: &[u8]) -> Result<Lesson, input::Error> {
    embedded::load(path, bytes, |root| {
        let object = root.object("a lesson: an object with `game` and `captions`")?;
        object.check_version(VERSION)?;
        if object.get("players").is_some() {
            return Err(root.error("this is a scenario, and a lesson has one under its key `game`"));
        }
        object.check_keys(&KEYS)?;
        let name = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let (game, played) = game(object.require("game")?)?;
        let [other, rules, titles] =
            ["second", "second_rules", "titles"].map(|key| object.get(key));
        Ok(Lesson {
            title: object.get("title").map_or(Ok(name.clone()), text)?,
            name,
            key,
            second: second_game(&game, other, rules, titles)?,
            captions: captions(object.require("captions")?, &game, &played)?,
            game,
            moves: played.moves,
        })
    })
}

fn text(node: &Node<'_>) -> Result<String, ReadError> {
    node.string_of_at_most(MAX_TEXT)
}

/// Reads a string that must be one of the names, and returns the value that goes with it.
fn keyword<T: Copy>(node: &Node<'_>, named: &[(&str, T)]) -> Result<T, ReadError> {
    let names = named.iter().map(|(name, _)| *name).collect_vec();
    Ok(named[node.one_of(&names)?].1)
}

fn game(node: &Node<'_>) -> Result<(Game, PlayedGame), ReadError> {
    if node.string().is_ok() {
        return Err(
            node.unexpected("the game itself: a whole scenario, or the list of a map's rows")
        );
    }
    let game = Game::from_setup(embedded::setup(node)?);
    let played = PlayedGame::of(&game).map_err(|reason| node.error(&reason))?;
    Ok((game, played))
}

fn second_game(
    first: &Game,
    other: Option<&Node<'_>>,
    rules: Option<&Node<'_>>,
    titles: Option<&Node<'_>>,
) -> Result<Option<SecondLessonGame>, ReadError> {
    let game = match (other, rules, titles) {
        (Some(node), ..) => match game(node)? {
            (game, _) if game.kind() == first.kind() => game,
            _ => return Err(node.error("the two games must both be plays, or both be battles")),
        },
        (None, Some(_), _) => first.clone(),
        (None, None, Some(node)) => {
            return Err(node.error("titles are for two games, and there is no `second`"));
        }
        (None, None, None) => return Ok(None),
    };
    let rules = match (rules, first.kind()) {
        (None, _) => Rules::default(),
        (Some(node), Kind::Play) => return Err(node.error("only a battle has a choice of rules")),
        (Some(node), Kind::Battle) => keyword(
            node,
            &Rules::ALL
                .iter()
                .map(|&rules| (rules.name(), rules))
                .collect_vec(),
        )?,
    };
    let titles = match titles {
        Some(node) => match &node.array("a list of two titles", 2)?[..] {
            [first, second] => [text(first)?, text(second)?],
            _ => return Err(node.unexpected("a list of two titles")),
        },
        None if rules != Rules::default() => {
            [Rules::default(), rules].map(|rules| rules.to_string())
        }
        None => [(first, "First game"), (&game, "Second game")]
            .map(|(game, unnamed)| game.name().unwrap_or(unnamed).to_owned()),
    };
    Ok(Some(SecondLessonGame {
        game,
        rules,
        titles,
    }))
}

fn captions(list: &Node<'_>, game: &Game, played: &PlayedGame) -> Result<Vec<Caption>, ReadError> {
    let nodes = list.array("a list of captions", MAX_CAPTIONS)?;
    if nodes.is_empty() || nodes.len() > MAX_CAPTIONS {
        return Err(list.error(&format!("a lesson has from 1 to {MAX_CAPTIONS} captions")));
    }
    let mut finder = MomentFinder::new(&played.moves);
    let mut captions: Vec<Caption> = Vec::new();
    for node in &nodes {
        let object = node.object("a caption: an object with `at` and `says`")?;
        object.check_keys(&CAPTION_KEYS)?;
        let (previous_moment, previous_panel) = captions
            .last()
            .map_or((Moment::START, PanelKind::Players), |last| {
                (last.at, last.panel)
            });
        let at_node = object.require("at")?;
        let at_words = text(at_node)?;
        let at = finder
            .find(&at_words)
            .map_err(|reason| at_node.error(&reason))?;
        let mut caption = Caption {
            at,
            says: text(object.require("says")?)?,
            panel: object
                .get("show")
                .map_or(Ok(previous_panel), |node| panel(node, game.kind()))?,
            question: None,
        };
        if let Some(ask) = object.get("ask") {
            let kind = keyword(ask, &QuestionKind::NAMED)?;
            let mut question = Question::new(kind, game, played, at, &at_words)
                .map_err(|reason| ask.error(reason))?;
            if let Some(node) = object.get("question") {
                question.wording = text(node)?.into();
            }
            let is_early = object
                .get("early")
                .map_or(Ok(kind.is_about_length()), |node| {
                    node.parse("`true` or `false`")
                })?;
            // A lesson never goes back, so a move that has been shown already is asked about afterwards.
            let is_shown = previous_moment == Moment::END
                || question
                    .subject
                    .as_ref()
                    .is_some_and(|made| made.at == previous_moment);
            if is_early || is_shown {
                question.asked_at = previous_moment;
            }
            caption.question = Some(question);
        } else if let Some(node) = object.get("question").or(object.get("early")) {
            return Err(
                node.error("this key needs `ask`, which says what kind of answer is wanted")
            );
        }
        captions.push(caption);
    }
    Ok(captions)
}

fn panel(node: &Node<'_>, kind: Kind) -> Result<PanelKind, ReadError> {
    use PanelKind::{Classes, Debug, Players, Text};
    match kind {
        Kind::Play => keyword(
            node,
            &[("players", Players), ("classes", Classes), ("text", Text)],
        ),
        Kind::Battle => keyword(node, &[("armies", Players), ("debug", Debug)]),
    }
}

/// Finds each caption's moment, looking on from that of the caption before.
struct MomentFinder<'a> {
    /// Every event of the game, as the moment of its move and its wordings.
    events: Vec<(Moment, &'a [Sentence])>,
    /// The index in `events` at which the next search begins.
    next: usize,
    is_at_start: bool,
}

impl<'a> MomentFinder<'a> {
    fn new(moves: &'a [Move]) -> Self {
        let events_of =
            |made: &'a Move| made.events.iter().map(|wordings| (made.at, &wordings[..]));
        Self {
            events: moves.iter().flat_map(events_of).collect(),
            next: 0,
            is_at_start: true,
        }
    }

    fn find(&mut self, at: &str) -> Result<Moment, String> {
        let wanted = simplified(at);
        let is_wanted = |(_, wordings): &(Moment, &[Sentence])| {
            let begins_so =
                |wording: &Sentence| simplified(&wording.to_string()).starts_with(&wanted);
            !wanted.is_empty() && wordings.iter().any(begins_so)
        };
        let (passed, coming) = self.events.split_at(self.next);
        let (moment, next) = match (wanted.as_str(), coming.iter().position(is_wanted)) {
            ("start", _) if self.is_at_start => return Ok(Moment::START),
            ("end", _) => (Moment::END, self.events.len()),
            (_, Some(offset)) => (coming[offset].0, self.next + offset + 1),
            (word, None) if word == "start" || passed.iter().any(is_wanted) => {
                return Err(format!(
                    "`{at}` does not happen after the caption before this one; captions go in the order of the game. {}",
                    self.moments_left()
                ));
            }
            _ => return Err(format!("`{at}` never happens. {}", self.moments_left())),
        };
        self.next = next;
        self.is_at_start = false;
        Ok(moment)
    }

    fn moments_left(&self) -> String {
        let coming = &self.events[self.next..];
        let mut moments = Vec::new();
        if self.is_at_start {
            moments.push("`start`".to_owned());
        }
        moments.extend(
            coming
                .iter()
                .take(MAX_LISTED)
                .map(|(at, wordings)| format!("`{}` at {at}", wordings[0])),
        );
        if coming.len() > MAX_LISTED {
            moments.push(format!(
                "{} more that `d` shows in the viewer",
                coming.len() - MAX_LISTED
            ));
        }
        moments.push("`end`".into());
        format!("The moments from here on are: {}", moments.join(", "))
    }
}

/// Returns `text` in lower case and with single spaces, for comparing.
fn simplified(text: &str) -> String {
    text.to_lowercase().split_whitespace().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::field_of;
    use crate::game::lesson::{Answer, bundled};

    const PLAY: &str = include_str!("../../../assets/lessons/position-and-cell.json");
    const BATTLE: &str = include_str!("../../../assets/lessons/attack.json");

    fn read_text(text: &str) -> Result<Lesson, String> {
        read("l.json".as_ref(), "l".into(), text.as_bytes()).map_err(|error| error.to_string())
    }

    #[test]
    fn a_bad_lesson_is_refused_with_its_place_and_cause() {
        for (text, old, new, expected) in [
            (
                PLAY,
                "\"version\": 1",
                "\"version\": 2",
                "l.json:2:14: version: expected version 1",
            ),
            (
                PLAY,
                "\"says\"",
                "\"say\"",
                "captions[0].say: unknown key; did you mean `says`",
            ),
            (
                PLAY,
                "\"Q0 runs\"",
                "\"Q0 jumps\"",
                "l.json:13:12: captions[1].at: `Q0 jumps` never happens. The moments from here on are: `start`, `Q0 runs to (1.4, 2)` at 1.1, ",
            ),
            (PLAY, "\"Q0 runs\"", "\" \"", "never happens"),
            (
                PLAY,
                "(2.6",
                "(1.4",
                "does not happen after the caption before",
            ),
            (
                PLAY,
                "\"end\"",
                "\"start\"",
                "does not happen after the caption before",
            ),
            (PLAY, "\"cell\"", "\"cel\"", "ask: expected one of `cell`"),
            (PLAY, "\"cell\"", "\"target\"", "this move is not one"),
            (PLAY, "\"ask\"", "\"question\"", "this key needs `ask`"),
            (PLAY, "\"ask\"", "\"answer\"", "unknown key"),
            (
                PLAY,
                "\"speed\": 0.4",
                "\"speed\": 0.0001",
                "too long for a lesson",
            ),
            (
                PLAY,
                "\"title\"",
                "\"second\": [\"O\"], \"title\"",
                "must both be plays",
            ),
            (
                PLAY,
                "\"title\"",
                "\"second_rules\": \"move-or-attack\", \"title\"",
                "only a battle",
            ),
            (BATTLE, "\"target\"", "\"columns\"", "only for a play"),
            (BATTLE, "...O", "...X", "game[1]: "),
        ] {
            let error = read_text(&text.replacen(old, new, 1)).unwrap_err();
            assert!(error.contains(expected), "{error}");
        }
    }

    #[test]
    fn keywords_and_moments_may_have_any_letter_case_and_spacing() {
        let typed = PLAY
            .replace("\"start\",", "\"Start \",")
            .replace("Q0 runs", "q0  RUNS")
            .replace("\"cell\"", "\"Cell\"");
        assert_eq!(
            read_text(&format!("\u{feff}{}", typed.replace('\n', "\r\n"))),
            read_text(PLAY)
        );
    }

    #[test]
    fn a_knock_out_is_found_by_either_of_its_wordings() {
        let moment = |at: &str| {
            let text = BATTLE.replace("\"O 2/4 holds\", \"ask\": \"cell\"", &format!("\"{at}\""));
            read_text(&text).unwrap().captions[3].at
        };
        assert_eq!(moment("E 3/3 beats").to_string(), "2.5");
        assert_eq!(moment("E 3/3 hits O 2/4"), moment("E 3/3 beats"));
    }

    #[test]
    fn answers_about_the_plain_text_agree_with_it() {
        let lesson = bundled::named("shared-cell").unwrap();
        let mut text = Vec::new();
        field_of(lesson.game.scenario().unwrap())
            .play_ball(&mut text)
            .unwrap();
        let text = String::from_utf8(text).unwrap();
        let top_rows = text
            .lines()
            .filter(|line| line.starts_with('0'))
            .collect_vec();
        let questions = lesson
            .captions
            .iter()
            .filter_map(|caption| caption.question.as_ref());
        assert_eq!(
            questions.map(|question| question.answer).collect_vec(),
            [
                Answer::Number(top_rows[0].len() - 1),
                Answer::Letter(top_rows[1].as_bytes()[15].into()),
                Answer::Number(top_rows.len())
            ]
        );
    }
}

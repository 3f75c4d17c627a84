//! Replays a game from the text that another program printed. If the game comes from the model of a
//! known mistake, the model also supplies each piece's identity and individual moves.

use std::collections::VecDeque;
use std::sync::Arc;

use super::model_game::ModelGame;
use super::recording::Recording;
use super::{LogPage, LogWindow, Position, Replay, SceneOptions, Timeline};
use crate::cancel::Cancel;
use crate::game::{Game, Kind};
use crate::judge::mistakes::{ModelPiece, SteppedModel};
use crate::judge::transcript::{Frame, PrintedEnding, Trace};
use crate::scene::play_event_words::Precision;
use crate::scene::{
    AttackArrow, Board, Forecast, Ground, Health, Inspector, OrderOfPlay, Path, PathKind, Piece,
    ResultBanner, Roster, Scene, Sentence, Team, sentence,
};
use crate::sim::{Cell, GameResultEnum, Outcome, Side};

/// The order of play lists at most this many past moves, and as many coming ones.
const MAX_NAMES: usize = 12;
const TRAIL_ROUNDS: usize = 8;

pub struct PrintedReplay {
    kind: Kind,
    size: (usize, usize),
    trace: Arc<Trace>,
    /// The round that the first printed frame shows. It is 1 if the program did not print the
    /// starting position.
    first_round: usize,
    model: Option<Recording<ModelGame>>,
    timeline: Timeline,
    forecast: Forecast,
}

impl PrintedReplay {
    pub fn new(
        game: &Game,
        trace: Arc<Trace>,
        first_round: usize,
        model: Option<SteppedModel>,
        most_rounds: usize,
    ) -> Self {
        let model = model.and_then(|model| {
            let start = ModelGame {
                pieces: model.pieces(),
                model,
                waiting: VecDeque::new(),
                rounds_left: most_rounds,
            };
            Recording::new(start, Cancel::NEVER, |_| {})
        });
        let timeline = model
            .as_ref()
            .map(|model| model.timeline.clone())
            .unwrap_or_else(|| {
                // A play prints its result in place of the last round's field, so it has one more
                // round than its frames show.
                let ends_unprinted = game.kind() == Kind::Play && trace.announcement.is_some();
                let mut timeline = Timeline::new();
                for round in 1..(first_round + trace.frames.len() + usize::from(ends_unprinted))
                    .min(most_rounds)
                {
                    timeline.add_round(round, std::iter::empty());
                }
                timeline
            });
        Self {
            kind: game.kind(),
            size: game.size(),
            trace,
            first_round,
            model,
            timeline,
            forecast: Forecast::default(),
        }
    }

    pub fn frame(&self, round: usize) -> Option<&Frame> {
        self.trace.frames.get(round.checked_sub(self.first_round)?)
    }

    /// Changes the board's pieces to match the printed letters. A piece that matches keeps its id
    /// and details, and any other letter becomes an anonymous piece.
    fn show_frame(frame: &Frame, board: &mut Board) {
        board
            .pieces
            .retain(|piece| frame.glyph_at(piece.shown_at.cell()).is_some());
        let on_top: foldhash::HashMap<Cell, char> = board
            .pieces
            .iter()
            .map(|piece| (piece.shown_at.cell(), piece.team.glyph()))
            .collect();
        let unexplained = frame
            .marks
            .iter()
            .filter(|mark| on_top.get(&mark.cell()) != Some(&mark.glyph));
        for mark in unexplained
            .filter(|mark| mark.cell().column < board.columns && mark.cell().row < board.rows)
        {
            let covered = if on_top.contains_key(&mark.cell()) {
                board.pieces.iter().position(|piece| {
                    piece.shown_at.cell() == mark.cell() && piece.team.glyph() == mark.glyph
                })
            } else {
                None
            };
            let piece = covered.map_or_else(
                || {
                    Piece::new(
                        Piece::ANONYMOUS,
                        Team::printed_as(mark.glyph),
                        mark.cell().into(),
                    )
                },
                |index| board.pieces.remove(index),
            );
            board.pieces.push(piece);
        }
    }

    fn piece_of(&self, known: &ModelPiece) -> Option<Piece> {
        let team = Team::printed_as(known.glyph);
        let cell = known
            .cell
            .filter(|cell| cell.column < self.size.0 && cell.row < self.size.1)?;
        let full = if team == Team::Orcs {
            Side::Orcs
        } else {
            Side::Elves
        }
        .hit_points();
        let point = if known.point.cell() == cell {
            known.point
        } else {
            cell.into()
        };
        let number = (self.kind == Kind::Play && team != Team::Ball).then_some(known.id);
        Some(Piece {
            number,
            health: known.hit_points.map(|left| Health { left, full }),
            ..Piece::new(known.id, team, point)
        })
    }

    /// Fills `scene` with what the model knows: the pieces, trails, story, order of play and
    /// inspector.
    fn add_model(
        &self,
        model: &Recording<ModelGame>,
        position: Position,
        options: SceneOptions,
        scene: &mut Scene,
    ) {
        let rounds = if self.kind == Kind::Play {
            TRAIL_ROUNDS
        } else {
            1
        };
        let mut moves = Vec::new();
        let state = model.replay(
            model.rounds_back(position, rounds),
            position,
            |after, made| moves.push((after, made)),
        );
        let board = &mut scene.board;
        board.pieces = state
            .pieces
            .iter()
            .filter_map(|known| self.piece_of(known))
            .collect();
        let known: foldhash::HashMap<usize, &ModelPiece> =
            state.pieces.iter().map(|piece| (piece.id, piece)).collect();
        let team_of = |id: usize| known.get(&id).map(|piece| Team::printed_as(piece.glyph));
        let name_of = |id: usize| match (team_of(id), known.get(&id)) {
            (Some(Team::Ball), _) => Sentence::name(Team::Ball, "Ball"),
            (Some(team), _) if self.kind == Kind::Play => {
                Sentence::name(team, format!("{}{id}", team.glyph()))
            }
            (Some(team), Some(piece)) => Sentence::name(
                team,
                format!(
                    "{} {}/{}",
                    team.glyph(),
                    piece.point.row,
                    piece.point.column
                ),
            ),
            _ => "one who fell".into(),
        };
        // A battle draws only a single move's march or attack, as the right game beside it does.
        let is_one_move = options.by_move || !state.waiting.is_empty();
        let drawn = match self.kind {
            Kind::Play => moves.len(),
            Kind::Battle => usize::from(is_one_move),
        };
        for (_, made) in &moves[moves.len().saturating_sub(drawn)..] {
            let Some(team) = team_of(made.id) else {
                continue;
            };
            if options.trails
                && made.from != made.to
                && made.to.column.is_finite()
                && made.to.row.is_finite()
            {
                board.paths.push(Path {
                    kind: PathKind::Trail,
                    team,
                    from: made.from,
                    to: made.to,
                });
            }
            if let Some(target) = made.attack.and_then(|(target, _)| known.get(&target)) {
                board.attacks.push(AttackArrow {
                    team,
                    from: made.to.cell(),
                    to: target.point.cell(),
                });
            }
        }

        let point = |point| Precision::WhereTheyMatter.point(point);
        let is_the_end = position == model.timeline.end();
        if let Some((_, made)) = moves.last()
            && (is_one_move || is_the_end)
        {
            if is_the_end {
                board.decider = Some(made.id);
            } else {
                board.acted = Some(made.id);
            }
            scene.story = sentence![
                name_of(made.id),
                match made.attack {
                    Some((target, left)) =>
                        sentence![" hits ", name_of(target), format!(", leaving {left}.")],
                    None if made.from == made.to => " stays where it is.".into(),
                    None if self.kind == Kind::Battle => " marches there.".into(),
                    None => sentence![" moves to ", point(made.to), "."],
                }
            ];
            let played = moves
                .iter()
                .filter(|(after, _)| *after > model.rounds_back(position, 1))
                .map(|(_, made)| made.id);
            let played: Vec<usize> = played.collect();
            let recent = &played[played.len().saturating_sub(MAX_NAMES)..];
            let names = recent
                .iter()
                .copied()
                .chain(state.waiting.iter().take(MAX_NAMES).map(|made| made.id))
                .map(name_of)
                .collect();
            scene.order = Some(OrderOfPlay {
                heading: "ORDER",
                names,
                acted: recent.len(),
                has_more: [played.len() > MAX_NAMES, state.waiting.len() > MAX_NAMES],
                ..OrderOfPlay::default()
            });
        }
        if let Some(piece) = options.selected.and_then(|id| known.get(&id)) {
            let mut inspector = Inspector::new(name_of(piece.id));
            if let Some((_, made)) = moves.iter().rfind(|(_, made)| made.id == piece.id)
                && self.kind == Kind::Play
            {
                inspector.add("from", point(made.from));
                inspector.add(
                    "step",
                    Precision::WhereTheyMatter.number(made.from.distance_to(made.to)),
                );
            }
            match piece.hit_points {
                Some(left) => inspector.add("hit points", left.to_string()),
                None => inspector.add("now", point(piece.point)),
            }
            scene.inspector = Some(inspector);
        }
    }
}

impl Replay for PrintedReplay {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn ending(&self) -> ResultBanner {
        let said = self
            .trace
            .announcement
            .as_ref()
            .map(|said| &said.line)
            .or(self.trace.last_words.as_ref());
        let winner = match self.trace.ending() {
            Some(
                PrintedEnding::Result(GameResultEnum::Reception)
                | PrintedEnding::Outcome(Outcome::ElvesWin),
            ) => Some(Team::Receiver),
            Some(
                PrintedEnding::Result(GameResultEnum::Sack | GameResultEnum::Interception)
                | PrintedEnding::Outcome(Outcome::OrcsWin),
            ) => Some(Team::Defender),
            _ => None,
        };
        let result = said.map_or("no ending".to_owned(), |line| {
            line.without_colours().trim().to_owned()
        });
        ResultBanner {
            result,
            headline: String::new(),
            winner,
        }
    }

    fn forecast(&self) -> &Forecast {
        &self.forecast
    }

    fn round_of_line(&self, line: usize) -> usize {
        self.first_round
            + self
                .trace
                .frames
                .partition_point(|frame| frame.line <= line)
                .saturating_sub(1)
    }

    fn scene(&self, position: Position, options: SceneOptions) -> Scene {
        let mut board = Board::empty(
            if self.kind == Kind::Play {
                Ground::Grass
            } else {
                Ground::Squares
            },
            self.size.0,
            self.size.1,
        );
        board.selected = options.selected;
        let roster = Roster::Players {
            lines: Vec::new(),
            focus: 0,
            remarks_heading: "",
        };
        let ending = (position == self.timeline.end()).then(|| self.ending());
        let mut scene = Scene {
            board,
            selectable: Vec::new(),
            story: Sentence::default(),
            ending,
            roster,
            inspector: None,
            order: None,
            plain_text: None,
            panels: Vec::new(),
            second_game: None,
        };
        if let Some(model) = &self.model {
            self.add_model(model, position, options, &mut scene);
        }
        match self.frame(self.timeline.rounds_played(position)) {
            Some(frame) if self.timeline.mid_round(position).is_none() => {
                Self::show_frame(frame, &mut scene.board)
            }
            None if self.model.is_none() => {
                scene.board.message = Some(if self.kind == Kind::Play {
                    "No field was printed."
                } else {
                    "No grid was printed."
                })
            }
            _ => {}
        }
        scene
    }

    fn log(&self, _: Position, _: LogWindow) -> LogPage {
        LogPage::default()
    }
}

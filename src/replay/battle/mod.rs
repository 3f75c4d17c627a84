//! Replays a battle and builds its scenes.

mod armies;
mod forecast;
mod inspector;
mod last_useful_turn;
mod miss;
mod narration;
mod order;

pub use armies::army_totals;

use super::recording::{Recording, Simulation};
use super::{Importance, LogPage, LogWindow, Position, Replay, SceneOptions, Timeline};
use crate::cancel::Cancel;
use crate::plain::BattlePage;
use crate::scene::{
    Area, AttackArrow, Board, Forecast, Ground, Marker, MarkerKind, Path, PathKind, Piece,
    PlainText, ResultBanner, Scene, Sentence, battle_event_words,
};
use crate::sim::{BattleEvent, Cell, Entity, Map, Rules, World};
use armies::Armies;
use inspector::EntityHistory;

impl Simulation for World {
    type Event = BattleEvent;

    fn can_advance(&self) -> bool {
        self.outcome().is_none()
    }

    #[inline]
    fn advance(&mut self, report: &mut impl FnMut(BattleEvent)) {
        self.play_move(report);
    }

    fn advance_round(&mut self, report: &mut impl FnMut(usize, BattleEvent)) -> usize {
        let mut moves = 0;
        while moves == 0 || !self.is_between_turns() {
            moves += 1;
            self.play_move(&mut |event| report(moves, event));
        }
        moves
    }

    fn importance(event: &BattleEvent) -> Importance {
        match event {
            BattleEvent::Attack { .. } => Importance::Key,
            _ => Importance::Routine,
        }
    }

    fn subjects(event: &BattleEvent) -> [Option<usize>; 2] {
        let target = match event {
            BattleEvent::Attack { target, .. } => Some(target.id),
            _ => None,
        };
        [event.entity().map(|entity| entity.id), target]
    }
}

/// One attack in a battle. `target` has the hit points that were left after the attack.
pub struct Attack {
    position: Position,
    attacker: Entity,
    target: Entity,
}

fn attacks(events: &[(Position, BattleEvent)]) -> impl Iterator<Item = Attack> {
    events.iter().filter_map(|&(position, event)| {
        let BattleEvent::Attack {
            entity,
            mut target,
            hit_points,
            ..
        } = event
        else {
            return None;
        };
        target.hit_points = hit_points;
        Some(Attack {
            position,
            attacker: entity,
            target,
        })
    })
}

pub struct BattleReplay {
    recording: Recording<World>,
    armies: Armies,
    forecast: Forecast,
    in_use: Area,
}

impl BattleReplay {
    pub fn new(map: &Map, rules: Rules, cancel: Cancel<'_>) -> Option<Self> {
        let world = World::new(map, rules);
        let mut armies = Armies::default();
        let mut corners = Vec::new();
        let mut observe = |world: &World| {
            armies.add_turn(world);
            let squares: Vec<Cell> = world.entities().map(|entity| entity.square).collect();
            corners
                .extend(Area::around(squares.iter().copied(), map.width(), map.height()).corners());
        };
        observe(&world);
        let recording = Recording::new(world, cancel, observe)?;
        Some(Self {
            forecast: forecast::of(map, &recording),
            recording,
            armies,
            in_use: Area::around(corners, map.width(), map.height()),
        })
    }

    /// Returns the square for the camera to follow. It is that of this turn's latest attacker, or
    /// else of the next attacker, or else of the battle's last.
    fn fighting(&self, position: Position) -> Option<Cell> {
        let past = self.recording.notable_until(position);
        let this_turn = self.recording.notable_this_round(position).last();
        let (_, event) = this_turn
            .or(self.recording.notable.get(past.len()))
            .or(past.last())?;
        event.entity().map(|entity| entity.square)
    }

    /// During the battle, the board marks where fighters fell in this turn. At the end it marks
    /// where every one of them fell.
    fn board(&self, world: &World, position: Position) -> Board {
        let mut board = Board::empty(Ground::Squares, world.width(), world.height());
        board.in_use = self.in_use.clone();
        board.pieces = world.entities().map(Piece::from).collect();
        let first_standing = board.pieces.first().map(Piece::cell);
        board.focus = self
            .fighting(position)
            .or(first_standing)
            .unwrap_or_default();
        let events = match world.outcome() {
            Some(_) => &self.recording.notable,
            None => self.recording.notable_this_round(position),
        };
        let fallen = attacks(events).map(|attack| attack.target);
        board.markers = fallen
            .filter(|target| !target.is_conscious())
            .map(|target| Marker {
                kind: MarkerKind::Fallen,
                team: target.side.into(),
                cell: target.square,
            })
            .collect();
        board
    }

    fn story(
        &self,
        world: &World,
        position: Position,
        last_move: Option<BattleEvent>,
        marches: usize,
    ) -> Sentence {
        if world.outcome().is_some() {
            return narration::reason(
                world,
                &attacks(&self.recording.notable).collect::<Vec<_>>(),
                self.timeline(),
            );
        }
        match last_move {
            Some(event) => battle_event_words::explained(&event),
            None if position == 0 => narration::opening(world),
            None => narration::turn(
                world,
                attacks(self.recording.notable_this_round(position)),
                marches,
            ),
        }
    }

    fn lines_of_a_grid(&self) -> usize {
        2 * self.recording.last_state.height() + 1
    }

    /// Returns the `--plain` output for the latest finished turn, without debug lines.
    fn plain_text(&self, position: Position, focus: Cell) -> PlainText {
        let turns = self.timeline().rounds_played(position);
        let printed_at = self.timeline().end_of_round(turns);
        let world = self.recording.replay(printed_at, printed_at, |_, _| {});
        let mut text = String::from_utf8_lossy(BattlePage::new(&world).of(&world)).into_owned();
        let mut focus = (2 * focus.row + 1, 2 * focus.column + 1);
        if let Some(outcome) = world.outcome() {
            text += &format!("{outcome}\n");
            focus = (self.lines_of_a_grid(), 0);
        }
        PlainText {
            first_line: 1 + turns * self.lines_of_a_grid(),
            text,
            focus,
        }
    }
}

impl Replay for BattleReplay {
    fn timeline(&self) -> &Timeline {
        &self.recording.timeline
    }

    fn ending(&self) -> ResultBanner {
        narration::ending(&self.recording.last_state)
    }

    fn forecast(&self) -> &Forecast {
        &self.forecast
    }

    fn round_of_line(&self, line: usize) -> usize {
        line.saturating_sub(1) / self.lines_of_a_grid()
    }

    fn scene(&self, position: Position, options: SceneOptions) -> Scene {
        let turn_began = self.recording.rounds_back(position, 1);
        let mut marches = 0;
        let mut last_move = None;
        let mut latest_steps = vec![None; self.recording.first_state().entities().count()];
        let mut played = Vec::new();
        // Replaying two turns finds every fighter's latest march, including fighters that have not
        // yet acted in this turn.
        let from = self.recording.rounds_back(position, 2);
        let world = self.recording.replay(from, position, |after, event| {
            let is_a_step = matches!(event, BattleEvent::March { .. } | BattleEvent::Hold { .. });
            if after == position && (is_a_step || matches!(event, BattleEvent::Attack { .. })) {
                last_move = Some(event);
            }
            if is_a_step && let Some(entity) = event.entity() {
                latest_steps[entity.id] = Some(event);
            }
            if after > turn_began + played.len() {
                played.push(event);
            }
            if matches!(event, BattleEvent::March { .. }) && after > turn_began {
                marches += 1;
            }
        });

        let mut board = self.board(&world, position);
        board.selected = options.selected;
        if world.is_between_turns() && (!options.by_move || world.outcome().is_some()) {
            last_move = None;
        }
        // A whole turn has too many marches and attacks to draw, so only a single move shows its own.
        board.acted = last_move.and_then(|event| Some(event.entity()?.id));
        match last_move {
            Some(BattleEvent::March { entity, to, .. }) if options.trails => {
                board.paths.push(Path {
                    kind: PathKind::Trail,
                    team: entity.side.into(),
                    from: entity.square.into(),
                    to: to.into(),
                })
            }
            Some(BattleEvent::Attack { entity, target, .. }) => board.attacks.push(AttackArrow {
                team: entity.side.into(),
                from: entity.square,
                to: target.square,
            }),
            _ => {}
        }
        let last_attacker = attacks(self.recording.notable_this_round(position))
            .last()
            .map(|attack| attack.attacker.id);
        let inspected = options.selected.or(board.acted).or(last_attacker);
        let history = inspected
            .and_then(|id| EntityHistory::of(id, &world, self.recording.notable_until(position)));
        if let Some(EntityHistory { entity, .. }) = history
            && options.selected.is_some()
        {
            board.focus = entity.square;
            if board.piece(entity.id).is_none() {
                board.markers.push(Marker {
                    kind: MarkerKind::FallenSelection,
                    team: entity.side.into(),
                    cell: entity.square,
                });
            }
        }
        Scene {
            selectable: board.pieces.iter().map(|piece| piece.id).collect(),
            story: self.story(&world, position, last_move, marches),
            ending: world.outcome().map(|_| self.ending()),
            roster: self.armies.roster(&world),
            inspector: history
                .map(|history| history.inspector(latest_steps[history.entity.id], self.timeline())),
            order: last_move.and_then(|_| order::of(&world, &played)),
            plain_text: options
                .plain_text
                .then(|| self.plain_text(position, board.focus)),
            panels: Vec::new(),
            second_game: None,
            board,
        }
    }

    fn log(&self, position: Position, window: LogWindow) -> LogPage {
        let world = &self.recording.last_state;
        self.recording.log(position, window, |event| {
            battle_event_words::log_wordings(event, world)
        })
    }
}

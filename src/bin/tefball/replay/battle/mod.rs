//! A battle, for the viewer.

mod armies;
mod inspector;

use tefball::{BattleEvent, Cell, Entity, Map, Rules, World};

use super::recording::{Recording, Simulation, next_event};
use super::{
    Board, Ground, Health, Lens, LogPage, LogWindow, Marker, Path, PathKind, Piece, Position,
    Replay, Scene, TRAIL_ROUNDS, Terms, Timeline, Weight,
};
use crate::keys::Scope;
use crate::words::count;
use armies::Armies;

static TERMS: Terms = Terms {
    game: "Orcs vs. elves",
    round: "Turn",
    keys: Scope::BattleViewer,
    editor_keys: Scope::BattleEditor,
    legend: &[
        ("O E", "an orc, an elf; places are (row/column)"),
        ("O7 O▅", "wounded, with the hit points that are left"),
        ("O× ×", "unconscious; where the selected one fell"),
    ],
};

impl Simulation for World {
    type Event = BattleEvent;

    fn can_advance(&self) -> bool {
        self.outcome().is_none()
    }

    #[inline]
    fn advance(&mut self, report: &mut impl FnMut(BattleEvent)) {
        self.play_move(report);
    }

    fn is_between_rounds(&self) -> bool {
        self.is_between_turns()
    }

    fn weight(event: &BattleEvent) -> Weight {
        match event {
            BattleEvent::Removal { .. } => Weight::Decisive,
            BattleEvent::Attack { .. } => Weight::Key,
            _ => Weight::Routine,
        }
    }
}

pub struct BattleReplay {
    recording: Recording<World>,
    armies: Armies,
}

impl BattleReplay {
    pub fn new(map: &Map, rules: Rules) -> Self {
        let recording = Recording::new(World::new(map, rules));
        Self {
            armies: Armies::of(&recording),
            recording,
        }
    }

    /// Where the last attack of this turn fell, or else the next one, or else the last of all.
    fn fighting(&self, position: Position) -> Option<Cell> {
        let square =
            |(_, event): &(Position, BattleEvent)| event.entity().map(|entity| entity.square);
        let past = self.recording.notable_until(position);
        let this_turn = past
            .last()
            .filter(|(after, _)| *after > self.recording.rounds_back(position, 1));
        this_turn
            .or(self.recording.notable.get(past.len()))
            .or(past.last())
            .and_then(square)
    }

    fn add_trails(&self, world: &World, position: Position, board: &mut Board) {
        // A march never turns, so a trail is one straight line.
        let earlier = self
            .recording
            .state_at(self.recording.rounds_back(position, TRAIL_ROUNDS));
        let mut earlier = earlier.entities();
        for entity in world.entities() {
            let path = |kind, from: Cell, to: Cell| Path {
                kind,
                glyph: entity.side.glyph(),
                from: from.into(),
                to: to.into(),
            };
            let then = earlier.find(|then| then.id == entity.id);
            board
                .paths
                .extend(then.map(|then| path(PathKind::Trail, then.square, entity.square)));
            let ahead = entity
                .side
                .ahead(entity.square, world.width(), world.height());
            board
                .paths
                .extend(ahead.map(|ahead| path(PathKind::Route, entity.square, ahead)));
        }
    }
}

impl Replay for BattleReplay {
    fn terms(&self) -> &'static Terms {
        &TERMS
    }

    fn timeline(&self) -> &Timeline {
        &self.recording.timeline
    }

    fn verdict(&self) -> String {
        self.recording
            .last_state
            .outcome()
            .map_or_else(String::new, |outcome| outcome.to_string())
    }

    fn duration(&self) -> String {
        format!(
            "It lasts {} under {}.",
            count(self.timeline().rounds(), "turn"),
            self.recording.last_state.rules()
        )
    }

    fn scene(&self, position: Position, lens: Lens) -> Scene {
        let from = self
            .recording
            .rounds_back(position, if lens.selected.is_some() { 2 } else { 1 });
        let (mut last_deed, mut selected_march) = (None, None);
        let world = self.recording.replay(from, position, |after, event| {
            let is_a_step = matches!(event, BattleEvent::March { .. } | BattleEvent::Hold { .. });
            if after == position && (is_a_step || matches!(event, BattleEvent::Attack { .. })) {
                last_deed = Some(event);
            }
            if is_a_step && event.entity().map(|entity| entity.id) == lens.selected {
                selected_march = Some(event);
            }
        });

        let find = |id: usize| world.entities().find(|entity| entity.id == id);
        let mut board = battle_board(
            world.width(),
            world.height(),
            world.entities().map(piece_of).collect(),
        );
        let actor = last_deed
            .and_then(|event| event.entity())
            .filter(|_| !world.is_between_turns());
        board.acted = actor
            .and_then(|actor| find(actor.id))
            .map(|actor| actor.square);
        if lens.trails {
            self.add_trails(&world, position, &mut board);
        }
        let story = lens
            .selected
            .and_then(|id| inspector::Story::of(id, find(id), &self.recording, position));
        if let Some(inspector::Story { entity, .. }) = story {
            board.selected = Some(entity.square);
            board.markers.push(Marker {
                symbol: Marker::FALLEN,
                glyph: entity.side.glyph(),
                cell: entity.square,
            });
        }
        let first_standing = board.pieces.first().map(|piece| piece.cell);
        Scene {
            focus: board
                .selected
                .or_else(|| self.fighting(position))
                .or(first_standing)
                .unwrap_or_default(),
            selectable: board.pieces.iter().map(|piece| piece.id).collect(),
            verdict: world.outcome().map(|outcome| outcome.to_string()),
            roster: self.armies.roster(&world),
            inspector: story.map(|story| story.inspector(selected_march, self.timeline())),
            status: status(world, last_deed),
            board,
        }
    }

    fn log(&self, position: Position, window: LogWindow) -> LogPage {
        self.recording.log(position, window, BattleEvent::to_string)
    }
}

pub fn battle_board(columns: usize, rows: usize, pieces: Vec<Piece>) -> Board {
    Board {
        ground: Ground::Squares,
        columns,
        rows,
        pieces,
        ..Board::default()
    }
}

pub fn piece_of(entity: Entity) -> Piece {
    let health = Some(Health {
        left: entity.hit_points,
        full: entity.side.hit_points(),
    });
    Piece {
        id: entity.id,
        glyph: entity.side.glyph(),
        cell: entity.square,
        health,
    }
}

fn status(world: World, last_deed: Option<BattleEvent>) -> Vec<String> {
    if world.outcome().is_some() {
        return vec![format!(
            "After {}, {} left standing.",
            count(world.turns_played(), "turn"),
            world.entities().count()
        )];
    }
    let last = last_deed.map_or("The armies take the field.".to_owned(), |event| {
        format!("Last: {event}")
    });
    let next = next_event(world)
        .and_then(|event| event.entity())
        .map(|entity| format!("Next: {entity}"));
    [last].into_iter().chain(next).collect()
}

//! From keys and the mouse to actions, by way of the places that were drawn.

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};
use tui_input::backend::crossterm::to_input_request;

use super::{Projection, Stage, Theme};
use crate::app::keys::{self, Command};
use crate::app::{Action, App, Dialog, Gesture};

/// How many columns of the screen a notch of the wheel pans.
const WHEEL_PIXELS: f64 = 6.0;

#[derive(Default)]
pub struct Controls {
    /// A drag belongs to where it began, wherever the mouse then goes.
    dragging: Option<Dragging>,
}

#[derive(Clone, Copy)]
enum Dragging {
    Timeline,
    Board(Gesture),
}

impl Controls {
    pub fn action(
        &mut self,
        event: &Event,
        app: &App,
        theme: Theme,
        window: Rect,
    ) -> Option<Action> {
        let key = match event {
            Event::Key(key) => *key,
            Event::Paste(text) => return Some(Action::Paste(text.clone())),
            Event::Mouse(mouse) => {
                return self.mouse_action(*mouse, &Stage::new(app, theme, window)?);
            }
            _ => return None,
        };
        let Some(command) = keys::command_for(key, &app.scopes()) else {
            let takes_text = app.dialogs.last().is_some_and(Dialog::takes_text);
            return to_input_request(event)
                .filter(|_| takes_text)
                .map(Action::Text);
        };
        // Laying the screen out may cost a replay, which a held key should not pay for on every repeat.
        let needs_viewport = matches!(
            command,
            Command::Pan(..) | Command::Zoom(_) | Command::Scroll(_) | Command::Page(_)
        );
        let stage = needs_viewport
            .then(|| Stage::new(app, theme, window))
            .flatten();
        Some(Action::Command(
            command,
            stage.map(|stage| stage.viewport()).unwrap_or_default(),
        ))
    }

    fn mouse_action(&mut self, mouse: MouseEvent, stage: &Stage<'_>) -> Option<Action> {
        let point = Position::new(mouse.column, mouse.row);
        match mouse.kind {
            MouseEventKind::Down(button) => {
                self.dragging = None;
                self.press(button, point, stage)
            }
            MouseEventKind::Drag(_) if stage.app.dialogs.is_empty() => {
                self.dragging.map(|dragging| drag(dragging, point, stage))
            }
            MouseEventKind::Up(_) => self.dragging.take().map(|_| Action::Release),
            MouseEventKind::ScrollUp => wheel(-1, mouse.modifiers, point, stage),
            MouseEventKind::ScrollDown => wheel(1, mouse.modifiers, point, stage),
            MouseEventKind::ScrollLeft => wheel(-1, KeyModifiers::SHIFT, point, stage),
            MouseEventKind::ScrollRight => wheel(1, KeyModifiers::SHIFT, point, stage),
            _ => None,
        }
    }

    fn press(&mut self, button: MouseButton, point: Position, stage: &Stage<'_>) -> Option<Action> {
        if board_at(point, stage).is_some() {
            let (first, then) = match button {
                MouseButton::Left => (Gesture::Press, Gesture::Drag),
                MouseButton::Right => (Gesture::Erase, Gesture::EraseOnward),
                MouseButton::Middle => return None,
            };
            self.dragging = Some(Dragging::Board(then));
            return Some(drag(Dragging::Board(first), point, stage));
        }
        if button != MouseButton::Left {
            return None;
        }
        if let Some(command) = stage.hints().command_at(stage.footer, point) {
            return Some(Action::Command(command, stage.viewport()));
        }
        if let Some(dialog) = stage.dialog() {
            return dialog.line_at(stage.body, point).map(Action::Choose);
        }
        if stage.timeline.contains(point) {
            self.dragging = Some(Dragging::Timeline);
            return Some(drag(Dragging::Timeline, point, stage));
        }
        if let Some(id) = stage.roster().id_at(stage.panels.roster, point) {
            return Some(Action::Select(id));
        }
        stage
            .log()?
            .line_at(stage.panels.log, point)
            .map(|line| Action::GoTo(line.position, line.subject))
    }
}

fn board_at<'a>(point: Position, stage: &'a Stage<'_>) -> Option<&'a Projection> {
    let mut boards = stage
        .places
        .boards
        .iter()
        .filter(|_| stage.app.dialogs.is_empty());
    boards.find(|projection| projection.area.contains(point))
}

fn drag(dragging: Dragging, point: Position, stage: &Stage<'_>) -> Action {
    let Dragging::Board(gesture) = dragging else {
        return Action::GoTo(
            stage.timeline_bar().position_at(stage.timeline, point),
            None,
        );
    };
    let (projection, board) = (
        board_at(point, stage).unwrap_or(&stage.places.boards[0]),
        &stage.scene.board,
    );
    let piece = projection.piece_at(board, point);
    // A character may stand for several cells, and a press means the one that has something in it.
    let mut marked = board.markers.iter().map(|marker| marker.cell);
    let thing = piece
        .map(|piece| piece.cell())
        .or_else(|| marked.rfind(|&cell| projection.is_at(cell, point)));
    let cell = thing
        .filter(|_| gesture != Gesture::Drag)
        .unwrap_or_else(|| projection.cell_at(point));
    Action::Point(
        gesture,
        cell,
        piece.map(|piece| piece.id),
        stage.board_viewport(),
    )
}

fn wheel(
    notches: i8,
    modifiers: KeyModifiers,
    point: Position,
    stage: &Stage<'_>,
) -> Option<Action> {
    if let Some(projection) = board_at(point, stage) {
        let viewport = stage.board_viewport();
        let cells = isize::from(notches) * (WHEEL_PIXELS / viewport.scale).ceil() as isize;
        return Some(match modifiers {
            _ if modifiers.contains(KeyModifiers::CONTROL) => {
                Action::ZoomAt(-notches, projection.cell_at(point), viewport)
            }
            _ if modifiers.contains(KeyModifiers::SHIFT) => Action::Pan(cells, 0, viewport),
            _ => Action::Pan(0, cells, viewport),
        });
    }
    let command = match modifiers.is_empty() {
        true if !stage.app.dialogs.is_empty() || stage.panels.log.contains(point) => {
            Command::Scroll(notches)
        }
        true if stage.panels.roster.contains(point) => Command::Select(notches),
        _ => return None,
    };
    Some(Action::Command(command, stage.viewport()))
}

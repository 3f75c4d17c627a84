//! Turning keys and mouse events into actions. A click is looked up in the layout that was drawn.

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};
use tui_input::backend::crossterm::to_input_request;

use super::{Projection, ScreenLayout, Theme};
use crate::app::keys::{self, Command};
use crate::app::{Action, App, Dialog, Gesture};

/// How far one step of the mouse wheel pans the board, in screen columns.
const WHEEL_PIXELS: f64 = 6.0;

#[derive(Default)]
pub struct InputMapper {
    /// What the current drag started on. The drag keeps controlling that even if the mouse leaves
    /// it.
    dragging: Option<Dragging>,
}

#[derive(Clone, Copy)]
enum Dragging {
    Timeline,
    Board(Gesture),
}

impl InputMapper {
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
                return self.mouse_action(*mouse, &ScreenLayout::new(app, theme, window)?);
            }
            _ => return None,
        };
        let Some(command) = keys::command_for(key, &app.scopes()) else {
            if !app.dialogs.last().is_some_and(Dialog::takes_text) {
                return None;
            }
            return to_input_request(event).map(Action::Text);
        };
        // Computing the layout can replay part of the game, so it is done only for commands that
        // need the viewport.
        let needs_viewport = matches!(
            command,
            Command::Pan(..) | Command::Zoom(_) | Command::Scroll(_) | Command::Page(_)
        );
        let layout = needs_viewport
            .then(|| ScreenLayout::new(app, theme, window))
            .flatten();
        Some(Action::Command(
            command,
            layout.map(|layout| layout.viewport()).unwrap_or_default(),
        ))
    }

    fn mouse_action(&mut self, mouse: MouseEvent, layout: &ScreenLayout<'_>) -> Option<Action> {
        let point = Position::new(mouse.column, mouse.row);
        match mouse.kind {
            MouseEventKind::Down(button) => {
                self.dragging = None;
                self.press(button, point, layout)
            }
            MouseEventKind::Drag(_) if layout.app.dialogs.is_empty() => {
                self.dragging.map(|dragging| drag(dragging, point, layout))
            }
            MouseEventKind::Up(_) => self.dragging.take().map(|_| Action::Release),
            MouseEventKind::ScrollUp => wheel(-1, mouse.modifiers, point, layout),
            MouseEventKind::ScrollDown => wheel(1, mouse.modifiers, point, layout),
            MouseEventKind::ScrollLeft => wheel(-1, KeyModifiers::SHIFT, point, layout),
            MouseEventKind::ScrollRight => wheel(1, KeyModifiers::SHIFT, point, layout),
            _ => None,
        }
    }

    fn press(
        &mut self,
        button: MouseButton,
        point: Position,
        layout: &ScreenLayout<'_>,
    ) -> Option<Action> {
        if board_at(point, layout).is_some() {
            let (first, then) = match button {
                MouseButton::Left => (Gesture::Press, Gesture::Drag),
                MouseButton::Right => (Gesture::Erase, Gesture::EraseOnward),
                MouseButton::Middle => return None,
            };
            self.dragging = Some(Dragging::Board(then));
            return Some(drag(Dragging::Board(first), point, layout));
        }
        if button != MouseButton::Left {
            return None;
        }
        if let Some(command) = layout.hints().command_at(layout.footer, point) {
            return Some(Action::Command(command, layout.viewport()));
        }
        if let Some(dialog) = layout.dialog() {
            return dialog.line_at(layout.body, point).map(Action::Choose);
        }
        if let Some(choice) = layout
            .choice_list()
            .and_then(|list| list.choice_at(layout.choices, point))
        {
            return Some(Action::Answer(choice));
        }
        if layout.timeline.contains(point) && !layout.app.hides_length() {
            self.dragging = Some(Dragging::Timeline);
            return Some(drag(Dragging::Timeline, point, layout));
        }
        if let Some((panel, line)) = layout.panel_stack().line_at(layout.sidebar.panels, point) {
            return Some(Action::ClickPanel(panel, line));
        }
        if let Some(id) = layout.roster().id_at(layout.sidebar.roster, point) {
            return Some(Action::Select(id));
        }
        layout
            .log()?
            .line_at(layout.sidebar.log, point)
            .map(|line| Action::GoTo(line.position, line.subject))
    }
}

fn board_at<'a>(point: Position, layout: &'a ScreenLayout<'_>) -> Option<&'a Projection> {
    if !layout.app.dialogs.is_empty() {
        return None;
    }
    let mut boards = layout.board_layout.boards.iter();
    boards.find(|projection| projection.area.contains(point))
}

fn drag(dragging: Dragging, point: Position, layout: &ScreenLayout<'_>) -> Action {
    let Dragging::Board(gesture) = dragging else {
        return Action::GoTo(
            layout.timeline_bar().position_at(layout.timeline, point),
            None,
        );
    };
    let projection = board_at(point, layout).unwrap_or(&layout.board_layout.boards[0]);
    let shown = layout
        .shown_boards()
        .find(|(_, other)| other.area == projection.area);
    let board = &shown
        .and_then(|(which, _)| layout.scene.each().nth(which))
        .unwrap_or(&layout.scene)
        .board;
    let piece = projection.piece_at(board, point);
    // When cells are tiny, one character covers several. A click then picks the cell that has a
    // piece or a marker.
    let mut marked = board.markers.iter().map(|marker| marker.cell);
    let thing = piece
        .map(|piece| piece.cell())
        .or_else(|| marked.rfind(|&cell| projection.is_at(cell, point)));
    let cell = match thing {
        Some(cell) if gesture != Gesture::Drag => cell,
        _ => projection.cell_at(point),
    };
    Action::Point(
        gesture,
        cell,
        piece.and_then(|piece| piece.known_id()),
        layout.board_viewport(),
    )
}

fn wheel(
    notches: i8,
    modifiers: KeyModifiers,
    point: Position,
    layout: &ScreenLayout<'_>,
) -> Option<Action> {
    if let Some(projection) = board_at(point, layout) {
        let viewport = layout.board_viewport();
        let cells = isize::from(notches) * (WHEEL_PIXELS / viewport.scale).ceil() as isize;
        return Some(match modifiers {
            _ if modifiers.contains(KeyModifiers::CONTROL) => {
                Action::ZoomAt(-notches, projection.cell_at(point), viewport)
            }
            _ if modifiers.contains(KeyModifiers::SHIFT) => Action::Pan(cells, 0, viewport),
            _ => Action::Pan(0, cells, viewport),
        });
    }
    let command = if !modifiers.is_empty() {
        return None;
    } else if !layout.app.dialogs.is_empty()
        || layout.sidebar.log.contains(point)
        || layout.sidebar.plain_text.contains(point)
    {
        Command::Scroll(notches)
    } else if layout.sidebar.roster.contains(point) {
        Command::Select(notches)
    } else {
        return None;
    };
    Some(Action::Command(command, layout.viewport()))
}

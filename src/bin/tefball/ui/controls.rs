//! From keys and the mouse to actions, by way of the layout that was drawn.

use crossterm::event::{
    Event, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};

use super::field_layout::FieldLayout;
use super::layout::Layout;
use super::{Theme, dialog, footer, log, roster, timeline};
use crate::app::{Action, App, Dialog, Gesture, Viewport};
use crate::keys::{self, Command};

/// How many cells a notch of the wheel pans.
const WHEEL_CELLS: isize = 3;

#[derive(Default)]
pub struct Controls {
    /// A drag belongs to where it began, wherever the mouse then goes.
    dragging: Option<Dragging>,
}

#[derive(Clone, Copy)]
enum Dragging {
    Timeline,
    Field(Gesture),
}

impl Controls {
    pub fn action(&mut self, event: &Event, app: &App, window: Rect) -> Option<Action> {
        match *event {
            // Windows also reports releases, on which a key would act twice.
            Event::Key(key) if key.kind != KeyEventKind::Release => key_action(key, app, window),
            Event::Mouse(mouse) => self.mouse_action(mouse, app, &Layout::of(app, window)?),
            _ => None,
        }
    }

    fn mouse_action(&mut self, mouse: MouseEvent, app: &App, layout: &Layout) -> Option<Action> {
        let point = Position::new(mouse.column, mouse.row);
        let sideways = mouse
            .modifiers
            .intersects(KeyModifiers::SHIFT | KeyModifiers::CONTROL);
        match mouse.kind {
            MouseEventKind::Down(button) => {
                self.dragging = None;
                self.press(button, point, app, layout)
            }
            MouseEventKind::Drag(_) if app.dialog.is_none() => self
                .dragging
                .map(|dragging| drag(dragging, point, app, layout)),
            MouseEventKind::Up(_) => self.dragging.take().map(|_| Action::Release),
            MouseEventKind::ScrollUp => wheel(-1, sideways, point, app, layout),
            MouseEventKind::ScrollDown => wheel(1, sideways, point, app, layout),
            MouseEventKind::ScrollLeft => wheel(-1, true, point, app, layout),
            MouseEventKind::ScrollRight => wheel(1, true, point, app, layout),
            _ => None,
        }
    }

    fn press(
        &mut self,
        button: MouseButton,
        point: Position,
        app: &App,
        layout: &Layout,
    ) -> Option<Action> {
        if app.dialog.is_none() && layout.field.frame.contains(point) {
            let (first, then) = match button {
                MouseButton::Left => (Gesture::Press, Gesture::Drag),
                MouseButton::Right => (Gesture::Erase, Gesture::Erase),
                MouseButton::Middle => return None,
            };
            self.dragging = Some(Dragging::Field(then));
            return Some(drag(Dragging::Field(first), point, app, layout));
        }
        if button != MouseButton::Left {
            return None;
        }
        if let Some(command) = footer::command_at(app, layout.footer, point) {
            return Some(Action::Command(command, viewport(app, layout)));
        }
        if let Some(view) = dialog_view(app, layout) {
            return view.line_at(point).map(Action::Choose);
        }
        if layout.timeline.contains(point) {
            self.dragging = Some(Dragging::Timeline);
            return Some(drag(Dragging::Timeline, point, app, layout));
        }
        let unit = roster::unit_at(app, layout.roster, point).map(Action::Select);
        unit.or_else(|| log::position_at(app, layout.log, point).map(Action::GoTo))
    }
}

fn key_action(key: KeyEvent, app: &App, window: Rect) -> Option<Action> {
    let Some(command) = keys::command_for(key, &app.scopes()) else {
        return keys::typed_by(key)
            .filter(|_| matches!(app.dialog, Some(Dialog::Form(_))))
            .map(Action::Typed);
    };
    // Laying the screen out costs a replay, which a held key should not pay for on every repeat.
    let layout = matches!(
        command,
        Command::Pan(..) | Command::Scroll(_) | Command::Page(_)
    )
    .then(|| Layout::of(app, window));
    Some(Action::Command(
        command,
        layout
            .flatten()
            .map(|layout| viewport(app, &layout))
            .unwrap_or_default(),
    ))
}

fn drag(dragging: Dragging, point: Position, app: &App, layout: &Layout) -> Action {
    match dragging {
        Dragging::Timeline => Action::GoTo(timeline::position_at(app, layout.timeline, point)),
        Dragging::Field(gesture) => {
            Action::Point(gesture, layout.field.cell_at(point), field_viewport(layout))
        }
    }
}

fn wheel(
    notches: i8,
    sideways: bool,
    point: Position,
    app: &App,
    layout: &Layout,
) -> Option<Action> {
    let command = |command| Some(Action::Command(command, viewport(app, layout)));
    let cells = isize::from(notches) * WHEEL_CELLS;
    match app.dialog {
        None if layout.field.area.contains(point) && sideways => {
            Some(Action::Pan(cells, 0, field_viewport(layout)))
        }
        None if layout.field.area.contains(point) => {
            Some(Action::Pan(0, cells, field_viewport(layout)))
        }
        _ if sideways => None,
        None if layout.roster.contains(point) => command(Command::Select(notches)),
        None if !layout.log.contains(point) => None,
        _ => command(Command::Scroll(notches)),
    }
}

fn dialog_view(app: &App, layout: &Layout) -> Option<dialog::View> {
    dialog::view(app, Theme::PLAIN, layout.body)
}

fn viewport(app: &App, layout: &Layout) -> Viewport {
    let of_log = || {
        let view = log::view(app, layout.log);
        (view.shown, view.hidden)
    };
    let (page, hidden) =
        dialog_view(app, layout).map_or_else(of_log, |view| (view.page(), view.hidden));
    Viewport {
        page,
        hidden,
        ..field_viewport(layout)
    }
}

/// All that the mouse needs on the field, without the replay that measuring the log costs.
fn field_viewport(layout: &Layout) -> Viewport {
    let FieldLayout {
        origin,
        columns,
        rows,
        ..
    } = layout.field;
    Viewport {
        origin,
        columns,
        rows,
        ..Viewport::default()
    }
}

//! The app in a window, with no terminal. `tests/suite` drives the real program from outside.

use std::fs;
use std::path::PathBuf;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tempfile::TempDir;

use crate::Cell;
use crate::app::{Action, App, Effect, StartOptions};
use crate::cancel::Cancel;
use crate::files::{self, OpenFile, Origin};
use crate::game::examples;
use crate::terminal::worker;
use crate::test_support::file_of;
use crate::ui::capabilities::{Charset, Colours};
use crate::ui::{self, InputMapper, ScreenLayout, Theme};

pub const FULL: Theme = Theme {
    colours: Colours::Full,
    charset: Charset::Unicode,
};
/// One for each row of the manual's table of terminals.
pub const THEMES: [Theme; 5] = [
    FULL,
    Theme {
        colours: Colours::Indexed,
        ..FULL
    },
    Theme {
        colours: Colours::Sixteen,
        charset: Charset::Console,
    },
    Theme {
        colours: Colours::None,
        ..FULL
    },
    Theme {
        charset: Charset::Ascii,
        ..FULL
    },
];

/// It does every job at once, and keeps its files in a scratch folder.
pub struct TestApp {
    pub app: App,
    pub input_mapper: InputMapper,
    pub theme: Theme,
    pub window: Rect,
    pub folder: TempDir,
}

impl TestApp {
    pub fn start(file: OpenFile, start: StartOptions, folder: TempDir) -> Self {
        let app = App::new(file, start).unwrap();
        Self {
            app,
            input_mapper: InputMapper::default(),
            theme: FULL,
            window: Rect::new(0, 0, 80, 24),
            folder,
        }
    }

    pub fn new(file: OpenFile) -> Self {
        Self::start(file, StartOptions::default(), TempDir::new().unwrap())
    }

    pub fn of_text(text: &str) -> Self {
        Self::new(file_of(text))
    }

    pub fn example(name: &str) -> Self {
        Self::new(files::open(Origin::Example(examples::named(name).unwrap())).unwrap())
    }

    pub fn on_disk(name: &str, text: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        Self::start(
            files::open(Origin::File(path)).unwrap(),
            StartOptions::default(),
            folder,
        )
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Saves over the open file, as another program would.
    pub fn change_on_disk(&mut self, text: &str) -> &mut Self {
        if let Some(path) = self.app.shared.document.source.origin.path() {
            fs::write(path, text).unwrap();
            self.act(Action::FileChanged(Ok(text.as_bytes().into())));
        }
        self
    }

    pub fn act(&mut self, action: Action) {
        for effect in self.app.update(action) {
            match effect {
                Effect::Start(job_id, Some(job)) => self.act(Action::Done(
                    job_id,
                    worker::perform(job, Cancel::NEVER).unwrap(),
                )),
                Effect::SaveProgress(changes) => self.act(Action::ProgressSaved(
                    files::progress::record(&self.path("data/progress.json"), &changes),
                )),
                Effect::Save {
                    path,
                    text,
                    replace,
                } => self.act(worker::save(
                    &self.folder.path().join(path),
                    &text,
                    &replace,
                )),
                _ => {}
            }
        }
    }

    pub fn send(&mut self, event: &Event) -> &mut Self {
        if let Some(action) = self
            .input_mapper
            .action(event, &self.app, self.theme, self.window)
        {
            self.act(action);
        }
        self
    }

    /// Presses the keys named between spaces, as the table of keys names them.
    pub fn press(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.send(&Event::Key(key(name)));
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(&Event::Paste(text.into()))
    }

    pub fn mouse(&mut self, kind: MouseEventKind, Position { x, y }: Position) -> &mut Self {
        self.send(&Event::Mouse(MouseEvent {
            kind,
            column: x,
            row: y,
            modifiers: KeyModifiers::NONE,
        }))
    }

    pub fn click(&mut self, at: Position) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), at)
            .mouse(MouseEventKind::Up(MouseButton::Left), at)
    }

    pub fn layout(&self) -> ScreenLayout<'_> {
        ScreenLayout::new(&self.app, self.theme, self.window).unwrap()
    }

    /// The characters that stand for a cell, on the row of its letters.
    pub fn places_of(&self, cell: Cell) -> Vec<Position> {
        let projection = &self.layout().board_layout.boards[0];
        projection
            .area
            .positions()
            .filter(|&position| projection.is_at(cell, position))
            .collect()
    }

    pub fn place_of(&self, column: usize, row: usize) -> Position {
        self.places_of(Cell::new(column, row))[0]
    }

    pub fn draw(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.window);
        ui::draw(&self.app, self.theme, &mut buffer);
        buffer
    }

    pub fn text(&self) -> String {
        let buffer = self.draw();
        let row = |row: Rect| {
            row.positions()
                .map(|at| buffer[at].symbol())
                .collect::<String>()
                + "\n"
        };
        self.window.rows().map(row).collect()
    }

    #[track_caller]
    pub fn see(&mut self, part: &str) -> &mut Self {
        assert!(
            self.text().contains(part),
            "expected `{part}` in:\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub fn see_no(&mut self, part: &str) -> &mut Self {
        assert!(
            !self.text().contains(part),
            "expected no `{part}` in:\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub fn find(&mut self, part: &str) -> Position {
        let text = self.see(part).text();
        let mut rows = text.lines().zip(0..);
        rows.find_map(|(row, y)| {
            Some(Position::new(
                row[..row.find(part)?].chars().count() as u16,
                y,
            ))
        })
        .unwrap()
    }
}

pub fn key(name: &str) -> KeyEvent {
    let (modifiers, name) = match name.split_once('-') {
        Some(("Ctrl", letter)) => (KeyModifiers::CONTROL, letter.to_lowercase()),
        Some(("Shift", rest)) => (KeyModifiers::SHIFT, rest.to_owned()),
        _ => (KeyModifiers::NONE, name.to_owned()),
    };
    let code = match name.as_str() {
        "Space" => KeyCode::Char(' '),
        "←" => KeyCode::Left,
        "→" => KeyCode::Right,
        "↑" => KeyCode::Up,
        "↓" => KeyCode::Down,
        "Tab" => KeyCode::Tab,
        "PgUp" => KeyCode::PageUp,
        "PgDn" => KeyCode::PageDown,
        "Del" => KeyCode::Delete,
        "Backspace" => KeyCode::Backspace,
        "Enter" => KeyCode::Enter,
        "Esc" => KeyCode::Esc,
        "Home" => KeyCode::Home,
        "End" => KeyCode::End,
        character => KeyCode::Char(character.parse().unwrap()),
    };
    KeyEvent::new(code, modifiers)
}

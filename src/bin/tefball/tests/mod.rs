//! Tests that need the inside of the program. `tests/suite` drives it from outside.

mod key_table;
mod random_use;
mod round_trips;
mod screens;
#[path = "../../../../tests/suite/strategies.rs"]
mod strategies;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use proptest::prelude::*;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::{Action, App, Effect, Start};
use crate::examples;
use crate::files::{self, Listing, OpenFile, Origin};
use crate::game::Game;
use crate::throw_map::Windup;
use crate::ui::{self, Controls, Theme};

/// The app in a window, with no terminal and no disk.
struct Rig {
    app: App,
    controls: Controls,
    window: Rect,
}

impl Rig {
    fn new(file: OpenFile) -> Self {
        Self {
            app: App::new(file, &Start::default()).unwrap(),
            controls: Controls::default(),
            window: Rect::new(0, 0, 80, 24),
        }
    }

    fn example(name: &str) -> Self {
        Self::new(
            files::open(Origin::Example(
                examples::ALL
                    .iter()
                    .find(|example| example.name == name)
                    .unwrap(),
            ))
            .unwrap(),
        )
    }

    fn act(&mut self, action: Action) {
        for effect in self.app.update(action) {
            match effect {
                Effect::List(_) => self.act(Action::Listed(Listing::default())),
                Effect::MapThrows(request, field) => {
                    let map =
                        Windup::new(field).map(|windup| windup.throw_everywhere(|| true).unwrap());
                    self.act(Action::ThrowsMapped(
                        request,
                        map.map_err(|error| error.to_string()),
                    ));
                }
                _ => {}
            }
        }
    }

    fn send(&mut self, event: &Event) {
        if let Some(action) = self.controls.action(event, &self.app, self.window) {
            self.act(action);
        }
    }

    /// Presses the keys named between spaces, as the table of keys names them.
    fn press(&mut self, names: &str) -> &mut Self {
        names
            .split_whitespace()
            .for_each(|name| self.send(&Event::Key(key(name))));
        self
    }

    fn draw(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.window);
        ui::draw(&self.app, Theme { colour: true }, &mut buffer);
        buffer
    }

    fn text(&self) -> String {
        self.draw()
            .content
            .iter()
            .map(|cell| cell.symbol())
            .collect()
    }
}

fn key(name: &str) -> KeyEvent {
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

fn file_of(text: &str) -> OpenFile {
    OpenFile::parse(text.as_bytes().into(), Origin::StandardInput).unwrap()
}

fn games() -> impl Strategy<Value = Game> {
    prop_oneof![
        strategies::scenarios(24).prop_map(Game::Play),
        strategies::maps().prop_map(Game::Battle)
    ]
}

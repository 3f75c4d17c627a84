//! Correcting the key events that terminals report: releases, Alt, and pastes on Windows.

use std::collections::HashSet;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};

/// On Windows, this many characters at once are a paste, unless all are the same key repeating.
const SHORTEST_PASTE: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum OperatingSystem {
    Unix,
    Windows,
}

pub struct Keyboard {
    system: OperatingSystem,
    /// The characters that have been pressed and not yet released.
    down: HashSet<char>,
    last_was_a_press: bool,
}

impl Keyboard {
    pub fn new(system: OperatingSystem) -> Self {
        Self {
            system,
            down: HashSet::new(),
            last_was_a_press: false,
        }
    }

    /// `burst` is the events that came at once.
    pub fn as_meant(&mut self, burst: Vec<Event>) -> Vec<Event> {
        let mut events = Vec::new();
        for event in burst {
            match event {
                Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => {}
                Event::Key(key) if self.system == OperatingSystem::Windows => {
                    events.extend(self.press_of(key).map(Event::Key))
                }
                other => events.push(other),
            }
        }
        if self.system == OperatingSystem::Windows
            && let Some(text) = pasted_text(&events)
        {
            return vec![Event::Paste(text)];
        }
        events
    }

    /// Windows also reports releases, on which a key would act twice. But a character typed by its Alt
    /// code comes as a release alone.
    fn press_of(&mut self, key: KeyEvent) -> Option<KeyEvent> {
        let (character, is_press) = (key.code.as_char(), key.kind != KeyEventKind::Release);
        let follows_a_press = self.last_was_a_press;
        self.last_was_a_press = is_press && character.is_some();
        if is_press {
            self.down.extend(character);
            return Some(key);
        }
        let character = character?;
        let was_down = self.down.remove(&character);
        let is_an_alt_code = !was_down && !follows_a_press && !character.is_ascii();
        is_an_alt_code.then(|| KeyCode::Char(character).into())
    }
}

/// On Unix, Alt and a key is how Esc arrives if another key soon follows it, and no key is bound with Alt.
/// But macOS sends Option and an arrow in the same way, which in a text field moves by a word.
pub fn without_alt(event: Event, is_typing: bool) -> Vec<Event> {
    let key = match event {
        Event::Key(key) if cfg!(unix) && key.modifiers.contains(KeyModifiers::ALT) => key,
        other => return vec![other],
    };
    let by_a_word = |arrow| vec![Event::Key(KeyEvent::new(arrow, KeyModifiers::CONTROL))];
    match key.code {
        KeyCode::Char('b') | KeyCode::Left if is_typing => by_a_word(KeyCode::Left),
        KeyCode::Char('f') | KeyCode::Right if is_typing => by_a_word(KeyCode::Right),
        code => vec![
            Event::Key(KeyCode::Esc.into()),
            Event::Key(KeyEvent::new(code, key.modifiers - KeyModifiers::ALT)),
        ],
    }
}

/// A Windows console has no bracketed paste.
fn pasted_text(events: &[Event]) -> Option<String> {
    let typed = events
        .iter()
        .filter_map(Event::as_key_event)
        .map(|key| match key.code {
            KeyCode::Enter => Some('\n'),
            KeyCode::Tab => Some('\t'),
            other => other.as_char(),
        });
    let text: Vec<char> = typed.collect::<Option<_>>()?;
    let is_a_paste =
        text.len() >= SHORTEST_PASTE && text.iter().any(|&character| character != text[0]);
    is_a_paste.then(|| text.into_iter().collect())
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;

    fn key(character: char, kind: KeyEventKind) -> Event {
        Event::Key(KeyEvent::new_with_kind(
            KeyCode::Char(character),
            KeyModifiers::NONE,
            kind,
        ))
    }

    fn typed(text: &str) -> Vec<Event> {
        text.chars()
            .flat_map(|c| [key(c, KeyEventKind::Press), key(c, KeyEventKind::Release)])
            .collect()
    }

    #[test]
    fn on_windows_a_key_acts_once_and_an_alt_code_acts_at_all() {
        let mut keyboard = Keyboard::new(OperatingSystem::Windows);
        for character in ['l', 'é'] {
            assert_eq!(
                keyboard.as_meant(typed(&character.to_string())),
                [key(character, KeyEventKind::Press)]
            );
        }
        assert_eq!(
            keyboard.as_meant(vec![key('ü', KeyEventKind::Release)]),
            [key('ü', KeyEventKind::Press)]
        );
        // Shift was let go first.
        let shifted = vec![
            key('2', KeyEventKind::Press),
            key('é', KeyEventKind::Release),
        ];
        assert_eq!(keyboard.as_meant(shifted), [key('2', KeyEventKind::Press)]);
    }

    #[test]
    fn on_windows_a_burst_of_text_is_a_paste_and_a_held_key_is_not() {
        let mut keyboard = Keyboard::new(OperatingSystem::Windows);
        assert_eq!(
            keyboard.as_meant(typed("red quest")),
            [Event::Paste("red quest".into())]
        );
        assert_eq!(keyboard.as_meant(typed("llll")).len(), 4);
    }
}

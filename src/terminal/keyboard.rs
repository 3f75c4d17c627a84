//! Cleans up the key events that terminals report: key releases and pastes on Windows, and Alt on Unix.

use std::collections::HashSet;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};

/// On Windows, a burst of at least this many characters is treated as a paste, unless they are all the same character,
/// as from a held key.
const SHORTEST_PASTE: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum OperatingSystem {
    Unix,
    Windows,
}

/// Remembers enough about earlier key events to interpret the next ones.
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

    /// Converts events that arrived together into the events that the app should see. Mouse movement is dropped. On
    /// Windows, key releases are dropped too, and a run of characters becomes one paste.
    pub fn normalise(&mut self, burst: Vec<Event>) -> Vec<Event> {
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

    /// Returns the key press that a Windows key event stands for. Releases are dropped, or each key would act twice.
    /// The exception is a character typed with an Alt code, such as Alt+0233, for which Windows reports only a release.
    fn press_of(&mut self, key: KeyEvent) -> Option<KeyEvent> {
        let character = key.code.as_char();
        let is_press = key.kind != KeyEventKind::Release;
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

/// Splits Alt plus a key into Esc followed by that key. A Unix terminal sends the same bytes for both, and the app has
/// no Alt shortcuts. The exception is macOS's Option+arrow, which arrives as Alt with an arrow, `b` or `f`. It acts
/// as the arrow alone, and in a text field it moves the cursor by a word.
pub fn split_alt_key(event: Event, is_typing: bool) -> Vec<Event> {
    let key = match event {
        Event::Key(key) if cfg!(unix) && key.modifiers.contains(KeyModifiers::ALT) => key,
        other => return vec![other],
    };
    let plain = |arrow: KeyCode| vec![Event::Key(arrow.into())];
    let by_a_word = |arrow| vec![Event::Key(KeyEvent::new(arrow, KeyModifiers::CONTROL))];
    match key.code {
        KeyCode::Char('b') | KeyCode::Left if is_typing => by_a_word(KeyCode::Left),
        KeyCode::Char('f') | KeyCode::Right if is_typing => by_a_word(KeyCode::Right),
        KeyCode::Char('b') => plain(KeyCode::Left),
        KeyCode::Char('f') => plain(KeyCode::Right),
        arrow @ (KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down) => plain(arrow),
        code => vec![
            Event::Key(KeyCode::Esc.into()),
            Event::Key(KeyEvent::new(code, key.modifiers - KeyModifiers::ALT)),
        ],
    }
}

/// Returns the text if these events look like a paste. A Windows console does not mark pasted text, so this has to
/// guess.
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

    #[cfg(unix)]
    #[test]
    fn option_arrow_is_an_arrow_and_never_esc() {
        for code in [KeyCode::Left, KeyCode::Char('b')] {
            let event = Event::Key(KeyEvent::new(code, KeyModifiers::ALT));
            assert_eq!(
                split_alt_key(event, false),
                [Event::Key(KeyCode::Left.into())]
            );
        }
    }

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
                keyboard.normalise(typed(&character.to_string())),
                [key(character, KeyEventKind::Press)]
            );
        }
        assert_eq!(
            keyboard.normalise(vec![key('ü', KeyEventKind::Release)]),
            [key('ü', KeyEventKind::Press)]
        );
        // If Shift is released before the key, the release reports a different character from the press.
        let shifted = vec![
            key('2', KeyEventKind::Press),
            key('é', KeyEventKind::Release),
        ];
        assert_eq!(keyboard.normalise(shifted), [key('2', KeyEventKind::Press)]);
    }

    #[test]
    fn on_windows_a_burst_of_text_is_a_paste_and_a_held_key_is_not() {
        let mut keyboard = Keyboard::new(OperatingSystem::Windows);
        assert_eq!(
            keyboard.normalise(typed("red quest")),
            [Event::Paste("red quest".into())]
        );
        assert_eq!(keyboard.normalise(typed("llll")).len(), 4);
    }
}

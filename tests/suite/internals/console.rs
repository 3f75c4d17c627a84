//! Which consoles get the viewer, and how the keys of Windows are read.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use tefball::internals::terminal::detect::Console;
use tefball::internals::terminal::keyboard::{Keyboard, OperatingSystem};

#[test]
fn the_viewer_opens_in_every_console_that_can_hold_it() {
    for (name, is_dumb, is_on_windows, has_size, refusal) in [
        (
            "Windows Terminal, VS Code, conhost, winpty",
            false,
            true,
            true,
            None,
        ),
        ("mintty", false, true, false, Some("sends no keys")),
        ("xterm", false, false, true, None),
        (
            "a Unix terminal with no size yet",
            false,
            false,
            false,
            None,
        ),
        ("an editor's shell", true, false, true, Some("TERM is dumb")),
    ] {
        let console = Console {
            is_dumb,
            is_on_windows,
            has_size,
        };
        match (console.why_no_viewer(), refusal) {
            (Some(reason), Some(words)) => assert!(reason.contains(words), "{name}"),
            (reason, expected) => assert_eq!(reason, expected, "{name}"),
        }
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

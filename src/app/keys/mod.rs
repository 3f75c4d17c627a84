//! The keys. One table decides what each key does, and also supplies the footer, the help screen
//! and the manual's key tables.

mod table;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

pub use table::GROUPS;

use crate::editor::{Edit, FormKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Seek(Seek),
    PlayOrPause,
    AskForRound,
    Faster,
    Slower,
    /// Selects the next player or entity (1), or the previous one (-1).
    Select(i8),
    /// Pans by columns and rows.
    Pan(i8, i8),
    /// Scrolls down by this many lines. A negative number scrolls up.
    Scroll(i8),
    Page(i8),
    /// Zooms in (1) or out (-1).
    Zoom(i8),
    Fit,
    Flip,
    ToggleEveryMove,
    ToggleNarrowLog,
    TogglePlainText,
    ToggleTrails,
    ToggleEveryDigit,
    ToggleThrowMap,
    /// Shows the next failure of a tested solution, or the previous one.
    NextFailure(i8),
    OtherRules,
    Compare,
    SkipQuestion,
    RunPuzzle,
    ResetPuzzle,
    Hint,
    /// Brings back the next attempt at a puzzle (1), or the previous one (-1).
    BringBack(i8),
    NextPuzzle,
    Open,
    OpenEditor,
    Help,
    /// Esc. It closes the top dialog, leaves the editor, or clears the selection.
    Back,
    Quit,
    Suspend,
    /// Moves the editor's cursor by columns and rows.
    Cursor(i8, i8),
    Edit(Edit),
    Type(FormKind),
    Undo,
    Redo,
    Save,
    SaveAs,
    Export,
    Accept,
    Discard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seek {
    NextRound,
    PreviousRound,
    NextMove,
    PreviousMove,
    NextKeyEvent,
    PreviousKeyEvent,
    NextDifference,
    PreviousDifference,
    Start,
    End,
}

/// A group of keys. Each screen and dialog lists the groups that work in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    /// Keys that work on every screen with a board.
    Board,
    Play,
    Battle,
    Viewer,
    PlayViewer,
    /// Keys for the viewer while it shows two games.
    SecondGame,
    /// Keys for the viewer while it shows two games that differ.
    Differences,
    /// Keys for the viewer under `test --view`.
    Checklist,
    Editor,
    PlayEditor,
    BattleEditor,
    /// Keys that work on every screen except a puzzle.
    Unlocked,
    /// Keys for a lesson while it waits for an answer.
    LessonQuestion,
    /// Keys for a puzzle, both while it is set up and while it runs.
    Puzzle,
    PuzzleSetUp,
    SeveralFreeValues,
    /// `?` and `q`, which work wherever letters are not being typed as text.
    Commands,
    /// Ctrl-C, for dialogs in which `q` is typed as text or has another meaning.
    NoLetters,
    /// Ctrl-Z as suspend. In the editor it means undo.
    OutsideEditor,
    Help,
    Picker,
    /// Keys for a picker that has no filter, where letters such as `j` and `k` can move.
    List,
    Form,
    UnsavedQuestion,
    ReplaceQuestion,
    RunQuestion,
}

/// A heading of the help screen, and its rows.
pub struct KeyGroup(pub &'static str, &'static [Binding]);

impl KeyGroup {
    pub fn bindings(&self, scopes: &[Scope]) -> impl Iterator<Item = &'static Binding> {
        self.1
            .iter()
            .filter(|binding| scopes.contains(&binding.scope))
    }
}

/// A row of the help screen.
pub struct Binding {
    pub scope: Scope,
    /// Each command, with the names of its keys separated by spaces.
    pub keys: &'static [(&'static str, Command)],
    /// The binding's priority and word in the footer, if it appears there. When the footer is too
    /// narrow, higher numbers are dropped first.
    pub hint: Option<(u8, &'static str)>,
    pub help: &'static str,
}

impl Binding {
    /// Returns the names of all its keys, as the help screen and the manual show them.
    pub fn label(&self) -> String {
        self.keys
            .iter()
            .map(|(names, _)| *names)
            .collect::<Vec<_>>()
            .join(" / ")
    }
}

/// The bindings of these scopes, in the order of the table.
pub fn bindings(scopes: &[Scope]) -> impl Iterator<Item = &'static Binding> {
    GROUPS.iter().flat_map(|group| group.bindings(scopes))
}

pub fn command_for(key: KeyEvent, scopes: &[Scope]) -> Option<Command> {
    let name = name_of(key)?;
    let mut keys = bindings(scopes).flat_map(|binding| binding.keys);
    keys.find(|(names, _)| names.split(' ').any(|known| known == name))
        .map(|&(_, command)| command)
}

/// The character that a key types. Windows reports AltGr as Ctrl and Alt together.
fn typed_by(key: KeyEvent) -> Option<char> {
    let is_text =
        key.modifiers.contains(KeyModifiers::CONTROL) == key.modifiers.contains(KeyModifiers::ALT);
    if is_text { key.code.as_char() } else { None }
}

fn name_of(key: KeyEvent) -> Option<String> {
    let shift = if key.modifiers.contains(KeyModifiers::SHIFT) {
        "Shift-"
    } else {
        ""
    };
    Some(match (key.code, typed_by(key)) {
        (_, Some(' ')) => "Space".into(),
        (_, Some(character)) => character.into(),
        // Some terminals send this for Backspace.
        (KeyCode::Char('h'), None) if key.modifiers.contains(KeyModifiers::CONTROL) => {
            "Backspace".into()
        }
        (KeyCode::Char(letter), None) if key.modifiers.contains(KeyModifiers::CONTROL) => {
            format!("Ctrl-{}", letter.to_ascii_uppercase())
        }
        (KeyCode::Left, _) => format!("{shift}←"),
        (KeyCode::Right, _) => format!("{shift}→"),
        (KeyCode::Up, _) => format!("{shift}↑"),
        (KeyCode::Down, _) => format!("{shift}↓"),
        (KeyCode::Tab, _) => format!("{shift}Tab"),
        (KeyCode::BackTab, _) => "Shift-Tab".into(),
        (KeyCode::PageUp, _) => "PgUp".into(),
        (KeyCode::PageDown, _) => "PgDn".into(),
        (KeyCode::Delete, _) => "Del".into(),
        (KeyCode::Backspace, _) => "Backspace".into(),
        (KeyCode::Enter, _) => "Enter".into(),
        (KeyCode::Esc, _) => "Esc".into(),
        (KeyCode::Home, _) => "Home".into(),
        (KeyCode::End, _) => "End".into(),
        _ => return None,
    })
}

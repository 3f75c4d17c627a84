//! One table of keys, which drives dispatch, the footer, the help screen and the manual.

mod table;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

pub use table::GROUPS;

use crate::editor::{Edit, FormKind};
use crate::game::Kind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Seek(Seek),
    PlayOrPause,
    AskForRound,
    Faster,
    Slower,
    /// Selects the next object, or the previous one.
    Select(i8),
    /// Pans by columns and rows.
    Pan(i8, i8),
    /// Moves down a list by lines, or up.
    Scroll(i8),
    Page(i8),
    /// Zooms in, or out.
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
    RunPuzzle,
    ResetPuzzle,
    Hint,
    NextPuzzle,
    Open,
    OpenEditor,
    Help,
    /// Closes, deselects or cancels: whatever is innermost.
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

/// A part of the program in which some keys apply. Several are active at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    /// The viewer and the editor alike.
    Board,
    Play,
    Battle,
    Viewer,
    PlayViewer,
    /// The viewer, beside another program's game.
    SecondGame,
    /// The viewer, under `test --view`.
    Checklist,
    Editor,
    PlayEditor,
    BattleEditor,
    /// The viewer and the editor, unless a puzzle is open.
    Unlocked,
    /// A puzzle, while it is set up and while it runs.
    Puzzle,
    PuzzleSetUp,
    SeveralFreeValues,
    /// Wherever a letter is not text.
    Commands,
    /// Wherever `q` cannot quit.
    NoLetters,
    /// Wherever Ctrl-Z is not undo.
    OutsideEditor,
    Help,
    Picker,
    /// A picker with no filter, where letters are free.
    List,
    Form,
    UnsavedQuestion,
    ReplaceQuestion,
    RunQuestion,
}

impl Scope {
    pub fn of_screen(kind: Kind, is_editor: bool) -> Vec<Self> {
        let own: &[Self] = match (kind, is_editor) {
            (Kind::Play, false) => &[
                Self::Play,
                Self::Viewer,
                Self::PlayViewer,
                Self::OutsideEditor,
            ],
            (Kind::Play, true) => &[Self::Play, Self::Editor, Self::PlayEditor],
            (Kind::Battle, false) => &[Self::Battle, Self::Viewer, Self::OutsideEditor],
            (Kind::Battle, true) => &[Self::Battle, Self::Editor, Self::BattleEditor],
        };
        [own, &[Self::Board, Self::Unlocked, Self::Commands]].concat()
    }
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
    /// Each command, with the names of its keys between spaces.
    pub keys: &'static [(&'static str, Command)],
    /// Its word in the footer, after the first key of each command, and its rank: 1 is dropped last.
    pub hint: Option<(u8, &'static str)>,
    pub help: &'static str,
}

impl Binding {
    /// All of its keys, as the help screen and the manual list them.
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

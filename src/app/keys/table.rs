use super::Command::{self, *};
use super::{Binding, KeyGroup, Scope, Seek as To};
use crate::editor::{Edit as Change, FormKind};
use crate::input::Role;
use crate::scene::Team;

/// The editor's keys for adding each kind of player.
const ADD_PLAYER: [(&str, Command); Role::TEMPLATES.len()] = {
    let mut keys = [("", Back); Role::TEMPLATES.len()];
    let mut index = 0;
    while index < keys.len() {
        let role = Role::TEMPLATES[index].names();
        keys[index] = (
            role.editor_keys,
            Edit(Change::Add(Team::printed_as(role.glyph))),
        );
        index += 1;
    }
    keys
};

const fn row(
    scope: Scope,
    keys: &'static [(&'static str, Command)],
    rank: u8,
    hint: &'static str,
    help: &'static str,
) -> Binding {
    Binding {
        scope,
        keys,
        hint: if rank == 0 { None } else { Some((rank, hint)) },
        help,
    }
}

/// The arguments of `row` are the scope, the keys, the priority in the footer (0 to leave it out),
/// the word in the footer, and the help text.
#[rustfmt::skip]
pub static GROUPS: &[KeyGroup] = &[
    KeyGroup("Basics", &[
        row(Scope::Viewer, &[("Space", PlayOrPause)], 1, "play", "play or pause; from the end, replay"),
        row(Scope::Viewer, &[("← h", Seek(To::PreviousRound)), ("→ l Enter", Seek(To::NextRound))], 1, "step", "one round back, on"),
        row(Scope::Viewer, &[("r Home", Seek(To::Start))], 2, "reset", "back to the starting line-up"),
        row(Scope::Viewer, &[("-", Slower), ("+ =", Faster)], 3, "speed", "slower, faster"),
        row(Scope::Viewer, &[("o", Open)], 3, "open", "open a lesson, a puzzle, an example or a file"),
        row(Scope::Viewer, &[("e", OpenEditor)], 4, "edit", "edit the game"),
        row(Scope::Viewer, &[("Esc Ctrl-G", Back)], 1, "back", "go back: deselect, or close what is open"),
        row(Scope::Commands, &[("?", Help)], 1, "help", "help"),
        row(Scope::Commands, &[("q Ctrl-C", Quit)], 1, "quit", "quit"),
    ]),
    KeyGroup("Jumping, and single moves", &[
        row(Scope::Viewer, &[("G End", Seek(To::End))], 0, "", "skip to the result"),
        row(Scope::Viewer, &[(",", Seek(To::PreviousMove)), (".", Seek(To::NextMove))], 5, "move", "one move back, on"),
        row(Scope::Viewer, &[("[", Seek(To::PreviousKeyEvent)), ("]", Seek(To::NextKeyEvent))], 7, "event", "previous, next key event"),
        row(Scope::Viewer, &[("g", AskForRound)], 9, "go to", "jump to a round, or to a line of the text: L45"),
    ]),
    KeyGroup("The question", &[
        row(Scope::LessonQuestion, &[("← h", Cursor(-1, 0)), ("↓ j", Cursor(0, 1)), ("↑ k", Cursor(0, -1)), ("→ l", Cursor(1, 0))], 1, "choose", "choose a cell, or an answer from the list"),
        row(Scope::LessonQuestion, &[("Enter", Accept)], 1, "answer", "give that answer"),
        row(Scope::LessonQuestion, &[("Space", SkipQuestion)], 1, "skip", "skip the question, and see the answer"),
        row(Scope::LessonQuestion, &[(",", Seek(To::PreviousMove))], 3, "back", "one move back"),
        row(Scope::LessonQuestion, &[("r Home", Seek(To::Start))], 0, "", "start the lesson again"),
        row(Scope::LessonQuestion, &[("X", Export)], 0, "", "export a picture of the question"),
        row(Scope::LessonQuestion, &[("Esc o Ctrl-G", Open)], 2, "lessons", "list the lessons"),
    ]),
    KeyGroup("The puzzle", &[
        row(Scope::PuzzleSetUp, &[("← h", Cursor(-1, 0)), ("↓ j", Cursor(0, 1)), ("↑ k", Cursor(0, -1)), ("→ l", Cursor(1, 0))], 1, "move", "move what is selected"),
        row(Scope::SeveralFreeValues, &[("Tab", Select(1))], 1, "select", "select the next thing that is free"),
        row(Scope::SeveralFreeValues, &[("Shift-Tab", Select(-1))], 0, "", "select the previous one"),
        row(Scope::PuzzleSetUp, &[("Space Enter", RunPuzzle)], 1, "run", "run the game"),
        row(Scope::PuzzleSetUp, &[("u", Undo)], 1, "undo", "undo a change"),
        row(Scope::PuzzleSetUp, &[("U Ctrl-Y", Redo)], 0, "", "redo it"),
        row(Scope::PuzzleSetUp, &[("[", BringBack(-1)), ("]", BringBack(1))], 0, "", "bring back an earlier attempt, a later one"),
        row(Scope::PuzzleSetUp, &[("i", Hint)], 1, "hint", "a hint; again for the throw map, if you may aim"),
        row(Scope::PuzzleSetUp, &[("r", ResetPuzzle)], 3, "reset", "back to the opening set-up"),
        row(Scope::Puzzle, &[("n", NextPuzzle)], 2, "next", "on to the next puzzle"),
        row(Scope::PuzzleSetUp, &[("Esc o Ctrl-G", Open)], 1, "puzzles", "list the puzzles"),
        row(Scope::PuzzleSetUp, &[("Ctrl-S", Save)], 0, "", "save this set-up as a game"),
    ]),
    KeyGroup("Moving and choosing", &[
        row(Scope::Editor, &[("← h", Cursor(-1, 0)), ("↓ j", Cursor(0, 1)), ("↑ k", Cursor(0, -1)), ("→ l", Cursor(1, 0))], 2, "cursor", "move the cursor"),
        row(Scope::PlayEditor, &[("Tab", Select(1))], 2, "select", "select the next player"),
        row(Scope::BattleEditor, &[("Tab", Select(1))], 6, "select", "select the next entity"),
        row(Scope::Editor, &[("Shift-Tab", Select(-1))], 0, "", "select the previous one"),
        row(Scope::PlayEditor, &[("Enter Space", Edit(Change::PickOrPaint))], 8, "pick", "select the player at the cursor"),
    ]),
    KeyGroup("Changing the game", &[
        row(Scope::PlayEditor, &ADD_PLAYER, 2, "add", "add the player that has this letter"),
        row(Scope::BattleEditor, &[("O", Edit(Change::Add(Team::Orcs))), ("E", Edit(Change::Add(Team::Elves)))], 2, "paint", "paint an orc, an elf"),
        row(Scope::BattleEditor, &[("Space Enter", Edit(Change::PickOrPaint))], 5, "again", "paint the same again"),
        row(Scope::PlayEditor, &[("1", Edit(Change::SetPoint(0))), ("2", Edit(Change::SetPoint(1))), ("3", Edit(Change::SetPoint(2)))], 3, "set point", "put that point of the player at the cursor"),
        row(Scope::PlayEditor, &[("H Shift-←", Edit(Change::Nudge(-1, 0))), ("L Shift-→", Edit(Change::Nudge(1, 0)))], 0, "", "move the player left, right"),
        row(Scope::PlayEditor, &[("K Shift-↑", Edit(Change::Nudge(0, -1))), ("J Shift-↓", Edit(Change::Nudge(0, 1)))], 0, "", "move the player up, down"),
        row(Scope::PlayEditor, &[("v", Type(FormKind::Selection))], 3, "values", "type the player's exact values"),
        row(Scope::PlayEditor, &[("-", Edit(Change::ChangeSpeed(-1))), ("+ =", Edit(Change::ChangeSpeed(1)))], 4, "speed", "change the player's speed by 0.1"),
        row(Scope::PlayEditor, &[("[", Edit(Change::Reorder(-1))), ("]", Edit(Change::Reorder(1)))], 5, "order", "make the player act earlier, later"),
        row(Scope::Editor, &[("Del Backspace", Edit(Change::Remove))], 3, "remove", "remove the selection, or what is at the cursor"),
        row(Scope::Editor, &[("s", Type(FormKind::Field))], 4, "size", "type the size, and a play's name"),
        row(Scope::Editor, &[("u Ctrl-Z", Undo), ("U Ctrl-Y", Redo)], 2, "undo", "undo, redo"),
    ]),
    KeyGroup("Looking closer", &[
        row(Scope::Viewer, &[("Tab", Select(1))], 5, "select", "select the next object"),
        row(Scope::Viewer, &[("Shift-Tab", Select(-1))], 0, "", "select the previous object"),
        row(Scope::Board, &[("z", Zoom(1)), ("Z", Zoom(-1))], 5, "zoom", "zoom in, out"),
        row(Scope::Board, &[("0", Fit)], 0, "", "fit the whole game"),
        row(Scope::Viewer, &[("H Shift-←", Pan(-1, 0)), ("L Shift-→", Pan(1, 0))], 0, "", "pan left, right"),
        row(Scope::Viewer, &[("K Shift-↑", Pan(0, -1)), ("J Shift-↓", Pan(0, 1))], 0, "", "pan up, down"),
        row(Scope::Viewer, &[("p", TogglePlainText)], 6, "text", "show or hide the plain text of this round"),
        row(Scope::Viewer, &[("t", ToggleTrails)], 7, "trails", "hide or show trails and routes"),
        row(Scope::PlayViewer, &[("x", ToggleEveryDigit)], 0, "", "show all digits in the inspector"),
        row(Scope::Play, &[("m", ToggleThrowMap)], 5, "throws", "show or hide the throw map"),
        row(Scope::Battle, &[("R", OtherRules)], 5, "rules", "switch between the rule sets"),
    ]),
    KeyGroup("Comparing two games", &[
        row(Scope::Unlocked, &[("c", Compare)], 6, "compare", "set another game beside this one"),
        row(Scope::Differences, &[("n", Seek(To::NextDifference)), ("N", Seek(To::PreviousDifference))], 1, "difference", "next, previous difference"),
        row(Scope::Checklist, &[("<", NextFailure(-1)), (">", NextFailure(1))], 1, "failure", "previous, next failure"),
        row(Scope::SecondGame, &[("v", Flip)], 0, "", "show the other board, if only one fits"),
    ]),
    KeyGroup("The log", &[
        row(Scope::Viewer, &[("↑ k", Scroll(-1)), ("↓ j", Scroll(1)), ("PgUp", Page(-1)), ("PgDn", Page(1))], 0, "", "scroll the log, or the plain text"),
        row(Scope::Viewer, &[("d D", ToggleEveryMove)], 8, "debug", "debug mode: log routine moves as well"),
        row(Scope::Viewer, &[("f", ToggleNarrowLog)], 0, "", "narrow the log to the selection, or widen it"),
    ]),
    KeyGroup("Files and leaving", &[
        row(Scope::Viewer, &[("X", Export)], 0, "", "export a picture, a scenario or a Java test"),
        row(Scope::Viewer, &[("Ctrl-S", Save)], 0, "", "save the game"),
        row(Scope::Editor, &[("Ctrl-S", Save)], 1, "save", "save"),
        row(Scope::Editor, &[("S", SaveAs)], 7, "save as", "save under another name"),
        row(Scope::Editor, &[("o Ctrl-O", Open)], 5, "open", "open another game"),
        row(Scope::Editor, &[("Esc Ctrl-G", Back)], 1, "watch", "back to the viewer, keeping the edits"),

        row(Scope::Help, &[("↑ k", Scroll(-1)), ("↓ j", Scroll(1))], 2, "scroll", "scroll"),
        row(Scope::Help, &[("PgUp", Page(-1)), ("PgDn Space", Page(1))], 3, "page", "scroll a page"),
        row(Scope::Help, &[("Esc Enter Ctrl-G", Back)], 1, "close", "close"),

        row(Scope::Picker, &[("↑ Shift-Tab", Scroll(-1)), ("↓ Tab", Scroll(1))], 2, "choose", "choose"),
        row(Scope::Picker, &[("PgUp", Page(-1)), ("PgDn", Page(1))], 3, "page", "move a page"),
        row(Scope::Picker, &[("Enter", Accept)], 1, "open", "open"),
        row(Scope::Picker, &[("Esc Ctrl-G", Back)], 1, "close", "close"),
        row(Scope::List, &[("k", Scroll(-1)), ("j", Scroll(1)), ("→ l", Accept)], 0, "", "choose, open"),
        row(Scope::List, &[("Home", Seek(To::Start)), ("End G", Seek(To::End))], 0, "", "first, last"),

        row(Scope::Form, &[("Enter", Accept)], 1, "accept", "accept"),
        row(Scope::Form, &[("↑ Shift-Tab", Scroll(-1)), ("↓ Tab", Scroll(1))], 2, "choose", "previous, next value"),
        row(Scope::Form, &[("Esc Ctrl-G", Back)], 1, "cancel", "cancel"),

        row(Scope::UnsavedQuestion, &[("y s Y Ctrl-S", Save)], 1, "save", "save the edits"),
        row(Scope::UnsavedQuestion, &[("n d N", Discard)], 1, "discard", "discard the edits"),
        row(Scope::UnsavedQuestion, &[("Esc c Ctrl-G", Back)], 1, "cancel", "go back"),

        row(Scope::ReplaceQuestion, &[("y Y", Accept)], 1, "replace", "replace the file"),
        row(Scope::ReplaceQuestion, &[("a", SaveAs)], 1, "another name", "save under another name"),
        row(Scope::ReplaceQuestion, &[("n N Esc Ctrl-G", Back)], 1, "cancel", "go back"),

        row(Scope::RunQuestion, &[("y Y", Accept)], 1, "run it", "run the test"),
        row(Scope::RunQuestion, &[("n N Esc q Ctrl-G", Back)], 1, "cancel", "go back"),

        row(Scope::NoLetters, &[("Ctrl-C", Quit)], 0, "", "quit"),
        row(Scope::OutsideEditor, &[("Ctrl-Z", Suspend)], 0, "", "suspend"),
    ]),
];

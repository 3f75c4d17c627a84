use super::Command::{self, *};
use super::{Binding, Scope, Seek as To};
use crate::editor::{Edit as Change, Sheet};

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

/// Scope, keys, rank in the footer (0 for none), word in the footer, help.
#[rustfmt::skip]
pub static BINDINGS: &[Binding] = &[
    row(Scope::Viewer, &[("Space", PlayOrPause)], 2, "play", "start or stop autoplay; from the end, replay"),
    row(Scope::Viewer, &[("← h", Seek(To::PreviousRound)), ("→ l Enter", Seek(To::NextRound))], 2, "step", "one round back, on"),
    row(Scope::Viewer, &[(",", Seek(To::PreviousMove)), (".", Seek(To::NextMove))], 4, "move", "one move back, on"),
    row(Scope::Viewer, &[("[", Seek(To::PreviousKeyEvent)), ("]", Seek(To::NextKeyEvent))], 7, "event", "previous, next key event"),
    row(Scope::Viewer, &[("r Home", Seek(To::Start))], 3, "reset", "back to the starting line-up"),
    row(Scope::Viewer, &[("G End", Seek(To::End))], 0, "", "skip to the result"),
    row(Scope::Viewer, &[("g", AskForRound)], 9, "go to", "type the number of a round to jump to"),
    row(Scope::Viewer, &[("-", Slower), ("+ =", Faster)], 3, "speed", "slower, faster"),
    row(Scope::Viewer, &[("Tab", Select(1))], 4, "inspect", "select the next object"),
    row(Scope::Viewer, &[("Shift-Tab", Select(-1))], 0, "", "select the previous object"),
    row(Scope::Viewer, &[("H Shift-←", Pan(-1, 0)), ("L Shift-→", Pan(1, 0))], 0, "", "pan left, right"),
    row(Scope::Viewer, &[("K Shift-↑", Pan(0, -1)), ("J Shift-↓", Pan(0, 1))], 0, "", "pan up, down"),
    row(Scope::Viewer, &[("↑ k", Scroll(-1)), ("↓ j", Scroll(1)), ("PgUp", Page(-1)), ("PgDn", Page(1))], 0, "", "scroll the log"),
    row(Scope::Viewer, &[("d D", ToggleEveryMove)], 8, "debug", "debug mode: log routine moves as well"),
    row(Scope::Viewer, &[("t", ToggleTrails)], 5, "trails", "show or hide trails and routes"),
    row(Scope::PlayViewer, &[("x", ToggleEveryDigit)], 0, "", "show all digits in the inspector"),
    row(Scope::PlayViewer, &[("m", ToggleThrowMap)], 6, "throws", "show or hide the throw map"),
    row(Scope::BattleViewer, &[("R", OtherRules)], 6, "rules", "switch between the rule sets"),
    row(Scope::Viewer, &[("o", Open)], 5, "open", "pick an example or a file to open"),
    row(Scope::Viewer, &[("e", OpenEditor)], 5, "edit", "edit the game"),
    row(Scope::Viewer, &[("Ctrl-S", Save)], 0, "", "save the game"),
    row(Scope::Viewer, &[("Esc", Back)], 0, "", "deselect, and follow the game again"),

    row(Scope::Editor, &[("← h", Cursor(-1, 0)), ("↓ j", Cursor(0, 1)), ("↑ k", Cursor(0, -1)), ("→ l", Cursor(1, 0))], 6, "cursor", "move the cursor"),
    row(Scope::PlayEditor, &[("Q", Edit(Change::Add('Q'))), ("R r", Edit(Change::Add('R'))), ("D d", Edit(Change::Add('D')))], 2, "add", "add a quarterback, receiver, defender"),
    row(Scope::BattleEditor, &[("O o", Edit(Change::Add('O'))), ("E e", Edit(Change::Add('E')))], 2, "paint", "paint an orc, an elf"),
    row(Scope::BattleEditor, &[("Space Enter", Edit(Change::Touch))], 5, "again", "paint the same again"),
    row(Scope::Editor, &[("Tab", Select(1))], 2, "select", "select the next object"),
    row(Scope::Editor, &[("Shift-Tab", Select(-1))], 0, "", "select the previous object"),
    row(Scope::PlayEditor, &[("Enter Space", Edit(Change::Touch))], 8, "pick", "select the player at the cursor"),
    row(Scope::PlayEditor, &[("1", Edit(Change::SetPoint(0))), ("2", Edit(Change::SetPoint(1))), ("3", Edit(Change::SetPoint(2)))], 2, "set point", "put that point of the player at the cursor"),
    row(Scope::PlayEditor, &[("H Shift-←", Edit(Change::Nudge(-1, 0))), ("L Shift-→", Edit(Change::Nudge(1, 0)))], 0, "", "move the player left, right"),
    row(Scope::PlayEditor, &[("K Shift-↑", Edit(Change::Nudge(0, -1))), ("J Shift-↓", Edit(Change::Nudge(0, 1)))], 0, "", "move the player up, down"),
    row(Scope::PlayEditor, &[("v", Type(Sheet::Selection))], 3, "values", "type the player's exact values"),
    row(Scope::PlayEditor, &[("-", Edit(Change::Hasten(-1))), ("+ =", Edit(Change::Hasten(1)))], 4, "speed", "change the player's speed by 0.1"),
    row(Scope::PlayEditor, &[("[", Edit(Change::Reorder(-1))), ("]", Edit(Change::Reorder(1)))], 4, "order", "make the player act earlier, later"),
    row(Scope::Editor, &[("Del Backspace", Edit(Change::Remove))], 2, "remove", "remove the selection, or what is at the cursor"),
    row(Scope::Editor, &[("s", Type(Sheet::Field))], 3, "size", "type the size, and a play's name"),
    row(Scope::PlayEditor, &[("m", ToggleThrowMap)], 5, "throws", "show or hide the throw map"),
    row(Scope::BattleEditor, &[("R", OtherRules)], 5, "rules", "switch between the rule sets"),
    row(Scope::Editor, &[("u Ctrl-Z", Undo), ("U Ctrl-Y", Redo)], 2, "undo", "undo, redo"),
    row(Scope::Editor, &[("Ctrl-S", Save)], 2, "save", "save"),
    row(Scope::Editor, &[("S", SaveAs)], 7, "save as", "save under another name"),
    row(Scope::Editor, &[("Esc", Back)], 1, "done", "back to the viewer, keeping the edits"),

    row(Scope::Help, &[("↑ k", Scroll(-1)), ("↓ j", Scroll(1))], 2, "scroll", "scroll"),
    row(Scope::Help, &[("PgUp", Page(-1)), ("PgDn Space", Page(1))], 3, "page", "scroll a page"),
    row(Scope::Help, &[("Esc Enter", Back)], 1, "close", "close"),

    row(Scope::Picker, &[("↑ k Shift-Tab", Scroll(-1)), ("↓ j Tab", Scroll(1))], 2, "choose", "choose"),
    row(Scope::Picker, &[("PgUp", Page(-1)), ("PgDn", Page(1))], 3, "page", "move a page"),
    row(Scope::Picker, &[("Home", Seek(To::Start)), ("End G", Seek(To::End))], 0, "", "first, last"),
    row(Scope::Picker, &[("Enter → l", Accept)], 1, "open", "open"),
    row(Scope::Picker, &[("Esc", Back)], 1, "close", "close"),

    row(Scope::Form, &[("Enter", Accept)], 1, "accept", "accept"),
    row(Scope::Form, &[("↑ Shift-Tab", Scroll(-1)), ("↓ Tab", Scroll(1))], 2, "choose", "previous, next value"),
    row(Scope::Form, &[("→ End", Seek(To::End))], 4, "add to it", "keep the value and type after it"),
    row(Scope::Form, &[("Backspace Ctrl-H", RubOut)], 0, "", "rub out a character"),
    row(Scope::Form, &[("Ctrl-U Del", Clear)], 3, "clear", "clear the value"),
    row(Scope::Form, &[("Esc", Back)], 1, "cancel", "cancel"),
    row(Scope::Form, &[("Ctrl-C", Quit)], 0, "", "quit"),

    row(Scope::UnsavedQuestion, &[("y s Y Ctrl-S", Save)], 1, "save", "save the edits"),
    row(Scope::UnsavedQuestion, &[("n d N", Discard)], 1, "discard", "discard the edits"),
    row(Scope::UnsavedQuestion, &[("Esc c", Back)], 1, "cancel", "go back"),

    row(Scope::ReplaceQuestion, &[("y Y", Accept)], 1, "replace", "replace the file"),
    row(Scope::ReplaceQuestion, &[("a", SaveAs)], 1, "another name", "save under another name"),
    row(Scope::ReplaceQuestion, &[("n N Esc", Back)], 1, "cancel", "go back"),
    row(Scope::ReplaceQuestion, &[("Ctrl-C", Quit)], 0, "", "quit"),

    row(Scope::OutsideEditor, &[("Ctrl-Z", Suspend)], 0, "", "suspend"),
    row(Scope::Commands, &[("?", Help)], 1, "help", "help"),
    row(Scope::Commands, &[("q Ctrl-C", Quit)], 1, "quit", "quit"),
];

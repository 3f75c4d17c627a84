//! `--against` and `--mistake` in the real viewer.

use crate::pty::Terminal;
use crate::support::{Folder, run};

fn folder_with_mistake(mistake: &str) -> Folder {
    Folder::with(&[(
        "out.txt",
        &run(&format!("--plain -e reception --mistake {mistake}"), "").ok(),
    )])
}

#[test]
fn it_opens_at_the_first_difference_with_the_diagnosis() {
    let folder = folder_with_mistake("throws-on-arrival");
    let mut terminal = Terminal::viewer(folder.path(), "-e reception --against out.txt");
    terminal.see("Round 3/7").see("throws one turn early");
    insta::assert_snapshot!(terminal.text());
    terminal
        .press("n")
        .see("Round 4/7")
        .press("N")
        .see("Round 3/7");
    terminal
        .press("r")
        .see("Round 0/7")
        .press("n")
        .see("Round 3/7");
}

#[test]
fn it_reloads_when_the_transcript_is_saved() {
    let folder = folder_with_mistake("throws-on-arrival");
    let mut terminal = Terminal::viewer(folder.path(), "-e reception --against out.txt");
    terminal.see("throws one turn early");
    folder.write("out.txt", run("-e reception", "").ok());
    terminal.see("Match").see_no("throws one turn early");
}

#[test]
fn a_mistake_is_shown_in_either_game_and_at_any_size() {
    let folder = Folder::with(&[]);
    for (arguments, said) in [
        ("-e sack --mistake chases-stop", "quarterback's stop"),
        ("-e melee --mistake moves-again", "again and again"),
    ] {
        let mut terminal = Terminal::viewer(folder.path(), arguments);
        terminal.see(said);
        for (columns, rows) in [(40, 40), (30, 12), (3, 3), (200, 55)] {
            terminal.resize(columns, rows).press("nv.G");
        }
        terminal.see(said);
        assert!(terminal.press("q").exit().success());
    }
}

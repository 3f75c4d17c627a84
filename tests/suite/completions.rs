//! The completion scripts, in the real shells.

use std::process::Command;

use crate::pty::Terminal;
use crate::support::{Folder, assert_has, has_program, run};

#[test]
fn zsh_completes_after_a_subcommand() {
    if !has_program("zsh") {
        return;
    }
    let start_up = "PS1='ready> '; autoload compinit; compinit -u -D; source ./script";
    let folder = Folder::with(&[
        (".zshrc", start_up),
        ("script", &run("completions zsh", "").ok()),
        ("PlayTefball1.java", ""),
    ]);
    let mut terminal = Terminal::shell(folder.path(), "ZDOTDIR=$PWD exec zsh -d", (80, 24));
    terminal.see("ready>");
    for (typed, completed) in [
        ("check Pl", "check PlayTefball1.java"),
        ("export --fo", "export --force"),
        ("Pl", "PlayTefball1.java"),
        ("PlayTefball1.java --auto", "PlayTefball1.java --autoplay"),
        ("-e two-fr", "-e two-fronts"),
    ] {
        terminal
            .press(&format!("\x15tefball {typed}\t"))
            .see(&format!("tefball {completed}"));
    }
}

#[test]
fn fish_offers_the_examples() {
    if !has_program("fish") {
        return;
    }
    let folder = Folder::with(&[("script", &run("completions fish", "").ok())]);
    for typed in ["-e ", "check -e ", "--game 1 --example two"] {
        let mut fish = Command::new("fish");
        fish.args([
            "--no-config",
            "-c",
            &format!("source script; complete -C 'tefball {typed}'"),
        ]);
        let offers = fish
            .current_dir(folder.path())
            .env("HOME", folder.path())
            .output()
            .unwrap()
            .stdout;
        assert_has(&String::from_utf8(offers).unwrap(), "two-fronts");
    }
}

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

#[test]
fn two_games_open_in_the_order_given_and_both_reload() {
    let folder = Folder::with(&[]);
    let save = |example: &str, name: &str| {
        _ = folder
            .run(&format!("export -e {example} -o {name} --force"), "")
            .ok()
    };
    save("sack", "b.json");
    Terminal::viewer(folder.path(), "-e reception b.json").see("RECEPTION (round 7) in the first");
    Terminal::viewer(folder.path(), "b.json -e reception").see("SACK (round 3) in the first");
    save("reception", "a.json");
    let mut terminal = Terminal::viewer(folder.path(), "a.json b.json");
    terminal.see("RECEPTION (round 7) in the first");
    save("interception", "b.json");
    terminal.see("INTERCEPTION (round 9)");
    save("incompletion", "a.json");
    terminal.see("INCOMPLETION");
    Terminal::shell(
        folder.path(),
        "\"$TEFBALL\" a.json --against b.json",
        (200, 24),
    )
    .see("tefball a.json b.json");
}

#[test]
fn a_picture_takes_a_round_a_light_page_and_a_second_board() {
    let folder = Folder::with(&[]);
    let picture = |arguments: &str| {
        folder
            .run(&format!("export -e sack -o p.png --force {arguments}"), "")
            .ok();
        let mut reader = png::Decoder::new(std::io::Cursor::new(
            std::fs::read(folder.path().join("p.png")).unwrap(),
        ))
        .read_info()
        .unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        let corner = reader.info().palette.as_ref().unwrap()[3 * usize::from(pixels[0])];
        (reader.info().width, corner, pixels)
    };
    let last = picture("");
    assert_ne!(picture("--round 0").2, last.2);
    assert_eq!((last.1, picture("--light").1), (0x16, 0xff));
    assert!(picture("-e reception").0 > last.0 && picture("--mistake chases-stop").0 > last.0);
    folder
        .run("export -e sack -e reception --speed 50 -o two.gif", "")
        .ok();
    folder
        .run("export -e sack --round 99 -o q.png", "")
        .refused("there is no round 99");
    folder
        .run("export -e sack -e melee -o q.gif", "")
        .refused("only games of the same kind");
}

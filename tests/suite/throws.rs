use crate::support::{RECEPTION, run};

fn lone_passer(side: usize, throw_speed: f64) -> String {
    format!(
        r#"{{"width": {side}, "height": {side}, "players": [
            {{"type": "quarterback", "start": [0, 0], "stop": [0, 0], "throw_to": [0, 0], "speed": 1, "throw_speed": {throw_speed}}}]}}"#
    )
}

#[test]
fn the_map_has_the_labels_of_the_field_and_a_legend() {
    insta::assert_snapshot!(run("throws -", RECEPTION).ok());
}

#[test]
fn a_sack_comes_before_any_throw() {
    run("throws -e sack", "").says(0, &["\n0SSSSSSSSSSSSSSSSS\n", "S sack: 221"]);
}

#[test]
fn a_throw_past_the_round_limit_is_a_question_mark() {
    run("throws -", lone_passer(2, 0.000_15)).says(
        0,
        &[" 012\n0--?\n1--?\n2???\n", "? past the round limit: 5"],
    );
}

#[cfg(unix)]
#[test]
fn a_long_map_shows_its_progress_on_a_terminal() {
    let folder = crate::support::Folder::with(&[("p.json", &lone_passer(1000, 1.0))]);
    crate::pty::Terminal::shell(
        folder.path(),
        "exec \"$TEFBALL\" throws p.json > map",
        (80, 24),
    )
    .see("Throwing");
}

#[test]
fn too_much_work_is_refused() {
    run("throws -", lone_passer(1000, 0.5)).refused("the limit is 2,000,000,000");
}

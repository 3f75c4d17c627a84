//! Measures each goal of `docs/performance.md`, and prints it as a row of that page's table.

#[cfg(target_os = "linux")]
mod games;
#[cfg(target_os = "linux")]
mod judging;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod processes;
#[cfg(target_os = "linux")]
#[path = "../../tests/suite/pty.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod pty;
#[cfg(target_os = "linux")]
mod scaling;
#[cfg(target_os = "linux")]
mod slips;
#[cfg(target_os = "linux")]
mod viewer;

#[cfg(target_os = "linux")]
fn main() {
    type Group = fn(&std::path::Path);
    // Cargo adds `--bench`. Any other argument picks the groups whose names have it.
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    let groups: [(&str, Group); 16] = [
        ("start", |_| processes::start_up()),
        ("text", processes::long_transcripts),
        ("scaling", |_| scaling::both_games()),
        ("throws", processes::throw_maps),
        ("gif", processes::largest_gif),
        ("limits", viewer::at_the_limits),
        ("two-boards", viewer::two_boards),
        ("autoplay", viewer::autoplay),
        ("keys", viewer::keys_during_a_throw_map),
        ("picker", viewer::picker),
        ("puzzle", viewer::puzzle_keys),
        ("diagnoses", judging::diagnoses),
        ("check", judging::long_outputs),
        ("java", judging::malformed_java),
        ("solutions", judging::solutions),
        ("slips", slips::faulty_lines),
    ];
    println!("| Work | Measured | Goal | |\n| --- | --- | --- | --- |");
    for (name, group) in groups {
        if wanted.is_empty() || wanted.iter().any(|word| name.contains(word)) {
            group(tempfile::tempdir().expect("a scratch folder").path());
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The benchmarks read memory use from /proc, so they run only on Linux.");
}

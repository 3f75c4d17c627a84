//! Measures each goal of `docs/performance.md`, and prints it as a row of that page's table.

#[cfg(target_os = "linux")]
mod games;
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
mod viewer;

#[cfg(target_os = "linux")]
fn main() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    println!("| Work | Measured | Goal | |\n| --- | --- | --- | --- |");
    processes::start_up();
    processes::long_transcripts(folder.path());
    scaling::both_games();
    processes::throw_map();
    viewer::at_the_limits(folder.path());
    viewer::keys_during_a_throw_map(folder.path());
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The benchmarks read memory use from /proc, so they run only on Linux.");
}

//! The `tefball` program. `docs/architecture.md` has a map of its parts.

mod cli;
mod commands;
mod export;
mod failure;
mod files;
mod game;
mod jdk;
mod judge;
mod look;
mod marking;
mod replay;
mod scene;
#[cfg(test)]
mod tests;
mod throw_map;
mod viewer;
mod words;

use std::process::ExitCode;

fn main() -> ExitCode {
    // Caught, it leaves a write past the file-size limit as an error that can be reported.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    match cli::parse().and_then(commands::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

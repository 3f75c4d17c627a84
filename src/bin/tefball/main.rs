//! The `tefball` program. `docs/architecture.md` has a map of its parts.

mod app;
mod check;
mod cli;
mod commands;
mod editor;
mod examples;
mod export;
mod failure;
mod files;
mod game;
mod keys;
mod replay;
mod terminal;
#[cfg(test)]
mod tests;
mod throw_map;
mod ui;
mod words;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::parse().and_then(commands::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

//! Finds out from environment variables which colours and characters the terminal supports, and whether it can run the
//! viewer.

use std::env;

use crate::ui::capabilities::{Capabilities, Charset, Colours};

pub fn capabilities(only_ascii: bool) -> Capabilities {
    let mut found =
        Capabilities::of(|name| Some(env::var_os(name)?.to_string_lossy().into_owned()));
    if only_ascii {
        found.charset = Charset::Ascii;
    }
    found
}

/// Returns true if reports that are printed to the terminal may use colour.
pub fn takes_colour() -> bool {
    !is_dumb() && capabilities(false).colours >= Colours::Indexed
}

/// Returns true if `TERM` says that the terminal supports no escape sequences.
fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// The facts about a terminal that decide whether it can run the viewer.
#[derive(Clone, Copy)]
struct Console {
    is_dumb: bool,
    is_on_windows: bool,
    /// Whether the terminal reports its size. On Windows only a real console does. Git Bash's mintty claims to be a
    /// terminal, but is really a pipe.
    has_size: bool,
}

impl Console {
    fn why_no_viewer(self) -> Option<&'static str> {
        if self.is_dumb {
            Some("TERM is dumb, and the viewer has to move the cursor")
        } else if self.is_on_windows && !self.has_size {
            Some("this window sends no keys to Windows programs; try Windows Terminal, or winpty")
        } else {
            None
        }
    }
}

/// Returns the reason why the terminal on standard output cannot run the viewer, or `None` if it can.
pub fn why_no_viewer() -> Option<&'static str> {
    let console = Console {
        is_dumb: is_dumb(),
        is_on_windows: cfg!(windows),
        has_size: console::Term::stdout().size_checked().is_some(),
    };
    console.why_no_viewer()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_viewer_opens_in_every_console_that_can_hold_it() {
        for (name, is_dumb, is_on_windows, has_size, refusal) in [
            (
                "Windows Terminal, VS Code, conhost, winpty",
                false,
                true,
                true,
                None,
            ),
            ("mintty", false, true, false, Some("sends no keys")),
            ("xterm", false, false, true, None),
            (
                "a Unix terminal with no size yet",
                false,
                false,
                false,
                None,
            ),
            ("an editor's shell", true, false, true, Some("TERM is dumb")),
        ] {
            let console = Console {
                is_dumb,
                is_on_windows,
                has_size,
            };
            match (console.why_no_viewer(), refusal) {
                (Some(reason), Some(words)) => assert!(reason.contains(words), "{name}"),
                (reason, expected) => assert_eq!(reason, expected, "{name}"),
            }
        }
    }
}

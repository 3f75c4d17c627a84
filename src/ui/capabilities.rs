//! What the terminal can show, going by its environment variables.

use std::env;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capabilities {
    pub colours: Colours,
    pub charset: Charset,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Colours {
    None,
    Sixteen,
    Indexed,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Charset {
    Ascii,
    /// What the font of the Linux console has.
    Console,
    Unicode,
}

impl Capabilities {
    pub fn of_this_terminal(only_ascii: bool) -> Self {
        let look = Self::of(|name| Some(env::var_os(name)?.to_string_lossy().into_owned()));
        if only_ascii {
            Self {
                charset: Charset::Ascii,
                ..look
            }
        } else {
            look
        }
    }

    pub fn of(environment: impl Fn(&str) -> Option<String>) -> Self {
        let variable = |name: &str| environment(name).filter(|value| !value.is_empty());
        let term = variable("TERM").unwrap_or_default();
        let is_console = term.starts_with("linux");
        let is_antique = term.starts_with("vt") && !term.starts_with("vte");
        let has_few_colours = is_console
            || is_antique
            || ["ansi", "cons25"].contains(&term.as_str())
            || ["-color", "-16color"]
                .iter()
                .any(|ending| term.ends_with(ending));

        let colours =
            if variable("NO_COLOR").is_some() || variable("CLICOLOR").as_deref() == Some("0") {
                Colours::None
            } else if has_few_colours {
                Colours::Sixteen
            } else if matches!(
                variable("COLORTERM").as_deref(),
                Some("truecolor" | "24bit")
            ) || variable("WT_SESSION").is_some()
            {
                Colours::Full
            } else {
                Colours::Indexed
            };

        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .find_map(variable);
        let is_utf8 = |locale: String| locale.to_lowercase().replace('-', "").contains("utf8");
        let charset = if is_antique || !locale.is_none_or(is_utf8) {
            Charset::Ascii
        } else if is_console {
            Charset::Console
        } else {
            Charset::Unicode
        };
        Self { colours, charset }
    }
}

/// Whether text that is printed to the terminal may be coloured.
pub fn takes_colour() -> bool {
    !is_dumb() && Capabilities::of_this_terminal(false).colours >= Colours::Indexed
}

/// Whether the terminal takes no escape sequences at all.
fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// What is known about a standard output that passes for a terminal.
#[derive(Clone, Copy)]
struct Console {
    is_dumb: bool,
    is_on_windows: bool,
    /// On Windows only a real console has a size. mintty is a pipe that passes for a terminal.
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

/// Why standard output, although it is a terminal, cannot hold the viewer.
pub fn why_no_viewer() -> Option<&'static str> {
    let console = Console {
        is_dumb: is_dumb(),
        is_on_windows: cfg!(windows),
        has_size: console::Term::stdout().size_checked().is_some(),
    };
    console.why_no_viewer()
}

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

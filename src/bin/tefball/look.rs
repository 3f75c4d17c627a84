//! What the terminal can show, as its environment says.

use std::env;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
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

impl Look {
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
    !is_dumb() && Look::of_this_terminal(false).colours >= Colours::Indexed
}

/// Whether the terminal takes no escape sequences at all.
fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// Why standard output, although it is a terminal, cannot hold the viewer.
pub fn why_no_viewer() -> Option<&'static str> {
    if is_dumb() {
        return Some("TERM is dumb, and the viewer has to move the cursor");
    }
    // It passes for a terminal, but its keys do not reach a Windows program.
    let is_mintty = console::Term::stdout().features().is_msys_tty();
    is_mintty
        .then_some("this window sends no keys to Windows programs; try Windows Terminal, or winpty")
}

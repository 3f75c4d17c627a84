//! What the terminal can show, going by its environment variables.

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
    /// ASCII plus the few symbols in the Linux console's font.
    Console,
    Unicode,
}

impl Capabilities {
    pub fn of(environment: impl Fn(&str) -> Option<String>) -> Self {
        let variable = |name: &str| environment(name).filter(|value| !value.is_empty());
        let term = variable("TERM").unwrap_or_default();
        let is_console = term.starts_with("linux");
        let is_vt_terminal = term.starts_with("vt") && !term.starts_with("vte");
        let has_few_colours = is_console
            || is_vt_terminal
            || ["ansi", "cons25"].contains(&term.as_str())
            || ["-color", "-16color"]
                .iter()
                .any(|ending| term.ends_with(ending));

        let colours =
            if variable("NO_COLOR").is_some() || variable("CLICOLOR").as_deref() == Some("0") {
                Colours::None
            } else if has_few_colours {
                Colours::Sixteen
            } else if variable("STY").is_some() {
                // GNU screen passes on its terminal's COLORTERM, but garbles 24-bit colours.
                Colours::Indexed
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
        let charset = if is_vt_terminal || !locale.is_none_or(is_utf8) {
            Charset::Ascii
        } else if is_console {
            Charset::Console
        } else {
            Charset::Unicode
        };
        Self { colours, charset }
    }
}

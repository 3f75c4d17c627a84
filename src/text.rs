//! Escaping, quoting and number formatting for text that people read.

/// `text` with anything that a terminal would act on, or that would reorder a line, spelt out.
pub fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control()
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Like [`visible`], for another program's message, whose lines and tabs are kept.
pub fn visible_lines(text: &str) -> String {
    let line = |line: &str| line.split('\t').map(visible).collect::<Vec<_>>().join("\t");
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}

/// `1 round`, `2 rounds`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The shortest text that JSON, Java and the editor all read back as exactly `number`.
pub fn exact(number: f64) -> String {
    let text = format!("{number:?}");
    // Without its `.0`, Java would read a large number as an int that overflows, and `-0` as zero.
    let is_an_int = number.is_sign_positive() && number < f64::from(i32::MAX);
    match text.strip_suffix(".0") {
        Some(whole) if is_an_int => whole.to_owned(),
        _ => text,
    }
}

/// A column or a row with this many decimals. It is never rounded across the edge of its cell.
pub fn coordinate(value: f64, decimals: usize) -> String {
    let unit = 10_f64.powi(-(decimals as i32));
    format!("{:.decimals$}", value.min(value.round() + 0.5 - unit))
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .map(|first| first.to_ascii_uppercase())
        .into_iter()
        .chain(letters)
        .collect()
}

/// `text` as one word of a command that the user may copy into this system's shell.
pub fn shell_word(text: &str) -> String {
    shell_word_for(&visible(text), cfg!(windows))
}

pub fn shell_word_for(text: &str, is_windows: bool) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "/._-+:".contains(c) || (is_windows && c == '\\');
    if text.chars().all(is_plain) {
        text.to_owned()
    } else if is_windows {
        // cmd.exe takes no single quotes. Nothing guards a `%` between double ones, so it stands outside them.
        format!("\"{}\"", text.replace('%', "\"^%\""))
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_coordinate_reads_as_being_in_its_own_cell() {
        let shown = [4.4994, 4.5, 4.996, 0.0].map(|value| coordinate(value, 2));
        assert_eq!(shown, ["4.49", "4.50", "5.00", "0.00"]);
    }

    #[test]
    fn a_word_is_quoted_as_each_shell_needs() {
        assert_eq!(shell_word_for("it's $x.json", false), r"'it'\''s $x.json'");
        assert_eq!(shell_word_for(r"C:\plays\a.json", true), r"C:\plays\a.json");
        assert_eq!(
            shell_word_for("a & %b%.json", true),
            r#""a & "^%"b"^%".json""#
        );
    }
}

//! Escaping, quoting and number formatting for text that people read.

/// Returns `text` with control characters and text-direction characters replaced by escapes such as `\u{1b}`. Text from
/// a file could otherwise move the cursor or reorder the line when it is printed.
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

/// Like [`visible`], but keeps line breaks and tabs. Use it for another program's output, such as a compiler error.
pub fn visible_lines(text: &str) -> String {
    let line = |line: &str| line.split('\t').map(visible).collect::<Vec<_>>().join("\t");
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}

/// Returns a number with its noun in the singular or the plural: `1 round`, `2 rounds`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Formats `number` as the shortest text that JSON, Java and the editor all parse back to exactly the same value.
pub fn exact(number: f64) -> String {
    let text = format!("{number:?}");
    // Drop a trailing `.0` only where that is safe. Without it, Java reads a large number as an int that overflows,
    // and `-0` as plain zero.
    let is_an_int = number.is_sign_positive() && number < f64::from(i32::MAX);
    match text.strip_suffix(".0") {
        Some(whole) if is_an_int => whole.to_owned(),
        _ => text,
    }
}

/// Formats a column or a row with this many decimals. 4.499 becomes `4.49`, not `4.50`, because a reader would round
/// `4.50` to cell 5 although the player is in cell 4.
pub fn coordinate(value: f64, decimals: usize) -> String {
    let unit = 10_f64.powi(-(decimals as i32));
    format!("{:.decimals$}", value.min(value.round() + 0.5 - unit))
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Quotes `text`, if necessary, so that the user can paste it into this system's shell as one argument.
pub fn shell_word(text: &str) -> String {
    shell_word_for(&visible(text), cfg!(windows))
}

fn shell_word_for(text: &str, is_windows: bool) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "/._-+:".contains(c) || (is_windows && c == '\\');
    if text.chars().all(is_plain) {
        text.to_owned()
    } else if is_windows {
        // cmd.exe understands only double quotes. It expands `%` even inside them, so each `%` is put outside the
        // quotes and escaped with `^`.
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

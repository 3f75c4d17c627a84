//! Quoting another program's text, with invisible characters spelt out.

/// How many characters of a line are shown.
const LONGEST: usize = 56;

/// Writes out characters that are invisible or easily mistaken for others, for example as `<tab>`
/// or `<U+00A0>`.
fn escaped(characters: &[char]) -> String {
    let shown = |&character: &char| match character {
        ' '..='~' => character.to_string(),
        '\t' => "<tab>".to_owned(),
        '\u{1b}' => "<ESC>".to_owned(),
        '\0' => "<NUL>".to_owned(),
        'À'..='ſ' => character.to_string(),
        other => format!("<U+{:04X}>", u32::from(other)),
    };
    characters.iter().map(shown).collect()
}

/// Quotes at most `length` characters of `text` from `start`, with dots where some are left out.
fn excerpt(text: &[char], start: usize, length: usize) -> String {
    let end = text.len().min(start + length);
    let dots = |is_cut: bool| if is_cut { "..." } else { "" };
    format!(
        "{}\"{}\"{}",
        dots(start > 0),
        escaped(&text[start.min(end)..end]),
        dots(end < text.len())
    )
}

pub fn quoted(text: &str) -> String {
    excerpt(&text.chars().collect::<Vec<_>>(), 0, 100)
}

/// Shows the expected line above the one that was found, with a `^` under their first difference.
/// Long lines are shortened around that point.
pub fn contrast(expected: Option<&str>, found: Option<&str>) -> String {
    let (expected, found): (Vec<char>, Vec<char>) = match (expected, found) {
        (Some(expected), Some(found)) => (expected.chars().collect(), found.chars().collect()),
        (Some(expected), None) => {
            return format!(
                "  expected {}\n  found    no such line",
                excerpt(&expected.chars().collect::<Vec<_>>(), 0, LONGEST)
            );
        }
        (None, found) => return format!("  found    {}", quoted(found.unwrap_or_default())),
    };
    let same = expected
        .iter()
        .zip(&found)
        .take_while(|(expected, found)| expected == found)
        .count();
    let start = if expected.len().max(found.len()) <= LONGEST {
        0
    } else {
        same.saturating_sub(LONGEST / 2)
    };
    let indent = excerpt(&found[..same], start, LONGEST).len() - 1;
    let remark = match found.get(same) {
        Some('\u{1b}') => ", a colour code",
        Some('\0') => ", a char that was never set",
        Some('\u{a0}') => ", a no-break space",
        Some(' ') if found[same..].iter().all(|&rest| rest == ' ') => ", a trailing space",
        _ => "",
    };
    let [expected, found] = [expected, found].map(|text| excerpt(&text, start, LONGEST));
    format!(
        "  expected {expected}\n  found    {found}\n           {:indent$}^ column {}{remark}",
        "",
        same + 1
    )
}

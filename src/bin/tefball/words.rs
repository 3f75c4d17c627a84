//! Small helpers for text that people read.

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

/// `1 round`, `2 rounds`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The shortest text that JSON, Java and the editor all read back as exactly `number`.
pub fn exact(number: f64) -> String {
    let text = format!("{number:?}");
    // Without its `.0`, Java would read a large number as an int that overflows, and `-0` as zero.
    let is_an_int = number.is_sign_positive() && number < f64::from(i32::MAX);
    text.strip_suffix(".0")
        .filter(|_| is_an_int)
        .unwrap_or(&text)
        .to_owned()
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

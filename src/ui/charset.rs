//! Replaces characters that the terminal cannot show. This runs on the finished buffer, so it
//! covers every widget.

use ratatui::buffer::Buffer;

use super::capabilities::Charset;

/// Each entry is a set of characters, their replacement on the Linux console (`None` if it has
/// them), and their replacement in ASCII.
const FALLBACKS: [(&str, Option<char>, char); 27] = [
    ("─", None, '-'),
    ("━", Some('═'), '='),
    ("│", None, '|'),
    ("┃▏█", Some('█'), '#'),
    ("┌┐└┘├┤┬┴┼", None, '+'),
    ("←«", None, '<'),
    ("→»►", None, '>'),
    ("↑▲", None, '^'),
    ("↓▼", None, 'v'),
    ("↖↘", Some('\\'), '\\'),
    ("↗↙", Some('/'), '/'),
    ("·", None, '.'),
    ("×", None, 'x'),
    ("■", None, '#'),
    ("░", None, '%'),
    ("‖", Some('║'), '='),
    ("●", Some('•'), '@'),
    ("◆", Some('♦'), '*'),
    ("◇", Some('o'), 'o'),
    ("◎", Some('*'), 'O'),
    ("✓", Some('y'), 'y'),
    ("✗", Some('n'), 'n'),
    ("≠", Some('!'), '!'),
    ("…", Some('~'), '~'),
    ("▁▂", Some('_'), '_'),
    ("▃▄▅", Some('▒'), '='),
    ("▆▇", Some('█'), '#'),
];

fn fallback(character: char, charset: Charset) -> char {
    let known = FALLBACKS
        .iter()
        .find(|(characters, ..)| characters.contains(character));
    match (known, charset) {
        (_, Charset::Unicode) => character,
        (Some((_, console, _)), Charset::Console) => console.unwrap_or(character),
        (Some((.., ascii)), Charset::Ascii) => *ascii,
        (None, _) if ('\u{2800}'..='\u{28ff}').contains(&character) => ':',
        (None, Charset::Console) if character <= 'ÿ' => character,
        (None, _) => '?',
    }
}

pub fn narrow(buffer: &mut Buffer, charset: Charset) {
    if charset == Charset::Unicode {
        return;
    }
    for cell in buffer
        .content
        .iter_mut()
        .filter(|cell| !cell.symbol().is_ascii())
    {
        let first = cell.symbol().chars().next().unwrap_or(' ');
        cell.set_char(if first.is_ascii() {
            first
        } else {
            fallback(first, charset)
        });
    }
}

/// Spells out the arrow keys on ASCII terminals, where the usual replacements `<` and `v` would
/// look like other keys.
pub fn key_names(names: &str, charset: Charset) -> String {
    if charset != Charset::Ascii {
        return names.to_owned();
    }
    let arrows = [("←", "Left"), ("→", "Right"), ("↑", "Up"), ("↓", "Down")];
    arrows
        .iter()
        .fold(names.to_owned(), |names, (arrow, word)| {
            names.replace(arrow, word)
        })
}

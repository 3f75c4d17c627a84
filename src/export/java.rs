//! Exports a play as a Java test that calls the course's `PlayingField`. The output is pure ASCII.

use crate::game::java_arguments;
use crate::input::{PlayerSetup, Scenario};
use crate::plain::{CLOSING, INVALID, READY, WELCOME};

const KEYWORDS: &str = "\
    _ abstract assert boolean break byte case catch char class const continue default do double else \
    enum extends false final finally float for goto if implements import instanceof int interface long \
    native new null package private protected public return short static strictfp super switch \
    synchronized this throw throws transient true try void volatile while";
/// Words that no class may have as its name, and the classes that the test itself uses.
const RESERVED_CLASS_NAMES: &str =
    "permits record sealed var yield GameResultEnum PlayingField String System";

/// A name or description is cut to this many characters. Escaping a longer one could make the file
/// too large for tefball to open again.
const LONGEST_COMMENT: usize = 10_000;

pub fn to_test(scenario: &Scenario, class: &str, package: Option<&str>) -> Result<String, String> {
    if !is_identifier(class) || RESERVED_CLASS_NAMES.split(' ').any(|word| word == class) {
        return Err(format!(
            "the test class is named after its file, and `{class}` cannot be its name; try one \
             like PlayTefball3.java"
        ));
    }
    let mut heading = match package {
        None => String::new(),
        Some(package) if package.split('.').all(is_identifier) => format!("package {package};\n\n"),
        Some(package) => {
            return Err(format!(
                "`{package}` is not a Java package name in ASCII, like eecs285.proj2.me"
            ));
        }
    };
    for text in [&scenario.name, &scenario.description]
        .into_iter()
        .flatten()
    {
        let start: String = text.chars().take(LONGEST_COMMENT).collect();
        let rest = if start.len() < text.len() { "..." } else { "" };
        heading += &format!("// {}{rest}\n", escaped(&start));
    }
    let Scenario {
        num_players,
        width,
        height,
        ..
    } = scenario;
    let calls: String = scenario
        .players
        .iter()
        .map(|player| call(*player))
        .collect();
    Ok(format!(
        r#"{heading}public class {class} {{
  public static void main(String[] args) {{
    System.out.println("{WELCOME}");

    PlayingField field = new PlayingField({num_players}, {width}, {height});
{calls}
    if (field.checkIsValidGame()) {{
      System.out.println("{READY}");
      GameResultEnum result = field.playBall();
      System.out.println("{CLOSING}" + result);
    }} else {{
      System.out.println("{INVALID}");
    }}
  }}
}}
"#
    ))
}

fn call(player: PlayerSetup) -> String {
    format!(
        "    field.{}({});\n",
        player.role.java_method(),
        java_arguments(player).join(", ")
    )
}

fn is_identifier(word: &str) -> bool {
    word.starts_with(|first: char| !first.is_ascii_digit())
        && word
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '$'))
        && !KEYWORDS.split(' ').any(|keyword| keyword == word)
}

/// Escapes text for a `//` comment. Backslashes are doubled because Java expands `\u` escapes even
/// in comments, where one could end the line.
fn escaped(text: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(b'\\') => "\\\\".to_owned(),
        Ok(byte) if byte.is_ascii_control() => byte.escape_ascii().to_string(),
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    text.encode_utf16().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Game;
    use crate::test_support::strategies::seeded;
    use crate::test_support::{awkward_scenarios, game_of};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn an_exported_test_reads_back_the_same(mut scenario in awkward_scenarios()) {
            let test = to_test(&scenario, "T", Some("a.b")).unwrap();
            prop_assert!(test.is_ascii());
            scenario.name = None;
            prop_assert_eq!(game_of(&test), Game::Play(scenario));
        }

    }
}

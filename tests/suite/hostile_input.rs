//! No reader panics or hangs, and every refusal points into its file.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use tefball::input::{self, Setup};

use crate::strategies::seeded;
use crate::support::{Folder, RECEPTION, assert_has, case, load, plain_text, run};

const NAMES: [&str; 3] = ["f.json", "F.java", "f.txt"];
const PIECES: [&str; 24] = [
    "{",
    "}",
    "[",
    "]",
    "(",
    ")",
    "\"",
    ",",
    ";",
    "\n",
    "/*",
    "//",
    "\\",
    "\\u",
    "é",
    "-",
    "1e999",
    "0",
    "99999999999",
    "O",
    "|",
    "\t",
    "if (a) ",
    "++",
];

fn read_all(name: &str, bytes: &[u8]) {
    // Whatever the encoding, a file has no more line ends than these bytes, nor a line more characters.
    let lines = 1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
    let longest = bytes
        .split(|byte| b"\r\n".contains(byte))
        .map(<[u8]>::len)
        .max()
        .unwrap();
    let check_error = |error: input::Error| {
        let place = error
            .place()
            .map(|(line, column)| format!(":{line}:{column}"));
        assert!(
            error
                .to_string()
                .starts_with(&format!("{name}{}: ", place.unwrap_or_default()))
        );
        let (line, column) = error.place().unwrap_or((1, 1));
        assert!(
            (1..=lines).contains(&line) && (1..=longest + 1).contains(&column),
            "{error}"
        );
    };
    let Ok(contents) = input::load(name.as_ref(), bytes).map_err(check_error) else {
        return;
    };
    for entry in contents.games {
        if let Ok(Setup::Play(scenario)) = entry.setup.map_err(check_error) {
            scenario.to_field().unwrap();
        }
    }
}

fn mutations(samples: Vec<String>) -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![
        select(&PIECES[..]).prop_map(|piece| piece.as_bytes().to_vec()),
        vec(any::<u8>(), 0..3)
    ];
    (
        select(samples),
        vec((any::<Index>(), 0..6_usize, piece), 1..4),
    )
        .prop_map(|(sample, changes)| {
            let mut bytes = sample.into_bytes();
            for (place, length, piece) in changes {
                let start = place.index(bytes.len());
                bytes.splice(start..bytes.len().min(start + length), piece);
            }
            bytes
        })
}

fn game_files() -> Vec<String> {
    let mut samples = ["Variables", "Literals", "Loop", "TwoGames"]
        .map(|name| case(&format!("java/{name}.java")))
        .to_vec();
    samples.extend(
        [
            RECEPTION,
            include_str!("../../assets/melee.txt"),
            include_str!("../../assets/two-fronts.txt"),
        ]
        .map(String::from),
    );
    samples
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn arbitrary_bytes(name in select(&NAMES[..]), bytes in vec(1..=u8::MAX, 0..200)) {
        read_all(name, &bytes);
    }

    #[test]
    fn mutated_files(bytes in mutations(game_files())) {
        read_all("f", &bytes);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn mutated_and_arbitrary_transcripts(
        bytes in prop_oneof![mutations(vec![plain_text(RECEPTION), run("-e elves-win", "").ok()]), vec(any::<u8>(), 0..200)]
    ) {
        for example in ["reception", "elves-win"] {
            let checked = run(&format!("check -e {example} -"), bytes.clone());
            prop_assert!(checked.code <= 1 && checked.err.is_empty() && !checked.out.contains('\u{1b}'), "{checked:?}");
        }
    }
}

#[test]
fn deep_nesting_is_refused() {
    let nested = |open: &str, middle: &str, close: &str| {
        format!("{}{middle}{}", open.repeat(20_000), close.repeat(20_000))
    };
    let in_main = |code: String| format!("class T {{ static void main() {{ {code} }} }}");
    assert_has(
        &load("f.json", nested("[", "", "]")).unwrap_err(),
        "expected a scenario",
    );
    assert_has(
        &load("f.json", nested("{\"a\":", "", "")).unwrap_err(),
        "the nesting is too deep",
    );
    let too_deep = [
        nested("{", "", "}"),
        nested("f(", "1", ")") + ";",
        nested("(", "", ""),
        nested("a<", "", ""),
        nested("class A {", "", "}"),
        "if (a) ".repeat(1000) + "b();",
        format!("a = {}1;", "1 + ".repeat(1000)),
    ];
    for code in too_deep {
        assert_has(
            &load("F.java", in_main(code)).unwrap_err(),
            "nested past the limit",
        );
    }
    assert_has(
        &load("F.java", in_main(nested("a.", "", ""))).unwrap_err(),
        "limit of 20,000 characters",
    );
}

#[test]
fn calls_that_multiply_are_refused() {
    let methods: String = (0..40)
        .map(|n| format!("static void m{n}() {{ m{0}(); m{0}(); }}", n + 1))
        .collect();
    assert_has(
        &load(
            "F.java",
            format!("class T {{ static void main() {{ m0(); }} {methods} }}"),
        )
        .unwrap_err(),
        "limit of 1,000,000 steps",
    );
}

#[test]
fn an_endless_file_is_refused() {
    Folder::with(&[])
        .run_on_endless_input("--plain -", "", "O")
        .refused("larger than the limit of 1 MiB");
}

//! A glance at Java sources: enough to tell what to compile and what to start. javac has the last word.

use std::fs;
use std::path::{Path, PathBuf};

use crate::input::{Lines, MAX_FILE_BYTES};

/// A folder with more entries than this is no one's solution.
const MAX_ENTRIES: usize = 20_000;

pub struct JavaFile {
    /// With no comments, and nothing inside its strings.
    code: String,
    /// Whether it speaks of orcs or elves anywhere, or has both of their letters.
    pub is_about_the_battle: bool,
}

impl JavaFile {
    pub fn new(text: &str) -> Self {
        let (mut code, mut rest) = (String::new(), text);
        while let Some(start) = rest.find(['/', '"', '\'']) {
            code += &rest[..start];
            rest = &rest[start..];
            let spans = [
                ("//", "\n"),
                ("/*", "*/"),
                ("\"\"\"", "\"\"\""),
                ("\"", "\""),
                ("'", "'"),
                ("/", ""),
            ];
            let (open, close) = spans
                .into_iter()
                .find(|(open, _)| rest.starts_with(open))
                .expect("one of them was found");
            let mut end = open.len();
            while end < rest.len() && !rest.as_bytes()[end..].starts_with(close.as_bytes()) {
                end += if rest.as_bytes()[end] == b'\\' && !open.starts_with('/') {
                    2
                } else {
                    1
                };
            }
            rest = rest.get(end + close.len()..).unwrap_or_default();
            code.push(' ');
        }
        let names_a_side = [
            "orc", "Orc", "ORC", "elf", "Elf", "ELF", "elves", "Elves", "ELVES",
        ]
        .iter()
        .any(|name| {
            let starts_a_word = |start: usize| {
                name.starts_with(char::is_uppercase)
                    || !text[..start].ends_with(char::is_alphabetic)
            };
            text.match_indices(name)
                .any(|(start, _)| starts_a_word(start))
        });
        Self {
            code: code + rest,
            is_about_the_battle: names_a_side || (text.contains("'O'") && text.contains("'E'")),
        }
    }

    pub fn read(path: &Path) -> Option<Self> {
        let bytes = fs::metadata(path)
            .is_ok_and(|found| found.len() <= MAX_FILE_BYTES as u64)
            .then(|| fs::read(path).ok())??;
        Some(Self::new(&decoded(&bytes)))
    }

    /// What follows `keyword` in each statement before the first class, without white space.
    fn declarations(&self, keyword: &'static str) -> impl Iterator<Item = String> {
        let head = self.code.split('{').next().unwrap_or_default();
        let named = head.split(';').filter_map(move |statement| {
            statement
                .trim()
                .strip_prefix(keyword)?
                .strip_prefix(char::is_whitespace)
        });
        named.map(|name| name.split_whitespace().collect())
    }

    pub fn package(&self) -> Option<String> {
        self.declarations("package").next()
    }

    pub fn imports(&self) -> impl Iterator<Item = String> {
        self.declarations("import")
    }

    /// The top-level classes in order: each one's name, whether it is public, and whether it has a `main`.
    fn classes(&self) -> Vec<(String, bool, bool)> {
        let (mut classes, mut depth) = (Vec::new(), 0_usize);
        for piece in self.code.split_inclusive(['{', '}']) {
            let mut pairs = words(piece).zip(words(piece).skip(1));
            if depth == 0
                && let Some((_, name)) =
                    pairs.find(|(word, _)| ["class", "enum", "interface", "record"].contains(word))
            {
                classes.push((
                    name.to_owned(),
                    words(piece).any(|word| word == "public"),
                    false,
                ));
            } else if depth == 1
                && pairs.any(|pair| pair == ("void", "main"))
                && let Some(class) = classes.last_mut()
            {
                class.2 = true;
            }
            depth = if piece.ends_with('{') {
                depth + 1
            } else {
                depth.saturating_sub(1)
            };
        }
        classes
    }

    pub fn declares(&self, class: &str) -> bool {
        self.classes().iter().any(|(name, ..)| name == class)
    }

    /// The name that its file must have.
    pub fn public_class(&self) -> Option<String> {
        self.classes()
            .into_iter()
            .find(|(_, is_public, _)| *is_public)
            .map(|(name, ..)| name)
    }

    /// Of the classes with a `main`: the public one, or else the one named `preferred`, or else the first.
    pub fn main_class(&self, preferred: &str) -> Option<String> {
        let mains = self
            .classes()
            .into_iter()
            .filter(|(.., has_main)| *has_main);
        mains
            .min_by_key(|(name, is_public, _)| (!is_public, name != preferred))
            .map(|(name, ..)| name)
    }

    pub fn qualified(&self, class: &str) -> String {
        self.package()
            .map_or(class.to_owned(), |package| format!("{package}.{class}"))
    }
}

pub fn decoded(bytes: &[u8]) -> String {
    Lines::new(bytes)
        .map_while(Result::ok)
        .map(|line| line + "\n")
        .collect()
}

/// The paths from `folder` to the Java files under it, in order. Hidden folders and links to folders are left out.
pub fn java_files(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let (mut found, mut pending, mut seen) = (Vec::new(), vec![PathBuf::new()], 0);
    while let Some(inner) = pending.pop() {
        let whole = folder.join(&inner);
        let entries = fs::read_dir(&whole).map_err(|error| {
            format!(
                "{}: cannot read it: {error}",
                whole.components().as_path().display()
            )
        })?;
        for entry in entries.flatten() {
            seen += 1;
            if seen > MAX_ENTRIES {
                return Err(format!(
                    "{} has over 20,000 files; name the folder of one solution",
                    folder.display()
                ));
            }
            let name = entry.file_name();
            // An archive made on a Mac has a shadow of each file in the second.
            if name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX" {
                continue;
            }
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                pending.push(inner.join(name));
            } else if Path::new(&name)
                .extension()
                .is_some_and(|extension| extension == "java")
                && entry.path().is_file()
            {
                found.push(inner.join(name));
            }
        }
    }
    found.sort();
    Ok(found)
}

fn words(code: &str) -> impl Iterator<Item = &str> + Clone {
    code.split(|c: char| !c.is_alphanumeric() && !"_$".contains(c))
        .filter(|word| !word.is_empty())
}

//! Which game a submission plays, which copy of each class counts, and what each `main` needs.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::contents::{Contents, has_extension, is_a_zip};
use crate::files::Bytes;
use crate::game::Kind;
use crate::judge::java_file::{JavaFile, decoded};
use crate::sort::StableSort;

/// Of several classes with a `main`, one whose name has the earliest of these is tried first.
const USUAL_MAINS: [&str; 6] = ["simulat", "driver", "main", "start", "game", "battle"];
/// A folder with one of these words in its name holds no one's final work.
const SPARE_FOLDERS: [&str; 9] = [
    "old", "backup", "backups", "bak", "starter", "copy", "previous", "original", "archive",
];

pub struct Solution {
    pub kind: Kind,
    /// With one copy of each class.
    files: Vec<JavaFile>,
    /// The index in `files`, and the class: `PlayingField`, or each with a `main`, the likeliest first.
    starts: Vec<(usize, String)>,
    /// Its `PlayTefball*.java`.
    pub own_tests: Vec<JavaFile>,
    pub data_files: Vec<(PathBuf, Bytes)>,
    /// Which copy was taken, where there were several.
    pub copies_note: Option<String>,
}

/// The lower, the likelier that the file is the one that was meant.
fn spareness(file: &JavaFile) -> (bool, bool, bool) {
    let folders = file.path.parent().unwrap_or(Path::new(""));
    let name = folders.to_string_lossy().to_lowercase();
    let is_spare = name
        .split(|c: char| !c.is_alphabetic())
        .any(|word| SPARE_FOLDERS.contains(&word));
    (
        is_spare,
        folders.ancestors().any(is_a_zip),
        !file.types.contains(&file.stem()),
    )
}

fn speaks_of_the_battle(text: &str) -> bool {
    let words = text.to_lowercase();
    let mut words = words.split(|c: char| !c.is_alphabetic());
    words.any(|word| word.starts_with("orc") || ["elf", "elves"].contains(&word))
        || ["Orc", "Elf", "'O'", "\"O\""]
            .iter()
            .any(|sign| text.contains(sign))
}

impl Solution {
    /// `main` names the class that starts a battle.
    pub fn find(submission: &Path, main: Option<&str>) -> Result<Self, String> {
        let (sources, data): (Vec<_>, Vec<_>) = Contents::read(submission)?
            .files
            .into_iter()
            .partition(|(path, _)| has_extension(path, "java"));
        let mut files: Vec<JavaFile> = sources
            .iter()
            .map(|(path, bytes)| JavaFile::parse(path, decoded(bytes)))
            .collect();
        files.stable_sort_by_key(spareness);

        let fields: Vec<&JavaFile> = files
            .iter()
            .filter(|file| file.types.iter().any(|name| name == "PlayingField"))
            .collect();
        if let [first, second, ..] = fields[..]
            && spareness(first) == spareness(second)
            && first.text != second.text
        {
            return Err(format!(
                "it has several solutions, {} and {}; name each one's folder",
                first.path.display(),
                second.path.display()
            ));
        }
        let kind = if fields.is_empty() {
            Kind::Battle
        } else {
            Kind::Play
        };
        let anchor = match fields.first() {
            Some(field) => Some(&field.path),
            None if files.iter().any(|file| speaks_of_the_battle(&file.text)) => {
                mains_of(&files, main)
                    .first()
                    .map(|(index, _)| &files[*index].path)
            }
            None => None,
        };
        let Some(home) = anchor.and_then(|path| path.parent()).map(Path::to_owned) else {
            return Err(match main {
                Some(main) => format!("it has no class {main} with a `main`"),
                None => "no solution was found: expected a class PlayingField, or a `main` in a program about orcs and elves".into(),
            });
        };

        let (files, copies_note) = one_copy_of_each(files, &home);
        let is_a_test = |file: &JavaFile| {
            kind == Kind::Play
                && file.stem().starts_with("PlayTefball")
                && !file.types.contains(&"PlayingField".into())
        };
        let (own_tests, files): (Vec<_>, Vec<_>) = files.into_iter().partition(is_a_test);
        let starts = match kind {
            Kind::Play => files
                .iter()
                .position(|file| file.types.contains(&"PlayingField".into()))
                .map(|index| (index, "PlayingField".into()))
                .into_iter()
                .collect(),
            Kind::Battle => mains_of(&files, main),
        };

        // A program may be meant to run in any folder between the submission's and its own.
        let mut data_files = Vec::new();
        for folder in home.ancestors() {
            data_files.extend(data.iter().filter_map(|(path, bytes)| {
                Some((path.strip_prefix(folder).ok()?.to_owned(), bytes.clone()))
            }));
        }
        Ok(Self {
            kind,
            files,
            starts,
            own_tests,
            data_files,
            copies_note,
        })
    }

    /// Each class that could start it, with its package, and the files that it needs.
    pub fn starts(&self) -> impl Iterator<Item = (String, Vec<&JavaFile>)> {
        self.starts.iter().map(|(index, class)| {
            (
                self.files[*index].qualified(class),
                self.needed_by(&self.files[*index]),
            )
        })
    }

    /// `first`, and every file that declares a type which a needed file mentions.
    pub fn needed_by<'a>(&'a self, first: &'a JavaFile) -> Vec<&'a JavaFile> {
        let mut needed = vec![first];
        let is_used_by = |file: &JavaFile, user: &JavaFile| {
            file.types.iter().any(|name| user.mentions.contains(name))
        };
        while let Some(next) = self.files.iter().find(|file| {
            needed.iter().all(|known| known.path != file.path)
                && needed.iter().any(|user| is_used_by(file, user))
        }) {
            needed.push(next);
        }
        needed
    }

    /// Those that it needs, and any that declares one of these types though nothing uses it yet.
    pub fn files_with(&self, types: &[&str]) -> Vec<&JavaFile> {
        let needed = self
            .starts()
            .next()
            .map(|(_, files)| files)
            .unwrap_or_default();
        let counts = |file: &&JavaFile| {
            needed.iter().any(|known| known.path == file.path)
                || file.types.iter().any(|name| types.contains(&name.as_str()))
        };
        self.files.iter().filter(counts).collect()
    }
}

fn mains_of(files: &[JavaFile], wanted: Option<&str>) -> Vec<(usize, String)> {
    let mut mains: Vec<(usize, String)> = files
        .iter()
        .enumerate()
        .flat_map(|(index, file)| {
            file.main_classes()
                .into_iter()
                .map(move |class| (index, class))
        })
        .collect();
    mains.retain(|(index, class)| {
        wanted.is_none_or(|wanted| wanted == class || wanted == files[*index].qualified(class))
    });
    mains.stable_sort_by_key(|(index, class)| {
        let class = class.to_lowercase();
        (
            spareness(&files[*index]).0,
            class.contains("test"),
            USUAL_MAINS
                .iter()
                .position(|usual| class.contains(usual))
                .unwrap_or(USUAL_MAINS.len()),
        )
    });
    mains
}

/// Of files that declare the same type, it keeps the one that is nearest to the solution's folder.
fn one_copy_of_each(mut files: Vec<JavaFile>, home: &Path) -> (Vec<JavaFile>, Option<String>) {
    let nearness = |file: &JavaFile| {
        file.path
            .iter()
            .zip(home)
            .take_while(|(own, other)| own == other)
            .count()
    };
    files.stable_sort_by_key(|file| {
        (
            file.path.parent() != Some(home),
            spareness(file),
            Reverse(nearness(file)),
        )
    });
    let mut kept: Vec<JavaFile> = Vec::new();
    let mut passed_over: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for file in files {
        let is_a_copy_of = |other: &&JavaFile| {
            (other.package == file.package || spareness(&file).0)
                && other.types.iter().any(|name| file.types.contains(name))
        };
        match kept.iter().find(is_a_copy_of) {
            Some(taken) => passed_over
                .entry(taken.path.display().to_string())
                .or_default()
                .push(file.path.display().to_string()),
            None => kept.push(file),
        }
    }
    let notes: Vec<String> = passed_over
        .into_iter()
        .map(|(taken, others)| format!("{taken}, not {}", others.join(" or ")))
        .collect();
    (
        kept,
        (!notes.is_empty()).then(|| format!("We took {}.", notes.join("; "))),
    )
}

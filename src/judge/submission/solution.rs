//! Finding the solution among one student's files: which game it plays, which class starts it, and
//! which files that class needs.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::Submission;
use super::contents::{Content, Entry, has_extension, is_a_zip};
use crate::files::Bytes;
use crate::game::Kind;
use crate::judge::java_file::JavaFile;

/// If several classes have a `main`, those whose names contain one of these words are tried first,
/// in this order.
const USUAL_MAINS: [&str; 6] = ["simulat", "driver", "main", "start", "game", "battle"];

pub struct Solution {
    pub kind: Kind,
    /// The source files, apart from the student's tests. Where a class was declared twice, only one
    /// file is kept.
    files: Vec<JavaFile>,
    /// The classes that could start the solution, the most likely first, each with the index of its
    /// file. For Tefball it is just `PlayingField`.
    starts: Vec<(usize, String)>,
    /// The student's own tests, which are the files named `PlayTefball*.java`.
    pub own_tests: Vec<JavaFile>,
    pub data_files: Vec<(PathBuf, Bytes)>,
    /// Tells the user what was skipped, and which copy of a class was taken.
    pub notes: Vec<String>,
}

/// Of two files that declare the same class, the one with the lower rank is taken.
fn rank_as_a_copy(file: &JavaFile) -> (bool, bool) {
    let is_in_a_zip = file.path.ancestors().any(is_a_zip);
    let is_named_after_its_class = file.types.contains(&file.stem());
    (is_in_a_zip, !is_named_after_its_class)
}

pub(super) fn declares_the_field(file: &JavaFile) -> bool {
    file.types.iter().any(|name| name == "PlayingField")
}

pub(super) fn mentions_orcs_or_elves(file: &JavaFile) -> bool {
    let words = file.text.to_lowercase();
    let mut words = words.split(|c: char| !c.is_alphabetic());
    words.any(|word| word.starts_with("orc") || ["elf", "elves"].contains(&word))
        || ["Orc", "Elf", "'O'", "\"O\""]
            .iter()
            .any(|sign| file.text.contains(sign))
}

impl Solution {
    /// Finds the solution in a submission. `main` is the value of `--main`, which names the class
    /// that starts a battle.
    pub fn find(submission: &Submission, main: Option<&str>) -> Result<Self, String> {
        let entries = submission.entries.as_ref()?;
        let (mut files, mut data, mut unreadable) = (Vec::new(), Vec::new(), Vec::new());
        for entry in entries {
            match &entry.content {
                Content::Java(file) => files.push(JavaFile::clone(file)),
                Content::Data(bytes) => data.push((&entry.path, bytes)),
                Content::Compiled => {}
                Content::Unreadable(reason) => unreadable.push((entry, reason)),
            }
        }
        files.sort_by_key(rank_as_a_copy);

        let fields: Vec<&JavaFile> = files
            .iter()
            .filter(|file| declares_the_field(file))
            .collect();
        let kind = if fields.is_empty() {
            Kind::Battle
        } else {
            Kind::Play
        };
        let anchor = match fields.first() {
            Some(field) => Some(&field.path),
            None if files.iter().any(mentions_orcs_or_elves) => mains_of(&files, main)
                .first()
                .map(|(index, _)| &files[*index].path),
            None => None,
        };
        let Some(home) = anchor.and_then(|path| path.parent()).map(Path::to_owned) else {
            return Err(why_there_is_no_solution(entries, main));
        };

        let (files, copies) = one_copy_of_each(files, &home);
        let is_a_test = |file: &JavaFile| {
            kind == Kind::Play
                && file.stem().starts_with("PlayTefball")
                && !declares_the_field(file)
        };
        let (own_tests, files): (Vec<_>, Vec<_>) = files.into_iter().partition(is_a_test);
        let starts = match kind {
            Kind::Play => files
                .iter()
                .position(declares_the_field)
                .map(|index| (index, "PlayingField".into()))
                .into_iter()
                .collect(),
            Kind::Battle => mains_of(&files, main),
        };

        // We do not know which folder the student runs the program from. So each data file is
        // offered at its path from every folder above the sources.
        let mut data_files = Vec::new();
        for folder in home.ancestors() {
            data_files.extend(data.iter().filter_map(|(path, bytes)| {
                Some((
                    path.strip_prefix(folder).ok()?.to_owned(),
                    Bytes::clone(bytes),
                ))
            }));
        }
        let spare_copies = submission.spare_copies.iter();
        let mut notes = Vec::from_iter(submission.resubmission.clone());
        notes.extend(
            spare_copies.map(|path| format!("We skipped {}, as a spare copy.", path.display())),
        );
        notes.extend(
            unreadable
                .iter()
                .map(|(entry, reason)| format!("We skipped {}.", with_path(entry, reason))),
        );
        notes.extend(copies.iter().map(|copy| {
            format!(
                "We took {}, not {}.",
                copy.taken.display(),
                copy.skipped.display()
            )
        }));
        let solution = Self {
            kind,
            files,
            starts,
            own_tests,
            data_files,
            notes,
        };
        let needed = solution.files_with(&[]);
        let is_missed = |path: &Path| {
            let class = path.file_stem().unwrap_or_default().to_string_lossy();
            has_extension(path, "java")
                && needed.iter().any(|file| file.mentions.contains(&*class))
                && !needed
                    .iter()
                    .any(|file| file.types.iter().any(|name| *name == class))
        };
        if let Some((entry, reason)) = unreadable.iter().find(|(entry, _)| is_missed(&entry.path)) {
            return Err(with_path(entry, reason));
        }
        let is_needed = |copy: &&SkippedCopy| needed.iter().any(|file| file.path == copy.taken);
        if let Some(copy) = copies
            .iter()
            .filter(is_needed)
            .find(|copy| copy.is_in_doubt)
        {
            return Err(format!(
                "{} and {} declare the same class, and we cannot tell which to mark; give each solution a folder of its own",
                copy.taken.display(),
                copy.skipped.display()
            ));
        }
        Ok(solution)
    }

    /// For each class that could start the solution, its full name and the source files that it
    /// needs.
    pub fn starts(&self) -> impl Iterator<Item = (String, Vec<&JavaFile>)> {
        self.starts.iter().map(|(index, class)| {
            (
                self.files[*index].qualified(class),
                self.needed_by(&self.files[*index]),
            )
        })
    }

    /// Returns `first` and the files that it depends on, directly or not. A file depends on another
    /// if it mentions a type that the other declares.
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

    /// The files that the solution needs, plus any file that declares one of `types` even if
    /// nothing uses it.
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

/// Puts the file's name before the reason why it cannot be read. A zip that is the whole submission has no name.
fn with_path(entry: &Entry, reason: &str) -> String {
    if entry.path.as_os_str().is_empty() {
        reason.to_owned()
    } else {
        format!("{}: {reason}", entry.path.display())
    }
}

fn why_there_is_no_solution(entries: &[Entry], main: Option<&str>) -> String {
    for entry in entries {
        if let Content::Unreadable(reason) = &entry.content
            && (entry.may_be_code() || entry.path.as_os_str().is_empty())
        {
            return with_path(entry, reason);
        }
    }
    let has_classes = entries
        .iter()
        .any(|entry| matches!(entry.content, Content::Compiled));
    match main {
        _ if has_classes && entries.iter().all(|entry| entry.java().is_none()) => {
            "it has only compiled .class files; hand in the .java files".into()
        }
        Some(main) => format!("it has no class {main} with a `main`"),
        None => "no solution was found: expected a class PlayingField, or a `main` in a program about orcs and elves".into(),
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
    mains.sort_by_key(|(_, class)| {
        let class = class.to_lowercase();
        (
            class.contains("test"),
            USUAL_MAINS
                .iter()
                .position(|usual| class.contains(usual))
                .unwrap_or(USUAL_MAINS.len()),
        )
    });
    mains
}

/// A file that was skipped because another one declares the same class.
struct SkippedCopy {
    taken: PathBuf,
    skipped: PathBuf,
    /// Whether the two files differ and nothing shows which one the student meant.
    is_in_doubt: bool,
}

/// Of files that declare the same class, it keeps the one that is nearest to `home`, the solution's folder.
fn one_copy_of_each(mut files: Vec<JavaFile>, home: &Path) -> (Vec<JavaFile>, Vec<SkippedCopy>) {
    let rank = |file: &JavaFile| {
        let folders_in_common = file
            .path
            .iter()
            .zip(home)
            .take_while(|(own, other)| own == other);
        (
            file.path.parent() != Some(home),
            rank_as_a_copy(file),
            Reverse(folders_in_common.count()),
        )
    };
    files.sort_by_key(rank);
    let (mut kept, mut skipped) = (Vec::<JavaFile>::new(), Vec::new());
    for file in files {
        let is_a_copy_of = |other: &&JavaFile| {
            // Two students' `PlayingField` classes are in different packages, but they still count
            // as copies, since a solution has only one.
            (declares_the_field(other) && declares_the_field(&file))
                || (other.package == file.package
                    && other.types.iter().any(|name| file.types.contains(name)))
        };
        match kept.iter().find(is_a_copy_of) {
            Some(taken) => skipped.push(SkippedCopy {
                is_in_doubt: rank(taken) == rank(&file) && taken.text != file.text,
                taken: taken.path.clone(),
                skipped: file.path,
            }),
            None => kept.push(file),
        }
    }
    (kept, skipped)
}

//! Separating a folder or a zip into the work of each student.
//!
//! When in doubt we separate. A needless row in the table is easy to see and to ignore, but a student who is
//! marked on someone else's files is not.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::contents::{self, Content, Entry, is_a_zip};
use super::d2l::{self, DownloadName, starts_like_a_student};
use super::solution::{declares_the_field, mentions_orcs_or_elves};
use crate::judge::java_file::JavaFile;

/// A name with one of these words may be that of a spare copy.
const SPARE_WORDS: [&str; 8] = [
    "old", "backup", "backups", "bak", "starter", "copy", "previous", "original",
];
/// Any other word in such a name may be part of a student's name, as in `gary-old`.
const FILLER_WORDS: [&str; 10] = [
    "code", "files", "my", "of", "src", "stuff", "v", "version", "versions", "work",
];

const NO_FILES: &str = "no solution was found: it has no files";

/// What one student handed in.
#[derive(Clone)]
pub struct Submission {
    /// The path that the user gave, followed by the student's own folder or zip if that holds several.
    pub path: PathBuf,
    /// The files, with paths from `path`, or the reason why they cannot be read.
    pub(super) entries: Result<Vec<Entry>, String>,
    /// The folders and zips that were skipped as spare copies.
    pub(super) spare_copies: Vec<PathBuf>,
    /// If the student handed in more than once, a sentence that says which files are marked.
    pub resubmission: Option<String>,
}

impl Submission {
    /// Turns the paths that the user gave into those to pass to `all_in`. A wildcard over a D2L download gives several
    /// files for each student, which become that student's one path, and an `index.html`, which is dropped.
    pub fn paths_among(given: &[PathBuf]) -> Vec<PathBuf> {
        let student_of = |path: &PathBuf| {
            let name = DownloadName::parse(path.file_name()?.to_str()?)?;
            path.exists().then(|| path.with_file_name(name.student))
        };
        let students: Vec<PathBuf> = given.iter().filter_map(student_of).unique().collect();
        let is_the_index = |path: &PathBuf| !students.is_empty() && path.ends_with("index.html");
        let others = given
            .iter()
            .filter(|path| student_of(path).is_none() && !is_the_index(path));
        others.chain(&students).cloned().collect()
    }

    /// Whether `path` names a row of the table that is no file or folder: one inside a zip, or a student of a D2L
    /// download.
    pub fn is_inside_a_download(path: &Path) -> bool {
        enclosing_zip(path).is_some() || d2l_student(path).is_some()
    }

    /// Returns at least one. `path` may be that of a row in the table.
    pub fn all_in(path: &Path) -> Vec<Self> {
        let (outermost, entries) = match (enclosing_zip(path), d2l_student(path)) {
            (Some(zip), _) => (zip, contents::read(zip)),
            (None, Some(student)) => {
                let folder = path.parent().unwrap_or(path);
                let is_theirs = |file: &Path| file.to_string_lossy().starts_with(student);
                (
                    folder,
                    contents::read_folder(&Path::new(".").join(folder), is_theirs),
                )
            }
            (None, None) => (path, contents::read(path)),
        };
        let mut all = match entries {
            Ok(entries) if entries.is_empty() => {
                return vec![Self::unreadable(path, NO_FILES.into())];
            }
            Ok(entries) => separate(outermost, entries),
            Err(reason) => return vec![Self::unreadable(path, reason)],
        };
        all.retain(|submission| submission.path.starts_with(path));
        if all.is_empty() {
            let reason = format!("{} holds no solution of that name", outermost.display());
            all.push(Self::unreadable(path, reason));
        }
        all
    }

    /// For commands that can work on only one.
    pub fn only_one_in(path: &Path) -> Result<Self, String> {
        let mut all = Self::all_in(path);
        if let [first, .., last] = &all[..] {
            return Err(format!(
                "it holds {} solutions, such as {} and {}; name one of them",
                all.len(),
                first.path.display(),
                last.path.display()
            ));
        }
        Ok(all.remove(0))
    }

    /// A copy in which one Java file has another text. Nothing is written.
    pub fn with_source(&self, path: &Path, text: &str) -> Self {
        let mut copy = self.clone();
        for entry in copy
            .entries
            .iter_mut()
            .flatten()
            .filter(|entry| entry.path == path)
        {
            entry.content = Content::Java(Box::new(JavaFile::parse(path, text.into())));
        }
        copy
    }

    fn unreadable(path: &Path, reason: String) -> Self {
        Self {
            path: path.to_owned(),
            entries: Err(reason),
            spare_copies: Vec::new(),
            resubmission: None,
        }
    }
}

/// The zip that `path` leads into, if it does.
fn enclosing_zip(path: &Path) -> Option<&Path> {
    let mut above = path.ancestors().skip(1);
    above.find(|ancestor| is_a_zip(ancestor) && ancestor.is_file())
}

/// The last part of `path`, if that is the folder that we make up for a student of a D2L download.
fn d2l_student(path: &Path) -> Option<&str> {
    let name = path.file_name()?.to_str()?;
    (starts_like_a_student(name) && !path.exists()).then_some(name)
}

fn is_a_students_folder(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| starts_like_a_student(&name.to_string_lossy()))
}

/// The files of one student, and the spare copies that were skipped among them.
struct Group<'a> {
    folder: PathBuf,
    entries: Vec<&'a Entry>,
    spare_copies: Vec<PathBuf>,
}

fn separate(outermost: &Path, entries: Vec<Entry>) -> Vec<Submission> {
    let (entries, resubmissions) = d2l::sort_by_student(entries);
    let groups = groups_in(Path::new(""), entries.iter().collect());
    let submission_of = |group: Group<'_>| {
        let relative = |path: &Path| path.strip_prefix(&group.folder).unwrap_or(path).to_owned();
        Submission {
            path: outermost.iter().chain(&group.folder).collect(),
            entries: Ok(group
                .entries
                .iter()
                .map(|entry| entry.moved_to(relative(&entry.path)))
                .collect()),
            spare_copies: group
                .spare_copies
                .iter()
                .map(|path| relative(path))
                .collect(),
            resubmission: resubmissions
                .iter()
                .find(|resubmission| group.folder.starts_with(&resubmission.folder))
                .map(|resubmission| resubmission.note.clone()),
        }
    };
    let mut submissions: Vec<Submission> = groups.into_iter().map(submission_of).collect();
    // Scripts match a row to the path that they gave, so keep its spelling, such as a final slash.
    for submission in submissions
        .iter_mut()
        .filter(|submission| submission.path == outermost)
    {
        submission.path = outermost.to_owned();
    }
    submissions
}

/// A folder or a zip that lies directly in the folder being separated.
struct Child<'a> {
    path: PathBuf,
    entries: Vec<&'a Entry>,
}

/// Returns one group for the whole of `folder`, unless it holds the work of several students.
fn groups_in<'a>(folder: &Path, entries: Vec<&'a Entry>) -> Vec<Group<'a>> {
    let (loose, mut children) = split_by_child(folder, entries);
    let mut spare_copies = remove_spare_copies(&loose, &mut children);
    let (solutions, other_children) = find_separate_solutions(&loose, children);
    let mut rest = loose;
    rest.extend(other_children.iter().flat_map(|child| &child.entries));

    let groups_of = |child: Child<'a>| groups_in(&child.path, child.entries);
    let mut groups: Vec<Group<'a>> = solutions.into_iter().flat_map(groups_of).collect();
    let rest_is_a_solution = can_be_started(&rest);
    let has_a_named_student = groups
        .iter()
        .any(|group| is_a_students_folder(&group.folder));
    if groups.len() + usize::from(rest_is_a_solution) <= 1 && !has_a_named_student {
        for group in groups.drain(..) {
            rest.extend(group.entries);
            spare_copies.extend(group.spare_copies);
        }
    } else if !rest_is_a_solution {
        // In a class, a student who handed in nothing that we can use still needs a row.
        let is_beside_a_solution = groups
            .iter()
            .any(|group| group.folder.parent() == Some(folder));
        if is_beside_a_solution {
            groups.extend(other_children.into_iter().flat_map(groups_of));
        }
        groups.sort_by(|one, other| one.folder.cmp(&other.folder));
        return groups;
    }
    let own = Group {
        folder: folder.to_owned(),
        entries: rest,
        spare_copies,
    };
    groups.insert(0, own);
    groups
}

/// Returns the files that lie in `folder` itself, and its folders and zips.
fn split_by_child<'a>(folder: &Path, entries: Vec<&'a Entry>) -> (Vec<&'a Entry>, Vec<Child<'a>>) {
    let mut loose = Vec::new();
    let mut by_name: BTreeMap<OsString, Vec<&Entry>> = BTreeMap::new();
    for entry in entries {
        let mut names = entry.path.iter().skip(folder.iter().count());
        match (names.next(), names.next()) {
            (Some(name), inner) if inner.is_some() || is_a_zip(Path::new(name)) => {
                by_name.entry(name.to_owned()).or_default().push(entry);
            }
            _ => loose.push(entry),
        }
    }
    let children = by_name.into_iter().map(|(name, entries)| Child {
        path: folder.join(name),
        entries,
    });
    (loose, children.collect())
}

/// Returns the children that are solutions of their own, and then the others.
fn find_separate_solutions<'a>(
    loose: &[&'a Entry],
    children: Vec<Child<'a>>,
) -> (Vec<Child<'a>>, Vec<Child<'a>>) {
    let has_a_loose_solution = can_be_started(loose);
    let has_an_unzipped_solution = has_a_loose_solution
        || children
            .iter()
            .any(|child| !is_a_zip(&child.path) && can_be_started(&child.entries));
    let is_separate = |child: &Child<'a>| {
        let siblings = || children.iter().filter(|other| other.path != child.path);
        if is_a_students_folder(&child.path) {
            true
        } else if can_be_started(&child.entries) {
            let is_linked = |other: &[&Entry]| {
                imports_from(&child.entries, other) || imports_from(other, &child.entries)
            };
            let is_a_package = is_linked(loose)
                || siblings().any(|other| !is_a_zip(&other.path) && is_linked(&other.entries));
            is_a_zip(&child.path) || !is_a_package
        } else if is_a_zip(&child.path) {
            // Among zips, this is a student whose zip is damaged or whose work is unfinished.
            may_hold_code(&child.entries) && !has_an_unzipped_solution
        } else {
            // One program does not declare a class twice, so this is probably someone's unfinished work.
            let classes = class_names(&child.entries);
            !has_a_loose_solution
                && siblings().any(|other| !classes.is_disjoint(&class_names(&other.entries)))
        }
    };
    let flags: Vec<bool> = children.iter().map(is_separate).collect();
    let mut flags = flags.into_iter();
    children
        .into_iter()
        .partition(|_| flags.next() == Some(true))
}

/// Removes the children that are plainly copies of the one solution beside them, and returns their paths.
fn remove_spare_copies(loose: &[&Entry], children: &mut Vec<Child<'_>>) -> Vec<PathBuf> {
    let all_sources = |entries: &[&Entry]| -> BTreeSet<String> {
        sources(entries).map(|file| file.text.clone()).collect()
    };
    let is_spare = |child: &Child<'_>| {
        let unzipped = children.iter().filter(|other| !is_a_zip(&other.path));
        let mut unzipped = unzipped.map(|other| &other.entries[..]).chain([loose]);
        let is_zipped_again = is_a_zip(&child.path)
            && sources(&child.entries).next().is_some()
            && unzipped.any(|other| all_sources(other) == all_sources(&child.entries));
        may_hold_code(&child.entries)
            && !is_a_students_folder(&child.path)
            && (is_zipped_again || has_the_name_of_a_copy(&child.path, children))
    };
    let (spare, originals): (Vec<&Child<'_>>, Vec<&Child<'_>>) =
        children.iter().partition(|child| is_spare(child));
    let originals = originals
        .iter()
        .map(|child| &child.entries[..])
        .chain([loose]);
    if originals.filter(|entries| can_be_started(entries)).count() != 1 {
        return Vec::new();
    }
    let paths: Vec<PathBuf> = spare.iter().map(|child| child.path.clone()).collect();
    children.retain(|child| !paths.contains(&child.path));
    paths
}

/// True of `old`, `backup 2` and `starter-code.zip`, and of `battle - Copy` if `battle` lies beside it.
fn has_the_name_of_a_copy(path: &Path, siblings: &[Child<'_>]) -> bool {
    let words_of = |path: &Path| -> Vec<String> {
        let name = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let words = name.split(|c: char| !c.is_alphabetic());
        let words = words.filter(|word| !word.is_empty() && !FILLER_WORDS.contains(word));
        words.map(str::to_owned).collect()
    };
    let (spare_words, others): (Vec<String>, Vec<String>) = words_of(path)
        .into_iter()
        .partition(|word| SPARE_WORDS.contains(&word.as_str()));
    !spare_words.is_empty()
        && (others.is_empty()
            || siblings
                .iter()
                .any(|sibling| words_of(&sibling.path) == others))
}

fn sources<'a>(entries: &[&'a Entry]) -> impl Iterator<Item = &'a JavaFile> {
    entries.iter().filter_map(|entry| entry.java())
}

fn may_hold_code(entries: &[&Entry]) -> bool {
    entries.iter().any(|entry| entry.may_be_code())
}

fn is_a_test(file: &JavaFile) -> bool {
    let name = file.stem();
    name.starts_with("PlayTefball") || name.contains("Test")
}

/// Whether the files hold a `PlayingField`, or the `main` of a battle.
pub(super) fn can_be_started(entries: &[&Entry]) -> bool {
    let has_a_main = |file: &JavaFile| !is_a_test(file) && !file.main_classes().is_empty();
    sources(entries).any(declares_the_field)
        || (sources(entries).any(has_a_main) && sources(entries).any(mentions_orcs_or_elves))
}

fn class_names<'a>(entries: &[&'a Entry]) -> BTreeSet<&'a String> {
    let files = sources(entries).filter(|file| !is_a_test(file));
    let names = files.flat_map(|file| &file.types);
    // `package-info` and `module-info` are not classes.
    names.filter(|name| !name.ends_with("-info")).collect()
}

/// Whether `user` imports a package that it lacks and `provider` has, which makes them parts of one program.
fn imports_from(user: &[&Entry], provider: &[&Entry]) -> bool {
    let packages = |entries: &[&Entry]| -> BTreeSet<String> {
        let packages = sources(entries).filter_map(|file| file.package.as_ref());
        packages.map(|package| format!("{package}.")).collect()
    };
    let foreign = &packages(provider) - &packages(user);
    let mut imports = sources(user).flat_map(|file| &file.imports);
    imports.any(|import| foreign.iter().any(|package| import.starts_with(package)))
        && class_names(user).is_disjoint(&class_names(provider))
}

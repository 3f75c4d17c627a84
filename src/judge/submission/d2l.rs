//! Sorting a download from the D2L course system into a folder for each student.
//!
//! D2L puts all that was handed in side by side, with names such as
//! `100111-55501 - Ann Lee - Mar 3, 2026 1105 PM - World.java`. A *hand-in* is what one student sent at one time.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::contents::{Content, Entry, is_a_zip};
use super::separate::can_be_started;
use crate::judge::java_file::JavaFile;

const SEPARATOR: &str = " - ";
const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

/// The parts of a name that D2L gave to a file or a folder.
pub struct DownloadName<'a> {
    /// The two numbers and the student's name. It is also the name of the folder that we make for the student.
    pub student: &'a str,
    date: &'a str,
    /// The student's own name for the file. It is empty for a folder that holds a whole hand-in.
    file: &'a str,
}

impl<'a> DownloadName<'a> {
    pub fn parse(name: &'a str) -> Option<Self> {
        let (numbers, _) = name
            .split_once(SEPARATOR)
            .filter(|_| starts_like_a_student(name))?;
        // A student's name may have a dash in it, so the date is found by its year.
        let starts = name.match_indices(SEPARATOR).map(|(index, _)| index);
        starts
            .filter(|&index| index > numbers.len())
            .find_map(|index| {
                let rest = &name[index + SEPARATOR.len()..];
                let (date, file) = rest.split_once(SEPARATOR).unwrap_or((rest, ""));
                let has_a_year = runs_of_digits(date).any(|digits| digits.len() == 4);
                let student = &name[..index];
                has_a_year.then_some(Self {
                    student,
                    date,
                    file,
                })
            })
    }
}

/// True of `100111-55501 - Ann Lee`, with or without anything after it.
pub fn starts_like_a_student(name: &str) -> bool {
    let is_a_number =
        |text: &str| text.len() >= 3 && text.bytes().all(|byte| byte.is_ascii_digit());
    name.split_once(SEPARATOR)
        .and_then(|(numbers, _)| numbers.split_once('-'))
        .is_some_and(|(student, assignment)| is_a_number(student) && is_a_number(assignment))
}

fn runs_of_digits(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
}

/// Reads `Mar 3, 2026 1105 PM` or `3 March 2026 23_05` as the year, month, day, hour and minute.
fn parse_date(date: &str) -> Option<[usize; 5]> {
    let date = date.to_lowercase().replace('.', "");
    let mut words = date.split(|c: char| !c.is_alphabetic());
    let month = words.find_map(|word| MONTHS.iter().position(|month| word.starts_with(month)))?;
    let mut numbers = runs_of_digits(&date);
    let (day, year) = (numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?);
    let time: usize = numbers.take(2).collect::<String>().parse().ok()?;
    let hour = match time / 100 {
        hour if date.ends_with("pm") => hour % 12 + 12,
        hour if date.ends_with("am") => hour % 12,
        hour => hour,
    };
    (day <= 31 && hour < 24).then_some([year, month, day, hour, time % 100])
}

/// A student who handed in more than once.
pub struct Resubmission {
    pub folder: PathBuf,
    /// A sentence that says which hand-in is marked.
    pub note: String,
}

/// One student's files by the date of their hand-in, with paths from the student's folder.
type HandIns = BTreeMap<String, Vec<Entry>>;

/// Moves each file that D2L named into its student's folder, and drops those that a later hand-in replaces.
pub fn sort_by_student(entries: Vec<Entry>) -> (Vec<Entry>, Vec<Resubmission>) {
    let mut sorted = Vec::new();
    let mut students: BTreeMap<PathBuf, HandIns> = BTreeMap::new();
    for entry in entries {
        match split_path(&entry.path) {
            Some((folder, date, path)) => {
                let hand_in = students.entry(folder).or_default().entry(date).or_default();
                hand_in.push(renamed(entry, path));
            }
            None => sorted.push(entry),
        }
    }

    let mut resubmissions = Vec::new();
    for (folder, hand_ins) in students {
        let mut hand_ins = Vec::from_iter(hand_ins);
        let mut add = |folder: &Path, entries: &[Entry]| {
            sorted.extend(
                entries
                    .iter()
                    .map(|entry| entry.moved_to(folder.join(&entry.path))),
            );
        };
        if let [(_, entries)] = &hand_ins[..] {
            add(&folder, entries);
        } else if hand_ins.iter().all(|(date, _)| parse_date(date).is_some()) {
            hand_ins.sort_by_key(|(date, _)| std::cmp::Reverse(parse_date(date)));
            let (entries, note) = latest_of(hand_ins);
            add(&folder, &entries);
            resubmissions.push(Resubmission { folder, note });
        } else {
            for (date, entries) in &hand_ins {
                let folder = PathBuf::from(format!("{}{SEPARATOR}{date}", folder.display()));
                add(&folder, entries);
                let note = "This student handed in more than once. We cannot read the dates, so each has a row.";
                resubmissions.push(Resubmission {
                    folder,
                    note: note.into(),
                });
            }
        }
    }
    (sorted, resubmissions)
}

/// Splits a path at the name that D2L gave, into the student's folder, the date, and the student's own path.
fn split_path(path: &Path) -> Option<(PathBuf, String, PathBuf)> {
    path.iter().enumerate().find_map(|(index, name)| {
        let name = DownloadName::parse(name.to_str()?)?;
        let above: PathBuf = path.iter().take(index).collect();
        let own: PathBuf = Path::new(name.file)
            .iter()
            .chain(path.iter().skip(index + 1))
            .collect();
        (own.file_name().is_some()).then(|| (above.join(name.student), name.date.to_owned(), own))
    })
}

/// A Java file is parsed again, since what it declares can depend on its name.
fn renamed(entry: Entry, path: PathBuf) -> Entry {
    let content = match entry.content {
        Content::Java(file) => Content::Java(Box::new(JavaFile::parse(&path, file.text))),
        other => other,
    };
    Entry { path, content }
}

/// Returns the files to mark, and a sentence about them. `hand_ins` starts with the latest.
///
/// A student who corrects one file may send only that one. So earlier hand-ins supply what the later ones lack.
fn latest_of(hand_ins: Vec<(String, Vec<Entry>)>) -> (Vec<Entry>, String) {
    let mut note = format!(
        "This student handed in {} times, and we marked the latest, of {}.",
        hand_ins.len(),
        hand_ins[0].0
    );
    let mut hand_ins = hand_ins.into_iter().map(|(_, entries)| entries);
    let mut kept = hand_ins.next().unwrap_or_default();
    let from_the_latest = kept.len();
    for mut earlier in hand_ins {
        // Code that comes in a zip is a whole project.
        if kept
            .iter()
            .any(|entry| entry.may_be_code() && entry.path.ancestors().any(is_a_zip))
        {
            break;
        }
        let has_a_start = can_be_started(&Vec::from_iter(&kept));
        let sources = || kept.iter().filter_map(Entry::java);
        let declared: BTreeSet<&String> = sources().flat_map(|file| &file.types).collect();
        earlier.retain(|entry| match entry.java() {
            Some(file) => {
                !file.types.iter().any(|name| declared.contains(name))
                    && (!has_a_start || file.main_classes().is_empty())
            }
            None if entry.may_be_code() && has_a_start => false,
            None => kept.iter().all(|later| later.path != entry.path),
        });
        kept.extend(earlier);
    }
    let earlier_sources = kept[from_the_latest..].iter().filter_map(Entry::java);
    let names: Vec<String> = earlier_sources
        .map(|file| file.path.display().to_string())
        .collect();
    if !names.is_empty() {
        note += &format!(" It lacks {}, which we took from before.", names.join(", "));
    }
    (kept, note)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_split_at_its_date_even_if_its_other_parts_have_dashes() {
        let name = "100111-55501 - Ann Lee - Roy - Mar 3, 2026 1105 PM - World - Copy.java";
        let parts = DownloadName::parse(name).unwrap();
        assert_eq!(
            [parts.student, parts.date, parts.file],
            [
                "100111-55501 - Ann Lee - Roy",
                "Mar 3, 2026 1105 PM",
                "World - Copy.java"
            ]
        );
        assert!(DownloadName::parse("2026-03 - notes - May 2026 - World.java").is_none());
    }

    #[test]
    fn dates_sort_by_time_and_not_by_spelling() {
        let in_order = [
            "Dec 31, 2025 1159 PM",
            "Mar 9, 2026 1205 AM",
            "Mar 9, 2026 905 AM",
            "Mar 9, 2026 12_01 PM",
            "9 March 2026 1300",
            "Mar 9, 2026 105 p.m.",
            "Mar 10, 2026 100 AM",
            "Apr 1, 2026 100 AM",
        ];
        let dates = in_order.map(|date| parse_date(date).expect(date));
        assert!(dates.is_sorted_by(|one, other| one < other), "{dates:?}");
        assert_eq!(parse_date("2026-03-09 1300"), None);
    }
}

//! `test --reports`: writes each student's full report, and each game that the program failed, with its output.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::export::java;
use crate::files::{self, Replace};
use crate::judge::grading::{GameOrigin, TestResults, TestedGame};

/// The name of a file in the reports folder that records the checksum of every file we wrote there. A later run uses it
/// to avoid replacing a file that someone else wrote or edited.
const CHECKSUMS_FILE: &str = ".tefball-reports.json";
/// The subfolder for reports that reveal the teacher's `--suite` games. It is outside every student's folder, so that
/// those folders are safe to hand back.
const MARKERS_FOLDER: &str = "marker-only";
const ABOUT_THE_GAMES: &str = "\
Each failed game is in this folder, as a test or a map to run your program on.
Its .out file is what your program printed. To watch the right game:";
const REPORT: &str = "report.txt";
const MAX_NAME_BYTES: usize = 255;

/// The name and the bytes of each file.
type Files = Vec<(String, Vec<u8>)>;

/// The files that are written for one solution.
#[derive(Default)]
pub struct ReportFiles {
    pub for_the_student: Files,
    /// The same files with the details of the `--suite` games left in. This is empty if there are no such games.
    pub for_the_marker: Files,
}

impl ReportFiles {
    pub fn add_to_the_reports(&mut self, paragraph: &str) {
        let files = self
            .for_the_student
            .iter_mut()
            .chain(&mut self.for_the_marker);
        for (_, bytes) in files.filter(|(name, _)| name == REPORT) {
            bytes.extend(format!("\n{paragraph}\n").bytes());
        }
    }
}

/// Returns `report.txt`, and two files for each game that shows a failed requirement: the program's output, and the game.
pub fn files_for(report: String, results: Option<&TestResults>) -> Files {
    let (mut files, mut commands) = (Files::new(), String::new());
    let faults = results.into_iter().flat_map(|results| {
        results
            .checklist
            .faults()
            .map(move |fault| (results, fault))
    });
    for (results, (requirement, fault)) in faults {
        for game in fault.games.iter().map(|&index| &results.games[index]) {
            let stem = format!("{}-{}", requirement.name(), safe_file_name(&game.plan.name));
            let output_name = format!("{stem}.out");
            // A battle's output already has its standard error in it.
            let errors: &[u8] = if game.launch.map().is_some() {
                &[]
            } else {
                &game.run.errors
            };
            if let Some((name, text)) = game_file(game, &stem, results.package()) {
                // The viewer cannot read every drawing of a battle, nor tell which play of a test is meant.
                let can_compare =
                    game.launch.map().is_none() && game.plan.origin != GameOrigin::OwnTest;
                let against = if can_compare {
                    format!(" --against {output_name}")
                } else {
                    String::new()
                };
                commands += &format!("  tefball {name}{against}\n");
                files.push((name, text.into_bytes()));
            }
            files.push((output_name, [&game.run.output, errors].concat()));
        }
    }
    let games = if commands.is_empty() {
        String::new()
    } else {
        format!("\n{ABOUT_THE_GAMES}\n{commands}")
    };
    files.push((REPORT.to_owned(), format!("{report}\n{games}").into_bytes()));
    files
}

/// The name and text of a file with which the student can play the game again: a map, or a Java test.
fn game_file(game: &TestedGame, stem: &str, package: Option<&str>) -> Option<(String, String)> {
    let Some(scenario) = game.plan.game.scenario() else {
        return Some((format!("{stem}.txt"), game.launch.map()?.to_owned()));
    };
    let class = format!(
        "PlayTefball_{}",
        stem.replace(|c: char| !c.is_ascii_alphanumeric(), "_")
    );
    let text = java::to_test(scenario, &class, package).ok()?;
    Some((format!("{class}.java"), text))
}

/// Turns a game's name into a safe file name: its words joined by hyphens, cut to 60 characters.
fn safe_file_name(name: &str) -> String {
    let words: Vec<&str> = name
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
        .collect();
    words.join("-").chars().take(60).collect()
}

/// Cuts a name from a zip to what a file system allows.
fn within_the_length_limit(name: &str) -> String {
    let characters = name.char_indices();
    let fitting = characters.take_while(|(start, c)| start + c.len_utf8() <= MAX_NAME_BYTES);
    fitting.map(|(_, c)| c).collect()
}

fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

/// The relative path from the folder of reports to a submission. It always names at least one folder.
///
/// It depends neither on the current folder nor on the other submissions, so a student's report always goes
/// to the same place.
fn relative_path(reports: &Path, submission: &Path) -> PathBuf {
    let [reports, submission] = [reports, submission].map(resolved);
    let above = submission.parent().unwrap_or(&submission);
    let shared = reports
        .iter()
        .zip(above)
        .take_while(|(one, other)| one == other)
        .count();
    let up = reports.iter().skip(shared).map(|_| Component::ParentDir);
    up.chain(submission.components().skip(shared)).collect()
}

/// Returns the absolute form of `path` with symbolic links resolved. Trailing components that do not exist on disk,
/// such as a folder inside a zip, are kept unchanged.
fn resolved(path: &Path) -> PathBuf {
    let resolve = |ancestor: &Path| {
        let rest = path.strip_prefix(ancestor).ok()?;
        Some(
            dunce::canonicalize(ancestor)
                .ok()?
                .iter()
                .chain(rest)
                .collect(),
        )
    };
    path.ancestors()
        .find_map(resolve)
        .unwrap_or_else(|| path.to_owned())
}

/// The folder given to `--reports`. Errors are collected until `close`, so that one failed write does not lose the
/// other reports.
pub struct ReportFolder {
    path: PathBuf,
    /// Maps each file that we wrote to the checksum of its contents. A key that ends in `/` is a student's folder, and
    /// its value is the checksum of the submission's path. The map is saved in `CHECKSUMS_FILE`.
    written: BTreeMap<String, u32>,
    errors: Vec<String>,
}

impl ReportFolder {
    pub fn open(path: &Path) -> Result<Self, String> {
        let unusable = |error: &dyn std::fmt::Display| {
            format!("cannot write reports in {}: {error}", path.display())
        };
        fs::create_dir_all(path)
            .and_then(|()| tempfile::tempfile_in(path))
            .map_err(|error| unusable(&error))?;
        let written = match fs::read(path.join(CHECKSUMS_FILE)) {
            Ok(bytes) => serde_json::from_slice(&bytes)
                .map_err(|error| unusable(&format!("{CHECKSUMS_FILE}: {error}")))?,
            Err(_) => BTreeMap::new(),
        };
        Ok(Self {
            path: path.to_owned(),
            written,
            errors: Vec::new(),
        })
    }

    /// Returns true if we wrote this file and nobody has changed it since.
    fn is_ours(&self, name: &str) -> bool {
        let path = self.path.join(name);
        let is_a_file = path.symlink_metadata().is_ok_and(|found| found.is_file());
        is_a_file
            && fs::read(path).is_ok_and(|bytes| self.written.get(name) == Some(&checksum(&bytes)))
    }

    /// Writes the files for one submission, in place of those from an earlier run.
    pub fn add(&mut self, submission: &Path, files: &ReportFiles) {
        let relative = relative_path(&self.path, submission);
        let names = relative.components().filter_map(|part| match part {
            Component::Normal(name) => Some(within_the_length_limit(&name.to_string_lossy())),
            _ => None,
        });
        let student = names.collect::<Vec<_>>().join("/");

        // The submissions `../x/ann` and `../../x/ann` both map to the folder `x/ann`. The first one to be written
        // owns that folder, and the other gets an error.
        let owner = checksum(relative.to_string_lossy().replace('\\', "/").as_bytes());
        let first_owner = *self.written.entry(format!("{student}/")).or_insert(owner);
        if first_owner != owner {
            self.errors.push(format!(
                "the report on {} was not written, because {} holds another submission's",
                submission.display(),
                self.path.join(student).display()
            ));
            return;
        }
        self.replace_files(&student, &files.for_the_student);
        self.replace_files(
            &format!("{MARKERS_FOLDER}/{student}"),
            &files.for_the_marker,
        );
    }

    fn replace_files(&mut self, student: &str, files: &Files) {
        // Delete our files from the last run. Output from a failure that has since been fixed would mislead the
        // student.
        for entry in fs::read_dir(self.path.join(student))
            .into_iter()
            .flatten()
            .flatten()
        {
            let name = format!("{student}/{}", entry.file_name().display());
            if self.is_ours(&name) && fs::remove_file(entry.path()).is_ok() {
                self.written.remove(&name);
            }
        }
        for (name, bytes) in files {
            // An error here can be ignored, because the save below then fails too and reports it.
            let _ = fs::create_dir_all(self.path.join(student));
            let name = format!("{student}/{name}");
            match files::save(&self.path.join(&name), bytes, &Replace::Never) {
                Ok(()) => _ = self.written.insert(name, checksum(bytes)),
                Err(_) if self.is_ours(&name) => {}
                Err(error) => self.errors.push(format!(
                    "{} was not written: {error}",
                    self.path.join(name).display()
                )),
            }
        }
    }

    /// Saves the checksums, and returns all the errors that were collected.
    pub fn close(mut self) -> Result<(), String> {
        let list = serde_json::to_vec_pretty(&self.written).expect("it is a map of strings");
        if let Err(error) = files::save(&self.path.join(CHECKSUMS_FILE), &list, &Replace::Always) {
            self.errors
                .push(format!("cannot write {CHECKSUMS_FILE}: {error}"));
        }
        if self.errors.is_empty() {
            Ok(())
        } else {
            Err(self.errors.join("; "))
        }
    }
}

//! `test --reports`: each student's full report, and the raw output behind each failure.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::files::{self, Replace};
use crate::judge::grading::TestResults;

/// Has the checksum of each file that was written, so that one which someone else wrote or changed is kept.
const LIST: &str = ".tefball-reports.json";
/// Holds the reports that show the hidden games. It lies beside the students' folders, never inside one.
const MARKERS_FOLDER: &str = "marker-only";

/// The name and the bytes of each file.
type Files = Vec<(String, Vec<u8>)>;

/// The files that are written for one solution.
#[derive(Default)]
pub struct ReportFiles {
    pub for_the_student: Files,
    /// It is empty unless there are hidden games.
    pub for_the_marker: Files,
}

pub fn files_for(report: String, results: Option<&TestResults>) -> Files {
    let mut files = vec![("report.txt".to_owned(), (report + "\n").into_bytes())];
    for (results, (requirement, fault)) in results.into_iter().flat_map(|results| {
        results
            .checklist
            .faults()
            .map(move |fault| (results, fault))
    }) {
        for game in fault.games.iter().map(|&index| &results.games[index]) {
            let errors: &[u8] = if game.plan.game.scenario().is_some() {
                &game.run.errors
            } else {
                &[]
            };
            files.push((
                format!("{}-{}.out", requirement.name(), plain_name(&game.plan.name)),
                [&game.run.output, errors].concat(),
            ));
        }
    }
    files
}

fn plain_name(name: &str) -> String {
    let words: Vec<&str> = name
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
        .collect();
    words.join("-").chars().take(60).collect()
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
fn route_between(reports: &Path, submission: &Path) -> PathBuf {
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

/// The absolute path with no links in it. Its last parts may be inside a zip, and are kept as they are.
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

pub struct ReportFolder {
    path: PathBuf,
    /// The contents of `LIST`. A key that ends in `/` is a folder, with the checksum of its submission's path.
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
        let written = match fs::read(path.join(LIST)) {
            Ok(bytes) => serde_json::from_slice(&bytes)
                .map_err(|error| unusable(&format!("{LIST}: {error}")))?,
            Err(_) => BTreeMap::new(),
        };
        Ok(Self {
            path: path.to_owned(),
            written,
            errors: Vec::new(),
        })
    }

    fn is_ours(&self, name: &str) -> bool {
        let path = self.path.join(name);
        let is_a_file = path.symlink_metadata().is_ok_and(|found| found.is_file());
        is_a_file
            && fs::read(path).is_ok_and(|bytes| self.written.get(name) == Some(&checksum(&bytes)))
    }

    pub fn add(&mut self, submission: &Path, files: &ReportFiles) {
        let route = route_between(&self.path, submission);
        let names = route.components().filter_map(|part| match part {
            Component::Normal(name) => Some(name.to_string_lossy()),
            _ => None,
        });
        let student = names.collect::<Vec<_>>().join("/");

        // `../x/ann` and `../../x/ann` would share a folder, so the first to use it keeps it.
        let owner = checksum(route.to_string_lossy().replace('\\', "/").as_bytes());
        if *self.written.entry(format!("{student}/")).or_insert(owner) != owner {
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
        // The output of a failure that has been fixed since would mislead.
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
            // If this fails, so does the save, which reports it.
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

    pub fn close(mut self) -> Result<(), String> {
        let list = serde_json::to_vec_pretty(&self.written).expect("it is a map of strings");
        if let Err(error) = files::save(&self.path.join(LIST), &list, &Replace::Always) {
            self.errors.push(format!("cannot write {LIST}: {error}"));
        }
        if self.errors.is_empty() {
            Ok(())
        } else {
            Err(self.errors.join("; "))
        }
    }
}

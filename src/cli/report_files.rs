//! `test --reports`: each student's full report, and the raw output behind each failure.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::files::{self, Replace};
use crate::judge::grading::TestResults;

/// Has the checksum of each file that was written, so that one which someone else wrote or changed is kept.
const LIST: &str = ".tefball-reports.json";

/// A name and the bytes of each file for one student.
pub fn files_for(report: String, results: Option<&TestResults>) -> Vec<(String, Vec<u8>)> {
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

pub struct ReportFolder {
    path: PathBuf,
    written: BTreeMap<String, u32>,
    students: HashSet<String>,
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
            students: HashSet::new(),
            errors: Vec::new(),
        })
    }

    fn is_ours(&self, name: &str) -> bool {
        let path = self.path.join(name);
        let is_a_file = path.symlink_metadata().is_ok_and(|found| found.is_file());
        is_a_file
            && fs::read(path).is_ok_and(|bytes| self.written.get(name) == Some(&checksum(&bytes)))
    }

    pub fn add(&mut self, submission: &Path, files: &[(String, Vec<u8>)]) {
        let whole = dunce::canonicalize(submission).unwrap_or_else(|_| submission.to_owned());
        let name = Some(plain_name(
            &whole.file_name().unwrap_or_default().to_string_lossy(),
        ))
        .filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| "solution".into());
        let mut numbered = [name.clone()]
            .into_iter()
            .chain((2..).map(|number| format!("{name}-{number}")));
        let student = numbered
            .find(|name| self.students.insert(name.to_lowercase()))
            .expect("there is no end to them");

        // The output of a failure that has been fixed since would mislead.
        for entry in fs::read_dir(self.path.join(&student))
            .into_iter()
            .flatten()
            .flatten()
        {
            let name = format!("{student}/{}", entry.file_name().display());
            if self.is_ours(&name) && fs::remove_file(entry.path()).is_ok() {
                self.written.remove(&name);
            }
        }
        let _ = fs::create_dir(self.path.join(&student));
        for (name, bytes) in files {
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

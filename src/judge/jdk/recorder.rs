//! Reading a Java test by running it against a `PlayingField` that records. `Recorder.java` is the other half.

use std::path::{Path, PathBuf};

use super::call_log::{CallLog, Recorded};
use super::process::ChildProcess;
use super::{Jdk, JdkError, SourceFile, scratch_folder};
use crate::cancel::Cancel;
use crate::judge::java_file::{JavaFile, decoded};

const RECORDER: &str = include_str!("java/Recorder.java");
const PLAYING_FIELD: &str = include_str!("java/PlayingField.java");
const RESULT_ENUM: &str =
    "public enum GameResultEnum { ONGOING, SACK, INTERCEPTION, RECEPTION, INCOMPLETION }\n";

impl Jdk {
    /// `name` is that of the test's file. With `has_neighbours`, it may use the classes beside it.
    pub fn record(
        &self,
        name: &Path,
        bytes: &[u8],
        has_neighbours: bool,
        cancel: Cancel<'_>,
    ) -> Result<Recorded, JdkError> {
        let as_written = decoded(bytes);
        let text = as_written.replace("<uniqname>", "uniqname");
        let test = JavaFile::parse(name, text.clone());
        let Some(main) = test.main_classes().into_iter().next() else {
            return Err(JdkError::Unusable(
                "it has no class with a `main` to run".into(),
            ));
        };

        let scratch = scratch_folder()?;
        let package = package_of_the_field(&test)
            .map(|package| format!("package {package};\n"))
            .unwrap_or_default();
        let sources = [
            SourceFile::new(
                &format!("{}.java", test.public_type().unwrap_or(&main)),
                &text,
            ),
            SourceFile::new("Recorder.java", RECORDER),
            SourceFile::new("PlayingField.java", &format!("{package}{PLAYING_FIELD}")),
            SourceFile::new("GameResultEnum.java", &format!("{package}{RESULT_ENUM}")),
        ];
        let neighbours = source_root(name, &test);
        let is_usable = has_neighbours
            && neighbours
                .to_str()
                .is_some_and(|path| !path.contains(['\t', '\n', '\r']))
            && std::env::join_paths([&neighbours]).is_ok();
        let classes = scratch.path().join("classes");
        self.compile(&sources, is_usable.then_some(&neighbours), &classes, cancel)?;

        let mut command = self.java(&[&classes], scratch.path())?;
        command
            .arg("tefball.recorder.Recorder")
            .arg(test.qualified(&main));
        let mut call_log = CallLog::default();
        call_log.listen(ChildProcess::start(command)?, cancel)?;
        let package = test.package.map(|package| {
            if as_written.contains("<uniqname>") {
                package.replace("uniqname", "<uniqname>")
            } else {
                package
            }
        });
        call_log.finish(package)
    }
}

/// The package that the test imports `PlayingField` from, or else its own.
fn package_of_the_field(test: &JavaFile) -> Option<String> {
    let imported = |ending: &str| {
        let mut imports = test
            .imports
            .iter()
            .filter(|import| !import.starts_with("java") && !import.starts_with("static"));
        imports.find_map(|import| import.strip_suffix(ending).map(str::to_owned))
    };
    imported(".PlayingField")
        .or_else(|| imported(".*"))
        .or(test.package.clone())
}

/// The folder above the test's package, if it lies in folders named after that, or else its own.
fn source_root(name: &Path, test: &JavaFile) -> PathBuf {
    let folder = std::path::absolute(Path::new(".").join(name))
        .ok()
        .and_then(|path| path.parent().map(Path::to_owned))
        .unwrap_or_default();
    let nesting: PathBuf = test
        .package
        .iter()
        .flat_map(|package| package.split('.'))
        .collect();
    match folder.ancestors().nth(nesting.components().count()) {
        Some(root) if folder.ends_with(&nesting) => root.to_owned(),
        _ => folder,
    }
}

//! Reading a Java test by running it against a `PlayingField` that records. `Recorder.java` is the other half.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use super::call_log::{CallLog, Recorded};
use super::process::ChildProcess;
use super::source::decoded;
use super::{Cancel, JavaFile, Jdk, JdkError, class_path, scratch_folder};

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
        let (test, stem) = (
            JavaFile::new(&text),
            name.file_stem().unwrap_or_default().to_string_lossy(),
        );
        let main = test
            .main_class(&stem)
            .ok_or_else(|| JdkError::Failed("it has no class with a `main` to run".into()))?;

        let scratch = scratch_folder()?;
        let package = package_of_the_field(&test)
            .map(|package| format!("package {package};\n"))
            .unwrap_or_default();
        let files = [
            (
                format!("{}.java", test.public_class().unwrap_or(main.clone())),
                text.clone(),
            ),
            ("ours/Recorder.java".to_owned(), RECORDER.to_owned()),
            (
                "ours/PlayingField.java".to_owned(),
                format!("{package}{PLAYING_FIELD}"),
            ),
            (
                "ours/GameResultEnum.java".to_owned(),
                format!("{package}{RESULT_ENUM}"),
            ),
        ];
        fs::create_dir(scratch.path().join("ours"))?;
        for (file, text) in &files {
            fs::write(scratch.path().join(file), text)?;
        }
        let neighbours = std::path::absolute(source_root(name, &test))?;
        let options: Vec<OsString> = match class_path(&neighbours) {
            Ok(folder) if has_neighbours => vec!["-sourcepath".into(), folder.into()],
            _ => Vec::new(),
        };
        let classes = scratch.path().join("classes");
        self.compile(
            scratch.path(),
            &files.map(|(file, _)| PathBuf::from(file)),
            &options,
            &classes,
            cancel,
        )?;

        let mut command = self.java(&classes, "tefball.recorder.Recorder", scratch.path())?;
        command
            .arg(test.qualified(&main))
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut call_log = CallLog::default();
        call_log.listen(ChildProcess::start(command)?, cancel)?;
        call_log.finish(JavaFile::new(&as_written).package())
    }
}

/// The package that the test imports `PlayingField` from, or else its own.
fn package_of_the_field(test: &JavaFile) -> Option<String> {
    let imported = |ending: &str| {
        let mut imports = test
            .imports()
            .filter(|import| !import.starts_with("java") && !import.starts_with("static"));
        imports.find_map(|import| import.strip_suffix(ending).map(str::to_owned))
    };
    imported(".PlayingField")
        .or_else(|| imported(".*"))
        .or(test.package())
}

/// The folder above the test's package, if it lies in folders named after that, or else its own.
fn source_root(name: &Path, test: &JavaFile) -> PathBuf {
    let folder = std::path::absolute(Path::new(".").join(name))
        .ok()
        .and_then(|path| path.parent().map(Path::to_owned))
        .unwrap_or_default();
    let nesting: PathBuf = test
        .package()
        .iter()
        .flat_map(|package| package.split('.'))
        .collect();
    let root = folder
        .ancestors()
        .nth(nesting.components().count())
        .filter(|_| folder.ends_with(&nesting));
    root.unwrap_or(&folder).to_owned()
}

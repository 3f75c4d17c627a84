//! Finding the plays of a Java test by running it with a stand-in `PlayingField` that reports each
//! call. The Java side is `Recorder.java`.

use std::path::{Path, PathBuf};

use super::call_log::{CallLog, Recorded};
use super::compiler::USUAL_OPTIONS;
use super::process::ChildProcess;
use super::{Jdk, JdkError, SourceFile};
use crate::cancel::Cancel;
use crate::input::{PlayerSetup, Role};
use crate::judge::java_file::{JavaFile, decoded};
use crate::sim::Point;

const RECORDER: &str = include_str!("java/Recorder.java");
const PLAYING_FIELD: &str = include_str!("java/PlayingField.java");
const RESULT_ENUM: &str =
    "public enum GameResultEnum { ONGOING, SACK, INTERCEPTION, RECEPTION, INCOMPLETION }\n";

impl Jdk {
    /// Compiles and runs the test in `bytes`, whose file is called `name`. If `has_neighbours` is
    /// true, it may use other source files in its folder.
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

        let scratch = self.scratch_folder()?;
        let package = package_of_the_field(&test)
            .map(|package| format!("package {package};\n"))
            .unwrap_or_default();
        let sources = [
            SourceFile::new(
                &format!("{}.java", test.public_type().unwrap_or(&main)),
                &text,
            ),
            SourceFile::new("Recorder.java", RECORDER),
            SourceFile::new(
                "PlayingField.java",
                &format!("{package}{}", playing_field()),
            ),
            SourceFile::new("GameResultEnum.java", &format!("{package}{RESULT_ENUM}")),
        ];
        let neighbours = source_root(name, &test);
        let is_usable = has_neighbours
            && neighbours
                .to_str()
                .is_some_and(|path| !path.contains(['\t', '\n', '\r']));
        let classes = scratch.path().join("classes");
        let library = if is_usable { &neighbours } else { &classes };
        self.compile(&sources, library, &classes, USUAL_OPTIONS, cancel)?;

        let mut command = self.java(&["classes"], scratch.path());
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

/// Returns the source of the stand-in `PlayingField`, with an `add` method for each kind of player.
fn playing_field() -> String {
    let add_method = |&role: &Role| {
        let player = PlayerSetup::new(0, Point::default(), 0.0, role);
        let count = 2 * player.points().len() + player.speeds().len();
        let names: Vec<String> = (0..count).map(|number| format!("value{number}")).collect();
        let (parameters, arguments) = (names.join(", double "), names.join(", "));
        let method = role.java_method();
        format!(
            "public void {method}(int index, double {parameters}) {{ \
             Recorder.tell(\"{method}\", id, index, {arguments}); }}\n"
        )
    };
    let methods: String = Role::TEMPLATES.iter().map(add_method).collect();
    PLAYING_FIELD.replace("// ADD_METHODS", &methods)
}

/// The package in which the test expects `PlayingField`: the one that it imports it from, or else
/// the test's own package.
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

/// The folder in which javac should look for other sources. For `src/a/b/Test.java` in package
/// `a.b` it is `src`; if the folders do not match the package, it is the test's own folder.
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

//! Finding a JDK, and compiling and running Java within limits. Nothing here judges.

mod call_log;
mod harness;
mod process;
mod recorder;
mod source;

use std::env;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use tempfile::TempDir;

pub use harness::{JavaProgram, Run, RunEnd};
pub use source::{JavaFile, java_files};

use crate::cancel::Cancel;
use process::ChildProcess;

const COMPILE_TIME: Duration = Duration::from_secs(120);
/// These make a short run much quicker, and keep it from leaving files behind.
const JVM_OPTIONS: [&str; 4] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
];
const ARCHIVE: &str = "javac.jsa";
const HEAP: &str = "-Xmx256m";

#[derive(Debug, thiserror::Error)]
pub enum JdkError {
    /// With what javac said.
    #[error("it does not compile:\n{0}")]
    DoesNotCompile(String),
    #[error("it was stopped")]
    Stopped,
    #[error("{0}")]
    Failed(String),
}

impl From<io::Error> for JdkError {
    fn from(error: io::Error) -> Self {
        Self::Failed(format!("cannot run Java: {error}"))
    }
}

#[derive(Debug)]
pub struct Jdk {
    bin: PathBuf,
    /// The harness's class files, once it has been compiled.
    harness: OnceLock<Vec<(OsString, Vec<u8>)>>,
    /// Holds javac's own classes, ready to load, once it has been warmed up.
    archive: Option<TempDir>,
}

impl Jdk {
    /// The one in `JAVA_HOME`, or else on the `PATH`.
    pub fn find() -> Result<Self, String> {
        let home = env::var_os("JAVA_HOME")
            .filter(|home| !home.is_empty())
            .map(|home| Path::new(&home).join("bin"));
        let path = env::var_os("PATH").unwrap_or_default();
        let has_both = |bin: &PathBuf| {
            ["javac", "java"]
                .iter()
                .all(|name| tool(bin, name).is_file())
        };
        // Java runs in other folders, so a relative path would not lead to it.
        let bin = home
            .into_iter()
            .chain(env::split_paths(&path))
            .filter_map(|bin| std::path::absolute(bin).ok())
            .find(has_both);
        bin.map(|bin| Self { bin, harness: OnceLock::new(), archive: None }).ok_or_else(|| {
            let how = match env::consts::OS {
                "windows" => "winget install EclipseAdoptium.Temurin.21.JDK",
                "macos" => "brew install --cask temurin",
                _ => "apt install default-jdk",
            };
            format!("this needs a JDK, and there is no javac in JAVA_HOME or on the PATH; install one, as with `{how}`")
        })
    }

    /// Compiles `sources`, which lie at those paths from `folder`, into `classes`.
    fn compile(
        &self,
        folder: &Path,
        sources: &[PathBuf],
        options: &[OsString],
        classes: &Path,
        cancel: Cancel<'_>,
    ) -> Result<(), JdkError> {
        fs::create_dir_all(classes)?;
        let log = classes.with_extension("log");
        let is_utf8 = sources.iter().all(|source| {
            fs::read(folder.join(source)).is_ok_and(|bytes| str::from_utf8(&bytes).is_ok())
        });
        let mut command = Command::new(tool(&self.bin, "javac"));
        command.args(JVM_OPTIONS.map(|option| format!("-J{option}")));
        command.args(
            self.archive
                .iter()
                .map(|folder| archive_option("SharedArchiveFile", folder)),
        );
        command.args([
            "-g",
            "-nowarn",
            "-proc:none",
            "-Xmaxerrs",
            "10",
            "-encoding",
            if is_utf8 { "UTF-8" } else { "ISO-8859-1" },
        ]);
        command
            .arg("-d")
            .arg(classes)
            .arg("-cp")
            .arg(class_path(classes)?)
            .args(options);
        // javac would take a name that starts with `-` or `@` for an option.
        let is_like_an_option = |source: &Path| {
            source
                .as_os_str()
                .as_encoded_bytes()
                .first()
                .is_some_and(|first| b"-@".contains(first))
        };
        command.args(sources.iter().map(|source| {
            if is_like_an_option(source) {
                Path::new(".").join(source)
            } else {
                source.clone()
            }
        }));
        let output = fs::File::create(&log)?;
        command
            .current_dir(folder)
            .stdout(output.try_clone()?)
            .stderr(output);
        match ChildProcess::start(command)?.wait(COMPILE_TIME, cancel)? {
            Some(status) if status.success() => Ok(()),
            Some(_) => Err(JdkError::DoesNotCompile(
                String::from_utf8_lossy(&fs::read(log)?)
                    .trim_end()
                    .to_owned(),
            )),
            None => Err(JdkError::Failed(
                "javac did not finish in two minutes".into(),
            )),
        }
    }

    fn java(&self, classes: &Path, main_class: &str, folder: &Path) -> Result<Command, JdkError> {
        let mut command = Command::new(tool(&self.bin, "java"));
        command
            .args(JVM_OPTIONS)
            .args([HEAP, "-Djava.awt.headless=true", "-cp"])
            .arg(class_path(classes)?)
            .arg(main_class);
        command.current_dir(folder);
        Ok(command)
    }
}

fn archive_option(name: &str, folder: &TempDir) -> OsString {
    let mut option = OsString::from(format!("-J-XX:{name}="));
    option.push(folder.path().join(ARCHIVE));
    option
}

fn tool(bin: &Path, name: &str) -> PathBuf {
    bin.join(format!("{name}{}", env::consts::EXE_SUFFIX))
}

/// Java splits a class path at `:`, or on Windows at `;`, and has no way of quoting one.
fn class_path(folder: &Path) -> Result<&Path, JdkError> {
    let separator = if cfg!(windows) { b';' } else { b':' };
    match folder.as_os_str().as_encoded_bytes().contains(&separator) {
        true => Err(JdkError::Failed(format!(
            "Java cannot use {}, which has a `{}` in it",
            folder.display(),
            char::from(separator)
        ))),
        false => Ok(folder),
    }
}

fn scratch_folder() -> io::Result<TempDir> {
    tempfile::Builder::new()
        .prefix("tefball-")
        .tempdir_in(std::path::absolute(env::temp_dir())?)
}

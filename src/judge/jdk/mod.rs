//! Finding a JDK, and compiling and running Java with limits on time and output. The results are
//! judged elsewhere.

mod call_log;
mod compiler;
mod output;
mod process;
mod recorder;
mod runner;
mod working_folder;

use std::env;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, Weak};

use tempfile::TempDir;

pub use compiler::SourceFile;
pub use output::{Run, RunEnd};
pub use runner::{Launch, Runner};
pub use working_folder::MAP;

use compiler::Compiler;

/// Options that make the JVM start quickly, limit its memory, and give the same output on every
/// machine.
const JVM_OPTIONS: [&str; 15] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:-OmitStackTraceInFastThrow",
    "-Xmx512m",
    "-XX:CompressedClassSpaceSize=64m",
    "-XX:ReservedCodeCacheSize=48m",
    "-Djava.awt.headless=true",
    "-Djdk.console=java.base",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
];
/// Environment variables that we remove. They would add the user's own options or classes to the
/// JVM, and most make it print an extra line.
const UNWANTED_VARIABLES: [&str; 5] = [
    "CLASSPATH",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "JDK_JAVAC_OPTIONS",
];

#[derive(Clone, Debug, thiserror::Error)]
pub enum JdkError {
    /// The student's code has errors. The text is javac's output.
    #[error("it does not compile:\n{0}")]
    DoesNotCompile(String),
    /// The submission cannot be tested, for example because it has no solution in it.
    #[error("{0}")]
    Unusable(String),
    #[error("it opens a window, so it cannot be run here")]
    OpensAWindow,
    /// A failure of this program or of the computer. It never counts against a student.
    #[error("cannot run Java: {0}")]
    Machine(String),
    #[error("it was stopped")]
    Stopped,
}

impl From<io::Error> for JdkError {
    fn from(error: io::Error) -> Self {
        Self::Machine(error.to_string())
    }
}

pub struct Jdk {
    bin: PathBuf,
    /// The JVM that compiles. It starts on first use, and is then shared by all solutions.
    compiler: Mutex<Option<Compiler>>,
    /// The temporary folder for our own Java helpers and their classes.
    tools: TempDir,
}

impl Jdk {
    /// Returns the JDK. Callers share one instance for as long as any of them keeps it, so the
    /// compiler is not started again.
    pub fn find() -> Result<Arc<Self>, String> {
        static IN_USE: Mutex<Weak<Jdk>> = Mutex::new(Weak::new());
        let mut in_use = IN_USE.lock().expect("a panic ends the program");
        let jdk = in_use
            .upgrade()
            .map_or_else(|| Self::new().map(Arc::new), Ok)?;
        *in_use = Arc::downgrade(&jdk);
        Ok(jdk)
    }

    /// Looks for a JDK in `JAVA_HOME`, and then on the `PATH`.
    fn new() -> Result<Self, String> {
        let home = env::var_os("JAVA_HOME")
            .filter(|home| !home.is_empty())
            .map(|home| Path::new(&home).join("bin"));
        let path = env::var_os("PATH").unwrap_or_default();
        let has_both = |bin: &PathBuf| {
            ["javac", "java"]
                .iter()
                .all(|name| tool(bin, name).is_file())
        };
        // The paths are made absolute, because we start Java in other working folders.
        let mut bins = home
            .into_iter()
            .chain(env::split_paths(&path))
            .filter_map(|bin| std::path::absolute(bin).ok());
        let Some(bin) = bins.find(has_both) else {
            let how = match env::consts::OS {
                "windows" => "winget install EclipseAdoptium.Temurin.21.JDK",
                "macos" => "brew install --cask temurin",
                _ => "apt install default-jdk",
            };
            return Err(format!(
                "this needs a JDK, and there is no javac in JAVA_HOME or on the PATH; install one, as with `{how}`"
            ));
        };
        let tools = scratch_folder().map_err(|error| error.to_string())?;
        Ok(Self {
            bin,
            compiler: Mutex::default(),
            tools,
        })
    }

    fn command(&self, name: &str, folder: &Path) -> Command {
        let mut command = Command::new(tool(&self.bin, name));
        for variable in UNWANTED_VARIABLES {
            command.env_remove(variable);
        }
        // Java needs a UTF-8 locale to open files with accents in their names. `MALLOC_ARENA_MAX`
        // stops the C library from reserving 64 MiB for each thread.
        command.env(
            "LC_ALL",
            if cfg!(target_os = "macos") {
                "en_US.UTF-8"
            } else {
                "C.UTF-8"
            },
        );
        command.env("MALLOC_ARENA_MAX", "1").current_dir(folder);
        command
    }

    fn java(&self, class_path: &[&Path], folder: &Path) -> Result<Command, JdkError> {
        let mut command = self.command("java", folder);
        let class_path = env::join_paths(class_path)
            .map_err(|error| JdkError::Machine(format!("the temporary folder: {error}")))?;
        command.args(JVM_OPTIONS).arg("-cp").arg(class_path);
        // Each solution gets its own temporary and home folder. Otherwise it could find files that
        // another solution left there.
        for property in ["java.io.tmpdir", "user.home"] {
            command.arg(format!("-D{property}={}", folder.display()));
        }
        Ok(command)
    }
}

fn tool(bin: &Path, name: &str) -> PathBuf {
    bin.join(format!("{name}{}", env::consts::EXE_SUFFIX))
}

fn scratch_folder() -> Result<TempDir, JdkError> {
    let parent = std::path::absolute(env::temp_dir())?;
    let made = tempfile::Builder::new()
        .prefix("tefball-")
        .tempdir_in(&parent);
    made.map_err(|error| {
        JdkError::Machine(format!(
            "the temporary folder {}: {error}",
            parent.display()
        ))
    })
}

/// Writes a file inside the temporary folder, and creates its parent folders if needed.
fn write_scratch_file(path: &Path, bytes: &[u8]) -> Result<(), JdkError> {
    let written = std::fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| std::fs::write(path, bytes));
    written.map_err(cannot_write)
}

fn cannot_write(error: io::Error) -> JdkError {
    JdkError::Machine(format!("cannot write in the temporary folder: {error}"))
}

/// The error for a JVM that exited before doing its work. `said` is what it printed.
fn failure_to_start(said: &[u8]) -> JdkError {
    let said: String = String::from_utf8_lossy(said)
        .trim()
        .chars()
        .take(400)
        .collect();
    JdkError::Machine(if said.is_empty() {
        "it stopped without a word".into()
    } else {
        said
    })
}

//! Finding a JDK, and compiling and running Java with limits on time and output. The results are
//! judged elsewhere.

mod call_log;
mod compiler;
mod installation;
mod output;
mod process;
mod recorder;
mod runner;
mod stack_samples;
mod working_folder;

use std::collections::HashSet;
use std::env;
use std::io;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, Mutex, Weak};

use tempfile::TempDir;

pub use compiler::SourceFile;
pub use output::{Run, RunEnd};
pub use runner::{Launch, Runner};
pub use working_folder::MAP;

use compiler::Compiler;
use installation::Installation;

/// Options that make the JVM start quickly, limit its memory, and give the same output on every
/// machine.
const JVM_OPTIONS: [&str; 14] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:-OmitStackTraceInFastThrow",
    "-Xmx512m",
    "-XX:CompressedClassSpaceSize=64m",
    "-XX:ReservedCodeCacheSize=48m",
    "-Djdk.console=java.base",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
];

#[derive(Clone, Debug, thiserror::Error)]
pub enum JdkError {
    /// The student's code has errors. The text is javac's output.
    #[error("it does not compile:\n{0}")]
    DoesNotCompile(String),
    /// The submission cannot be tested, for example because it has no solution in it.
    #[error("{0}")]
    Unusable(String),
    /// The text is the place in the student's code.
    #[error(
        "it opens a window, at {0}, and Java finds no display here.\nTo mark what it prints, test on a desktop, or on Linux with `xvfb-run tefball test`. Both need a JDK that is not a \"headless\" one."
    )]
    NeedsADisplay(String),
    #[error("it waits for someone to use a window, at {0}, so mark it by hand")]
    WaitsForAWindow(String),
    /// A failure of this program or of the computer. It never counts against a student.
    #[error("cannot run Java: {0}")]
    Machine(String),
    #[error("it was stopped")]
    Stopped,
}

impl JdkError {
    /// Whether a window keeps us from marking the program. The course allows one, so that is no fault.
    pub fn is_about_a_window(&self) -> bool {
        matches!(self, Self::NeedsADisplay(_) | Self::WaitsForAWindow(_))
    }
}

impl From<io::Error> for JdkError {
    fn from(error: io::Error) -> Self {
        Self::Machine(error.to_string())
    }
}

pub struct Jdk {
    installation: Installation,
    /// The JVM that compiles. It starts on first use, and is then shared by all solutions.
    compiler: Mutex<Option<Compiler>>,
    /// The file names of our own Java that has been compiled.
    compiled_tools: Mutex<HashSet<&'static str>>,
    /// The temporary folder. It holds our own Java helpers, and a scratch folder for each solution.
    folder: TempDir,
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

    fn new() -> Result<Self, String> {
        let installation = Installation::find()?;
        let parent = std::path::absolute(env::temp_dir()).unwrap_or_else(|_| env::temp_dir());
        let folder = tempfile::Builder::new()
            .prefix("tefball-")
            .tempdir_in(&parent);
        let folder = folder.map_err(|error| {
            format!(
                "cannot run Java: the temporary folder {}: {error}",
                parent.display()
            )
        })?;
        compiler::agent_jar()
            .and_then(|jar| std::fs::write(folder.path().join("watcher.jar"), jar))
            .map_err(|error| cannot_write(error).to_string())?;
        Ok(Self {
            installation,
            compiler: Mutex::default(),
            compiled_tools: Mutex::default(),
            folder,
        })
    }

    fn scratch_folder(&self) -> Result<TempDir, JdkError> {
        let made = tempfile::Builder::new()
            .prefix("run-")
            .tempdir_in(&self.folder);
        made.map_err(cannot_write)
    }

    /// A command that starts a JVM in `folder`. `class_path` is relative to that, because the temporary folder's own
    /// path may have characters that Java's options cannot hold, such as `=` or `:`.
    fn java(&self, class_path: &[&str], folder: &Path) -> Command {
        let mut command = self.installation.command("java", folder);
        let class_path = env::join_paths(class_path).expect("our own names have no separator");
        command.args(JVM_OPTIONS).arg("-cp").arg(class_path);
        // Each solution gets its own temporary and home folder. Otherwise it could find files that
        // another solution left there.
        for property in ["java.io.tmpdir", "user.home"] {
            command.arg(format!("-D{property}={}", folder.display()));
        }
        command
    }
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

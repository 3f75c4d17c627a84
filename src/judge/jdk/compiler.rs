//! Compiling Java in one JVM that stays running, so that javac starts only once. That JVM runs
//! `Compiler.java`.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::process::{ChildProcess, Received};
use super::{Jdk, JdkError, failure_to_start, write_scratch_file};
use crate::cancel::Cancel;

const COMPILE_TIME: Duration = Duration::from_secs(120);
/// Older versions of Java need `Compiler.java` to be compiled first.
const FIRST_TO_RUN_A_SOURCE_FILE: u32 = 11;
/// The options for javac when a person will read its errors.
pub(super) const USUAL_OPTIONS: &str = "-Xmaxerrs 10";
const TOOLS: [(&str, &str); 3] = [
    ("Watcher.java", include_str!("java/Watcher.java")),
    ("Harness.java", include_str!("java/Harness.java")),
    ("PlayDriver.java", include_str!("java/PlayDriver.java")),
];

#[derive(Clone)]
pub struct SourceFile {
    /// The file name that javac sees. Java requires it to match the name of the public class.
    pub file_name: String,
    /// The name that replaces `file_name` in javac's error messages.
    pub shown_as: String,
    pub text: String,
}

impl SourceFile {
    pub fn new(file_name: &str, text: &str) -> Self {
        Self {
            file_name: file_name.into(),
            shown_as: file_name.into(),
            text: text.into(),
        }
    }
}

pub struct Compiler {
    process: ChildProcess,
}

impl Jdk {
    /// Compiles `sources` into the folder `classes`. They may use classes that are already in that folder, and the
    /// classes and sources in `library`. `options` are for javac, with spaces between them.
    pub(super) fn compile(
        &self,
        sources: &[SourceFile],
        library: &Path,
        classes: &Path,
        options: &str,
        cancel: Cancel<'_>,
    ) -> Result<(), JdkError> {
        std::fs::create_dir_all(classes)?;
        let request = format!(
            "compile\t{}\t{}\t{options}",
            classes.display(),
            library.display()
        );
        self.ask(request, sources, &classes.with_extension("sources"), cancel)
            .map(drop)
    }

    /// The folder of our own compiled Java. Every program that we run has it on its class path.
    pub(super) fn tool_classes(&self) -> PathBuf {
        self.folder.path().join("classes")
    }

    /// Prepares the Java that every run needs, if that has not been done yet.
    pub(super) fn add_the_usual_tools(&self, cancel: Cancel<'_>) -> Result<(), JdkError> {
        self.add_tools(&TOOLS, cancel)
    }

    /// Compiles Java of our own, given as file names and texts, if that has not been done yet.
    pub fn add_tools(
        &self,
        tools: &[(&'static str, &str)],
        cancel: Cancel<'_>,
    ) -> Result<(), JdkError> {
        let mut compiled = self
            .compiled_tools
            .lock()
            .expect("a panic ends the program");
        let missing = tools.iter().filter(|(name, _)| !compiled.contains(name));
        let sources: Vec<_> = missing
            .map(|(name, text)| SourceFile::new(name, text))
            .collect();
        if sources.is_empty() {
            return Ok(());
        }
        let library = self.installation.compiler_library();
        self.compile(
            &sources,
            &library,
            &self.tool_classes(),
            USUAL_OPTIONS,
            cancel,
        )
        .map_err(|error| match error {
            JdkError::DoesNotCompile(said) => {
                JdkError::Machine(format!("this JDK refuses our own classes: {said}"))
            }
            other => other,
        })?;
        compiled.extend(tools.iter().map(|(name, _)| name));
        Ok(())
    }

    /// Calls `static String run(List<String> paths)` of a class from `add_tools`, in the JVM where javac is warm.
    pub fn run_tool(
        &self,
        class: &str,
        sources: &[SourceFile],
        cancel: Cancel<'_>,
    ) -> Result<String, JdkError> {
        self.ask(class.into(), sources, self.scratch_folder()?.path(), cancel)
    }

    /// Writes `sources` into `folder`, sends the request with their paths after it, and returns the answer.
    fn ask(
        &self,
        mut request: String,
        sources: &[SourceFile],
        folder: &Path,
        cancel: Cancel<'_>,
    ) -> Result<String, JdkError> {
        let path_of = |index: usize| {
            folder
                .join(index.to_string())
                .join(&sources[index].file_name)
        };
        for (index, source) in sources.iter().enumerate() {
            write_scratch_file(&path_of(index), source.text.as_bytes())?;
            request += &format!("\t{}", path_of(index).display());
        }

        let mut slot = self.compiler.lock().expect("a panic ends the program");
        let mut compiler = slot
            .take()
            .map_or_else(|| self.start_compiler(cancel), Ok)?;
        compiler.process.send(&format!("{request}\n"));
        let mut answer = compiler.next_answer(cancel)?;
        *slot = Some(compiler);
        drop(slot);

        for (index, source) in sources.iter().enumerate() {
            answer = answer.replace(&path_of(index).display().to_string(), &source.shown_as);
        }
        let (said, word) = answer.rsplit_once('\0').expect("every answer has one");
        match word.trim() {
            "done" => Ok(said.into()),
            "refused" => Err(JdkError::DoesNotCompile(said.trim_end().into())),
            _ => Err(failure_to_start(said.as_bytes())),
        }
    }

    fn start_compiler(&self, cancel: Cancel<'_>) -> Result<Compiler, JdkError> {
        let folder = self.folder.path();
        write_scratch_file(
            &folder.join("Compiler.java"),
            include_bytes!("java/Compiler.java"),
        )?;
        let mut command = self.java(&["."], folder);
        if self.installation.version >= FIRST_TO_RUN_A_SOURCE_FILE {
            command.arg("Compiler.java");
        } else {
            let mut javac = self.installation.command("javac", folder);
            javac
                .args(["-J-XX:-UsePerfData", "Compiler.java"])
                .output()?;
            command.arg("Compiler");
        }
        let mut compiler = Compiler {
            process: ChildProcess::start(command)?,
        };
        // A JVM may print warnings as it starts. They must not be taken for errors in the first solution.
        compiler.next_answer(cancel)?;
        Ok(compiler)
    }
}

impl Compiler {
    fn next_answer(&mut self, cancel: Cancel<'_>) -> Result<String, JdkError> {
        let (mut answer, mut waited) = (Vec::new(), Duration::ZERO);
        while !(answer.ends_with(b"\n") && answer.contains(&0)) {
            match self.process.receive(cancel)? {
                Received::Bytes(bytes) => answer.extend(bytes),
                Received::Nothing(time) if waited < COMPILE_TIME => waited += time,
                Received::Nothing(_) => {
                    return Err(JdkError::Machine(
                        "javac did not finish in two minutes".into(),
                    ));
                }
                Received::Closed => return Err(failure_to_start(&answer)),
            }
        }
        Ok(String::from_utf8_lossy(&answer).into_owned())
    }
}

/// Builds the jar that `-javaagent` needs. It holds only a manifest, because `Watcher` itself is on
/// the class path.
pub(super) fn agent_jar() -> std::io::Result<Vec<u8>> {
    let mut jar = ZipWriter::new(Cursor::new(Vec::new()));
    jar.start_file("META-INF/MANIFEST.MF", SimpleFileOptions::default())?;
    jar.write_all(b"Manifest-Version: 1.0\nPremain-Class: tefball.Watcher\n")?;
    Ok(jar.finish()?.into_inner())
}

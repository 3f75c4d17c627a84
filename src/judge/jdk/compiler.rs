//! Compiling Java in one JVM that stays running, so that javac starts only once. That JVM runs
//! `Compiler.java`.

use std::io::{Cursor, Write};
use std::path::Path;
use std::time::Duration;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::process::{ChildProcess, Received};
use super::{Jdk, JdkError, failure_to_start, write_scratch_file};
use crate::cancel::Cancel;

const COMPILE_TIME: Duration = Duration::from_secs(120);
/// Older versions of Java need `Compiler.java` to be compiled first.
const FIRST_TO_RUN_A_SOURCE_FILE: u32 = 11;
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
    has_compiled_the_tools: bool,
}

impl Jdk {
    /// Compiles `sources` into the folder `classes`. They may use classes that are already in that
    /// folder, or that have a source file under `source_path`.
    pub(super) fn compile(
        &self,
        sources: &[SourceFile],
        source_path: Option<&Path>,
        classes: &Path,
        cancel: Cancel<'_>,
    ) -> Result<(), JdkError> {
        self.with_compiler(|compiler| compiler.compile(sources, source_path, classes, cancel))
    }

    /// Compiles our own Java helpers if that has not been done yet, into `classes` and `watcher.jar` in the
    /// temporary folder.
    pub(super) fn compile_the_tools(&self, cancel: Cancel<'_>) -> Result<(), JdkError> {
        let [classes, jar] = ["classes", "watcher.jar"].map(|name| self.folder.path().join(name));
        self.with_compiler(|compiler| {
            if !compiler.has_compiled_the_tools {
                let compiled = compiler.compile(
                    &TOOLS.map(|(name, text)| SourceFile::new(name, text)),
                    None,
                    &classes,
                    cancel,
                );
                compiled.map_err(|error| match error {
                    JdkError::DoesNotCompile(said) => {
                        JdkError::Machine(format!("this JDK refuses our own classes: {said}"))
                    }
                    other => other,
                })?;
                write_scratch_file(&jar, &agent_jar()?)?;
                compiler.has_compiled_the_tools = true;
            }
            Ok(())
        })
    }

    fn with_compiler(
        &self,
        work: impl FnOnce(&mut Compiler) -> Result<(), JdkError>,
    ) -> Result<(), JdkError> {
        let mut slot = self.compiler.lock().expect("a panic ends the program");
        let mut compiler = slot.take().map_or_else(|| self.start_compiler(), Ok)?;
        let result = work(&mut compiler);
        if matches!(result, Ok(()) | Err(JdkError::DoesNotCompile(_))) {
            *slot = Some(compiler);
        }
        result
    }

    fn start_compiler(&self) -> Result<Compiler, JdkError> {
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
            javac.arg("Compiler.java").output()?;
            command.arg("Compiler");
        }
        Ok(Compiler {
            process: ChildProcess::start(command)?,
            has_compiled_the_tools: false,
        })
    }
}

impl Compiler {
    fn compile(
        &mut self,
        sources: &[SourceFile],
        source_path: Option<&Path>,
        classes: &Path,
        cancel: Cancel<'_>,
    ) -> Result<(), JdkError> {
        std::fs::create_dir_all(classes)?;
        let path_of = |index: usize| {
            classes
                .with_extension("sources")
                .join(index.to_string())
                .join(&sources[index].file_name)
        };
        let mut request = format!(
            "{}\t{}",
            classes.display(),
            source_path.unwrap_or(classes).display()
        );
        for (index, source) in sources.iter().enumerate() {
            write_scratch_file(&path_of(index), source.text.as_bytes())?;
            request += &format!("\t{}", path_of(index).display());
        }
        self.process.send(&(request + "\n"));

        let (mut answer, mut waited) = (Vec::new(), Duration::ZERO);
        while !(answer.contains(&0) && answer.ends_with(b"\n")) {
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
        let mut answer = String::from_utf8_lossy(&answer).into_owned();
        for (index, source) in sources.iter().enumerate() {
            answer = answer.replace(&path_of(index).display().to_string(), &source.shown_as);
        }
        let (said, word) = answer.rsplit_once('\0').expect("the loop waited for one");
        match word.trim() {
            "compiled" => Ok(()),
            "refused" => Err(JdkError::DoesNotCompile(said.trim_end().into())),
            _ => Err(failure_to_start(said.as_bytes())),
        }
    }
}

/// Builds the jar that `-javaagent` needs. It holds only a manifest, because `Watcher` itself is on
/// the class path.
fn agent_jar() -> std::io::Result<Vec<u8>> {
    let mut jar = ZipWriter::new(Cursor::new(Vec::new()));
    jar.start_file("META-INF/MANIFEST.MF", SimpleFileOptions::default())?;
    jar.write_all(b"Manifest-Version: 1.0\nPremain-Class: tefball.Watcher\n")?;
    Ok(jar.finish()?.into_inner())
}

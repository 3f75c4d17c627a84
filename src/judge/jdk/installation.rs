//! Finding the JDK on this computer.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Options that make `javac` describe its own JVM, in UTF-8, and exit.
const DESCRIBE_YOURSELF: [&str; 7] = [
    "-J-XX:-UsePerfData",
    "-J-Dfile.encoding=UTF-8",
    "-J-Dstderr.encoding=UTF-8",
    "-J-Dsun.stderr.encoding=UTF-8",
    "-J-XX:TieredStopAtLevel=1",
    "-J-XshowSettings:properties",
    "-J-version",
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

/// One JDK. We run only the tools in its own folder, because the `java` and `javac` on the `PATH` may be a version
/// manager's scripts, or belong to two different JDKs.
#[derive(Debug, PartialEq)]
pub struct Installation {
    home: PathBuf,
    /// Such as 8 or 21.
    pub version: u32,
}

impl Installation {
    /// Takes the first `javac` that works, in `JAVA_HOME` and then on the `PATH`.
    pub fn find() -> Result<Self, String> {
        let home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty());
        let path = env::var_os("PATH").unwrap_or_default();
        let bins = home.iter().map(|home| Path::new(home).join("bin"));
        let candidates = bins
            .chain(env::split_paths(&path))
            .map(|bin| tool(&bin, "javac"));
        let mut first_failure = None;
        for javac in candidates.filter(|javac| javac.is_file()) {
            let answer = command_for(&javac)
                .args(DESCRIBE_YOURSELF)
                .stdin(Stdio::null())
                .output();
            let said = answer.map_or_else(
                |error| error.to_string(),
                |answer| {
                    String::from_utf8_lossy(&[answer.stderr, answer.stdout].concat()).into_owned()
                },
            );
            if let Some(installation) = Self::described_in(&said) {
                return Ok(installation);
            }
            // macOS has a `javac` even when no JDK is installed.
            let first_line = said.lines().next().unwrap_or("it printed nothing");
            first_failure
                .get_or_insert(format!("{} does not work ({first_line})", javac.display()));
        }
        let why = first_failure.unwrap_or("there is no javac in JAVA_HOME or on the PATH".into());
        let how = match env::consts::OS {
            "windows" => "winget install EclipseAdoptium.Temurin.21.JDK",
            "macos" => "brew install --cask temurin",
            _ => "apt install default-jdk",
        };
        Err(format!(
            "this needs a JDK, and {why}; install one, as with `{how}`"
        ))
    }

    fn described_in(settings: &str) -> Option<Self> {
        let property = |name: &str| {
            let mut lines = settings.lines();
            lines.find_map(|line| line.trim_start().strip_prefix(name)?.strip_prefix(" = "))
        };
        let version = property("java.specification.version")?;
        let home = Path::new(property("java.home")?);
        // Java 8 calls itself 1.8, and its home is a folder `jre` inside the JDK.
        let (home, version) = match version.strip_prefix("1.") {
            Some(version) => (home.parent()?, version),
            None => (home, version),
        };
        Some(Self {
            home: home.to_owned(),
            version: version.parse().ok()?,
        })
    }

    /// The classes of javac's syntax tree on Java 8. Later versions have no such file, and need none.
    pub fn compiler_library(&self) -> PathBuf {
        self.home.join("lib").join("tools.jar")
    }

    /// A command that runs this JDK's `java` or `javac` in `folder`.
    pub fn command(&self, name: &str, folder: &Path) -> Command {
        let mut command = command_for(&tool(&self.home.join("bin"), name));
        command.current_dir(folder);
        command
    }
}

fn tool(bin: &Path, name: &str) -> PathBuf {
    bin.join(format!("{name}{}", env::consts::EXE_SUFFIX))
}

fn command_for(program: &Path) -> Command {
    let mut command = Command::new(program);
    for variable in UNWANTED_VARIABLES {
        command.env_remove(variable);
    }
    // Java needs a UTF-8 locale to open files with accents in their names. `MALLOC_ARENA_MAX`
    // stops the C library from reserving 64 MiB for each thread.
    let locale = if cfg!(target_os = "macos") {
        "en_US.UTF-8"
    } else {
        "C.UTF-8"
    };
    command.env("LC_ALL", locale).env("MALLOC_ARENA_MAX", "1");
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_of_java_8_is_above_its_runtime() {
        let described = |home: &str, version: &str| {
            let settings =
                format!("    java.home = {home}\r\n    java.specification.version = {version}\r\n");
            Installation::described_in(&settings).map(|found| (found.home, found.version))
        };
        assert_eq!(described("/jdk/jre", "1.8"), Some(("/jdk".into(), 8)));
        assert_eq!(described("/my jdk", "21"), Some(("/my jdk".into(), 21)));
    }
}

//! A child process that is killed, with its own children, when it is dropped.

use std::io;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::{Cancel, JdkError};

pub const POLL_INTERVAL: Duration = Duration::from_millis(3);

/// Its standard input stays open while we live, so that our Java can tell if we are killed outright.
pub struct ChildProcess(Child);

impl ChildProcess {
    pub fn start(mut command: Command) -> io::Result<Self> {
        // In a group of its own, whatever it starts in turn can be killed with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command
            .stdin(Stdio::piped())
            .env_remove("CLASSPATH")
            .spawn()
            .map(Self)
    }

    pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
        self.0.stdin.take().zip(self.0.stdout.take())
    }

    /// `None` if it is still running after `limit`.
    pub fn wait(
        &mut self,
        limit: Duration,
        cancel: Cancel<'_>,
    ) -> Result<Option<ExitStatus>, JdkError> {
        let began = Instant::now();
        loop {
            let status = self.0.try_wait()?;
            if cancel.is_requested() {
                return Err(JdkError::Stopped);
            }
            if status.is_some() || began.elapsed() > limit {
                return Ok(status);
            }
            thread::sleep(POLL_INTERVAL);
        }
    }
}

impl Drop for ChildProcess {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

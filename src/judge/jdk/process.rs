//! A child process that is killed, with its own children, when it is dropped.

use std::io::{self, Read, Write};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::JdkError;
use crate::cancel::Cancel;

const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// The child's standard output and standard error go to one pipe, so we see them in the order in
/// which they were written.
pub struct ChildProcess {
    child: Child,
    input: ChildStdin,
    output: Receiver<Vec<u8>>,
}

pub enum Received {
    Bytes(Vec<u8>),
    /// No output came for this long. Timeouts add up these durations instead of reading a clock, so
    /// the time that we spend suspended by Ctrl-Z does not count against a program.
    Nothing(Duration),
    Closed,
}

impl ChildProcess {
    pub fn start(mut command: Command) -> io::Result<Self> {
        // The child gets its own process group, so that we can also kill any processes that it
        // starts.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let (mut reader, writer) = io::pipe()?;
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()?;
        let (sender, output) = mpsc::sync_channel(64);
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let input = child.stdin.take().expect("it was asked for");
        Ok(Self {
            child,
            input,
            output,
        })
    }

    /// Writes to the child's standard input. A failure is ignored, because `receive` reports that
    /// the child has exited.
    pub fn send(&mut self, text: &str) {
        let _ = self.input.write_all(text.as_bytes());
    }

    pub fn receive(&mut self, cancel: Cancel<'_>) -> Result<Received, JdkError> {
        if cancel.is_requested() {
            return Err(JdkError::Stopped);
        }
        Ok(match self.output.recv_timeout(POLL_INTERVAL) {
            Ok(bytes) => Received::Bytes(bytes),
            Err(RecvTimeoutError::Timeout) => Received::Nothing(POLL_INTERVAL),
            Err(RecvTimeoutError::Disconnected) => Received::Closed,
        })
    }

    /// Waits briefly for the child to exit, after its output has closed. Returns `None` if it is
    /// still running.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        for _ in 0..200 {
            if let Ok(Some(status)) = self.child.try_wait() {
                return Some(status);
            }
            thread::sleep(Duration::from_millis(1));
        }
        None
    }
}

impl Drop for ChildProcess {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

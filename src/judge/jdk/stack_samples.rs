//! Finding where a silent program is stuck, from the stacks that `Watcher.java` sends ten times a second.

use itertools::Itertools;

use crate::judge::transcript::is_student_code;

/// The stacks since the program last printed. Each is a line for each frame, such as `World.march(World.java:12)`,
/// with the outermost first.
#[derive(Default)]
pub struct StackSamples(Vec<String>);

impl StackSamples {
    pub fn add(&mut self, stack: &[u8]) {
        self.0.push(String::from_utf8_lossy(stack).into_owned());
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The student's methods that are in every sample, the innermost first, each with the first line seen in it.
    ///
    /// The loop that never ends is usually in the innermost. But the JVM takes samples only at certain points, so all of
    /// them may fall in one method that the loop calls.
    pub fn common_frames(&self) -> Vec<String> {
        let own_frames = |stack| {
            str::lines(stack)
                .filter(|frame| is_student_code(frame))
                .collect()
        };
        // The first sample may be from before the loop began.
        let latest = &self.0[usize::from(self.0.len() > 1)..];
        let stacks: Vec<Vec<&str>> = latest.iter().map(|stack| own_frames(stack)).collect();
        let common_frame_at = |depth: usize| {
            let frames = stacks.iter().map(|stack| stack.get(depth));
            let frames: Vec<&&str> = frames.collect::<Option<_>>()?;
            let mut methods = frames.iter().map(|frame| frame.split('(').next());
            let first_line = frames.iter().min_by_key(|frame| (frame.len(), **frame))?;
            methods.all_equal().then(|| first_line.to_string())
        };
        let mut frames: Vec<String> = (0..).map_while(common_frame_at).collect();
        frames.reverse();
        frames
    }

    /// Whether the program is waiting in a dialog, such as one that asks for the map's name.
    pub fn shows_a_dialog(&self) -> bool {
        self.0
            .last()
            .is_some_and(|stack| stack.contains("java.awt.Dialog."))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_common_frames_are_the_loop_and_its_callers() {
        let mut samples = StackSamples::default();
        for inner in [
            "A.load(A.java:2)",
            "A.loop(A.java:10)\nB.step(B.java:3)",
            "A.loop(A.java:9)\njava.lang.Math.sqrt(Math.java:1)",
        ] {
            samples.add(
                format!("tefball.Harness$1.run(Harness.java:5)\nA.main(A.java:1)\n{inner}\n")
                    .as_bytes(),
            );
        }
        assert_eq!(
            samples.common_frames(),
            ["A.loop(A.java:9)", "A.main(A.java:1)"]
        );
        assert!(StackSamples::default().common_frames().is_empty());
    }
}

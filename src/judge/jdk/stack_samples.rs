//! Finding where a silent program is stuck, from the stacks that `Watcher.java` sends ten times a second.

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

    /// The innermost method of the student's that is in every sample. The loop that never ends is there, and not in
    /// the methods that it calls. Of the lines seen in it, this gives the first.
    pub fn place(&self) -> Option<String> {
        let own_frames = |stack| {
            str::lines(stack)
                .filter(|frame| is_student_code(frame))
                .collect()
        };
        // The first sample may be from before the loop began.
        let latest = &self.0[usize::from(self.0.len() > 1)..];
        let stacks: Vec<Vec<&str>> = latest.iter().map(|stack| own_frames(stack)).collect();
        let first = stacks.first()?;
        let is_in_all = |&depth: &usize| {
            let method_in =
                |stack: &Vec<&str>| Some(stack.get(depth)?.split_once('(')?.0.to_owned());
            stacks
                .iter()
                .all(|stack| method_in(stack) == method_in(first))
        };
        let depth = (0..first.len()).take_while(is_in_all).last()?;
        let frames = stacks.iter().map(|stack| stack[depth]);
        frames
            .min_by_key(|frame| (frame.len(), *frame))
            .map(str::to_owned)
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
    fn the_place_is_in_the_loop_and_not_in_what_it_calls() {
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
        assert_eq!(samples.place().unwrap(), "A.loop(A.java:9)");
    }
}

//! The signals that were ignored when the program started, as `nohup` ignores SIGHUP.

use std::fs;
use std::sync::LazyLock;

/// Asking portably takes `unsafe`, so this is known only where there is a `/proc`.
static IGNORED: LazyLock<u64> = LazyLock::new(|| {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok())
        .unwrap_or(0)
});

/// Catching an ignored signal would undo what the user asked for.
pub fn may_catch(signal: &i32) -> bool {
    *IGNORED & (1 << (signal - 1)) == 0
}

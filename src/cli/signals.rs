//! Letting Ctrl-C wait until Java has been stopped and its files removed.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::cancel::Cancel;
use crate::failure::Failure;
use crate::terminal::ignored_signals::may_catch;

#[cfg(unix)]
const SIGNALS: [i32; 4] = [
    SIGINT,
    SIGTERM,
    signal_hook::consts::SIGHUP,
    signal_hook::consts::SIGQUIT,
];
#[cfg(not(unix))]
const SIGNALS: [i32; 2] = [SIGINT, SIGTERM];

/// The signal that has come, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// While it is set, a signal ends the program at once, as usual.
static IS_UNGUARDED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static CATCHING: LazyLock<io::Result<()>> = LazyLock::new(|| {
    SIGNALS
        .into_iter()
        .filter(may_catch)
        .try_for_each(|signal| {
            flag::register_conditional_default(signal, Arc::clone(&IS_UNGUARDED))?;
            flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize).map(drop)
        })
});

/// `work` is told to stop once a signal has come. After it, a signal ends the program at once again,
/// unless the viewer is to follow, which catches them itself.
pub fn interruptibly<T>(
    is_before_the_viewer: bool,
    work: impl FnOnce(Cancel<'_>) -> T,
) -> Result<T, Failure> {
    CATCHING
        .as_ref()
        .map_err(|error| format!("cannot catch signals: {error}"))?;
    IS_UNGUARDED.store(false, Ordering::SeqCst);
    let result = work(Cancel(&|| CAUGHT.load(Ordering::SeqCst) != 0));
    IS_UNGUARDED.store(!is_before_the_viewer, Ordering::SeqCst);
    match CAUGHT.load(Ordering::SeqCst) {
        0 => Ok(result),
        signal => Err(Failure::Signal(signal as i32)),
    }
}

//! Asking long work to stop.

/// Long work polls it, and gives up once it is requested.
#[derive(Clone, Copy)]
pub struct Cancel<'a>(pub &'a (dyn Fn() -> bool + Sync));

impl Cancel<'_> {
    pub const NEVER: Cancel<'static> = Cancel(&|| false);

    pub fn is_requested(self) -> bool {
        self.0()
    }
}

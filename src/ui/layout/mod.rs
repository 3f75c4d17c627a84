//! Where each part of the screen goes. Drawing and the mouse both work from this.
//!
//! ```text
//! +------------------------------------------+
//! | header                                   |   screen.rs: these rows
//! +---------------------------+--------------+
//! | board, or two boards      | throw legend |   board.rs: the boards, the
//! |                           | plain text   |   caption, and the sidebar's width
//! |                           | roster       |
//! +---------------------------+ inspector    |   sidebar.rs: the panels on the right
//! | caption                   | log          |
//! | (full width if it is low) |              |
//! +---------------------------+--------------+
//! | timeline                                 |
//! | footer                                   |
//! +------------------------------------------+
//! ```

pub mod board;
pub mod captions;
pub mod screen;
pub mod sidebar;

//! Where each part of the screen goes. Drawing and the mouse both work from this.
//!
//! ```text
//! +------------------------------------------+
//! | header                                   |   screen.rs: these rows
//! +---------------------------+--------------+
//! | board, or two boards      | throw legend |   board.rs: the left side,
//! |                           | roster       |   and the sidebar's width
//! |                           | log          |
//! +---------------------------+ inspector    |   sidebar.rs: the panels
//! | caption                   |              |   on the right
//! +---------------------------+--------------+
//! | timeline                                 |
//! | footer                                   |
//! +------------------------------------------+
//! ```

pub mod board;
pub mod screen;
pub mod sidebar;

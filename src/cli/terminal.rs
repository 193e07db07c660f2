//! Detects the size and the capabilities of the terminal.

use std::env;

use anstyle_query::{
    clicolor, clicolor_force, no_color, term_supports_color, windows::enable_ansi_colors,
};
use console::Term;

/// A size in terminal cells.
#[derive(Clone, Copy)]
pub struct Area {
    pub columns: usize,
    pub rows: usize,
}

impl Area {
    pub fn of_terminal() -> Option<Self> {
        let (rows, columns) = Term::stdout().size_checked()?;
        Some(Self { columns: columns.into(), rows: rows.into() })
    }
}

/// Whether to use colour. Unlike the defaults in clap and console, `CLICOLOR_FORCE` does not
/// override a pipe or `NO_COLOR`.
pub fn has_colour() -> bool {
    let is_wanted = !no_color() && (clicolor() != Some(false) || clicolor_force());
    is_wanted
        && Term::stdout().is_term()
        && term_supports_color()
        && enable_ansi_colors() != Some(false)
}

/// Whether the stream is a terminal that can move its cursor.
pub fn is_capable(stream: &Term) -> bool {
    stream.is_term() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

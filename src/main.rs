//! The `hanoi` command. Imports point down this list only: `cli`, `verify`, `print`,
//! `notation`, `cache` and `nonblocking`, the library.

mod cache;
mod cli;
#[cfg(unix)]
mod nonblocking;
mod notation;
mod print;
mod verify;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use cli::Exit;

fn main() -> ExitCode {
    let exit = cli::run().unwrap_or_else(|error| {
        if error.downcast_ref().is_some_and(print::is_closed) {
            return Exit::Success;
        }
        // If standard error fails too, the exit code is all that is left.
        let _ = writeln!(io::stderr(), "error: {error:#}");
        Exit::Error
    });
    ExitCode::from(exit as u8)
}

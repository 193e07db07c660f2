//! The `hanoi` command. Each module imports only from the modules after it in this list: `cli`,
//! `verify`, `print`, `notation`, `cache`, `nonblocking`, and the library.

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
        // If writing to standard error also fails, only the exit code can report the error.
        let _ = writeln!(io::stderr(), "error: {error:#}");
        Exit::Error
    });
    ExitCode::from(exit as u8)
}

//! `hanoi verify --debug`.

use std::io;

use crate::{cli::note, judge::Report, notation::escape};

/// Prints the report's trace, if it has one, under the text's name.
pub fn print(name: impl FnOnce() -> String, report: &Report) -> io::Result<()> {
    match &report.findings {
        Ok(findings) if !findings.summary.trace.is_empty() => {
            note(&format!("{}: debug:\n{}", escape(&name()), findings.summary.trace.join("\n")))
        }
        _ => Ok(()),
    }
}

//! Implements `hanoi verify --debug`.

use crate::{cli::note, notation::escape, verify::Report};

/// Prints the report's trace, if it has one, with the name of the input as a heading.
pub fn print(name: impl FnOnce() -> String, report: &Report) {
    if let Ok(findings) = &report.findings
        && !findings.summary.trace.is_empty()
    {
        note(&format!("{}: debug:\n{}", escape(&name()), findings.summary.trace.join("\n")));
    }
}

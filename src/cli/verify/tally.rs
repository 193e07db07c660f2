//! Counts how many answers got each verdict.

use std::{collections::BTreeMap, fmt};

use crate::verify::Verdict;

#[derive(Default)]
pub struct Tally(BTreeMap<Verdict, u64>);

impl Tally {
    pub fn add(&mut self, verdict: Verdict) {
        *self.0.entry(verdict).or_default() += 1;
    }

    /// The verdicts that at least one answer got.
    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        self.0.keys().copied()
    }
}

/// `19 optimal, 11 illegal`
impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts: Vec<String> =
            self.0.iter().map(|(verdict, count)| format!("{count} {verdict}")).collect();
        formatter.write_str(&counts.join(", "))
    }
}

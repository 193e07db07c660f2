//! Wildcards in the names of files. The shells of Windows leave them to the program. Only FILE goes
//! through here, so a position or a template stays as it was typed.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, glob_with};

/// A name that matches nothing stays, so that its report says that it is missing.
pub fn expanded(name: &Path) -> Vec<PathBuf> {
    // On Windows, brackets are plain characters and case does not matter.
    let pattern = name.to_str().filter(|text| text.contains(['*', '?']));
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let matches = pattern.and_then(|text| glob_with(&text.replace('[', "[[]"), options).ok());
    let files: Vec<PathBuf> = matches.into_iter().flatten().filter_map(Result::ok).collect();
    if files.is_empty() { vec![name.to_owned()] } else { files }
}

#[cfg(test)]
mod tests {
    use std::fs;

    #[test]
    fn only_stars_and_question_marks_are_wildcards() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["b.txt", "a.TXT", "a.csv", "[a]1.csv"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        for (name, expected) in [
            ("*.txt", &["a.TXT", "b.txt"][..]),
            ("[a]?.csv", &["[a]1.csv"]),
            ("[a].csv", &["[a].csv"]),
            ("*.json", &["*.json"]),
        ] {
            let expected = Vec::from_iter(expected.iter().map(|own| folder.path().join(own)));
            assert_eq!(super::expanded(&folder.path().join(name)), expected);
        }
    }
}

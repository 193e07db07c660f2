//! Expands wildcards in file names, because Windows shells do not. Only the FILE arguments are
//! expanded, so positions and templates are never changed.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use glob::{MatchOptions, glob_with};

/// A name that matches nothing is kept, so that it gets a report about the missing file.
pub fn expanded(name: &Path) -> Vec<PathBuf> {
    let Some(pattern) = name.to_str().filter(|text| text.contains(['*', '?'])) else {
        return vec![name.to_owned()];
    };
    let mut files = BTreeSet::from_iter(matches(pattern));
    // On Windows, `.*` also matches a file with no extension.
    if let Some(stem) = pattern.strip_suffix(".*") {
        files.extend(matches(stem).filter(|path| path.is_file()));
    }
    if files.is_empty() { vec![name.to_owned()] } else { Vec::from_iter(files) }
}

/// On Windows, brackets are plain characters and case does not matter.
fn matches(pattern: &str) -> impl Iterator<Item = PathBuf> {
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let paths = glob_with(&pattern.replace('[', "[[]"), options);
    paths.into_iter().flatten().filter_map(Result::ok)
}

#[cfg(test)]
mod tests {
    use std::fs;

    #[test]
    fn only_stars_and_question_marks_are_wildcards() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["b.txt", "a.TXT", "a.csv", "[a]1.csv", "b"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        fs::create_dir(folder.path().join("old")).unwrap();
        for (name, expected) in [
            ("*.txt", &["a.TXT", "b.txt"][..]),
            ("[a]?.csv", &["[a]1.csv"]),
            ("[a].csv", &["[a].csv"]),
            ("*.*", &["[a]1.csv", "a.TXT", "a.csv", "b", "b.txt"]),
            ("b.*", &["b", "b.txt"]),
            ("*.json", &["*.json"]),
        ] {
            let expected = Vec::from_iter(expected.iter().map(|file| folder.path().join(file)));
            assert_eq!(super::expanded(&folder.path().join(name)), expected);
        }
    }
}

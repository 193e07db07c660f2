//! Runs every `console` block of the manual and of `tests/golden`, and compares byte for byte.
//!
//! A block holds commands (`$ `, continued by `> `), each followed by what it prints on both
//! streams and by `[exit N]` unless it succeeds. `BLESS=1 cargo test` rewrites the blocks. Each recipe
//! that opens with `python NAME` is saved as that file, for the commands of any page to run.
//!
//! A page is skipped where bash, or the Python or jq that it needs, is missing. `HANOI_SKIP_NO_TEST` makes
//! that a failure.

use std::{
    env, fs,
    io::{self, Write},
    path::Path,
    process::Command,
};

use crate::BINARY;

#[test]
fn transcripts_are_true() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = ["docs", "tests/golden"]
        .into_iter()
        .flat_map(|folder| root.join(folder).read_dir().unwrap());
    let paths = entries.map(|entry| entry.unwrap().path()).chain([root.join("README.md")]);
    for path in paths.filter(|path| path.extension() == Some("md".as_ref())) {
        let page = fs::read_to_string(&path).unwrap();
        if let Some(tool) = missing_tool(&page) {
            let note = format!("the examples in {} need {tool}, which is missing", path.display());
            assert!(env::var_os("HANOI_SKIP_NO_TEST").is_none(), "{note}");
            // Unlike `eprintln!`, this is seen when the test passes.
            writeln!(io::stderr(), "skipped: {note}").unwrap();
            continue;
        }
        let replayed = replay_page(&page, include_str!("../../docs/recipes.md"));
        if env::var_os("BLESS").is_some() {
            fs::write(&path, &replayed).unwrap();
            continue;
        }
        let lines = page.split_inclusive('\n').zip(replayed.split_inclusive('\n'));
        for ((written, printed), number) in lines.zip(1..) {
            assert_eq!(written, printed, "{}:{number}", path.display());
        }
        assert_eq!(page, replayed);
    }
}

fn missing_tool(page: &str) -> Option<&'static str> {
    let runs =
        |tool| Command::new(tool).arg("--version").output().is_ok_and(|it| it.status.success());
    let tools = [("bash", "```console"), ("python3", "$ python3"), ("jq", "| jq")];
    let mut needed =
        tools.into_iter().filter(|(_, sign)| page.contains(sign)).map(|(tool, _)| tool);
    needed.find(|&tool| !runs(tool))
}

/// The page with fresh output. Its commands share one empty folder.
fn replay_page(page: &str, programs: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    for block in programs.split("```python ").skip(1) {
        let (name, program) = block.split("```").next().unwrap().split_once('\n').unwrap();
        fs::write(folder.path().join(name), program).unwrap();
    }
    let (mut replayed, mut in_block) = (String::new(), false);
    let mut lines = page.split_inclusive('\n').peekable();
    while let Some(line) = lines.next() {
        if !in_block || line == "```\n" {
            in_block = line == "```console\n";
            replayed += line;
        } else if let Some(start) = line.strip_prefix("$ ") {
            let mut script = start.to_owned();
            replayed += line;
            while let Some(more) = lines.next_if(|line| line.starts_with("> ")) {
                script += &more[2..];
                replayed += more;
            }
            replayed += &shell(&script, folder.path());
        }
    }
    replayed
}

fn shell(script: &str, folder: &Path) -> String {
    let binaries = Path::new(BINARY).parent().unwrap().display();
    let mut bash = Command::new("bash");
    bash.args(["-o", "pipefail", "-c", &format!("exec 2>&1\n{script}")]).current_dir(folder);
    bash.env_clear().env("PATH", format!("{binaries}:{}", env::var("PATH").unwrap()));
    let output = bash.output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    match output.status.code().unwrap() {
        0 => text,
        code => format!("{text}[exit {code}]\n"),
    }
}

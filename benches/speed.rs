//! `cargo bench`: the real binary beside baselines, as the median and the range of paired runs.
//! Pairing cancels most of what else the machine is doing. Needs `cat`, `wc` and `true`.

use std::{
    env,
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

const BINARY: &str = env!("CARGO_BIN_EXE_hanoi");
const ROUNDS: usize = 9;
const DISKS: usize = 15;
const REPLIES: usize = 10_000;
const MODES: [&str; 2] = ["", "--strict"];
const PEGS: [&str; 3] = ["left", "mid", "right"];

fn main() -> io::Result<()> {
    // The baselines are this program again, so that they too write into a real pipe.
    if let Ok(name) = env::var("BASELINE") {
        return baseline(&name);
    }
    let file = tempfile::NamedTempFile::new()?;
    printing()?;
    following(file.path())?;
    reading_plainly(file.path())?;
    batches(file.path())
}

fn printing() -> io::Result<()> {
    let solve = |options| hanoi(&format!("solve -n {DISKS} --variant adjacent {options}"));
    let this_program = env::current_exe()?;
    let base = |name| {
        let mut command = Command::new(&this_program);
        command.env("BASELINE", name);
        command
    };
    for name in ["BufWriter", "prepared lines"] {
        race(&format!("solve, against {name}"), solve(""), base(name), piped)?;
    }
    for options in
        ["--algorithm stack", "--check", "--format csv", "--format jsonl", "--template {position}"]
    {
        let title = format!("solve {options}, against prepared lines");
        race(&title, solve(options), base("prepared lines"), piped)?;
    }
    race("solve -n 7, against true", hanoi("solve -n 7"), command("true", ""), repeated)
}

/// The solution that `solve` prints.
fn following(file: &Path) -> io::Result<()> {
    let puzzle = format!("-n {DISKS} --variant adjacent");
    for format in ["text", "csv", "jsonl", "json"] {
        save(hanoi(&format!("solve {puzzle} --format {format}")), file)?;
        for mode in MODES {
            race_verify(format, &format!("{puzzle} {mode}"), file)?;
        }
    }
    Ok(())
}

/// Texts that are not followed.
fn reading_plainly(file: &Path) -> io::Result<()> {
    // Under the classic rules, this is a solution but not the shortest.
    for format in ["text", "csv"] {
        save(hanoi(&format!("solve -n 13 --variant adjacent --format {format}")), file)?;
        for mode in MODES {
            race_verify(&format!("another solution as {format}"), &format!("-n 13 {mode}"), file)?;
        }
    }
    save(hanoi("solve -n 18 --total none --template {position}"), file)?;
    race_verify("positions", "-n 18", file)
}

fn batches(file: &Path) -> io::Result<()> {
    let solution = String::from_utf8_lossy(&hanoi("solve -n 5").output()?.stdout).into_owned();
    let reply = format!("<think>{}</think><answer>{solution}</answer>", "Let me see. ".repeat(200));
    let request = serde_json::json!({"disks": 5, "text": reply});
    fs::write(file, format!("{request}\n").repeat(REPLIES))?;
    for mode in MODES {
        race_verify(&format!("{REPLIES} replies"), &format!("--batch {mode}"), file)?;
    }
    Ok(())
}

fn race_verify(input: &str, options: &str, file: &Path) -> io::Result<()> {
    let mut ours = hanoi(&format!("verify {options}"));
    let mut theirs = command("wc", "-l");
    ours.arg(file);
    theirs.arg(file);
    race(&format!("verify {options} of {input}, against wc -l"), ours, theirs, alone)
}

fn hanoi(words: &str) -> Command {
    command(BINARY, words)
}

fn save(mut command: Command, path: &Path) -> io::Result<()> {
    command.stdout(File::create(path)?).status().map(|status| assert!(status.success()))
}

fn command(program: &str, words: &str) -> Command {
    let mut command = Command::new(program);
    command.args(words.split_whitespace()).stderr(Stdio::null());
    command
}

type Run = fn(&mut Command) -> io::Result<()>;

fn race(title: &str, mut ours: Command, mut theirs: Command, run: Run) -> io::Result<()> {
    let seconds = |command: &mut Command| {
        let start = Instant::now();
        run(command).map(|()| start.elapsed().as_secs_f64())
    };
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let our_time = seconds(&mut ours)?;
        rounds.push((seconds(&mut theirs)? / our_time, our_time));
    }
    rounds.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (ratio, time) = rounds[ROUNDS / 2];
    let (least, _) = rounds[0];
    let (most, _) = rounds[ROUNDS - 1];
    writeln!(io::stdout(), "{ratio:7.3}x ({least:6.3} to {most:6.3})  {time:6.3} s  {title}")
}

fn alone(command: &mut Command) -> io::Result<()> {
    command.stdout(Stdio::null()).status().map(|status| assert!(status.success()))
}

fn repeated(command: &mut Command) -> io::Result<()> {
    (0..100).try_for_each(|_| alone(command))
}

fn piped(command: &mut Command) -> io::Result<()> {
    let mut producer = command.stdout(Stdio::piped()).spawn()?;
    alone(Command::new("cat").stdin(producer.stdout.take().expect("it is piped")))?;
    producer.wait().map(|status| assert!(status.success()))
}

fn baseline(name: &str) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), 1 << 20);
    // `io::stdout` would cut each write at its last line end, and slow the baseline down.
    let mut out = BufWriter::with_capacity(256 << 10, File::create("/dev/stdout")?);
    match name {
        "BufWriter" => adjacent(DISKS, 0, 2, &mut |disk, from, to| {
            writeln!(out, "Move {disk} from {} to {}", PEGS[from], PEGS[to])
        })?,
        _ => {
            let line =
                |disk| PEGS.map(|from| PEGS.map(|to| format!("Move {disk} from {from} to {to}\n")));
            let lines: Vec<_> = (0..=DISKS).map(line).collect();
            adjacent(DISKS, 0, 2, &mut |disk, from, to| {
                out.write_all(lines[disk][from][to].as_bytes())
            })?;
        }
    }
    out.flush()
}

fn adjacent(
    disks: usize,
    from: usize,
    to: usize,
    print: &mut impl FnMut(usize, usize, usize) -> io::Result<()>,
) -> io::Result<()> {
    if disks == 0 {
        return Ok(());
    }
    adjacent(disks - 1, from, to, print)?;
    print(disks, from, 1)?;
    adjacent(disks - 1, to, from, print)?;
    print(disks, 1, to)?;
    adjacent(disks - 1, from, to, print)
}

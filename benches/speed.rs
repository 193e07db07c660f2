//! `cargo bench` times the binary and the library against baselines, and prints the median and the
//! range of the speed ratios. Each run is paired with a run of its baseline, which cancels out most
//! other load on the machine. It needs `cat`, `wc` and `true`.

use std::{
    env,
    fs::{self, File},
    hint::black_box,
    io::{self, BufWriter, Write},
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use hanoi::{Algorithm, Board, Move, Plan, Variant};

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
    library()?;
    printing()?;
    following(file.path())?;
    reading_plainly(file.path())?;
    batches(file.path())
}

/// `Plan::moves` against a plain recursion. Both add up a checksum of the moves.
fn library() -> io::Result<()> {
    for (variant, pegs, disks, repeats) in [
        (Variant::Classic, 3, 26, 1),
        (Variant::Adjacent, 3, 16, 1),
        (Variant::Classic, 4, 250, 1),
        (Variant::Classic, 5, 1000, 1),
        (Variant::Classic, 3, 7, 100_000),
    ] {
        let [start, goal] = [0, pegs - 1].map(|peg| Board::tower(pegs, disks, peg).unwrap());
        let plan = Plan::new(variant, &start, &goal).unwrap();
        let parked = parked_disks(pegs, disks);
        let spares = Vec::from_iter(1..pegs - 1);
        let ours = || {
            let mut sum = 0;
            for Move { disk, from, to } in plan.moves(Algorithm::Recursive) {
                add_to_checksum(&mut sum, disk, from, to);
            }
            black_box(sum);
            Ok(())
        };
        let theirs = || {
            let mut sum = 0;
            let mut add = |disk, from, to| add_to_checksum(&mut sum, disk, from, to);
            match variant {
                Variant::Adjacent => adjacent(black_box(disks), 0, 2, &mut add),
                _ => frame_stewart(0, disks, [0, pegs - 1], &spares, &parked, &mut add),
            }
            black_box(sum);
            Ok(())
        };
        let title =
            format!("Plan::moves, {variant:?}, {pegs} pegs, {disks} disks, {repeats} times");
        compare(
            &title,
            || (0..repeats).try_for_each(|_| ours()),
            || (0..repeats).try_for_each(|_| theirs()),
        )?;
    }
    Ok(())
}

fn add_to_checksum(sum: &mut usize, disk: usize, from: usize, to: usize) {
    *sum = sum.rotate_left(1) ^ (disk * 16 + from * 4 + to);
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

/// Input that cannot use the fast path.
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
    compare(title, || run(&mut ours), || run(&mut theirs))
}

fn seconds(work: impl FnOnce() -> io::Result<()>) -> io::Result<f64> {
    let start = Instant::now();
    work().map(|()| start.elapsed().as_secs_f64())
}

fn compare(
    title: &str,
    mut ours: impl FnMut() -> io::Result<()>,
    mut theirs: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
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
            writeln!(out, "Move {disk} from {} to {}", PEGS[from], PEGS[to]).unwrap();
        }),
        _ => {
            let line =
                |disk| PEGS.map(|from| PEGS.map(|to| format!("Move {disk} from {from} to {to}\n")));
            let lines: Vec<_> = (0..=DISKS).map(line).collect();
            adjacent(DISKS, 0, 2, &mut |disk, from, to| {
                out.write_all(lines[disk][from][to].as_bytes()).unwrap();
            });
        }
    }
    out.flush()
}

fn adjacent(disks: usize, from: usize, to: usize, visit: &mut impl FnMut(usize, usize, usize)) {
    if disks > 0 {
        adjacent(disks - 1, from, to, visit);
        visit(disks, from, 1);
        adjacent(disks - 1, to, from, visit);
        visit(disks, 1, to);
        adjacent(disks - 1, from, to, visit);
    }
}

/// Moves disks `offset + 1` to `offset + disks` on three pegs.
fn classic(
    offset: usize,
    disks: usize,
    from: usize,
    spare: usize,
    to: usize,
    visit: &mut impl FnMut(usize, usize, usize),
) {
    if disks > 0 {
        classic(offset, disks - 1, from, to, spare, visit);
        visit(offset + disks, from, to);
        classic(offset, disks - 1, spare, from, to, visit);
    }
}

fn frame_stewart(
    offset: usize,
    disks: usize,
    [from, to]: [usize; 2],
    spares: &[usize],
    parked: &[Vec<usize>],
    visit: &mut impl FnMut(usize, usize, usize),
) {
    if disks <= 1 || spares.len() == 1 {
        return classic(offset, disks, from, spares[0], to, visit);
    }
    let small = parked[spares.len()][disks];
    let mut others = [0; Board::MAX_PEGS];
    let others = &mut others[..spares.len()];
    others.copy_from_slice(spares);
    others[0] = to;
    frame_stewart(offset, small, [from, spares[0]], others, parked, visit);
    frame_stewart(offset + small, disks - small, [from, to], &spares[1..], parked, visit);
    others[0] = from;
    frame_stewart(offset, small, [spares[0], to], others, parked, visit);
}

/// The best number of disks to set aside, as `table[spares][disks]`, found by trying every split.
fn parked_disks(pegs: usize, max_disks: usize) -> Vec<Vec<usize>> {
    let mut parked = vec![vec![0; max_disks + 1]; pegs - 1];
    let mut fewer_pegs = Vec::from_iter((0..=max_disks).map(|disks| (disks as f64).exp2() - 1.0));
    for row in parked.iter_mut().skip(2) {
        let mut lengths = vec![0.0];
        for disks in 1..=max_disks {
            let length = |small: usize| 2.0 * lengths[small] + fewer_pegs[disks - small];
            row[disks] = (0..disks).min_by(|&a, &b| length(a).total_cmp(&length(b))).unwrap();
            lengths.push(length(row[disks]));
        }
        fewer_pegs = lengths;
    }
    parked
}

//! Tests that a report does not depend on the length of the input. With a tiny [`Scale`], a few
//! dozen moves reach all the code that normally needs megabytes.

use hanoi::{Algorithm, Replay, Variant};
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use super::{json, text};
use crate::{
    notation::{Format, Puzzle, Template, TextOptions},
    print::{Layout, print_lines},
    verify::{Input, Judge, Mode, Options, Portion, Report, Scale},
};

/// Strings to insert into an answer: other moves, a total that looks like a move, tags and noise.
const STRAYS: [&str; 12] = [
    "",
    " ",
    "0",
    "\n",
    "\r\n",
    "13\n",
    "Move 1 from 1 to 2\n",
    "[1,1,2],",
    "\"",
    "</think>",
    "</answer>",
    "moves = [",
];

#[derive(Clone, Copy, Debug)]
enum Form {
    Text,
    Csv,
    Jsonl,
    Json,
    Template(&'static str),
    /// `{from}{to}`, where the total 31 looks like a move.
    Digits,
}

#[derive(Clone, Debug)]
struct Case {
    form: Form,
    pegs: &'static str,
    variant: Variant,
    keeps_going: bool,
    /// Whether inference gets the template.
    gives_template: bool,
}

#[derive(Clone, Debug)]
enum Damage {
    None,
    Cut(Index),
    /// This many bytes are replaced by a stray string.
    Replaced(Index, usize, &'static str),
    /// One line is deleted, or one item of a JSON list.
    RecordLost(Index),
}

impl Case {
    fn classic(form: Form) -> Self {
        Self {
            form,
            pegs: "A,B,C",
            variant: Variant::Classic,
            keeps_going: false,
            gives_template: false,
        }
    }

    fn puzzle(&self) -> Puzzle {
        let disks = if self.variant == Variant::Classic { 5 } else { 4 };
        Puzzle { rules: self.variant.into(), ..Puzzle::sample(self.pegs, disks) }
    }

    fn text_options(&self) -> TextOptions {
        let (template, total_template) = match self.form {
            Form::Template(source) => (Some(source), None),
            Form::Digits => (Some("{from}{to}"), Some("{total}")),
            _ => (None, None),
        };
        TextOptions {
            template: template.map(|source| Template::for_move(source).unwrap()),
            total: None,
            total_template: total_template.map(Template::known),
        }
    }

    fn solution(&self) -> String {
        let puzzle = self.puzzle();
        let plan = puzzle.plan().unwrap();
        let in_lines = |format| Layout::new(format, &puzzle.sizes, &plan.total());
        let layout = match self.form {
            Form::Json => Layout::json(&puzzle, &plan.total()),
            Form::Csv => in_lines(Format::csv(&puzzle.pegs)),
            Form::Jsonl => in_lines(Format::jsonl(&puzzle.pegs)),
            _ => in_lines(Format::text(&puzzle.pegs, &self.text_options())),
        };
        let mut moves = Vec::new();
        print_lines(&plan, &0.into(), Algorithm::Stack, &layout, &mut moves, |_| true).unwrap();
        [layout.header, String::from_utf8(moves).unwrap(), layout.footer].concat()
    }

    fn report(&self, text: &str, is_strict: bool, scale: Scale) -> Report {
        let needs_template = is_strict || self.gives_template || matches!(self.form, Form::Digits);
        let text_options =
            if needs_template { self.text_options() } else { TextOptions::default() };
        let mode = if is_strict { Mode::Strict(Portion::Marked) } else { Mode::Inferring };
        let options = Options {
            text_options,
            mode,
            answer_after: None,
            keeps_going: self.keeps_going,
            explains: true,
            traces: false,
        };
        let judge = Judge::new(self.puzzle(), &options).unwrap();
        let Puzzle { rules, start, goal, .. } = &judge.puzzle;
        judge.judge(Input::of(text, scale), &Replay::new(*rules, start, goal).unwrap())
    }
}

impl Damage {
    /// Applies the damage to ASCII text. The first `spared` bytes are left unchanged.
    fn to(&self, text: &str, spared: usize) -> String {
        let (start, rest) = text.split_at(spared);
        let split = |place: &Index| rest.split_at(place.index(rest.len()));
        match self {
            Self::None => text.to_owned(),
            Self::Cut(place) => [start, split(place).0].concat(),
            Self::Replaced(place, bytes, stray) => {
                let (before, after) = split(place);
                [start, before, stray, after.get(*bytes..).unwrap_or_default()].concat()
            }
            Self::RecordLost(place) => {
                let mut records: Vec<&str> = rest.split_inclusive(record_end(text)).collect();
                records.remove(place.index(records.len()));
                [start, &records.concat()].concat()
            }
        }
    }
}

/// What ends each move. The JSON format has all of its moves on one line.
fn record_end(solution: &str) -> &'static str {
    if solution.lines().count() == 1 { "]," } else { "\n" }
}

fn cases() -> impl Strategy<Value = Case> {
    let forms = select(vec![
        Form::Text,
        Form::Csv,
        Form::Jsonl,
        Form::Json,
        Form::Digits,
        Form::Template("{step}. {disk}: {from} -> {to}"),
        Form::Template("{from} to {to} {position}"),
        Form::Template(r"{from} > {to}\n--"),
    ]);
    let variants = select(vec![Variant::Classic, Variant::Adjacent, Variant::Cyclic]);
    (forms, select(&["1,2,3", "A,B,C"]), variants, any::<[bool; 2]>()).prop_map(
        |(form, pegs, variant, [keeps_going, gives_template])| Case {
            form,
            pegs,
            variant,
            keeps_going,
            gives_template,
        },
    )
}

fn damages() -> impl Strategy<Value = Damage> {
    prop_oneof![
        1 => Just(Damage::None),
        2 => any::<Index>().prop_map(Damage::Cut),
        2 => any::<Index>().prop_map(Damage::RecordLost),
        5 => (any::<Index>(), 0..3usize, select(&STRAYS))
            .prop_map(|(place, bytes, stray)| Damage::Replaced(place, bytes, stray)),
    ]
}

fn as_json(report: &Report) -> String {
    json::view(None, "-", report)
}

#[test]
fn following_ends_with_the_answer_block() {
    let case = Case::classic(Form::Text);
    let text =
        format!("<answer>{}", case.solution().replace("5 from A to C", "5 from A to C</answer>"));
    for head_bytes in 100..text.len() {
        let report = case.report(&text, false, Scale { head_bytes, block_bytes: Some(1) });
        assert_eq!(report.findings.unwrap().legal_moves, 16, "with a head of {head_bytes}");
    }
}

#[test]
fn a_remark_is_judged_alike_in_the_head_and_after_it() {
    let remarks = [
        "All disks moved: A -> C\n",
        "Then 1: A -> C\n",
        "Now Move 1 from A to C\n",
        "31. then A -> C\n",
        "Total moves: 30\n",
    ];
    for template in ["{from} -> {to}", "{disk}: {from} -> {to}", "{step}. {from} -> {to}"] {
        let case = Case::classic(Form::Template(template));
        let solution = case.solution();
        let lines: Vec<&str> = solution.split_inclusive('\n').take(31).collect();
        for (remark, gap) in remarks.iter().flat_map(|remark| ["", "\n"].map(|gap| (remark, gap))) {
            // The remark goes after the last move, replaces it, or goes before it.
            for (above, below) in [(31, 31), (30, 31), (30, 30)] {
                let text = [&lines[..above], &[gap, remark], &lines[below..]].concat().concat();
                let tiny = Scale { head_bytes: text.len() / 2, block_bytes: Some(1) };
                let [long, short] =
                    [tiny, Scale::FULL].map(|scale| case.report(&text, false, scale));
                assert_eq!(long.verdict().to_string(), short.verdict().to_string(), "{text}");
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn following_changes_no_report(
        case in cases(),
        damage in damages(),
        is_strict: bool,
        head_bytes in 1..200usize,
        block_bytes in 1..200usize,
    ) {
        let text = damage.to(&case.solution(), 0);
        let [followed, plain] = [Some(block_bytes), None].map(|block_bytes| {
            let report = case.report(&text, is_strict, Scale { head_bytes, block_bytes });
            [as_json(&report), text::view("-", &report)]
        });
        prop_assert_eq!(followed, plain, "{}", text);
    }

    #[test]
    fn the_head_changes_no_strict_report(
        case in cases(),
        damage in damages(),
        frame in select(&["%", "<answer>%</answer>x", "<think>%</think>%"]),
        head_bytes in 1..200usize,
    ) {
        let text = frame.replace('%', &damage.to(&case.solution(), 0));
        let tiny = Scale { head_bytes, block_bytes: Some(64) };
        let [long, short] = [tiny, Scale::FULL].map(|scale| as_json(&case.report(&text, true, scale)));
        prop_assert_eq!(long, short, "{}", text);
    }

    #[test]
    fn inference_misses_no_lost_record_after_the_head(case in cases(), place: Index) {
        let solution = case.solution();
        let head_bytes = solution.len() / 2;
        let end = record_end(&solution);
        let spared = head_bytes + solution[head_bytes..].find(end).unwrap() + end.len();
        let text = Damage::RecordLost(place).to(&solution, spared);
        prop_assert!(text.len() < solution.len());
        let tiny = Scale { head_bytes, block_bytes: Some(64) };
        let [long, short] = [tiny, Scale::FULL].map(|scale| as_json(&case.report(&text, false, scale)));
        prop_assert_eq!(long, short, "{}", text);
    }
}

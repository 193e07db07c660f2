//! The output of students' programs, with and without the usual bugs. A simple replay labels each one.

use serde_json::json;

use crate::{
    batch,
    plain::{Step, replayed, written},
};

/// `$n` is the number of disks, and `$c` the program's own count of its moves.
#[derive(Clone, Copy)]
struct Style {
    before: &'static str,
    line: &'static str,
    /// The base case's own line, if it has one.
    base: Option<&'static str>,
    after: &'static str,
    pegs: &'static str,
}

const fn style(before: &'static str, line: &'static str, after: &'static str) -> Style {
    Style { before, line, base: None, after, pegs: "A,B,C" }
}

const STYLES: [Style; 18] = [
    style("", "Move disk $d from $f to $t\n", "Total moves: $c\n"),
    style("How many disks shall I stack up for you today? ", "Take ring $d from $f to $t\n", ""),
    style("Disks: $n\nSolving $n disks from A to C via B\n", "$f --> $t\n", "Done in $c steps.\n"),
    style("It needs $c moves:\n", "$s. $f to $t\n", "Elapsed: 0.002 s\n"),
    style("", "$f->$t ", "\nMove count = $c\n"),
    style(
        "== Hanoi ==\n",
        "[$s] disk $d: $f => $t\n$b\n",
        "All $n disks are on C after $c moves\n",
    ),
    style("step,disk,from,to\n", "$s,$d,$f,$t\n", ""),
    style("", "solve($d, $f, $t, $o)\nlifting $d from $f to $t\n", "Calls: 99\n"),
    Style { pegs: "1,2,3", ..style("", "$f $t\n", "$c\n") },
    Style { pegs: "0,1,2", ..style("n? ", "Step $s: ring $d goes from post $f to post $t\n", "") },
    Style { pegs: "left,middle,right", ..style("", "Disk $d: $f -> $t\n", "Moves made: $c\n") },
    Style {
        base: Some("Move top disk from peg $f to peg $t\n"),
        ..style("", "Move disk $d from peg $f to peg $t\n", "")
    },
    Style {
        base: Some("Lege Scheibe von $f nach $t\n"),
        ..style("Wie viele Scheiben? ", "Lege Scheibe $d von $f nach $t\n", "Züge: $c\n")
    },
    style("Nombre de disques : $n\n", "Disque $d de $f vers $t\n", "Résolu en $c coups\n"),
    style("Quantos discos? ", "Mova o disco $d de $f para $t\n", "Foram $c movimentos.\n"),
    Style {
        pegs: "1,2,3", ..style("Дисков: ", "Диск $d со стержня $f на $t\n", "Ходов: $c\n")
    },
    style("请输入盘子数：$n\n", "第$s步：$f → $t\n", "一共移动了$c次\n"),
    style("", "円盤$dを$fから$tへ移動\n", "合計$c手\n"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    None,
    FirstCallSwapped,
    SecondCallSwapped,
    NoSecondCall,
    PrintsFirst,
    PrintsLast,
    /// The base case goes on into the general one.
    NoReturn,
    AlwaysDiskOne,
    /// `main` moves the largest disk once more.
    MovesAgain,
    CountsFromOne,
    CountsNothing,
}

const BUGS: [Bug; 11] = [
    Bug::None,
    Bug::FirstCallSwapped,
    Bug::SecondCallSwapped,
    Bug::NoSecondCall,
    Bug::PrintsFirst,
    Bug::PrintsLast,
    Bug::NoReturn,
    Bug::AlwaysDiskOne,
    Bug::MovesAgain,
    Bug::CountsFromOne,
    Bug::CountsNothing,
];

/// The moves that the program prints, each with whether the base case did.
fn recursion(bug: Bug, disks: usize, [from, spare, to]: [usize; 3]) -> Vec<(Step, bool)> {
    let disk = if bug == Bug::AlwaysDiskOne { 1 } else { disks };
    let middle = vec![((disk, from, to), false)];
    if disks == 1 {
        let base = vec![((disk, from, to), true)];
        return if bug == Bug::NoReturn { [base, middle].concat() } else { base };
    }
    let call = |pegs| recursion(bug, disks - 1, pegs);
    let (first, second) = (call([from, to, spare]), call([spare, from, to]));
    match bug {
        Bug::FirstCallSwapped => [call([from, spare, to]), middle, second].concat(),
        Bug::SecondCallSwapped => [first, middle, call([spare, to, from])].concat(),
        Bug::NoSecondCall => [first, middle].concat(),
        Bug::PrintsFirst => [middle, first, second].concat(),
        Bug::PrintsLast => [first, second, middle].concat(),
        _ => [first, middle, second].concat(),
    }
}

/// The output, and whether it is right.
fn output(style: Style, bug: Bug, disks: usize) -> (String, bool) {
    let moves = recursion(bug, disks, [0, 1, 2]);
    let names = Vec::from_iter(style.pegs.split(','));
    let mut stacks = [Vec::from_iter((1..=disks).rev()), vec![], vec![]];
    let mut text = style.before.to_owned();
    for (number, &(step @ (_, from, to), is_base)) in (1..).zip(&moves) {
        let top = stacks[from].pop();
        stacks[to].extend(top);
        let form = style.base.filter(|_| is_base).unwrap_or(style.line);
        let form = form.replace("$s", &number.to_string()).replace("$o", names[3 - from - to]);
        text += &written(&[step], &form.replace("$b", &format!("{stacks:?}")), style.pegs);
    }
    let mut steps = Vec::from_iter(moves.iter().map(|&(step, _)| step));
    if bug == Bug::MovesAgain {
        steps.push((disks, 0, 2));
        text += &written(&[(disks, 0, 2)], "\nAnd now, move disk $d from $f to $t\n", style.pegs);
    }
    text += style.after;

    let count = match bug {
        Bug::CountsFromOne => moves.len() + 1,
        Bug::CountsNothing => 0,
        _ => moves.len(),
    };
    let is_right = replayed(&steps, disks, style.line.contains("$d")).0 == "optimal"
        && (count == moves.len() || !text.contains("$c"));
    (text.replace("$n", &disks.to_string()).replace("$c", &count.to_string()), is_right)
}

#[test]
fn a_program_passes_just_where_a_plain_replay_does() {
    let mut requests = Vec::new();
    for (style, bug) in STYLES.into_iter().flat_map(|style| BUGS.map(|bug| (style, bug))) {
        for disks in 2..=5 {
            let (text, is_right) = output(style, bug, disks);
            assert!(is_right || bug != Bug::None);
            requests
                .push(json!({"id": [is_right, format!("{bug:?}")], "disks": disks, "text": text}));
        }
    }
    let mut faults = String::new();
    for (request, report) in requests.iter().zip(batch("", &[], &requests)) {
        let passes = report["verdict"] == "optimal" || report["verdict"] == "solved";
        if request["id"][0] != passes {
            faults += &format!("{} for {request}\n", report["verdict"]);
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

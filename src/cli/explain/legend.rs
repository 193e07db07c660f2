//! The legend below the stack solver's table. It explains the rules well enough for a student to
//! solve any tower by hand.

use hanoi::Variant;

use crate::{cli::drawing::isolated, notation::Puzzle};

/// The puzzle must be one that the stack solver accepts.
pub fn legend(Puzzle { rules, start, goal, pegs, .. }: &Puzzle) -> String {
    let names: Vec<String> = pegs.iter().map(|name| isolated(name)).collect();
    let from = start.tower_peg().unwrap_or_default();
    let to = goal.tower_peg().unwrap_or_default();
    let is_classic = *rules == Variant::Classic.into();

    let mut lines = vec![
        format!("The pegs are {}, in that order, each with its top disk last.", names.join(", ")),
        format!("{0}→{1} means: move the top disk of {0} to {1}.", names[0], names[1]),
    ];
    if !is_classic {
        lines
            .push("Disks move only between neighbours, so there are only these four moves.".into());
    }
    lines.extend([
        "A move is ruled out by the first of these that applies:".into(),
        "  empty   There is no disk to take.".into(),
        "  larger  The disk would land on a smaller one.".into(),
        "  undo    It would undo the previous move.".into(),
    ]);
    if is_classic && from != to {
        let [source, spare, target] = [from, 3 - from - to, to].map(|peg| &names[peg]);
        lines.extend([
            "  parity  Number the n disks from 1, the smallest. An odd disk may land only".into(),
            "          on an even one, and an even disk on an odd one. An empty".into(),
            format!("          {source} or {target} peg counts as disk n+1. An empty {spare} peg"),
            "          counts as disk n+2.".into(),
        ]);
    } else if from == 1 {
        lines.extend([
            "  parity  From the middle, the first move must go toward the goal if the".into(),
            "          number of disks is odd, and away from the goal if it is even.".into(),
        ]);
    }
    lines.extend([
        "Only one move remains, and its cell names the disk. Play it, and repeat until".into(),
        format!("peg {} has the whole tower.", names[to]),
    ]);
    lines.join("\n") + "\n"
}

//! The options that describe a puzzle, shared by every command.

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use hanoi::{Board, InvalidPuzzle, Plan, Rules, Variant};

use super::{note, progress::search_bar};
use crate::notation::{Origin, PegNames, Puzzle, RulesName, Sizes, is_number, quote};

#[derive(Clone, clap::Args)]
pub struct PuzzleArgs {
    /// How many disks, 0 to 20000
    ///
    /// Disk 1 is the smallest. You can omit this option if --from or --to is a position.
    #[arg(short = 'n', long, value_name = "N", value_parser = disk_count, allow_negative_numbers = true)]
    pub disks: Option<usize>,

    /// classic (default), adjacent or cyclic
    ///
    /// In classic, a disk may move to any peg. In adjacent, it may move only to a neighbouring peg.
    /// In cyclic, it may move only to the next peg, or from the last to the first.
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true, hide_possible_values = true)]
    pub variant: Option<VariantName>,

    /// Your own rules, as a path of allowed moves
    ///
    /// A disk may move from each listed peg to the next one in the list. For example, A,C,B,A
    /// allows the moves A to C, C to B and B to A. Repeat the option to allow more moves.
    #[arg(long, value_name = "PEGS", conflicts_with = "variant")]
    pub allow: Vec<String>,

    /// Peg names, or a count [default: left,mid,right]
    ///
    /// Either 3 to 16 names in order, such as A,B,C, or a count. With a count, the pegs are
    /// numbered from 1.
    ///
    /// On four or more pegs, a puzzle with other rules or positions can have only a few disks.
    #[arg(long, value_name = "NAMES|COUNT", allow_negative_numbers = true)]
    pub pegs: Option<PegNames>,

    /// The start [default: the first peg]
    ///
    /// A peg name means that the whole tower is on that peg. A position is a JSON array with one
    /// array of disk sizes for each peg, bottom disk first, as in '[[3],[],[2,1]]'.
    #[arg(long, value_name = "PEG|POSITION")]
    pub from: Option<String>,

    /// The goal [default: the last peg]
    #[arg(long, value_name = "PEG|POSITION")]
    pub to: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum VariantName {
    Classic,
    #[value(alias = "adjacent-only")]
    Adjacent,
    Cyclic,
}

/// Describes a tower that starts on its goal only because `--from` or `--to` was omitted.
pub struct ForgottenOption {
    pub cause: String,
    pub option: &'static str,
}

/// The value of `--from` or `--to`.
enum End {
    Tower(usize),
    Position(Sizes, Board),
}

impl PuzzleArgs {
    pub fn resolve(&self) -> Result<Puzzle> {
        let pegs = self.pegs.clone().unwrap_or_default();
        let end = |option, text: &Option<String>, default| match text {
            Some(text) => {
                End::parse(text, &pegs).with_context(|| format!("{option} {}", quote(text)))
            }
            None => Ok(End::Tower(default)),
        };
        let (from, to) = (end("--from", &self.from, 0)?, end("--to", &self.to, pegs.len() - 1)?);
        let sizes = self.sizes(&from, &to)?;
        let board = |end| match end {
            End::Tower(peg) => Board::tower(pegs.len(), sizes.len(), peg),
            End::Position(_, board) => Ok(board),
        };
        let (start, goal) = (board(from)?, board(to)?);
        let (rules, rules_name) = self.rules(&pegs)?;
        Ok(Puzzle { rules, rules_name, start, goal, pegs, sizes })
    }

    /// Like [`resolve`](Self::resolve), but prints a note if there is nothing to solve because
    /// `--from` or `--to` was forgotten.
    pub fn resolve_to_solve(&self) -> Result<Puzzle> {
        let puzzle = self.resolve()?;
        if let Some(ForgottenOption { cause, option }) = self.forgotten_option(&puzzle) {
            note(&format!("note: {cause}, so there is nothing to move; add {option}"));
        }
        Ok(puzzle)
    }

    pub fn forgotten_option(&self, puzzle: &Puzzle) -> Option<ForgottenOption> {
        if puzzle.start != puzzle.goal || puzzle.sizes.len() == 0 {
            return None;
        }
        match (&self.from, &self.to) {
            (Some(from), None) if !is_position(from) => Some(ForgottenOption {
                cause: format!(
                    "--from {} is the last peg, which is also the default goal",
                    quote(from)
                ),
                option: "--to",
            }),
            (None, Some(to)) if !is_position(to) => Some(ForgottenOption {
                cause: format!(
                    "--to {} is the first peg, which is also the default start",
                    quote(to)
                ),
                option: "--from",
            }),
            _ => None,
        }
    }

    fn rules(&self, pegs: &PegNames) -> Result<(Rules, RulesName)> {
        let (variant, name) = match self.variant {
            None if !self.allow.is_empty() => return custom_rules(&self.allow, pegs),
            None | Some(VariantName::Classic) => (Variant::Classic, "classic"),
            Some(VariantName::Adjacent) => (Variant::Adjacent, "adjacent"),
            Some(VariantName::Cyclic) => (Variant::Cyclic, "cyclic"),
        };
        Ok((variant.into(), RulesName::Variant(name)))
    }

    /// Returns the disk sizes, after checking that `-n` and the positions agree.
    fn sizes(&self, from: &End, to: &End) -> Result<Sizes> {
        if let (End::Position(start, _), End::Position(goal, _)) = (from, to)
            && let Some(size) = start.unshared(goal)
        {
            bail!("disk {size} is in only one of --from and --to; use the same disks in both");
        }
        match (from, to, self.disks) {
            (End::Position(sizes, _), _, disks) | (_, End::Position(sizes, _), disks) => {
                let (found, wanted) = (sizes.len(), disks.unwrap_or(sizes.len()));
                ensure!(
                    found == wanted,
                    "-n is {wanted}, but the number of disks in the position is {found}; remove -n"
                );
                Ok(sizes.clone())
            }
            (_, _, Some(disks)) => Ok(Sizes::numbered(disks)),
            _ => bail!("how many disks? Add -n, as in '-n 3', or use --from with a position"),
        }
    }
}

impl Puzzle {
    pub fn plan(&self) -> Result<Plan> {
        Ok(Plan::with_progress(self.rules, &self.start, &self.goal, search_bar())?)
    }
}

fn custom_rules(walks: &[String], pegs: &PegNames) -> Result<(Rules, RulesName)> {
    let mut allowed = Vec::new();
    for walk in walks {
        for pair in moves_along(walk, pegs).with_context(|| format!("--allow {}", quote(walk)))? {
            if !allowed.contains(&pair) {
                allowed.push(pair);
            }
        }
    }
    match Rules::new(pegs.len(), &allowed) {
        Err(InvalidPuzzle::NoWay { from, to }) => {
            let (from, to) = (&pegs[from], &pegs[to]);
            bail!(
                "every peg must be reachable, but no allowed moves lead from {from} to {to}; add some, as in --allow {from},{to}"
            )
        }
        rules => Ok((rules?, RulesName::Custom(allowed))),
    }
}

fn moves_along(walk: &str, pegs: &PegNames) -> Result<Vec<(usize, usize)>> {
    let stops: Vec<usize> = walk.split(',').map(|name| peg(name, pegs)).collect::<Result<_>>()?;
    ensure!(stops.len() > 1, "a move needs two pegs, as in {},{}", pegs[0], pegs[1]);
    if let Some(pair) = stops.windows(2).find(|pair| pair[0] == pair[1]) {
        bail!("a disk cannot move from {} to itself; remove the repeated peg", pegs[pair[0]]);
    }
    Ok(stops.windows(2).map(|pair| (pair[0], pair[1])).collect())
}

fn peg(name: &str, pegs: &PegNames) -> Result<usize> {
    let fix = match name.trim() {
        "0" if pegs.origin == Origin::Nothing => "number them with --pegs 0,1,2",
        name if pegs.origin == Origin::Nothing && is_number(name) => "number them with --pegs 3",
        _ => "name them with --pegs",
    };
    let Some(peg) = pegs.find(name) else {
        bail!("there is no peg {}; use one of {}, or {fix}", quote(name), pegs.join(", "))
    };
    Ok(peg)
}

impl End {
    fn parse(text: &str, pegs: &PegNames) -> Result<Self> {
        if !is_position(text) {
            return peg(text, pegs).map(Self::Tower);
        }
        let (sizes, board) = Sizes::parse_position(text, pegs.len())?;
        Ok(Self::Position(sizes, board))
    }
}

/// Whether the value of `--from` or `--to` is meant as a position. A peg name cannot start with a
/// bracket.
fn is_position(text: &str) -> bool {
    text.trim_start().starts_with(['[', '{', '('])
}

pub fn disk_count(text: &str) -> Result<usize> {
    let disks = text.parse().ok().filter(|&disks| disks <= Board::MAX_DISKS);
    disks.with_context(|| format!("expected a whole number from 0 to {}", Board::MAX_DISKS))
}

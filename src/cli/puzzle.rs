//! The options that describe a puzzle, shared by every command.

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use hanoi::{Board, Variant};

use crate::notation::{PegNames, Puzzle, Sizes, quote};

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// How many disks, 0 to 20000
    ///
    /// They are numbered from 1, the smallest. Not needed where --from or --to is a position.
    #[arg(short = 'n', long, value_name = "N", value_parser = disks, allow_negative_numbers = true)]
    disks: Option<usize>,

    /// classic (default), or adjacent: neighbours only
    ///
    /// In the adjacent variant no disk moves between the outer pegs, so it must pass through the
    /// middle.
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true, default_value = "classic")]
    #[arg(hide_default_value = true, hide_possible_values = true)]
    pub variant: VariantName,

    /// Peg names, or a count [default: left,mid,right]
    ///
    /// 3 to 16 pegs in order, such as A,B,C. A count names them from 1. Four or more work in the
    /// classic variant from tower to tower, by Frame-Stewart: proven shortest for four pegs, the
    /// best known for more.
    #[arg(long, value_name = "NAMES|COUNT", allow_negative_numbers = true)]
    pegs: Option<PegNames>,

    /// The start [default: the first peg]
    ///
    /// A peg's name stands for the whole tower on it. A position is JSON: an array of disk sizes
    /// for each peg, bottom disk first, as in '[[3],[],[2,1]]'.
    #[arg(long, value_name = "PEG|POSITION")]
    from: Option<String>,

    /// The goal [default: the last peg]
    #[arg(long, value_name = "PEG|POSITION")]
    to: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum VariantName {
    Classic,
    #[value(alias = "adjacent-only")]
    Adjacent,
}

impl VariantName {
    pub fn meaning(self) -> (&'static str, Variant) {
        match self {
            Self::Classic => ("classic", Variant::Classic),
            Self::Adjacent => ("adjacent", Variant::Adjacent),
        }
    }
}

/// What `--from` or `--to` says.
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
        Ok(Puzzle { variant: self.variant.meaning().1, start, goal, pegs, sizes })
    }

    /// The disks that `-n` and the positions agree on.
    fn sizes(&self, from: &End, to: &End) -> Result<Sizes> {
        if let (End::Position(start, _), End::Position(goal, _)) = (from, to)
            && let Some(size) = start.unshared(goal)
        {
            bail!("disk {size} is in only one of --from and --to; give both the same disks");
        }
        match (from, to, self.disks) {
            (End::Position(sizes, _), _, disks) | (_, End::Position(sizes, _), disks) => {
                let (found, wanted) = (sizes.len(), disks.unwrap_or(sizes.len()));
                ensure!(found == wanted, "-n is {wanted}, but the position has {found}; drop -n");
                Ok(sizes.clone())
            }
            (_, _, Some(disks)) => Ok(Sizes::numbered(disks)),
            _ => bail!("how many disks? Add -n, as in '-n 3', or give --from a position"),
        }
    }
}

impl End {
    fn parse(text: &str, pegs: &PegNames) -> Result<Self> {
        if !text.trim_start().starts_with('[') {
            return pegs.find(text).map(Self::Tower).with_context(|| {
                let names = pegs.join(", ");
                format!(
                    "no such peg; use one of {names}, name the pegs with --pegs, or give a position"
                )
            });
        }
        let (sizes, board) = Sizes::parse_position(text, pegs.len())?;
        Ok(Self::Position(sizes, board))
    }
}

fn disks(text: &str) -> Result<usize> {
    let disks = text.parse().ok().filter(|&disks| disks <= Board::MAX_DISKS);
    disks.with_context(|| format!("expected a whole number from 0 to {}", Board::MAX_DISKS))
}

//! The values of `--algorithm`.

use clap::ValueEnum;
use hanoi::Algorithm;

#[derive(Clone, Copy, ValueEnum)]
pub enum AlgorithmName {
    Recursive,
    #[value(alias = "iterative")]
    Stack,
}

impl From<AlgorithmName> for Algorithm {
    fn from(name: AlgorithmName) -> Self {
        match name {
            AlgorithmName::Recursive => Self::Recursive,
            AlgorithmName::Stack => Self::Stack,
        }
    }
}

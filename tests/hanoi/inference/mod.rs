//! What `verify` reads without `--strict`. Each rule of inference has a test here that fails without it.

mod audit;
mod fairness;
mod forms;
mod marks;
mod programs;
mod reading;
mod remarks;
mod replies;
mod wordings;

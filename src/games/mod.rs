//! Rules, views, solvers and bots. Nothing here knows of HTTP, SQL or the clock, and
//! randomness is passed in.

#[cfg(test)]
mod conformance;
pub mod cross_purposes;
mod game;
mod kind;
mod seat;
mod series;
pub mod triple_nine;

pub use game::{Attempt, Game, HintLevel, Level, MoveRow, Outcome, Refusal};
pub use kind::Kind;
pub(crate) use kind::for_kind;
pub use seat::Seat;
pub use series::{Series, Standing};

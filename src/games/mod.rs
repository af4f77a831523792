//! Rules, views, solvers and bots. Nothing here knows of HTTP, SQL or the clock, and
//! randomness is passed in.

pub mod cross_purposes;
mod game;
mod seat;
pub mod triple_nine;

pub use game::{Attempt, Game, HintLevel, Kind, Level, MoveRow, Outcome, Refusal};
pub use seat::Seat;

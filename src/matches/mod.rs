//! Matches: finding an opponent, playing, and ending.
//!
//! An action reads a match from the `store`, changes the `model` in memory, and hands the result
//! to `commit`. That writes only if the match's version is still the one that was read, and the
//! loser of a race starts again.

mod actions;
mod commit;
mod live;
mod model;
mod store;

pub use actions::{
    JoinBy, Withdrawal, abort, attend_to, ban, begin_daily, block, call_off, create,
    delete_account, end_overdue, erase, hint, import, join, load, load_for, note_poll, play,
    quick_match, read_invitation, rematch, remove_import, resign, review, withdraw,
};
pub use commit::{commit_class_change, commit_pairings};
pub use live::{Feed, Update};
pub use model::{
    CancelReason, Choices, DailySeed, Import, Match, MatchResult, Occupant, Options, Pairing,
    Record, Replayed, Status, Terms, check_may_play, not_found, span_of,
};
pub use store::read::{
    Leftovers, clock, daily_id, daily_seed, lobby, matches_in_order, records_in_order,
    versions_in_order,
};
pub use store::schedule::{Due, claim_due};

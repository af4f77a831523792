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
    JoinBy, Withdrawal, abort, attend_to, ban, block, create, delete_account, erase_imports, hint,
    import, join, load_for, note_poll, play, quick_match, read_invitation, rematch, remove_import,
    resign, review, withdraw,
};
pub use live::{Feed, LongPoll, Update};
pub use model::{
    CancelReason, Choices, Import, Match, MatchResult, Occupant, Options, Record, Replayed, Status,
    not_found,
};
pub use store::idempotency::IdempotencyKey;
pub use store::read::{lobby, matches_in_order, records_in_order, versions_in_order};
pub use store::schedule::{Due, claim_due};

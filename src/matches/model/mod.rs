//! What a match is and what may happen to it. Nothing here touches the database.

mod clock;
mod daily;
mod invite;
mod notifications;
mod options;
mod permissions;
mod record;
mod replayed;
mod state;
mod terms;
#[cfg(test)]
mod tests;
mod timing;

pub use clock::{Clock, TimeControl};
pub use daily::{DailySeed, span_of};
pub use invite::{InviteCode, unknown_invite};
pub use options::{Choices, Options};
pub use permissions::{check_may_play, not_found};
pub use record::{CancelReason, Ending, Import, MatchResult, Occupant, Pairing, Record, Status};
pub use replayed::Replayed;
pub use state::{LoggedMove, Match};
pub use terms::{Terms, board_id_of, rules_version};
pub use timing::DEADLINE_GRACE;

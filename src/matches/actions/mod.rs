//! What players and jobs do to matches. Each action decides in memory, and calls `commit`.

mod attend;
mod bot;
mod create;
mod daily;
mod delete_account;
mod hint;
mod imports;
mod join;
mod leave;
mod load;
mod paired;
mod play;
mod quick_match;
mod rematch;
mod retry;
mod review;
mod safety;

pub use attend::{attend_to, end_overdue};
pub use create::create;
pub use daily::begin_daily;
pub use delete_account::{delete_account, erase};
pub use hint::hint;
pub use imports::{import, remove_import};
pub use join::{JoinBy, join, read_invitation};
pub use leave::{Withdrawal, abort, resign, withdraw};
pub use load::{load, load_for};
pub use paired::call_off;
pub use play::play;
pub use quick_match::{note_poll, quick_match};
pub use rematch::rematch;
pub use review::review;
pub use safety::{ban, block};

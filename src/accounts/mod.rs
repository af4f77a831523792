//! Players, their ways of signing in, and keeping them safe from each other.

pub mod blocks;
mod credentials;
pub mod deletion;
pub mod devices;
mod directory;
mod held_names;
pub mod identities;
mod names;
pub mod oidc;
mod password;
mod player;
mod profile;
mod proof;
pub mod pupils;
pub mod recovery;
mod recovery_code;
mod registration;
mod removed_names;
pub mod reports;
mod sessions;
mod sign_up_checks;
mod store;
mod throttle;
mod token;
mod ways_in;

pub use credentials::{NewCredentials, prove_password, set_credentials, sign_in};
pub use directory::{find, find_named, search, visible_among};
pub use names::{DisplayName, Username};
pub use password::Password;
pub use player::{ChallengesFrom, Person, Player, ProfileChange, Session, pupil_account};
pub use profile::{change_profile, find_even_if_banned, moderate_profile};
pub use proof::Proof;
pub use recovery_code::RecoveryCode;
pub use registration::{register, register_guest};
pub use sessions::{authenticate, refresh, sign_out};
pub use sign_up_checks::check_words;
pub use store::players::{
    forgotten_guests, lock_caller, lock_in_good_standing, lock_undeleted, set_banned,
};
pub use store::tokens::RENEW_BELOW_DAYS;
pub use token::{Token, TokenHash, signed_out};

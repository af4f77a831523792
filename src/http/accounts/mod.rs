//! Players, their ways of signing in, and their safety.

mod admin;
mod blocks;
mod devices;
mod identities;
mod passwords;
mod profile;
mod proof;
mod reports;
mod sign_in;

use utoipa_actix_web::service_config::ServiceConfig;

pub use profile::Profile;
pub use reports::Report;
pub use sign_in::{Session, created, created_for_new_pupil};

pub fn routes(config: &mut ServiceConfig) {
    config
        .configure(sign_in::routes)
        .configure(profile::routes)
        .configure(passwords::routes)
        .configure(devices::routes)
        .configure(proof::routes)
        .configure(identities::routes)
        .configure(blocks::routes)
        .configure(reports::routes)
        .configure(admin::routes);
}

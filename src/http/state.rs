use std::sync::Arc;

use actix_web::web::Bytes;
use ipnet::IpNet;

use super::spec::Operations;
use crate::accounts::TokenHash;
use crate::app::services::Services;

/// What the handlers and middleware of all workers share.
pub struct AppState {
    pub services: Arc<Services>,
    pub operations: Operations,
    pub spec_json: Bytes,
    pub trusted_proxies: Vec<IpNet>,
    pub admin_token: Option<TokenHash>,
    pub metrics_token: Option<TokenHash>,
    pub cors_origins: Vec<String>,
}

//! The devices on which a player is signed in.

use actix_web::{HttpResponse, delete, get, patch, web};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::accounts::{self, devices};
use crate::error::Result;
use crate::http::call::Call;
use crate::http::input::{Body, Query};
use crate::http::lists::list_of;
use crate::http::matches::requests::Paging;
use crate::text::timestamp::Timestamp;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(list_devices)
        .service(update_device)
        .service(sign_out)
        .service(sign_out_device)
        .service(sign_out_everywhere);
}

/// Whatever holds one of your tokens.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct Device {
    id: Uuid,
    device_name: Option<String>,
    /// Absent for some old tokens.
    created_at: Option<Timestamp>,
    /// In UTC. It is noted once in 24 hours, so it may be a day behind.
    last_used_on: NaiveDate,
    /// Whether this request came from it.
    current: bool,
    has_push_token: bool,
}

impl From<devices::Device> for Device {
    fn from(device: devices::Device) -> Self {
        Self {
            id: device.id,
            device_name: device.name,
            created_at: device.created_at.map(Timestamp),
            last_used_on: device.last_used_on,
            current: device.is_current,
            has_push_token: device.has_push_token,
        }
    }
}

list_of!(DeviceList, Device, "Devices, the latest to sign in first.");

/// List your devices
#[utoipa::path(tag = "Accounts", security(("token" = [])), params(Paging), responses(
    (status = 200, description = "Where you are signed in.", body = DeviceList),
))]
#[get("/v1/tokens")]
async fn list_devices(
    mut call: Call,
    Query(paging): Query<Paging>,
) -> Result<web::Json<DeviceList>> {
    let (player, token) = (call.player().await?, call.token()?);
    let page = devices::list(&mut call.context, player.id, &token, paging.page()?).await?;
    Ok(web::Json(page.into()))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"device_name": "Ada's phone", "push_token": "apns:740f4707bebcf74f"}))]
struct DeviceChange {
    /// An empty string clears it.
    #[schema(max_length = 60, pattern = r"^[^\x00-\x1F\x7F-\x9F]*$")]
    device_name: Option<String>,
    /// Passed to the operator's webhook with each of your events, until this device signs out. An
    /// empty string clears it.
    #[schema(max_length = 2048, pattern = r"^[ -~]*$")]
    push_token: Option<String>,
}

/// Name this device, or give its push token
#[utoipa::path(tag = "Accounts", security(("token" = [])), request_body(content = Option<DeviceChange>), responses(
    (status = 200, description = "The device.", body = Device),
))]
#[patch("/v1/tokens/current")]
async fn update_device(
    mut call: Call,
    Body(body, _): Body<DeviceChange>,
) -> Result<web::Json<Device>> {
    let (player, token) = (call.player().await?, call.token()?);
    let (name, push_token) = (body.device_name.as_deref(), body.push_token.as_deref());
    let device = devices::describe(&mut call.context, player.id, &token, name, push_token).await?;
    Ok(web::Json(device.into()))
}

/// Sign out here
#[utoipa::path(tag = "Accounts", security(("token" = [])), responses(
    (status = 204, description = "This token is revoked, and its streams end."),
))]
#[delete("/v1/tokens/current")]
async fn sign_out(mut call: Call) -> Result<HttpResponse> {
    let (player, token) = (call.player().await?, call.token()?);
    accounts::sign_out(&mut call.context, player.id, Some(&token)).await?;
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct DevicePath {
    /// The device's `id`.
    id: Uuid,
}

/// Sign one device out
#[utoipa::path(tag = "Accounts", security(("token" = [])), params(DevicePath), responses(
    (status = 204, description = "Its token is revoked, and its streams and pushes end."),
    (status = 404, description = "`not_found`: none of your devices has this id."),
))]
#[delete("/v1/tokens/{id}")]
async fn sign_out_device(mut call: Call, path: web::Path<DevicePath>) -> Result<HttpResponse> {
    let player = call.player().await?;
    devices::sign_out(&mut call.context, player.id, path.id).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Sign out everywhere
#[utoipa::path(tag = "Accounts", security(("token" = [])), responses(
    (status = 204, description = "All your tokens are revoked, and their streams end."),
))]
#[delete("/v1/tokens")]
async fn sign_out_everywhere(mut call: Call) -> Result<HttpResponse> {
    let player = call.player().await?;
    accounts::sign_out(&mut call.context, player.id, None).await?;
    Ok(HttpResponse::NoContent().finish())
}

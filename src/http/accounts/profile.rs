//! A player's own profile, and finding others'.

use actix_web::{HttpResponse, delete, get, patch, web};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::access::Viewer;
use crate::accounts::{self, ChallengesFrom, DisplayName, Person, Player, Proof, Username};
use crate::error::Result;
use crate::http::call::Call;
use crate::http::input::{Body, Query};
use crate::http::lists::list_of;
use crate::http::matches::requests::Paging;
use crate::text::timestamp::Timestamp;
use crate::{classes, matches, tournaments};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(get_me)
        .service(update_me)
        .service(delete_me)
        .service(search_players);
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Profile {
    id: Uuid,
    username: String,
    /// A guest's is shown only to those whom they have played or challenged.
    display_name: Option<String>,
    /// A guest has no password and no identity, and cannot play rated matches.
    guest: bool,
    /// Of a pupil, whose `display_name` is their name.
    class_id: Option<Uuid>,
    /// Only in your own account's answers: `anyone`, `full_players`, `past_opponents` or `nobody`.
    /// More may be added.
    #[schema(value_type = Option<String>, example = "anyone")]
    challenges_from: Option<ChallengesFrom>,
    /// Only in your own account's answers: whether a recovery code is in force.
    has_recovery_code: Option<bool>,
    /// Only after a change of password that voided a recovery code: the one in its place. It is
    /// shown once.
    recovery_code: Option<String>,
    created_at: Timestamp,
}

impl Profile {
    /// With the settings, from which a stranger whose challenge is refused could infer a block.
    pub fn own(player: Player) -> Self {
        Self {
            challenges_from: Some(player.challenges_from),
            has_recovery_code: Some(player.has_recovery_code),
            ..Person::from(player).into()
        }
    }

    pub fn with_recovery_code(mut self, code: Option<accounts::RecoveryCode>) -> Self {
        self.recovery_code = code.map(|code| code.to_string());
        self
    }
}

impl From<Person> for Profile {
    fn from(player: Person) -> Self {
        Self {
            id: player.id,
            username: player.username,
            display_name: player.display_name,
            guest: player.is_guest,
            class_id: player.class_id,
            challenges_from: None,
            has_recovery_code: None,
            recovery_code: None,
            created_at: Timestamp(player.created_at),
        }
    }
}

/// Read your profile
#[utoipa::path(tag = "Accounts", security(("token" = [])), responses(
    (status = 200, description = "Your profile.", body = Profile),
))]
#[get("/v1/me")]
async fn get_me(mut call: Call) -> Result<web::Json<Profile>> {
    Ok(web::Json(Profile::own(call.player().await?)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"display_name": "Ada"}))]
struct ProfileChange {
    /// An empty string clears it.
    #[schema(max_length = 60, pattern = r"^[^\x00-\x1F\x7F-\x9F]*$")]
    display_name: Option<String>,
    challenges_from: Option<ChallengesFrom>,
    /// Only for a player who has an identity and no password. Others use `PUT /v1/me/credentials`.
    #[schema(pattern = r"^\s*[A-Za-z0-9_-]{3,30}\s*$")]
    username: Option<String>,
}

/// Change your profile
#[utoipa::path(tag = "Accounts", security(("token" = [])), request_body(content = Option<ProfileChange>), responses(
    (status = 200, description = "Your profile.", body = Profile),
    (status = 403, description = "`forbidden`: you cannot set `username` here. `proof_needed`: a new `username` needs a fresh token."),
    (status = 409, description = "`username_taken`."),
    (status = 422, description = "`name_not_allowed`: the name is reserved, removed or offensive."),
))]
#[patch("/v1/me")]
async fn update_me(
    mut call: Call,
    Body(body, _): Body<ProfileChange>,
) -> Result<web::Json<Profile>> {
    let (player, token) = (call.non_pupil().await?, call.token()?);
    let change = accounts::ProfileChange {
        challenges_from: body.challenges_from,
        ..new_names(body.username, body.display_name)?
    };
    let changed = accounts::change_profile(&mut call.context, &player, &token, &change).await?;
    Ok(web::Json(Profile::own(changed)))
}

pub fn new_names(
    username: Option<String>,
    display_name: Option<String>,
) -> Result<accounts::ProfileChange> {
    Ok(accounts::ProfileChange {
        username: (username.map(|name| Username::parse("username", &name))).transpose()?,
        display_name: display_name
            .as_deref()
            .map(DisplayName::parse)
            .transpose()?,
        challenges_from: None,
    })
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Consent {
    /// Also delete each class that has no other teacher, with its pupils.
    delete_classes: Option<bool>,
}

/// Delete your account
///
/// Your running matches are resigned and your waiting ones cancelled. Opponents keep their
/// history, in which you appear only as `deleted: true`. Your imports go too, and your username is
/// held for 30 days.
#[utoipa::path(tag = "Accounts", security(("token" = [])), params(Consent), responses(
    (status = 204, description = "The account is gone."),
    (status = 403, description = "`proof_needed`: the token is not fresh. `forbidden`: you are the last teacher of a class, and nothing was deleted."),
))]
#[delete("/v1/me")]
async fn delete_me(mut call: Call, Query(consent): Query<Consent>) -> Result<HttpResponse> {
    let (player, token) = (call.non_pupil().await?, call.token()?);
    let proof = Proof::of_token(&mut call.context, player.id, &token).await?;
    classes::delete_with_teacher(
        &mut call.context,
        player.id,
        consent.delete_classes == Some(true),
    )
    .await?;
    matches::delete_account(&mut call.context, player.id, &proof).await?;
    tournaments::note_gone(&mut call.context, player.id).await?;
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Prefix {
    /// How the username starts, in any case.
    #[param(example = "ad", pattern = r"^\s*[A-Za-z0-9_-]{1,30}\s*$")]
    prefix: String,
}

list_of!(
    PlayerList,
    Profile,
    "Full players, in the order of their usernames."
);

/// Find players by username
///
/// Guests are left out.
#[utoipa::path(tag = "Accounts", security(("token" = [])), params(Prefix, Paging), responses(
    (status = 200, description = "The players.", body = PlayerList),
))]
#[get("/v1/players")]
async fn search_players(
    mut call: Call,
    Query(query): Query<Prefix>,
    Query(paging): Query<Paging>,
) -> Result<web::Json<PlayerList>> {
    let viewer = Viewer::Player(call.player().await?.id);
    let found = accounts::search(&mut call.context, &query.prefix, viewer, paging.page()?).await?;
    Ok(web::Json(found.into()))
}

//! A class's pupils, as their teachers look after them.

use actix_web::{HttpResponse, delete, get, patch, post, web};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::class::{ClassPath, own_class};
use crate::accounts::pupils::NewPupil;
use crate::classes::{self, Work};
use crate::error::Result;
use crate::http::call::Call;
use crate::http::input::{Body, NoBody, Query};
use crate::http::lists::{Stretch, list_of};
use crate::rate_limits::Allowance;
use crate::text::paging::Page;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(add_pupils)
        .service(list_pupils)
        .service(change_pupil)
        .service(delete_pupil)
        .service(replace_sign_in_code);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct PupilPath {
    /// The class's `id`.
    pub id: Uuid,
    /// The pupil's `id`.
    pub pupil: Uuid,
}

/// All but `id` and `name` are only for a teacher.
#[skip_serializing_none]
#[derive(Default, Serialize, ToSchema)]
pub struct Pupil {
    id: Uuid,
    name: String,
    last_active_on: Option<NaiveDate>,
    /// Finished ones.
    matches: Option<i64>,
    wins: Option<i64>,
    /// From 0 to 1, as in a player's progress.
    accuracy: Option<f64>,
    puzzles_solved: Option<i64>,
    /// In graded puzzles, from 1 to 10.
    level: Option<i16>,
}

impl From<classes::Pupil> for Pupil {
    fn from(classes::Pupil { id, name, work }: classes::Pupil) -> Self {
        let with_work = |work: Work| Self {
            last_active_on: work.last_active_on,
            matches: Some(work.matches),
            wins: Some(work.wins),
            accuracy: work.accuracy,
            puzzles_solved: Some(work.puzzles_solved),
            level: Some(work.level.0),
            ..Self::default()
        };
        Self {
            id,
            name,
            ..work.map(with_work).unwrap_or_default()
        }
    }
}

#[derive(Serialize, ToSchema)]
struct PupilCard {
    id: Uuid,
    name: String,
    /// It is shown only here, and lasts until it is replaced.
    #[schema(example = "7KQM-2X9D-W4HT")]
    sign_in_code: String,
}

impl From<NewPupil> for PupilCard {
    fn from(NewPupil { id, name, code }: NewPupil) -> Self {
        Self {
            id,
            name,
            sign_in_code: code.to_string(),
        }
    }
}

list_of!(
    PupilCards,
    PupilCard,
    "New pupils, in the order of their names."
);
list_of!(
    PupilList,
    Pupil,
    "Pupils, in the order in which they were added."
);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"names": ["Léa B.", "Léa M.", "", " Noé "]}))]
struct NewPupils {
    /// Each has up to 60 characters. Blank ones are passed over, and stray spaces dropped.
    names: Vec<String>,
}

/// Add pupils
///
/// All are added, or none. Two of one name are refused, and `field` names the row. No code is stored,
/// so a repeat with the same `Idempotency-Key` gives the same pupils new codes.
#[utoipa::path(tag = "Classes", security(("token" = [])), params(ClassPath), request_body = NewPupils, responses(
    (status = 201, description = "The pupils, with their codes.", body = PupilCards),
    (status = 403, description = "`forbidden`: you are not a teacher of it."),
    (status = 404, description = "`not_found`: no class of yours has this id."),
    (status = 409, description = "`class_full`: it would have more than 100 pupils."),
))]
#[post("/v1/classes/{id}/pupils")]
async fn add_pupils(
    mut call: Call,
    path: web::Path<ClassPath>,
    Body(request, body): Body<NewPupils>,
) -> Result<HttpResponse> {
    let (caller, key) = call.player_and_key(body.fingerprint).await?;
    call.charge(Allowance::NewPupils(
        request.names.len().min(classes::MOST_PUPILS),
    ))?;
    let items = classes::add_pupils(
        &mut call.context,
        path.id,
        caller.id,
        &request.names,
        key.as_ref(),
    )
    .await?;
    Ok(HttpResponse::Created().json(PupilCards::from(Page { items, next: None })))
}

/// List a class's pupils
#[utoipa::path(tag = "Classes", security(("token" = [])), params(ClassPath, Stretch), responses(
    (status = 200, description = "The pupils.", body = PupilList),
    (status = 404, description = "`not_found`: no class of yours has this id."),
))]
#[get("/v1/classes/{id}/pupils")]
async fn list_pupils(
    mut call: Call,
    path: web::Path<ClassPath>,
    Query(stretch): Query<Stretch>,
) -> Result<web::Json<PupilList>> {
    let (_, class) = own_class(&mut call, path.id).await?;
    Ok(web::Json(
        stretch
            .cut(classes::roster(&mut call.context, &class).await?)?
            .into(),
    ))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"name": "Léa C."}))]
struct PupilChange {
    #[schema(min_length = 1)]
    name: Option<String>,
    /// Another class that you teach. Their matches with classmates and their marks stay behind.
    class_id: Option<Uuid>,
}

/// Rename a pupil, or move them to another class
#[utoipa::path(tag = "Classes", security(("token" = [])), params(PupilPath), request_body(content = Option<PupilChange>), responses(
    (status = 200, description = "The pupil's `id` and `name`.", body = Pupil),
    (status = 403, description = "`forbidden`: you are not a teacher of it."),
    (status = 404, description = "`not_found`: no class of yours has this id, or it has no such pupil."),
    (status = 409, description = "`class_full`: the other class has 100 pupils."),
))]
#[patch("/v1/classes/{id}/pupils/{pupil}")]
async fn change_pupil(
    mut call: Call,
    path: web::Path<PupilPath>,
    Body(change, _): Body<PupilChange>,
) -> Result<web::Json<Pupil>> {
    let (caller, name) = (call.player().await?.id, change.name.as_deref());
    let name = classes::change_pupil(
        &mut call.context,
        path.id,
        caller,
        path.pupil,
        name,
        change.class_id,
    )
    .await?;
    Ok(web::Json(Pupil {
        id: path.pupil,
        name,
        ..Pupil::default()
    }))
}

/// Erase a pupil
///
/// Their name and all that they did go, their matches too. Tournaments keep their results, with no name.
#[utoipa::path(tag = "Classes", security(("token" = [])), params(PupilPath), responses(
    (status = 204, description = "They are gone."),
    (status = 403, description = "`forbidden`: you are not a teacher of it."),
    (status = 404, description = "`not_found`: no class of yours has this id, or it has no such pupil."),
))]
#[delete("/v1/classes/{id}/pupils/{pupil}")]
async fn delete_pupil(mut call: Call, path: web::Path<PupilPath>) -> Result<HttpResponse> {
    let caller = call.player().await?.id;
    classes::delete_pupil(&mut call.context, path.id, caller, path.pupil).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Give a pupil a new code
///
/// The old one stops working, and the pupil is signed out everywhere.
#[utoipa::path(tag = "Classes", security(("token" = [])), params(PupilPath), responses(
    (status = 201, description = "The pupil, with the code.", body = PupilCard),
    (status = 403, description = "`forbidden`: you are not a teacher of it."),
    (status = 404, description = "`not_found`: no class of yours has this id, or it has no such pupil."),
))]
#[post("/v1/classes/{id}/pupils/{pupil}/sign-in-code")]
async fn replace_sign_in_code(
    mut call: Call,
    path: web::Path<PupilPath>,
    _: NoBody,
) -> Result<HttpResponse> {
    let caller = call.player().await?.id;
    let renewed = classes::replace_code(&mut call.context, path.id, caller, path.pupil).await?;
    Ok(HttpResponse::Created().json(PupilCard::from(renewed)))
}

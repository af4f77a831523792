//! A class, and its teachers.

use actix_web::http::header;
use actix_web::{HttpResponse, delete, get, patch, post, put, web};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::access::Viewer;
use crate::classes;
use crate::error::Result;
use crate::http::accounts::Profile;
use crate::http::call::Call;
use crate::http::history::find;
use crate::http::input::{Body, NoBody, Query};
use crate::http::lists::list_of;
use crate::http::matches::requests::Paging;
use crate::text::timestamp::Timestamp;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(create_class)
        .service(list_classes)
        .service(get_class)
        .service(rename_class)
        .service(delete_class)
        .service(add_teacher)
        .service(remove_teacher);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct ClassPath {
    /// The class's `id`.
    pub id: Uuid,
}

/// The caller's id, and a class of theirs.
pub async fn own_class(call: &mut Call, id: Uuid) -> Result<(Uuid, classes::Class)> {
    let caller = call.player().await?.id;
    Ok((
        caller,
        classes::load(&mut call.context, id, Viewer::Player(caller)).await?,
    ))
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
#[schema(as = SchoolClass)]
struct Class {
    id: Uuid,
    name: String,
    teachers: Vec<Profile>,
    pupil_count: i64,
    /// False for a pupil.
    you_teach: bool,
    /// For a teacher, while the code is good.
    join_code: Option<String>,
    join_code_expires_at: Option<Timestamp>,
    created_at: Timestamp,
    /// When it is erased, unless a teacher opens it or a pupil signs in before.
    expires_at: Timestamp,
}

impl From<classes::Class> for Class {
    fn from(class: classes::Class) -> Self {
        let (join_code, expires_at) = class.join_code.unzip();
        Self {
            id: class.id,
            name: class.name,
            teachers: class.teachers.into_iter().map(Profile::from).collect(),
            pupil_count: class.pupil_count,
            you_teach: class.is_teacher,
            join_code,
            join_code_expires_at: expires_at.map(Timestamp),
            created_at: Timestamp(class.created_at),
            expires_at: Timestamp(class.expires_at),
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"name": "CM2 B"}))]
struct NewClass {
    #[schema(min_length = 1, max_length = 80, pattern = r"^[^\x00-\x1F\x7F-\x9F]*$")]
    name: String,
}

/// Make a class
#[utoipa::path(tag = "Classes", security(("token" = [])), request_body = NewClass, responses(
    (status = 201, description = "The class, with you as its teacher.", body = Class,
        headers(("Location" = String, description = "The path of the class."))),
    (status = 403, description = "`forbidden`: a guest cannot be a teacher."),
))]
#[post("/v1/classes")]
async fn create_class(mut call: Call, Body(request, body): Body<NewClass>) -> Result<HttpResponse> {
    let (founder, key) = call.player_and_key(body.fingerprint).await?;
    let class = classes::create(&mut call.context, &founder, &request.name, key.as_ref()).await?;
    Ok(HttpResponse::Created()
        .insert_header((header::LOCATION, format!("/v1/classes/{}", class.id)))
        .json(Class::from(class)))
}

list_of!(ClassList, Class, "Classes, newest first.");

/// List your classes
#[utoipa::path(tag = "Classes", security(("token" = [])), params(Paging), responses(
    (status = 200, description = "Those that you teach, or the one that you are a pupil of.", body = ClassList),
))]
#[get("/v1/classes")]
async fn list_classes(
    mut call: Call,
    Query(paging): Query<Paging>,
) -> Result<web::Json<ClassList>> {
    let viewer = Viewer::Player(call.player().await?.id);
    Ok(web::Json(
        classes::list(&mut call.context, viewer, paging.page()?)
            .await?
            .into(),
    ))
}

/// Read a class
#[utoipa::path(tag = "Classes", security(("token" = [])), params(ClassPath), responses(
    (status = 200, description = "The class.", body = Class),
    (status = 404, description = "`not_found`: no class of yours has this id."),
))]
#[get("/v1/classes/{id}")]
async fn get_class(mut call: Call, path: web::Path<ClassPath>) -> Result<web::Json<Class>> {
    Ok(web::Json(own_class(&mut call, path.id).await?.1.into()))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"name": "CM2 A"}))]
struct ClassChange {
    #[schema(min_length = 1, max_length = 80, pattern = r"^[^\x00-\x1F\x7F-\x9F]*$")]
    name: Option<String>,
}

/// Rename a class
#[utoipa::path(tag = "Classes", security(("token" = [])), params(ClassPath), request_body(content = Option<ClassChange>), responses(
    (status = 200, description = "The class.", body = Class),
    (status = 403, description = "`forbidden`: you are not a teacher of it."),
    (status = 404, description = "`not_found`: no class of yours has this id."),
))]
#[patch("/v1/classes/{id}")]
async fn rename_class(
    mut call: Call,
    path: web::Path<ClassPath>,
    Body(change, _): Body<ClassChange>,
) -> Result<web::Json<Class>> {
    let caller = call.player().await?.id;
    Ok(web::Json(
        classes::rename(&mut call.context, path.id, caller, change.name.as_deref())
            .await?
            .into(),
    ))
}

/// Delete a class
///
/// Its pupils are erased, with all that they did. It cannot be undone.
#[utoipa::path(tag = "Classes", security(("token" = [])), params(ClassPath), responses(
    (status = 204, description = "Every name is gone, and the rest follows within moments."),
    (status = 403, description = "`forbidden`: you are not a teacher of it. `proof_needed`: the token is not fresh."),
    (status = 404, description = "`not_found`: no class of yours has this id."),
))]
#[delete("/v1/classes/{id}")]
async fn delete_class(mut call: Call, path: web::Path<ClassPath>) -> Result<HttpResponse> {
    let (caller, token) = (call.player().await?.id, call.token()?);
    classes::delete(&mut call.context, path.id, caller, &token).await?;
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct TeacherPath {
    /// The class's `id`.
    id: Uuid,
    /// A username in any case, an id, or `me`.
    #[param(
        example = "ada",
        pattern = r"^\s*([A-Za-z0-9_-]{3,30}|[Mm][Ee]|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})\s*$"
    )]
    username: String,
}

/// Add a colleague
///
/// They see and may do all that you may. They can remove themselves.
#[utoipa::path(tag = "Classes", security(("token" = [])), params(TeacherPath), responses(
    (status = 204, description = "They are a teacher of the class."),
    (status = 403, description = "`forbidden`: you are not a teacher of it, or they are a guest. `blocked`, or `pupil_account` for a pupil."),
    (status = 404, description = "`not_found`: no class of yours has this id, or no player that username."),
    (status = 409, description = "`class_full`: it has ten teachers."),
))]
#[put("/v1/classes/{id}/teachers/{username}")]
async fn add_teacher(
    mut call: Call,
    path: web::Path<TeacherPath>,
    _: NoBody,
) -> Result<HttpResponse> {
    let caller = call.player().await?.id;
    let colleague = find(&mut call, "username", &path.username).await?;
    classes::add_teacher(&mut call.context, path.id, caller, &colleague).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Remove a teacher, or leave
#[utoipa::path(tag = "Classes", security(("token" = [])), params(TeacherPath), responses(
    (status = 204, description = "They are not a teacher of the class."),
    (status = 403, description = "`forbidden`: you are not a teacher of it, or you are its last teacher."),
    (status = 404, description = "`not_found`: no class of yours has this id, or no player that username."),
))]
#[delete("/v1/classes/{id}/teachers/{username}")]
async fn remove_teacher(mut call: Call, path: web::Path<TeacherPath>) -> Result<HttpResponse> {
    let (caller, class) = own_class(&mut call, path.id).await?;
    let teacher = match classes::find_teacher(&mut call.context, &class, &path.username).await? {
        Some(teacher) => teacher,
        None => find(&mut call, "username", &path.username).await?.id,
    };
    classes::remove_teacher(&mut call.context, path.id, caller, teacher).await?;
    Ok(HttpResponse::NoContent().finish())
}

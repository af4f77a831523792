//! Setting and reading homework.

use actix_web::http::header;
use actix_web::{HttpResponse, delete, get, post, web};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::class::{ClassPath, own_class};
use super::tasks::{AssignedTask, NewAssignment};
use crate::access::Viewer;
use crate::app::context::Context;
use crate::classes::{self, Marks};
use crate::error::Result;
use crate::http::call::Call;
use crate::http::input::{Body, Query};
use crate::http::lists::list_of;
use crate::http::matches::requests::Paging;
use crate::http::times::parse_moment;
use crate::text::paging::Page;
use crate::text::timestamp::Timestamp;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(create_assignment)
        .service(list_assignments)
        .service(get_assignment)
        .service(delete_assignment);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct AssignmentPath {
    /// The assignment's `id`.
    pub id: Uuid,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Assignment {
    id: Uuid,
    class_id: Uuid,
    title: String,
    due_at: Option<Timestamp>,
    created_at: Timestamp,
    tasks: Vec<AssignedTask>,
}

impl Assignment {
    fn of(it: classes::Assignment, own: Option<&(Uuid, Marks)>) -> Self {
        let task = |(id, task): &(Uuid, _)| {
            AssignedTask::of(*id, task, own.map(|(pupil, marks)| marks.of(*id, *pupil)))
        };
        Self {
            id: it.id,
            class_id: it.class_id,
            due_at: it.due_at.map(Timestamp),
            created_at: Timestamp(it.created_at),
            tasks: it.tasks.iter().map(task).collect(),
            title: it.title,
        }
    }

    /// Each with the marks of `pupil`, if one is given.
    pub async fn all(
        context: &mut Context,
        all: Vec<classes::Assignment>,
        pupil: Option<Uuid>,
    ) -> Result<Vec<Self>> {
        let own = match pupil {
            Some(id) => Some((id, classes::marks(context, &all, pupil).await?)),
            None => None,
        };
        Ok(all
            .into_iter()
            .map(|it| Self::of(it, own.as_ref()))
            .collect())
    }
}

/// Set homework
///
/// A task that cannot be done is refused with the reason `task_impossible`, and `field` names it.
#[utoipa::path(tag = "Classes", security(("token" = [])), params(ClassPath), request_body = NewAssignment, responses(
    (status = 201, description = "The assignment.", body = Assignment,
        headers(("Location" = String, description = "The path of the assignment."))),
    (status = 403, description = "`forbidden`: you are not a teacher of it."),
    (status = 404, description = "`not_found`: no class of yours has this id, or no puzzle a task's."),
    (status = 422, description = "`illegal_move`: a task's `crossed` breaks the rules."),
))]
#[post("/v1/classes/{id}/assignments")]
async fn create_assignment(
    mut call: Call,
    path: web::Path<ClassPath>,
    Body(mut request, body): Body<NewAssignment>,
) -> Result<HttpResponse> {
    let (due_at, tasks) = (
        parse_moment("due_at", request.due_at.as_deref())?,
        request.take_tasks()?,
    );
    let (caller, class) = own_class(&mut call, path.id).await?;
    let key = call.key(caller, body.fingerprint)?;
    let set = classes::assign(
        &mut call.context,
        &class,
        caller,
        (&request.title, due_at, &tasks),
        key.as_ref(),
    )
    .await?;
    Ok(HttpResponse::Created()
        .insert_header((header::LOCATION, format!("/v1/assignments/{}", set.id)))
        .json(Assignment::of(set, None)))
}

list_of!(AssignmentList, Assignment, "Assignments, newest first.");

/// List a class's homework
#[utoipa::path(tag = "Classes", security(("token" = [])), params(ClassPath, Paging), responses(
    (status = 200, description = "The assignments. For a pupil, each task has their own `status`.", body = AssignmentList),
    (status = 404, description = "`not_found`: no class of yours has this id."),
))]
#[get("/v1/classes/{id}/assignments")]
async fn list_assignments(
    mut call: Call,
    path: web::Path<ClassPath>,
    Query(paging): Query<Paging>,
) -> Result<web::Json<AssignmentList>> {
    let (caller, class) = own_class(&mut call, path.id).await?;
    let Page { items, next } =
        classes::assignments(&mut call.context, &class, paging.page()?).await?;
    let items = Assignment::all(
        &mut call.context,
        items,
        (!class.is_teacher).then_some(caller),
    )
    .await?;
    Ok(web::Json(Page { items, next }.into()))
}

/// Read an assignment
#[utoipa::path(tag = "Classes", security(("token" = [])), params(AssignmentPath), responses(
    (status = 200, description = "The assignment. For a pupil, each task has their own `status`.", body = Assignment),
    (status = 404, description = "`not_found`: no assignment of your classes has this id."),
))]
#[get("/v1/assignments/{id}")]
async fn get_assignment(mut call: Call, path: web::Path<AssignmentPath>) -> Result<HttpResponse> {
    let caller = call.player().await?.id;
    let (found, class) =
        classes::assignment(&mut call.context, path.id, Viewer::Player(caller)).await?;
    let shown = Assignment::all(
        &mut call.context,
        vec![found],
        (!class.is_teacher).then_some(caller),
    )
    .await?;
    Ok(HttpResponse::Ok().json(shown.first()))
}

/// Delete an assignment
#[utoipa::path(tag = "Classes", security(("token" = [])), params(AssignmentPath), responses(
    (status = 204, description = "It is gone, with its marks."),
    (status = 403, description = "`forbidden`: you are not a teacher of its class."),
    (status = 404, description = "`not_found`: no assignment of your classes has this id."),
))]
#[delete("/v1/assignments/{id}")]
async fn delete_assignment(
    mut call: Call,
    path: web::Path<AssignmentPath>,
) -> Result<HttpResponse> {
    let caller = call.player().await?.id;
    classes::unassign(&mut call.context, path.id, caller).await?;
    Ok(HttpResponse::NoContent().finish())
}

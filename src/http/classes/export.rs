//! All that is stored about one pupil, for their teacher to hand over.

use actix_web::http::header::ContentDisposition;
use actix_web::{HttpResponse, get, web};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::assignments::Assignment;
use super::class::own_class;
use super::pupils::{Pupil, PupilPath};
use crate::accounts::pupils::no_such_pupil;
use crate::app::context::Context;
use crate::error::Result;
use crate::http::call::Call;
use crate::http::cross_purposes::{MyChain, MyPuzzle};
use crate::text::paging::{Page, PageRequest};
use crate::{classes, practice};

pub fn routes(config: &mut ServiceConfig) {
    config.service(export_pupil);
}

#[derive(Serialize, ToSchema)]
struct PupilData {
    pupil: Pupil,
    /// With the pupil's marks.
    assignments: Vec<Assignment>,
    puzzles: Vec<MyPuzzle>,
    chains: Vec<MyChain>,
    /// Where their matches are, with every move. They can be many, so they are a download of their own.
    matches_path: String,
}

async fn every_page<T>(
    context: &mut Context,
    read: impl AsyncFn(&mut Context, PageRequest) -> Result<Page<T>>,
) -> Result<Vec<T>> {
    let (mut all, mut request) = (Vec::new(), PageRequest::FIRST_AND_LARGEST);
    loop {
        let page = read(context, request).await?;
        all.extend(page.items);
        match page.next {
            Some(cursor) => request = request.after(cursor),
            None => return Ok(all),
        }
    }
}

/// Export a pupil's data
#[utoipa::path(tag = "Classes", security(("token" = [])), params(PupilPath), responses(
    (status = 200, description = "Their name, work and marks.", body = PupilData),
    (status = 403, description = "`forbidden`: you are not a teacher of it."),
    (status = 404, description = "`not_found`: no class of yours has this id, or it has no such pupil."),
))]
#[get("/v1/classes/{id}/pupils/{pupil}/export")]
async fn export_pupil(mut call: Call, path: web::Path<PupilPath>) -> Result<HttpResponse> {
    let (_, class) = own_class(&mut call, path.id).await?;
    class.check_teacher()?;
    let (context, id) = (&mut call.context, path.pupil);
    let pupil = classes::roster(context, &class)
        .await?
        .into_iter()
        .find(|it| it.id == id);
    let pupil = pupil.ok_or_else(no_such_pupil)?.into();
    let assignments = every_page(context, async |it, page| {
        classes::assignments(it, &class, page).await
    })
    .await?;
    let puzzles = every_page(context, async |it, page| {
        practice::attempted(it.db().await?, id, page).await
    })
    .await?;
    let chains = every_page(context, async |it, page| {
        practice::best_chains(it.db().await?, id, page).await
    })
    .await?;
    Ok(HttpResponse::Ok()
        .insert_header(ContentDisposition::attachment("pupil.json"))
        .json(PupilData {
            pupil,
            assignments: Assignment::all(context, assignments, Some(id)).await?,
            puzzles: puzzles.into_iter().map(Into::into).collect(),
            chains: chains.into_iter().map(Into::into).collect(),
            matches_path: format!("/v1/matches/export?class_id={}&player={id}", class.id),
        }))
}

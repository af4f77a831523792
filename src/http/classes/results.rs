//! An assignment's marks, for its teachers.

use std::slice;

use actix_web::{HttpResponse, get, web};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::assignments::AssignmentPath;
use crate::access::Viewer;
use crate::classes::{self, Mark};
use crate::error::Result;
use crate::http::call::Call;
use crate::http::input::Query;
use crate::http::lists::{Stretch, list_of};
use crate::http::spreadsheet::{self, as_text};
use crate::text::enum_text::to_text;

const MARK_COLUMNS: [&str; 6] = [
    "status",
    "tries",
    "late",
    "helped",
    "first_try",
    "best_length",
];

pub fn routes(config: &mut ServiceConfig) {
    config.service(get_results);
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ResultsFormat {
    Json,
    Csv,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Choice {
    /// `json` by default.
    format: Option<ResultsFormat>,
}

#[derive(Serialize, ToSchema)]
struct PupilResults {
    id: Uuid,
    name: String,
    /// In the order of the assignment's tasks.
    tasks: Vec<Mark>,
}

list_of!(
    AssignmentResults,
    PupilResults,
    "Each pupil of the class, in the order in which they were added."
);

/// Read an assignment's results
#[utoipa::path(tag = "Classes", security(("token" = [])), params(AssignmentPath, Choice, Stretch), responses(
    (status = 200, description = "A row for each pupil.", content((AssignmentResults = "application/json"), (String = "text/csv"))),
    (status = 403, description = "`forbidden`: you are not a teacher of its class."),
    (status = 404, description = "`not_found`: no assignment of your classes has this id."),
))]
#[get("/v1/assignments/{id}/results")]
async fn get_results(
    mut call: Call,
    path: web::Path<AssignmentPath>,
    Query(choice): Query<Choice>,
    Query(stretch): Query<Stretch>,
) -> Result<HttpResponse> {
    let viewer = Viewer::Player(call.player().await?.id);
    let context = &mut call.context;
    let (assignment, class) = classes::assignment(context, path.id, viewer).await?;
    class.check_teacher()?;
    let marks = classes::marks(context, slice::from_ref(&assignment), None).await?;
    let row = |pupil: classes::Pupil| PupilResults {
        tasks: assignment
            .tasks
            .iter()
            .map(|task| marks.of(task.0, pupil.id))
            .collect(),
        id: pupil.id,
        name: pupil.name,
    };
    let page = stretch.cut(classes::names(context, &class).await?.into_iter().map(row))?;
    if choice.format != Some(ResultsFormat::Csv) {
        return Ok(HttpResponse::Ok().json(AssignmentResults::from(page)));
    }
    let of_task = |number| MARK_COLUMNS.map(|column| format!("task_{number}_{column}"));
    let heading = ["id", "name"]
        .map(str::to_owned)
        .into_iter()
        .chain((1..=assignment.tasks.len()).flat_map(of_task));
    spreadsheet::download(
        "results.csv",
        [heading.collect()]
            .into_iter()
            .chain(page.items.into_iter().map(csv_row)),
    )
}

fn csv_row(pupil: PupilResults) -> Vec<String> {
    let cells = |mark: Mark| {
        let moves: Vec<String> = mark
            .first_try
            .iter()
            .flatten()
            .map(i32::to_string)
            .collect();
        [
            to_text(mark.status),
            mark.tries.to_string(),
            mark.late.to_string(),
            mark.helped.to_string(),
            // With spaces alone, a French spreadsheet would read "2 100" as one number.
            moves.join(" > "),
            mark.best_length
                .map(|length| length.to_string())
                .unwrap_or_default(),
        ]
    };
    [pupil.id.to_string(), as_text(&pupil.name)]
        .into_iter()
        .chain(pupil.tasks.into_iter().flat_map(cells))
        .collect()
}

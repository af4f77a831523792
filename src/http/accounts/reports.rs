use actix_web::{HttpResponse, post};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::access::Viewer;
use crate::accounts::reports::{self, ReportReason};
use crate::accounts::{self, Username};
use crate::app::context::Context;
use crate::error::{Code, Error, Reason, Result};
use crate::http::call::Call;
use crate::http::input::Body;
use crate::text::timestamp::Timestamp;
use crate::{matches, practice, tournaments};

pub fn routes(config: &mut ServiceConfig) {
    config.service(report_player);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"username": "ada", "reason": "name", "note": "The name is an insult."}))]
struct NewReport {
    /// Needed unless `puzzle_id` or `tournament_id` is given, and then not used.
    #[schema(pattern = r"^\s*[A-Za-z0-9_-]{3,30}\s*$")]
    username: Option<String>,
    /// Reports this puzzle's title, and so its setter.
    puzzle_id: Option<Uuid>,
    /// Reports this tournament's name, and so its organiser.
    tournament_id: Option<Uuid>,
    reason: ReportReason,
    /// The match in which it happened.
    match_id: Option<Uuid>,
    #[schema(
        max_length = 1000,
        pattern = r"^[^\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x9F]*$"
    )]
    note: Option<String>,
}

impl NewReport {
    async fn reported(&self, context: &mut Context, reporter: Uuid) -> Result<Uuid> {
        if let Some(id) = self.tournament_id {
            if self.puzzle_id.is_some() {
                return Err(Error::invalid_field(
                    "tournament_id",
                    "give it or `puzzle_id`, not both",
                )
                .conflicting_with("puzzle_id"));
            }
            let reported = tournaments::load(context, id, Viewer::Player(reporter)).await?;
            return reported.organiser.ok_or_else(|| {
                Code::NotFound
                    .because("This tournament has no organiser, and no name.")
                    .with_reason(Reason::NoSuchPlayer)
            });
        }
        match (self.puzzle_id, &self.username) {
            // To compare the two would tell who set the puzzle.
            (Some(puzzle), _) => {
                practice::setter_of(context.db().await?, puzzle, Viewer::Player(reporter)).await
            }
            (None, Some(username)) => {
                let username = Username::parse("username", username)?;
                let reported = accounts::find(context, &username, Viewer::Player(reporter)).await?;
                // The operator is shown no pupil.
                reported
                    .class_id
                    .map_or(Ok(reported.id), |_| Err(accounts::pupil_account()))
            }
            (None, None) => Err(Error::invalid_field("username", "give it, or `puzzle_id`")
                .with_reason(Reason::Missing)),
        }
    }
}

#[derive(Serialize, ToSchema)]
struct FiledReport {
    id: Uuid,
}

/// Report a player to the operator
///
/// The player is not told. Repeating a report that is still open changes nothing.
#[utoipa::path(tag = "Safety", security(("token" = [])), request_body = NewReport, responses(
    (status = 201, description = "It is filed.", body = FiledReport),
    (status = 404, description = "`not_found`: there is no such player, puzzle or tournament, or no such match that you may see."),
))]
#[post("/v1/reports")]
async fn report_player(mut call: Call, Body(body, _): Body<NewReport>) -> Result<HttpResponse> {
    let reporter = call.non_pupil().await?.id;
    let context = &mut call.context;
    let reported = body.reported(context, reporter).await?;
    if let Some(id) = body.match_id {
        let found = matches::load(context, id, Viewer::Player(reporter)).await;
        found.map_err(|error| error.with_field("match_id"))?;
    }
    let new = reports::NewReport {
        reporter,
        player: reported,
        reason: body.reason,
        match_id: body.match_id,
        puzzle_id: body.puzzle_id,
        tournament_id: body.tournament_id,
        note: &body.note.unwrap_or_default(),
    };
    let id = reports::file(context, new).await?;
    Ok(HttpResponse::Created().json(FiledReport { id }))
}

/// A report as the operator sees it. Its evidence, the fields named `reported_`, is kept until it
/// is closed or 90 days old.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Report {
    id: Uuid,
    /// `name`, `cheating`, `harassment` or `other`. More may be added.
    #[schema(example = "name")]
    reason: String,
    /// Of the player who is reported.
    player_id: Uuid,
    /// As it is now, or as it was reported if the account is deleted.
    username: String,
    display_name: Option<String>,
    banned: bool,
    /// True if the player has deleted their account, and otherwise left out.
    deleted: Option<bool>,
    /// As it was when the report was filed, as are the next two.
    reported_username: Option<String>,
    reported_display_name: Option<String>,
    reported_title: Option<String>,
    puzzle_id: Option<Uuid>,
    tournament_id: Option<Uuid>,
    /// The username of who reported them, unless that account is deleted.
    reporter: Option<String>,
    match_id: Option<Uuid>,
    note: Option<String>,
    created_at: Timestamp,
    closed_at: Option<Timestamp>,
}

impl From<reports::Report> for Report {
    fn from(report: reports::Report) -> Self {
        Self {
            id: report.id,
            reason: report.reason,
            player_id: report.player_id,
            username: report.username,
            display_name: report.display_name,
            banned: report.is_banned,
            deleted: report.is_deleted.then_some(true),
            reported_username: report.reported_username,
            reported_display_name: report.reported_display_name,
            reported_title: report.reported_title,
            puzzle_id: report.puzzle_id,
            tournament_id: report.tournament_id,
            reporter: report.reporter,
            match_id: report.match_id,
            note: report.note,
            created_at: Timestamp(report.created_at),
            closed_at: report.closed_at.map(Timestamp),
        }
    }
}

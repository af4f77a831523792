//! Starting, reading and ending rounds.

use actix_web::http::header;
use actix_web::{HttpResponse, get, post, web};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::view::TournamentPath;
use crate::error::{Error, Reason, Result};
use crate::http::call::Call;
use crate::http::input::NoBody;
use crate::tournaments::{self, Round, RoundPairing, Score};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(start_round)
        .service(get_round)
        .service(end_round);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct RoundPath {
    /// The tournament's `id`.
    id: Uuid,
    #[param(value_type = i32, example = 1, minimum = 1, maximum = 31)]
    number: String,
}

impl RoundPath {
    fn number(&self) -> Result<i64> {
        self.number.parse().map_err(|_| {
            Error::invalid_field("number", "expected a whole number").with_reason(Reason::WrongType)
        })
    }
}

#[derive(Serialize, ToSchema)]
struct TournamentRound {
    number: i16,
    finished: bool,
    /// The leaders first.
    pairings: Vec<TournamentPairing>,
    /// Who gets a point without playing.
    byes: Vec<Uuid>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct TournamentPairing {
    match_id: Uuid,
    /// In seat order.
    players: Vec<Uuid>,
    /// Each player's 1, 0.5 or 0, once the match has ended.
    points: Option<Vec<f64>>,
    /// True if its loser had not moved, and otherwise left out.
    forfeit: Option<bool>,
}

impl From<Round> for TournamentRound {
    fn from(round: Round) -> Self {
        let pairing = |it: &RoundPairing| TournamentPairing {
            match_id: it.match_id,
            players: it.players.into(),
            points: it.scores.map(|both| {
                both.map(|score| f64::from(score.half_points()) / 2.0)
                    .into()
            }),
            forfeit: it
                .scores
                .is_some_and(|both| both.contains(&Score::ForfeitWin))
                .then_some(true),
        };
        Self {
            number: round.number,
            finished: round.pairings.iter().all(|it| it.scores.is_some()),
            pairings: round.pairings.iter().map(pairing).collect(),
            byes: round.byes,
        }
    }
}

/// Start the next round
///
/// All of its matches are created at once, already active, or none is.
#[utoipa::path(tag = "Tournaments", security(("token" = [])), params(TournamentPath), responses(
    (status = 201, description = "The round.", body = TournamentRound,
        headers(("Location" = String, description = "The path of the round."))),
    (status = 403, description = "`forbidden`: you are not its organiser."),
    (status = 404, description = "`not_found`: no tournament that you may see has this id."),
    (status = 409, description = "`round_unfinished`, `too_few_players`, or `tournament_closed` if it is over or no further round can be paired."),
))]
#[post("/v1/tournaments/{id}/rounds")]
async fn start_round(
    mut call: Call,
    path: web::Path<TournamentPath>,
    body: NoBody,
) -> Result<HttpResponse> {
    let (caller, key) = call.player_and_key(body.1.fingerprint).await?;
    let round =
        tournaments::start_round(&mut call.context, path.id, caller.id, key.as_ref()).await?;
    let location = format!("/v1/tournaments/{}/rounds/{}", path.id, round.number);
    Ok(HttpResponse::Created()
        .insert_header((header::LOCATION, location))
        .json(TournamentRound::from(round)))
}

/// Read a round's pairings and results
#[utoipa::path(tag = "Tournaments", security(("token" = []), ()), params(RoundPath), responses(
    (status = 200, description = "The round.", body = TournamentRound),
    (status = 404, description = "`not_found`: there is no such tournament, or it has not begun that round."),
))]
#[get("/v1/tournaments/{id}/rounds/{number}")]
async fn get_round(
    mut call: Call,
    path: web::Path<RoundPath>,
) -> Result<web::Json<TournamentRound>> {
    let viewer = call.viewer().await?;
    let tournament = tournaments::load(&mut call.context, path.id, viewer).await?;
    Ok(web::Json(
        tournaments::round(&mut call.context, &tournament, path.number()?)
            .await?
            .into(),
    ))
}

/// End a round now
///
/// Its unfinished matches are cancelled, and score a half for each player.
#[utoipa::path(tag = "Tournaments", security(("token" = [])), params(RoundPath), responses(
    (status = 200, description = "The round, now finished.", body = TournamentRound),
    (status = 403, description = "`forbidden`: you are not its organiser."),
    (status = 404, description = "`not_found`: there is no such tournament, or it has not begun that round."),
))]
#[post("/v1/tournaments/{id}/rounds/{number}/end")]
async fn end_round(
    mut call: Call,
    path: web::Path<RoundPath>,
    _: NoBody,
) -> Result<web::Json<TournamentRound>> {
    let caller = call.player().await?.id;
    Ok(web::Json(
        tournaments::end_round(&mut call.context, path.id, path.number()?, caller)
            .await?
            .into(),
    ))
}

use actix_web::{get, web};
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::lifecycle::read;
use super::view::TournamentPath;
use crate::accounts::{self, Person};
use crate::error::Result;
use crate::http::call::Call;
use crate::http::input::Query;
use crate::http::lists::Stretch;
use crate::http::matches::requests::Waiting;
use crate::tournaments::{self, Standing};

pub fn routes(config: &mut ServiceConfig) {
    config.service(get_standings);
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct TournamentStandings {
    /// The tournament's.
    version: i32,
    /// By `points`, then in a Swiss by `buchholz`, then by `sonneborn_berger`.
    items: Vec<TournamentStanding>,
    /// Absent on the last page.
    next_cursor: Option<String>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct TournamentStanding {
    /// Equals share one.
    rank: i32,
    id: Uuid,
    /// Left out if the account is deleted or banned.
    username: Option<String>,
    display_name: Option<String>,
    /// 1 for each win and bye, and a half for each draw.
    points: f64,
    wins: i32,
    draws: i32,
    losses: i32,
    byes: i32,
    /// The sum of the opponents' points, with unplayed rounds as in FIDE's C.07.
    buchholz: f64,
    /// The same, each multiplied by the points scored against that opponent.
    sonneborn_berger: f64,
    withdrawn: bool,
}

impl TournamentStanding {
    fn of(it: &Standing, person: Option<Person>) -> Self {
        let (username, display_name) = person.map(|it| (it.username, it.display_name)).unzip();
        Self {
            rank: it.rank as i32,
            id: it.player,
            withdrawn: it.is_withdrawn || username.is_none(),
            username,
            display_name: display_name.flatten(),
            points: it.points,
            wins: it.wins as i32,
            draws: it.draws as i32,
            losses: it.losses as i32,
            byes: it.byes as i32,
            buchholz: it.buchholz,
            sonneborn_berger: it.sonneborn_berger,
        }
    }
}

/// Read the standings, or wait for them to change
///
/// Each result counts as soon as its match ends.
#[utoipa::path(tag = "Tournaments", security(("token" = []), ()), params(TournamentPath, Waiting, Stretch), responses(
    (status = 200, description = "The standings.", body = TournamentStandings),
    (status = 404, description = "`not_found`: no tournament that you may see has this id."),
))]
#[get("/v1/tournaments/{id}/standings")]
async fn get_standings(
    mut call: Call,
    path: web::Path<TournamentPath>,
    Query(poll): Query<Waiting>,
    Query(stretch): Query<Stretch>,
) -> Result<web::Json<TournamentStandings>> {
    let (tournament, viewer) = read(&mut call, path.id, &poll).await?;
    let all = tournaments::standings(&mut call.context, &tournament).await?;
    let page = stretch.cut(all.iter())?;
    let ids: Vec<Uuid> = page.items.iter().map(|it| it.player).collect();
    let mut people = accounts::visible_among(call.context.db().await?, &ids, viewer).await?;
    let named = |it: &Standing| TournamentStanding::of(it, people.remove(&it.player));
    Ok(web::Json(TournamentStandings {
        version: tournament.version,
        items: page.items.into_iter().map(named).collect(),
        next_cursor: page.next.map(|cursor| cursor.to_string()),
    }))
}

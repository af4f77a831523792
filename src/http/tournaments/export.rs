use actix_web::http::header::ContentDisposition;
use actix_web::{HttpResponse, get, web};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::view::TournamentPath;
use crate::accounts::{self, Person};
use crate::error::Result;
use crate::http::call::Call;
use crate::http::input::Query;
use crate::http::spreadsheet::{self, as_text};
use crate::tournaments::{self, Cell, CrossTable, Standing, System};

const COLUMNS: &str = "rank number id username display_name points wins draws losses byes buchholz sonneborn_berger withdrawn";

pub fn routes(config: &mut ServiceConfig) {
    config.service(export_tournament);
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TournamentFormat {
    #[default]
    Csv,
    Trf,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Choice {
    /// `csv` by default.
    format: Option<TournamentFormat>,
}

/// Export a tournament
///
/// `csv` is the cross table: a row for each player, with each round's opponent by `number`, seat and
/// points. `trf` is FIDE's tournament report, for the rounds that are finished.
#[utoipa::path(tag = "Tournaments", security(("token" = []), ()), params(TournamentPath, Choice), responses(
    (status = 200, description = "The file.", content((String = "text/csv"), (String = "text/plain"))),
    (status = 404, description = "`not_found`: no tournament that you may see has this id."),
))]
#[get("/v1/tournaments/{id}/export")]
async fn export_tournament(
    mut call: Call,
    path: web::Path<TournamentPath>,
    Query(choice): Query<Choice>,
) -> Result<HttpResponse> {
    let (viewer, format) = (call.viewer().await?, choice.format.unwrap_or_default());
    let context = &mut call.context;
    let tournament = tournaments::load(context, path.id, viewer).await?;
    let rounds = match format {
        TournamentFormat::Csv => tournament.round,
        TournamentFormat::Trf => tournament.finished_rounds(),
    };
    let table = tournaments::cross_table(context, &tournament, rounds).await?;
    let mut people = accounts::visible_among(context.db().await?, &table.players(), viewer).await?;
    let people: Vec<Option<Person>> = table
        .rows
        .iter()
        .map(|row| people.remove(&row.player))
        .collect();
    match format {
        TournamentFormat::Csv => spreadsheet::download(
            "tournament.csv",
            csv_rows(&table, tournament.system, &people),
        ),
        TournamentFormat::Trf => {
            let name = |person: Option<Person>| {
                person.map_or_else(
                    || "(deleted)".to_owned(),
                    |it| it.class_id.and(it.display_name).unwrap_or(it.username),
                )
            };
            let names: Vec<String> = people.into_iter().map(name).collect();
            Ok(HttpResponse::Ok()
                .content_type("text/plain; charset=utf-8")
                .insert_header(ContentDisposition::attachment("tournament.trf"))
                .body(tournaments::trf(&tournament, &table, &names)))
        }
    }
}

fn csv_rows(table: &CrossTable, system: System, people: &[Option<Person>]) -> Vec<Vec<String>> {
    let of_round =
        |round| ["opponent", "seat", "points"].map(|part| format!("round_{round}_{part}"));
    let heading = COLUMNS
        .split(' ')
        .map(str::to_owned)
        .chain((1..=table.rounds()).flat_map(of_round));
    let row = |it: Standing| {
        let person = people[it.row].as_ref();
        let own = [
            it.rank.to_string(),
            (it.row + 1).to_string(),
            it.player.to_string(),
            as_text(person.map_or("(deleted)", |it| &it.username)),
            as_text(
                person
                    .and_then(|it| it.display_name.as_deref())
                    .unwrap_or_default(),
            ),
            it.points.to_string(),
            it.wins.to_string(),
            it.draws.to_string(),
            it.losses.to_string(),
            it.byes.to_string(),
            it.buchholz.to_string(),
            it.sonneborn_berger.to_string(),
            (it.is_withdrawn || person.is_none()).to_string(),
        ];
        own.into_iter()
            .chain(
                table.rows[it.row]
                    .cells
                    .iter()
                    .flat_map(|&cell| csv_cells(cell)),
            )
            .collect()
    };
    [heading.collect()]
        .into_iter()
        .chain(table.standings(system).into_iter().map(row))
        .collect()
}

fn csv_cells(cell: Cell) -> [String; 3] {
    let points = (f64::from(cell.half_points()) / 2.0).to_string();
    match cell {
        Cell::Absent => [String::new(), String::new(), points],
        Cell::Bye => ["bye".to_owned(), String::new(), points],
        Cell::Met {
            opponent,
            seat,
            score,
        } => [
            (opponent + 1).to_string(),
            seat.to_string(),
            score.and(Some(points)).unwrap_or_default(),
        ],
    }
}

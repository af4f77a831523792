//! Publishing and reading puzzles.

use actix_web::http::header;
use actix_web::{HttpResponse, get, post, web};
use chrono::{NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::position::{BoardNumber, plain_request, position_request};
use crate::access::Viewer;
use crate::classes;
use crate::compute::Work;
use crate::error::{Code, Reason, Result};
use crate::games::cross_purposes::{
    self, Board, HIGHEST_LEVEL, Limits, Opening, Position, SolutionLines,
};
use crate::http::call::Call;
use crate::http::input::{Body, Query, within};
use crate::http::times::parse_date;
use crate::practice::{self, Draft, Level, Origin, StoredPuzzle};

const CONFIRMATION_BUDGET_MS: u32 = 2_000;
const DAILY_BUDGET_MS: u32 = 100;

pub fn routes(config: &mut ServiceConfig) {
    // `daily` and `next` go first, or they would be read as ids.
    config
        .service(publish_puzzle)
        .service(get_daily_puzzle)
        .service(get_next_puzzle)
        .service(get_puzzle);
}

/// A position in which exactly one move wins in `plies`, and none sooner. Its `numbers`, `opening`
/// and `crossed` are a position for the solvers or for a match.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct PublishedPuzzle {
    id: Uuid,
    /// The whole board, ascending.
    numbers: Vec<u32>,
    opening: Opening,
    /// The numbers already crossed out, in order of play.
    crossed: Vec<u32>,
    /// How many crossings the win takes, both players' counted.
    plies: u32,
    /// The setter's own words. Show them as text, never as HTML.
    title: Option<String>,
    /// The date whose daily puzzle this is.
    date: Option<NaiveDate>,
    /// Of a graded puzzle, from 1 to 10.
    level: Option<i16>,
}

impl From<StoredPuzzle> for PublishedPuzzle {
    fn from(puzzle: StoredPuzzle) -> Self {
        Self {
            id: puzzle.id,
            numbers: puzzle.board.ascending(),
            opening: puzzle.board.opening(),
            crossed: puzzle.board.crossed().to_vec(),
            plies: puzzle.plies,
            title: puzzle.title,
            date: puzzle.date,
            level: puzzle.level,
        }
    }
}

position_request! {
    plain_request, Limits::MATCH, numbers: 1000, up_to: 1000;
    #[schema(example = json!({"preset": "new-scientist-211", "crossed": [11], "plies": 3, "title": "After 11"}))]
    struct NewPuzzle {
        /// How many crossings the win takes, both players' counted. It is odd.
        #[schema(minimum = 1, maximum = 49)]
        plies: u32,
        /// In any script, without control characters.
        #[schema(max_length = 80, pattern = r"^[^\x00-\x1F\x7F-\x9F]*$")]
        title: Option<String>,
    }
}

/// Publish a puzzle
///
/// The solver confirms that exactly one move wins in `plies`, and none sooner. Sending the same
/// puzzle and title again publishes nothing new and gets the same answer, so a retry is safe.
#[utoipa::path(tag = "Puzzles", security(("token" = [])), request_body = NewPuzzle, responses(
    (status = 201, description = "The puzzle. Anyone who has its `id` may read and attempt it.", body = PublishedPuzzle,
        headers(("Location" = String, description = "The path of the puzzle."))),
    (status = 422, description = "`no_such_puzzle`: `detail` names the rival moves, or says that no move wins in time, that there are over 1,000 ways to go on, or that the search could not prove it. `illegal_move`: `crossed` breaks the rules."),
    (status = 429, description = "A player may publish 100 puzzles in 24 hours."),
))]
#[post("/v1/puzzles")]
async fn publish_puzzle(
    mut call: Call,
    Body(mut request, _): Body<NewPuzzle>,
) -> Result<HttpResponse> {
    let setter = call.non_pupil().await?.id;
    let draft = Draft::new(
        request.take_board()?,
        request.plies,
        request.title.as_deref(),
    )?;
    let puzzle = match practice::already_published(&mut call.context, setter, &draft).await? {
        Some(earlier) => earlier,
        None => {
            let solutions = confirm(&mut call, &draft).await?;
            practice::publish(&mut call.context, setter, draft, solutions).await?
        }
    };
    let puzzle = PublishedPuzzle::from(puzzle);
    Ok(HttpResponse::Created()
        .insert_header((header::LOCATION, format!("/v1/puzzles/{}", puzzle.id)))
        .json(puzzle))
}

async fn confirm(call: &mut Call, draft: &Draft) -> Result<SolutionLines> {
    let (board, plies) = (draft.board.clone(), draft.plies);
    let search = move || cross_purposes::confirm(&board, plies, CONFIRMATION_BUDGET_MS);
    let solutions = call.context.compute(Work::Solvers, search).await??;
    solutions.ok_or_else(|| {
        Code::NoSuchPuzzle.because(
            "This may be a puzzle, but it was not proven within the search that one is allowed. \
             Use fewer numbers or fewer plies.",
        ).with_reason(Reason::SearchExhausted)
    })
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct PuzzlePath {
    /// The puzzle's `id`.
    pub id: Uuid,
}

/// Read a puzzle
#[utoipa::path(tag = "Puzzles", params(PuzzlePath), responses(
    (status = 200, description = "The puzzle, without its solution.", body = PublishedPuzzle),
    (status = 404, description = "`not_found`: no puzzle has this id."),
))]
#[get("/v1/puzzles/{id}")]
async fn get_puzzle(
    mut call: Call,
    path: web::Path<PuzzlePath>,
) -> Result<web::Json<PublishedPuzzle>> {
    Ok(web::Json(open_puzzle(&mut call, path.id).await?.into()))
}

/// One that is withdrawn stays open to a class that has it as homework.
pub async fn open_puzzle(call: &mut Call, id: Uuid) -> Result<StoredPuzzle> {
    let puzzle = practice::by_id(call.context.db().await?, id, Viewer::Anonymous).await?;
    if puzzle.is_withdrawn
        && let Ok(viewer) = call.viewer().await
        && classes::has_puzzle(&mut call.context, viewer, id).await?
    {
        return Ok(puzzle);
    }
    puzzle.unless_withdrawn()
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct LevelQuery {
    /// By default your own, or 1 with no token.
    #[param(minimum = 1, maximum = 10)]
    level: Option<i64>,
}

/// Get a graded puzzle
///
/// One first move wins, and every other loses. With a token it is one that you have neither had nor
/// tried, so each request gives another.
#[utoipa::path(tag = "Puzzles", security(("token" = []), ()), params(LevelQuery), responses(
    (status = 200, description = "The puzzle, with its `level`.", body = PublishedPuzzle),
))]
#[get("/v1/puzzles/next")]
async fn get_next_puzzle(
    mut call: Call,
    Query(query): Query<LevelQuery>,
) -> Result<web::Json<PublishedPuzzle>> {
    let level = query
        .level
        .map(|it| within("level", it, 1..=HIGHEST_LEVEL as i16).map(Level))
        .transpose()?;
    let viewer = call.viewer().await?;
    Ok(web::Json(
        practice::next_puzzle(&mut call.context, viewer, level)
            .await?
            .into(),
    ))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DailyQuery {
    /// The user's own date; today's in UTC if left out.
    #[param(format = Date)]
    pub date: Option<String>,
}

/// The date that a request names, or else today's in UTC, if it has begun somewhere.
pub fn daily_date(text: Option<&str>) -> Result<NaiveDate> {
    let now = Utc::now();
    let date = text.map_or(Ok(now.date_naive()), |text| parse_date("date", text))?;
    practice::check_date(date, now).map(|()| date)
}

/// Read the puzzle of a day
///
/// Everyone gets the same puzzle for a date, and it never changes. Monday's takes 3 plies, and
/// the weekend's 9.
#[utoipa::path(tag = "Puzzles", params(DailyQuery), responses(
    (status = 200, description = "The puzzle, without its solution.", body = PublishedPuzzle),
    (status = 404, description = "`not_found`: the date has begun nowhere on Earth, or is before 2000."),
))]
#[get("/v1/puzzles/daily")]
async fn get_daily_puzzle(
    mut call: Call,
    Query(query): Query<DailyQuery>,
) -> Result<web::Json<PublishedPuzzle>> {
    let date = daily_date(query.date.as_deref())?;
    let puzzle = match practice::by_date(call.context.db().await?, date).await? {
        Some(stored) => stored,
        None => {
            let generate = move || practice::generate_daily(date, rand::random(), DAILY_BUDGET_MS);
            let (draft, solutions) = call.context.compute(Work::Solvers, generate).await??;
            let db = call.context.db().await?;
            practice::insert(db, Origin::Daily(date), draft, solutions).await?
        }
    };
    Ok(web::Json(puzzle.into()))
}

//! Attempting a puzzle, and a player's record of attempts.

use actix_web::{get, post, web};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::position::BoardNumber;
use super::puzzles::{PuzzlePath, open_puzzle};
use crate::classes::{self, Try};
use crate::compute::Work;
use crate::error::{Error, Reason, Result};
use crate::games::cross_purposes::{self, AttemptStatus, PuzzleAttempt};
use crate::http::call::Call;
use crate::http::input::{Body, Query, within};
use crate::http::matches::requests::Paging;
use crate::practice::{self, AttemptedPuzzle, Level};
use crate::text::timestamp::Timestamp;

/// The solver's share of the longest puzzle.
const MOST_MOVES: usize = 25;

pub fn routes(config: &mut ServiceConfig) {
    config.service(attempt_puzzle).service(list_my_puzzles);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"moves": [33]}))]
struct PuzzleAttemptRequest {
    /// All your own moves so far, without the defence's replies.
    #[schema(max_items = 25, value_type = Vec<BoardNumber>)]
    moves: Vec<i64>,
    /// For a pupil: the task that this is a try at.
    task_id: Option<Uuid>,
}

impl PuzzleAttemptRequest {
    fn checked_moves(&self) -> Result<Vec<u32>> {
        if self.moves.len() > MOST_MOVES {
            return Err(
                Error::invalid_field("moves", format!("at most {MOST_MOVES}"))
                    .with_reason(Reason::WrongLength)
                    .with_range(0..=MOST_MOVES),
            );
        }
        let check =
            |(place, &number)| within(&format!("moves[{place}]"), number, 1..=1_000_000_000);
        self.moves.iter().enumerate().map(check).collect()
    }
}

/// Attempt a puzzle
///
/// The defence holds out as long as it can, and always gives the same replies to the same moves.
/// Any move that still wins in time is accepted. With a token the attempt is recorded, and the
/// first answer that is `solved` or `failed` decides your first attempt. A retry is safe.
#[utoipa::path(tag = "Puzzles", security(("token" = []), ()), params(PuzzlePath), request_body = PuzzleAttemptRequest, responses(
    (status = 200, description = "Where the attempt stands.", body = PuzzleAttempt),
    (status = 403, description = "`forbidden`: a teacher gave `task_id`."),
    (status = 404, description = "`not_found`: no puzzle has this id, or no task of yours `task_id`."),
    (status = 422, description = "`illegal_move`: one of `moves` breaks the rules. It does not count as a failure."),
))]
#[post("/v1/puzzles/{id}/attempts")]
async fn attempt_puzzle(
    mut call: Call,
    path: web::Path<PuzzlePath>,
    Body(request, _): Body<PuzzleAttemptRequest>,
) -> Result<web::Json<PuzzleAttempt>> {
    let viewer = call.viewer().await?;
    let moves = request.checked_moves()?;
    let puzzle = open_puzzle(&mut call, path.id).await?;
    if let Some(task) = call.task(request.task_id).await? {
        task.check_puzzle(path.id)?;
    }
    let (context, level) = (&mut call.context, puzzle.level);
    let play =
        move || cross_purposes::attempt(&puzzle.board, puzzle.plies, &puzzle.solutions, &moves);
    let attempt = context.compute(Work::Solvers, play).await??;
    if let Some(player) = viewer.id().filter(|_| !attempt.line.is_empty()) {
        let record = async |db: &mut _| {
            practice::record_attempt(db, player, path.id, level, attempt.status).await
        };
        context.transaction(record).await?;
        if let Some(task) = request.task_id {
            let moves: Vec<u32> = attempt.line.iter().copied().step_by(2).collect();
            let is_done = attempt.status == AttemptStatus::Solved;
            classes::record_try(
                context,
                Try {
                    task,
                    pupil: player,
                    moves: &moves,
                    is_done,
                    is_helped: false,
                },
            )
            .await?;
        }
    }
    Ok(web::Json(attempt))
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct MyPuzzles {
    /// How many first attempts in a row you have solved, up to the one that ended last.
    streak: i64,
    best_streak: i64,
    /// In graded puzzles, from 1 to 10. It rises as you solve at the first attempt, and falls as you fail.
    level: i16,
    /// Days in a row on which you solved that day's puzzle, or played its Triple Nine to the end.
    day_streak: usize,
    /// The latest begun first.
    items: Vec<MyPuzzle>,
    /// Absent on the last page.
    next_cursor: Option<String>,
}

/// A puzzle that you have tried. Its `status` is `solved` if any attempt solved it, `continue`
/// while the first is open, and otherwise `failed`.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct MyPuzzle {
    puzzle_id: Uuid,
    plies: i32,
    /// The setter's own words. Show them as text, never as HTML.
    title: Option<String>,
    /// The date whose daily puzzle it is.
    date: Option<NaiveDate>,
    level: Option<i16>,
    status: AttemptStatus,
    solved_at_first_attempt: bool,
    /// When you made your first move.
    started_at: Timestamp,
}

impl From<AttemptedPuzzle> for MyPuzzle {
    fn from(tried: AttemptedPuzzle) -> Self {
        Self {
            puzzle_id: tried.puzzle_id,
            plies: tried.plies,
            title: tried.title,
            date: tried.date,
            level: tried.level,
            status: match (tried.ever_solved, tried.first_ended) {
                (true, _) => AttemptStatus::Solved,
                (false, true) => AttemptStatus::Failed,
                (false, false) => AttemptStatus::Continue,
            },
            solved_at_first_attempt: tried.first_solved,
            started_at: Timestamp(tried.started_at),
        }
    }
}

/// List the puzzles that you have tried, with your streak
#[utoipa::path(tag = "Puzzles", security(("token" = [])), params(Paging), responses(
    (status = 200, description = "Your streaks, and one page of puzzles.", body = MyPuzzles),
))]
#[get("/v1/me/puzzles")]
async fn list_my_puzzles(
    mut call: Call,
    Query(paging): Query<Paging>,
) -> Result<web::Json<MyPuzzles>> {
    let player = call.player().await?.id;
    let db = call.context.db().await?;
    let page = practice::attempted(db, player, paging.page()?).await?;
    let streaks = practice::streaks(db, player).await?;
    Ok(web::Json(MyPuzzles {
        streak: streaks.current,
        best_streak: streaks.best,
        level: Level::of(db, player).await?.0,
        day_streak: practice::day_streak(db, player).await?,
        items: page.items.into_iter().map(Into::into).collect(),
        next_cursor: page.next.map(|cursor| cursor.to_string()),
    }))
}

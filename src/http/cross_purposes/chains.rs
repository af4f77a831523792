//! Building a chain, link by link.

use actix_web::{get, post, web};
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::position::{BoardNumber, plain, plain_request, position_request, unless_missing};
use crate::classes::{self, Try};
use crate::error::Result;
use crate::games::cross_purposes::{Board, CrossPurposes, Limits, Opening, Position};
use crate::games::{BoardId, Game};
use crate::http::call::Call;
use crate::http::input::{Body, Query};
use crate::http::lists::list_of;
use crate::http::matches::requests::Paging;
use crate::practice::{self, BestChain};
use crate::text::timestamp::Timestamp;

pub fn routes(config: &mut ServiceConfig) {
    config.service(build_chain).service(list_my_chains);
}

position_request! {
    plain_request, Limits::MATCH, numbers: 1000, up_to: 1000;
    #[schema(example = json!({"up_to": 20, "chain": [14, 7, 1]}))]
    struct ChainRequest {
        /// All your links so far, each a divisor or a multiple of the one before.
        #[schema(max_items = 1000)]
        chain: Option<Vec<BoardNumber>>,
        /// For a pupil: the task that this is a try at. Its board may be left out.
        task_id: Option<Uuid>,
        /// Whether to name `best_move`. By default it is named, but not in a task, where it marks
        /// the try as helped.
        hint: Option<bool>,
    }
}

/// Where a chain stands.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct ChainProgress {
    length: usize,
    /// What may come next, ascending.
    legal_moves: Vec<u32>,
    /// The longest chain on the board.
    longest: usize,
    /// The longest that begins with yours.
    best_from_here: usize,
    /// If false, the two above are the longest that were found in a second, and longer ones may exist.
    proven: bool,
    /// No chain that begins with yours is longer than this.
    upper_bound: usize,
    /// A next link that keeps `best_from_here`.
    best_move: Option<u32>,
    /// With a token: your longest on this board so far.
    my_best: Option<i32>,
}

/// Build a chain
///
/// Send the whole chain each time, so to take a link back is to leave it out. `best_from_here` falls
/// at the link where you went wrong.
#[utoipa::path(tag = "Puzzles", security(("token" = []), ()), request_body = ChainRequest, responses(
    (status = 200, description = "Where the chain stands.", body = ChainProgress),
    (status = 403, description = "`forbidden`: a teacher gave `task_id`."),
    (status = 404, description = "`not_found`: no task of yours has `task_id`."),
    (status = 422, description = "`illegal_move`: a link breaks the rules."),
))]
#[post("/v1/cross-purposes/chains")]
async fn build_chain(
    mut call: Call,
    Body(mut request, _): Body<ChainRequest>,
) -> Result<web::Json<ChainProgress>> {
    let (player, chain) = (
        call.viewer().await?.id(),
        plain(request.chain.take()).unwrap_or_default(),
    );
    let (board, asked_length) = match call.task(request.task_id).await? {
        Some(task) => task.chain(unless_missing(request.take_board())?)?,
        None => (request.take_board()?, 0),
    };
    let has_hint = request.hint.unwrap_or(request.task_id.is_none());
    let context = &mut call.context;
    let advice = practice::advise_chain(context, &board, &chain).await?;
    if let Some((task, pupil)) = request.task_id.zip(player) {
        let is_done = chain.len() >= asked_length as usize;
        classes::record_try(
            context,
            Try {
                task,
                pupil,
                moves: &chain,
                is_done,
                is_helped: has_hint,
            },
        )
        .await?;
    }
    Ok(web::Json(ChainProgress {
        length: chain.len(),
        legal_moves: advice.legal_moves,
        longest: advice.longest,
        best_from_here: advice.best_from_here,
        proven: advice.is_proven,
        upper_bound: advice.upper_bound,
        best_move: advice.best_move.filter(|_| has_hint),
        my_best: match player {
            Some(player) => practice::keep_chain(context, player, &board, &chain).await?,
            None => None,
        },
    }))
}

/// A player's longest chain on one board.
#[derive(Serialize, ToSchema)]
pub struct MyChain {
    board: Position,
    board_name: String,
    #[schema(value_type = String)]
    board_id: BoardId,
    length: usize,
    chain: Vec<i32>,
    improved_at: Timestamp,
}

impl From<BestChain> for MyChain {
    fn from(
        BestChain {
            board,
            chain,
            improved_at,
        }: BestChain,
    ) -> Self {
        Self {
            board: board.position(),
            board_name: CrossPurposes::variant(&board),
            board_id: board.id(),
            length: chain.len(),
            chain,
            improved_at: Timestamp(improved_at),
        }
    }
}

list_of!(MyChainList, MyChain, "Chains, the last improved first.");

/// List your longest chain on each board
///
/// They are kept for the 200 boards on which you improved last.
#[utoipa::path(tag = "Puzzles", security(("token" = [])), params(Paging), responses(
    (status = 200, description = "The chains.", body = MyChainList),
))]
#[get("/v1/me/chains")]
async fn list_my_chains(
    mut call: Call,
    Query(paging): Query<Paging>,
) -> Result<web::Json<MyChainList>> {
    let player = call.player().await?.id;
    Ok(web::Json(
        practice::best_chains(call.context.db().await?, player, paging.page()?)
            .await?
            .into(),
    ))
}

//! The longest chain as a game: what can still be reached, and each player's best.

use std::time::{Duration, Instant};

use chrono::{DateTime, Utc};
use sqlx::types::Json;
use uuid::Uuid;

use crate::accounts;
use crate::app::context::Context;
use crate::compute::Work;
use crate::database::Connection;
use crate::error::Result;
use crate::games::cross_purposes::{Board, LongestChain, longest_chain};
use crate::text::paging::{Cursor, Page, PageRequest};

const SEARCH: Duration = Duration::from_secs(1);
/// A player's best is kept for so many boards: those on which they improved last.
const MOST_BOARDS: i64 = 200;

pub struct ChainAdvice {
    pub legal_moves: Vec<u32>,
    /// These two can be reached. Unless `is_proven`, more may be.
    pub longest: usize,
    pub best_from_here: usize,
    pub upper_bound: usize,
    pub is_proven: bool,
    pub best_move: Option<u32>,
}

fn search(board: &Board) -> LongestChain {
    let started = Instant::now();
    longest_chain(board, &|| started.elapsed() > SEARCH)
}

/// Fails at the first link that breaks the rules.
pub async fn advise_chain(
    context: &mut Context,
    board: &Board,
    chain: &[u32],
) -> Result<ChainAdvice> {
    let (start, mut here, chain) = (board.clone(), board.clone(), chain.to_vec());
    here.cross_all("chain", &chain)?;
    let services = context.services.clone();
    let advise = move || {
        let best_on = |board: &Board| {
            services
                .compute
                .hints
                .get_or_compute(board.id().0.as_bytes(), || search(board))
        };
        let whole = best_on(&start);
        let rest = match whole
            .chain
            .strip_prefix(&chain[..])
            .filter(|_| whole.proven)
        {
            Some(rest) => LongestChain {
                chain: rest.to_vec(),
                upper_bound: rest.len(),
                proven: true,
            },
            None => best_on(&here),
        };
        let best_from_here = chain.len() + rest.chain.len();
        let longest = whole.chain.len().max(best_from_here);
        let upper_bound = whole.upper_bound.min(chain.len() + rest.upper_bound);
        ChainAdvice {
            legal_moves: here.legal_moves(),
            longest,
            best_from_here,
            upper_bound,
            is_proven: longest == whole.upper_bound && best_from_here == upper_bound,
            best_move: rest.chain.first().copied(),
        }
    };
    context.compute(Work::Advice, advise).await
}

/// Keeps the chain if it is the player's best on the board, and answers with the length of their best.
pub async fn keep_chain(
    context: &mut Context,
    player: Uuid,
    board: &Board,
    chain: &[u32],
) -> Result<Option<i32>> {
    let chain: Vec<i32> = chain.iter().map(|&number| number.cast_signed()).collect();
    let keep = async |db: &mut Connection| {
        accounts::lock_caller(db, player).await?;
        let best = sqlx::query_scalar!(
            "WITH improved AS (
                 INSERT INTO chains AS kept SELECT $1, $2, $3, $4 WHERE cardinality($4::integer[]) > 0
                 ON CONFLICT (player_id, board_id) DO UPDATE SET chain = $4, improved_at = now()
                 WHERE cardinality(kept.chain) < cardinality($4) RETURNING chain
             ), dropped AS (
                 DELETE FROM chains WHERE player_id = $1 AND EXISTS (TABLE improved) AND board_id IN (
                     SELECT board_id FROM chains WHERE player_id = $1 AND board_id <> $2
                     ORDER BY improved_at DESC OFFSET $5)
             )
             SELECT cardinality(coalesce((TABLE improved),
                                         (SELECT chain FROM chains WHERE player_id = $1 AND board_id = $2)))",
            player,
            board.id().0,
            Json(board) as _,
            &chain,
            MOST_BOARDS - 1
        );
        Ok(best.fetch_one(db).await?)
    };
    context.transaction(keep).await
}

pub struct BestChain {
    pub board: Json<Board>,
    pub chain: Vec<i32>,
    pub improved_at: DateTime<Utc>,
}

/// The latest first.
pub async fn best_chains(
    db: &mut Connection,
    player: Uuid,
    page: PageRequest,
) -> Result<Page<BestChain>> {
    let chains = sqlx::query_as!(
        BestChain,
        r#"SELECT setup AS "board: _", chain, improved_at FROM chains
           WHERE player_id = $1 AND (improved_at, board_id) < ($2, $3)
           ORDER BY improved_at DESC, board_id DESC LIMIT $4"#,
        player,
        page.after.time(),
        page.after.id,
        page.rows_to_read()
    );
    Ok(page.cut(chains.fetch_all(db).await?, |it| {
        Cursor::at(it.improved_at, it.board.id().0)
    }))
}

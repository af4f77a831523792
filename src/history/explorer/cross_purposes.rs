//! What people played next from a position of Cross Purposes.

use std::cmp::Reverse;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Scope, lines};
use crate::access::Viewer;
use crate::app::context::Context;
use crate::compute::Work;
use crate::error::{Error, Reason, Result};
use crate::games::BoardId;
use crate::games::cross_purposes::{self, Board, CrossPurposes, Verdict};
use crate::history::search::{Filter, MatchSearch};
use crate::matches::{self, Record};
use crate::text::paging::PageRequest;

pub enum BoardChoice {
    Written(Board),
    ById(BoardId),
}

pub struct ExploredPosition {
    pub board_id: BoardId,
    /// `None` for an id that no preset, and no match that the caller may see, has.
    pub winning_moves: Option<Vec<u32>>,
    pub moves: Vec<ExploredMove>,
    pub recent: Vec<Record>,
}

/// A move that people made, and how their games ended.
#[derive(Serialize, ToSchema)]
#[schema(as = CrossPurposesExploredMove)]
pub struct ExploredMove {
    number: u32,
    pub games: i32,
    /// The games won by whoever made the move.
    wins: i32,
    losses: i32,
    /// The solver's verdict on the move, for whoever makes it.
    outcome: Verdict,
}

pub async fn explore_cross_purposes(
    context: &mut Context,
    choice: &BoardChoice,
    line: &[u32],
    player: Option<Uuid>,
    viewer: Viewer,
) -> Result<ExploredPosition> {
    check_length(line)?;
    let (board_id, board) = match choice {
        BoardChoice::Written(board) => (board.id(), Some(board.clone())),
        BoardChoice::ById(id) => (*id, board_with(context, *id, viewer).await?),
    };
    let Some(mut board) = board else {
        return Ok(ExploredPosition {
            board_id,
            winning_moves: None,
            moves: Vec::new(),
            recent: Vec::new(),
        });
    };
    board.cross_all("line", line)?;

    let db = context.db().await?;
    let tally = lines::tally(db, board_id, &Scope::seen_by(viewer, player), line).await?;
    let recent: Vec<Uuid> = tally.recent.iter().map(|&(_, id)| id).collect();
    let recent = matches::records_in_order(db, &recent, viewer).await?;
    let solve = move || cross_purposes::winning_moves(&board);
    let winning_moves = context.compute(Work::Advice, solve).await?;

    let explored = |(number, (wins, losses))| ExploredMove {
        number,
        games: wins + losses,
        wins,
        losses,
        outcome: Verdict::of(winning_moves.binary_search(&number).is_ok()),
    };
    let mut moves: Vec<_> = tally.moves.into_iter().map(explored).collect();
    moves.sort_by_key(|played| Reverse(played.games));
    Ok(ExploredPosition {
        board_id,
        winning_moves: Some(winning_moves),
        moves,
        recent,
    })
}

fn check_length(line: &[u32]) -> Result<()> {
    let most = lines::MOST_PLIES - 1;
    if line.len() > most {
        return Err(
            Error::invalid_field("line", format!("at most {most} numbers"))
                .with_reason(Reason::WrongLength)
                .with_range(0..=most),
        );
    }
    Ok(())
}

/// An id is a hash, so the board behind it comes from a preset or from a match.
async fn board_with(context: &mut Context, id: BoardId, viewer: Viewer) -> Result<Option<Board>> {
    if let Some(preset) = Board::presets().find(|board| board.id() == id) {
        return Ok(Some(preset));
    }
    let on_board = Filter {
        board_id: Some(id),
        ..Filter::default()
    };
    let search = MatchSearch::new(&on_board, viewer);
    let found = search
        .ids(context, PageRequest::parse(Some(1), None)?)
        .await?;
    let found = search.matches(context, &found.items).await?;
    let board_of =
        |found: &matches::Match| Ok(found.series_after::<CrossPurposes>(0)?.setup().clone());
    found.first().map(board_of).transpose()
}

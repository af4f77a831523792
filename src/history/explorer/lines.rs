//! Storing the lines of Cross Purposes.
//!
//! Most positions are reached by a few games, which are counted when someone asks. Only the
//! others have a running tally. So a game takes a row for each scope, however long it is, and no
//! question reads more than a few rows.

use std::collections::BTreeMap;

use serde::Serialize;
use sha2::{Digest, Sha256};
use sqlx::types::Json;
use uuid::Uuid;

use super::Scope;
use super::tally::{CountedGame, Tally, line_text};
use crate::database::Connection;
use crate::error::Result;
use crate::games::cross_purposes::CrossPurposes;
use crate::games::{BoardId, Game};
use crate::matches::{MatchResult, Record};

/// How much of each game is kept. No game on 1 to 100 is longer.
pub const MOST_PLIES: usize = 100;
/// A position from which more games than this go on has a tally.
const MOST_UNTALLIED: i64 = 16;

/// A position in one scope's counts for one board.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Node {
    tree: Uuid,
    line: String,
}

/// A row of `explorer_positions`.
#[derive(Serialize)]
struct TalliedNode {
    #[serde(flatten)]
    node: Node,
    player_id: Option<Uuid>,
    viewer_id: Option<Uuid>,
    tally: Tally,
}

struct Stored {
    tally: Option<Json<Tally>>,
    games: Option<Json<Vec<CountedGame>>>,
}

/// It is stored, so its making cannot change.
fn tree_of(board: BoardId, scope: Scope) -> Uuid {
    let (player, viewer) = scope.ids();
    let hash = Sha256::digest([board.0, player, viewer].map(Uuid::into_bytes).concat());
    Uuid::from_bytes(std::array::from_fn(|place| hash[place]))
}

/// The game as a scope counts it, unless it has no move.
pub fn counted(record: &Record, game: &CrossPurposes, scope: Scope) -> Option<CountedGame> {
    let (first, moves) = (game.first(), game.moves());
    let winner = game.winner_given(record.result.and_then(MatchResult::winner))?;
    (!moves.is_empty()).then_some(CountedGame {
        match_id: record.id,
        ended_at: record.ended_at?,
        tree: tree_of(record.board_id?, scope),
        player_id: scope.player,
        viewer_id: scope.viewer,
        counts_first: scope.counts(record, first),
        counts_second: scope.counts(record, first.other()),
        first_won: winner == first,
        line: line_text(&moves[..moves.len().min(MOST_PLIES)]),
    })
}

/// What was played after `line`, in all of the scopes together.
pub(super) async fn tally(
    db: &mut Connection,
    board: BoardId,
    scopes: &[Scope],
    line: &[u32],
) -> Result<Tally> {
    let line = line_text(line);
    let node_in = |&scope| Node {
        tree: tree_of(board, scope),
        line: line.clone(),
    };
    let nodes: Vec<Node> = scopes.iter().map(node_in).collect();
    let mut sum = Tally::default();
    for stored in look_up(db, nodes.iter(), 0).await? {
        sum.merge(stored.tally.unwrap_or_default().0);
        for game in stored.games.unwrap_or_default().0 {
            sum.add(&game, &line);
        }
    }
    Ok(sum)
}

/// Stores the games, and brings the tallies up to date a ply at a time. Only one transaction may
/// be doing so.
pub async fn add(db: &mut Connection, games: Vec<CountedGame>) -> Result<()> {
    sqlx::query!(
        "INSERT INTO explorer_games
         SELECT * FROM jsonb_populate_recordset(NULL::explorer_games, $1)",
        Json(&games) as _
    )
    .execute(&mut *db)
    .await?;
    let mut level: BTreeMap<Node, Vec<CountedGame>> = BTreeMap::new();
    for game in games {
        let (tree, line) = (game.tree, String::new());
        level.entry(Node { tree, line }).or_default().push(game);
    }
    while !level.is_empty() {
        level = add_ply(db, level).await?;
    }
    Ok(())
}

/// Tallies each position's new games, and answers with the positions that they go on to. Beyond a
/// position that needs no tally, none does.
async fn add_ply(
    db: &mut Connection,
    level: BTreeMap<Node, Vec<CountedGame>>,
) -> Result<BTreeMap<Node, Vec<CountedGame>>> {
    let stored = look_up(db, level.keys(), MOST_UNTALLIED).await?;
    let (mut next_level, mut tallied) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for ((node, new_games), stored) in level.into_iter().zip(stored) {
        let (mut tally, games) = match (stored.tally, stored.games) {
            (Some(Json(tally)), _) => (tally, new_games),
            (None, Some(Json(all_games))) => (Tally::default(), all_games),
            (None, None) => continue,
        };
        let (mut player_id, mut viewer_id) = (None, None);
        for game in games {
            (player_id, viewer_id) = (game.player_id, game.viewer_id);
            tally.add(&game, &node.line);
            if let Some(number) = game.move_after(&node.line) {
                let (tree, line) = (node.tree, node.line.clone() + &line_text(&[number]));
                next_level
                    .entry(Node { tree, line })
                    .or_default()
                    .push(game);
            }
        }
        tallied.push(TalliedNode {
            node,
            player_id,
            viewer_id,
            tally,
        });
    }
    sqlx::query!(
        "INSERT INTO explorer_positions
         SELECT * FROM jsonb_populate_recordset(NULL::explorer_positions, $1)
         ON CONFLICT (tree, line) DO UPDATE SET tally = excluded.tally",
        Json(tallied) as _
    )
    .execute(db)
    .await?;
    Ok(next_level)
}

/// For each node in order: its tally, or else the games that go on from it, if there are
/// `more_than` so many.
async fn look_up(
    db: &mut Connection,
    nodes: impl Iterator<Item = &Node>,
    more_than: i64,
) -> Result<Vec<Stored>> {
    let (trees, lines): (Vec<Uuid>, Vec<String>) =
        nodes.map(|node| (node.tree, node.line.clone())).unzip();
    let stored = sqlx::query_as!(
        Stored,
        r#"SELECT tally AS "tally?: _",
                  CASE WHEN tally IS NULL AND EXISTS (
                           SELECT FROM explorer_games
                           WHERE tree = node.tree AND line > node.line AND line < node.line || '~'
                           ORDER BY line OFFSET $3)
                  THEN (SELECT json_agg(game) FROM explorer_games game
                        WHERE tree = node.tree AND line > node.line AND line < node.line || '~')
                  END AS "games: _"
           FROM unnest($1::uuid[], $2::text[]) WITH ORDINALITY AS node (tree, line, place)
           LEFT JOIN LATERAL (SELECT tally FROM explorer_positions
                              WHERE tree = node.tree AND line = node.line LIMIT 1) AS kept ON true
           ORDER BY place"#,
        &trees,
        &lines,
        more_than
    );
    Ok(stored.fetch_all(db).await?)
}

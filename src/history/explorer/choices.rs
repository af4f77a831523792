//! Storing the first addends and the secrets of Triple Nine.

use serde::Serialize;
use sqlx::types::Json;
use uuid::Uuid;

use super::Scope;
use crate::database::Connection;
use crate::error::Result;
use crate::games::Game;
use crate::games::triple_nine::TripleNine;
use crate::matches::Record;

/// The values of the column `choice`.
pub(super) const EITHER: i16 = 0;
pub(super) const FIRST_ADDEND: i16 = 1;
pub(super) const SECRET: i16 = 2;

/// One game's part of a row of `explorer_choices`.
#[derive(Serialize)]
pub struct CountedChoice {
    player_id: Uuid,
    viewer_id: Uuid,
    choice: i16,
    number: u16,
    solved_in: Option<u32>,
}

pub(super) struct ChoiceTotals {
    pub choice: i16,
    pub number: i16,
    pub games: i32,
    pub solved: i32,
    pub mean_moves: Option<f64>,
}

/// The choices in a game that a scope counts.
pub fn counted(record: &Record, game: &TripleNine, scope: Scope) -> Vec<CountedChoice> {
    let (view, (player_id, viewer_id)) = (game.view(None), scope.ids());
    let first_addend = view.moves.first().map(|first| first.addend);
    let first_addend = first_addend.filter(|_| scope.counts(record, view.guesser));
    let secret = view.secret.filter(|_| scope.counts(record, view.keeper));
    let either = first_addend.or(secret).and(Some(0));
    let counted = |(choice, number): (i16, Option<u16>)| {
        Some(CountedChoice {
            player_id,
            viewer_id,
            choice,
            number: number?,
            solved_in: game.attempt().and_then(|attempt| attempt.solved_in),
        })
    };
    let choices = [
        (EITHER, either),
        (FIRST_ADDEND, first_addend),
        (SECRET, secret),
    ];
    choices.into_iter().filter_map(counted).collect()
}

pub async fn add(db: &mut Connection, choices: &[CountedChoice]) -> Result<()> {
    sqlx::query!(
        "INSERT INTO explorer_choices AS kept
         SELECT player_id, viewer_id, choice, number, count(*), count(solved_in),
                coalesce(sum(solved_in), 0)
         FROM jsonb_to_recordset($1) AS (
             player_id uuid, viewer_id uuid, choice smallint, number smallint, solved_in integer)
         GROUP BY 1, 2, 3, 4
         ON CONFLICT ON CONSTRAINT explorer_choices_pkey DO UPDATE SET
             games = kept.games + excluded.games, solved = kept.solved + excluded.solved,
             moves = kept.moves + excluded.moves",
        Json(choices) as _
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Over all of the scopes together, most played first.
pub(super) async fn totals(db: &mut Connection, scopes: &[Scope]) -> Result<Vec<ChoiceTotals>> {
    let (players, viewers): (Vec<Uuid>, Vec<Uuid>) = scopes.iter().map(|scope| scope.ids()).unzip();
    let totals = sqlx::query_as!(
        ChoiceTotals,
        r#"SELECT choice, number, sum(games)::integer AS "games!", sum(solved)::integer AS "solved!",
                  sum(moves::float8) / nullif(sum(solved), 0) AS mean_moves
           FROM unnest($1::uuid[], $2::uuid[]) AS scope (player, viewer), LATERAL (
               SELECT * FROM explorer_choices WHERE player_id = player AND viewer_id = viewer OFFSET 0
           ) AS kept
           GROUP BY choice, number ORDER BY sum(games) DESC, number"#,
        &players,
        &viewers
    );
    Ok(totals.fetch_all(db).await?)
}

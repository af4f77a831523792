//! Totals, read from the tallies that finishing a match keeps.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::access::Viewer;
use crate::app::context::Context;
use crate::error::Result;
use crate::games::{BotLevel, Kind};
use crate::ratings::{Ranked, Ranking, rank_of};
use crate::text::enum_text::to_text;

/// A player's finished matches of one game.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct GameStatistics {
    /// `triple_nine` or `cross_purposes`. More may be added.
    #[schema(value_type = String)]
    kind: Kind,
    against_people: Totals,
    against_bots: Totals,
    /// The same matches, level by level.
    by_bot: Vec<BotTotals>,
    /// Absent until the player has finished a rated match.
    ranking: Option<Ranked>,
}

#[skip_serializing_none]
#[derive(Default, Serialize, ToSchema)]
struct Totals {
    /// Wins, losses, draws and practice together.
    played: i32,
    wins: i32,
    losses: i32,
    draws: i32,
    /// One-game Triple Nine matches, which have no winner and are never draws.
    practice: i32,
    /// Wins since the last loss or draw.
    current_streak: i32,
    best_streak: i32,
    /// Triple Nine only, once the player has guessed a game to its end.
    guessing: Option<Guessing>,
}

/// A player's finished matches against one bot.
#[derive(Serialize, ToSchema)]
struct BotTotals {
    /// `easy`, `medium` or `perfect`.
    bot: String,
    wins: i32,
    draws: i32,
    losses: i32,
    practice: i32,
}

async fn by_bot(
    context: &mut Context,
    player: Uuid,
    kind: Kind,
    with_private: bool,
) -> Result<Vec<BotTotals>> {
    let totals = sqlx::query_as!(
        BotTotals,
        r#"SELECT levels.bot AS "bot!", coalesce(wins, 0) AS "wins!", coalesce(draws, 0) AS "draws!",
                  coalesce(losses, 0) AS "losses!", coalesce(practice, 0) AS "practice!"
           FROM unnest($4::text[]) WITH ORDINALITY AS levels (bot, place)
           LEFT JOIN bot_tallies t ON (player_id, with_private, kind, t.bot) = ($1, $2, $3, levels.bot)
           ORDER BY place"#,
        player,
        with_private,
        to_text(kind),
        &[BotLevel::Easy, BotLevel::Medium, BotLevel::Perfect].map(to_text),
    );
    Ok(totals.fetch_all(context.db().await?).await?)
}

/// The games that a player guessed to their end.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct Guessing {
    solved: i32,
    /// Games that ran out of moves.
    unsolved: i32,
    /// Over the solved games.
    mean_moves: Option<f64>,
    best_moves: Option<i32>,
    /// Fewest moves first.
    distribution: Vec<MoveFrequency>,
}

/// How many games were solved in this many moves.
#[derive(Serialize, ToSchema)]
pub struct MoveFrequency {
    pub moves: i32,
    pub games: i32,
}

impl Guessing {
    /// `tally` ascends, and counts unsolved games under 0 moves.
    fn from_tally(tally: Vec<MoveFrequency>) -> Option<Self> {
        let all: i32 = tally.iter().map(|count| count.games).sum();
        let distribution: Vec<_> = tally.into_iter().filter(|count| count.moves > 0).collect();
        let solved: i32 = distribution.iter().map(|count| count.games).sum();
        let moves: f64 = distribution
            .iter()
            .map(|count| f64::from(count.moves) * f64::from(count.games))
            .sum();
        (all > 0).then(|| Self {
            solved,
            unsolved: all - solved,
            mean_moves: (solved > 0).then(|| moves / f64::from(solved)),
            best_moves: distribution.first().map(|count| count.moves),
            distribution,
        })
    }
}

/// Private matches count only when the player is the viewer.
pub async fn statistics(
    context: &mut Context,
    player: Uuid,
    viewer: Viewer,
) -> Result<Vec<GameStatistics>> {
    let rows = sqlx::query!(
        r#"SELECT kind, against_bots, wins, losses, draws, practice, streak, best_streak,
                  attempts.moves, attempts.games
           FROM result_tallies r, LATERAL (
               SELECT array_agg(solved_in ORDER BY solved_in) AS moves,
                      array_agg(games ORDER BY solved_in) AS games
               FROM attempt_tallies a
               WHERE (a.player_id, a.with_private, a.kind, a.against_bots)
                   = (r.player_id, r.with_private, r.kind, r.against_bots)
           ) AS attempts
           WHERE player_id = $1 AND with_private = $2"#,
        player,
        viewer.is_among([player]),
    )
    .fetch_all(context.db().await?)
    .await?;

    let totals = |kind: Kind, against_bots: bool| {
        let row = rows
            .iter()
            .find(|row| row.kind == to_text(kind) && row.against_bots == against_bots)?;
        let tally = row.moves.iter().flatten().zip(row.games.iter().flatten());
        Some(Totals {
            played: row.wins + row.losses + row.draws + row.practice,
            wins: row.wins,
            losses: row.losses,
            draws: row.draws,
            practice: row.practice,
            current_streak: row.streak,
            best_streak: row.best_streak,
            guessing: Guessing::from_tally(
                tally
                    .map(|(&moves, &games)| MoveFrequency { moves, games })
                    .collect(),
            ),
        })
    };
    let mut games = Vec::new();
    for kind in Kind::ALL {
        let among_all = Ranking {
            kind,
            is_established_only: false,
            viewer,
        };
        games.push(GameStatistics {
            kind,
            against_people: totals(kind, false).unwrap_or_default(),
            against_bots: totals(kind, true).unwrap_or_default(),
            by_bot: by_bot(context, player, kind, viewer.is_among([player])).await?,
            ranking: rank_of(context, among_all, player).await?,
        });
    }
    Ok(games)
}

/// A player's finished matches of one game against one opponent.
#[derive(Serialize, ToSchema)]
pub struct Rivalry {
    /// `triple_nine` or `cross_purposes`. More may be added.
    kind: String,
    pub wins: i32,
    pub losses: i32,
    pub draws: i32,
    practice: i32,
}

/// Private matches count only when the viewer is one of the two.
pub async fn rivalries(
    context: &mut Context,
    player: Uuid,
    opponent: Uuid,
    viewer: Viewer,
) -> Result<Vec<Rivalry>> {
    let rivalries = sqlx::query_as!(
        Rivalry,
        r#"SELECT kinds.kind AS "kind!", coalesce(wins, 0) AS "wins!",
                  coalesce(losses, 0) AS "losses!", coalesce(draws, 0) AS "draws!",
                  coalesce(practice, 0) AS "practice!"
           FROM unnest($4::text[]) WITH ORDINALITY AS kinds (kind, place)
           LEFT JOIN rivalry_tallies t
               ON (player_id, opponent_id, with_private, t.kind) = ($1, $2, $3, kinds.kind)
           ORDER BY place"#,
        player,
        opponent,
        viewer.is_among([player, opponent]),
        &Kind::ALL.map(to_text),
    );
    Ok(rivalries.fetch_all(context.db().await?).await?)
}

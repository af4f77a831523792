//! The first addends and the secrets that people choose.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Scope;
use super::choices::{self, ChoiceTotals, EITHER, FIRST_ADDEND, SECRET};
use crate::access::Viewer;
use crate::app::context::Context;
use crate::compute::Work;
use crate::error::Result;
use crate::games::triple_nine::expected_moves_opening_with;

/// What people choose in Triple Nine, and how it goes.
#[derive(Serialize, ToSchema)]
pub struct TripleNineExplorer {
    /// The games that are counted in `openings`, in `secrets` or in both.
    games: i32,
    /// Most played first.
    openings: Vec<TripleNineOpening>,
    /// Most kept first.
    secrets: Vec<TripleNineSecret>,
}

/// A first addend.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct TripleNineOpening {
    addend: u16,
    games: i32,
    /// How many of those were solved.
    solved: i32,
    /// Over the solved games. Left out if there are none.
    mean_moves: Option<f64>,
    /// The mean for a random secret, with best play after this addend.
    expected_moves: f64,
}

/// A secret that was kept.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct TripleNineSecret {
    secret: u16,
    games: i32,
    /// How many of those were solved.
    solved: i32,
    /// What the guessers took, over the solved games. Left out if there are none.
    mean_moves: Option<f64>,
}

pub async fn explore_triple_nine(
    context: &mut Context,
    player: Option<Uuid>,
    viewer: Viewer,
) -> Result<TripleNineExplorer> {
    let totals = choices::totals(context.db().await?, &Scope::seen_by(viewer, player)).await?;
    context
        .compute(Work::Advice, move || arrange(&totals))
        .await
}

fn arrange(totals: &[ChoiceTotals]) -> TripleNineExplorer {
    let of = |choice| totals.iter().filter(move |row| row.choice == choice);
    let opening = |row: &ChoiceTotals| TripleNineOpening {
        addend: row.number.unsigned_abs(),
        games: row.games,
        solved: row.solved,
        mean_moves: row.mean_moves,
        expected_moves: expected_moves_opening_with(row.number.unsigned_abs()),
    };
    let secret = |row: &ChoiceTotals| TripleNineSecret {
        secret: row.number.unsigned_abs(),
        games: row.games,
        solved: row.solved,
        mean_moves: row.mean_moves,
    };
    TripleNineExplorer {
        games: of(EITHER).map(|row| row.games).sum(),
        openings: of(FIRST_ADDEND).map(opening).collect(),
        secrets: of(SECRET).map(secret).collect(),
    }
}

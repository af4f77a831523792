//! A finished game, each move judged.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::budget::{Exhausted, WORK_PER_MS, WorkBudget};
use super::distance::{DistanceSearch, MOST_PLIES};
use super::judgement::Judgement;
use super::play::seat_at;
use super::ranking::Ranking;
use super::{Board, Verdict, View};
use crate::games::Seat;

/// What the whole game, and each move in it, may spend on finding a better or a faster move.
const SEARCH_MS: u32 = 150;
const WORK_PER_SLIP: u64 = 15 * WORK_PER_MS;
const WORK_PER_SLOW_WIN: u64 = 50 * WORK_PER_MS;

/// One game of Cross Purposes, each move judged.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = CrossPurposesGameReview)]
pub struct Review {
    /// The seat that made the first crossing.
    pub first: Seat,
    /// Absent if the game was resigned or timed out.
    pub winner: Option<Seat>,
    pub moves: Vec<ReviewedMove>,
}

/// A move, with the outcome for the seat that played it before and after.
#[skip_serializing_none]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = CrossPurposesReviewedMove)]
pub struct ReviewedMove {
    pub seat: Seat,
    pub number: u32,
    pub outcome_before: Verdict,
    pub outcome_after: Verdict,
    /// Whether the move turned a won position into a lost one.
    pub threw_away_win: bool,
    /// A move that would have kept the win. Given when `threw_away_win` is true.
    pub better_move: Option<u32>,
    /// How many crossings longer the win takes after this move than after `faster_move`. Given
    /// for a move that keeps the win but delays it, if both lengths were proven.
    pub plies_lost: Option<u32>,
    /// The move that wins soonest. Given with `plies_lost`.
    pub faster_move: Option<u32>,
}

pub(super) fn judge(setup: &Board, game: &View) -> Review {
    let budget = &mut WorkBudget::of_ms(SEARCH_MS);
    let mut position = Judgement::of(setup);
    let (mut moves, mut choices_among_wins) = (Vec::new(), Vec::new());
    for (ply, &number) in game.crossed.iter().enumerate() {
        let (was_won, is_won) = (position.is_won(), position.wins(number));
        let threw_away_win = was_won && !is_won;
        let better_move = threw_away_win.then(|| fastest_win(&position, budget));
        moves.push(ReviewedMove {
            seat: seat_at(game.first, ply),
            number,
            outcome_before: Verdict::of(was_won),
            outcome_after: Verdict::of(is_won),
            threw_away_win,
            better_move: better_move.flatten(),
            plies_lost: None,
            faster_move: None,
        });
        let next = position.after(number);
        if is_won && position.winning_moves().nth(1).is_some() {
            choices_among_wins.push((ply, position));
        }
        position = next;
    }

    // Slow wins get what the slips have left, and late positions first, as they are the cheapest.
    for (ply, position) in choices_among_wins.iter().rev() {
        let played = &mut moves[*ply];
        let found = budget.share(WORK_PER_SLOW_WIN, |budget| {
            delay(position, played.number, budget)
        });
        if let Ok(Some(proven)) = found {
            (played.faster_move, played.plies_lost) = proven.unzip();
        }
    }
    Review {
        first: game.first,
        winner: game.winner,
        moves,
    }
}

/// For each of the seat's moves from a won position, whether it kept the win. This needs no search.
pub(super) fn kept_wins(setup: &Board, game: &View, seat: Seat) -> Vec<Option<bool>> {
    let mut position = Judgement::of(setup);
    let kept_win = |(ply, &number): (usize, &u32)| {
        let is_judged = seat_at(game.first, ply) == seat && position.is_won();
        let kept = is_judged.then(|| position.wins(number));
        position = position.after(number);
        kept
    };
    game.crossed.iter().enumerate().map(kept_win).collect()
}

/// The fastest win and the plies that it saves, unless the winning move `played` is as fast.
fn delay(
    position: &Judgement,
    played: u32,
    budget: &mut WorkBudget,
) -> Result<Option<(u32, u32)>, Exhausted> {
    let search = &mut DistanceSearch::new(position, budget)?;
    let mut ranking = Ranking::unsearched(position);
    let (mut played, mut others): (Vec<_>, Vec<_>) = ranking
        .all()
        .filter(|score| score.wins())
        .partition(|win| win.number == played);
    let Some(played) = played.pop() else {
        return Ok(None);
    };
    for limit in (1..=MOST_PLIES).step_by(2) {
        played.deepen(limit, search, budget)?;
        if played.proven {
            break;
        }
        for other in &mut others {
            other.deepen(limit, search, budget)?;
            if other.proven {
                played.deepen(MOST_PLIES, search, budget)?;
                return Ok(played
                    .proven
                    .then_some((other.number, played.plies - other.plies)));
            }
        }
    }
    Ok(None)
}

/// The fastest win, or any win once the budget is spent.
fn fastest_win(position: &Judgement, budget: &mut WorkBudget) -> Option<u32> {
    let ranking = budget.share(WORK_PER_SLIP, |budget| {
        Ok(Ranking::searched(position, 1, budget))
    });
    let mut ranking = ranking
        .ok()
        .flatten()
        .unwrap_or_else(|| Ranking::unsearched(position));
    ranking.best(1).first().map(|best| best.number)
}

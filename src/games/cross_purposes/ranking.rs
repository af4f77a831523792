//! Ranks the legal moves, spending the budget first on the position's own length and line, and
//! then on as many other moves as it will cover.

use std::cmp::Reverse;

use super::budget::{Exhausted, WORK_PER_MS, WorkBudget};
use super::distance::{DistanceSearch, MOST_PLIES};
use super::judgement::Judgement;

const FIRST_SHARE: u64 = WORK_PER_MS / 50;
const SHARE_GROWTH: u64 = 50;
/// Smaller shares go to short games, which are found soonest by counting up.
const LEAST_SHARE_FOR_GUESS: u64 = 5 * WORK_PER_MS;
/// Among more winning moves than this the largest is tried first, because it leaves few replies.
const MANY_MOVES: usize = 200;

/// What is known of one move.
#[derive(Clone, Copy, Debug)]
pub(super) struct MoveScore {
    pub number: u32,
    /// The game lasts at least this long, the move included. Odd for a win, even for a loss.
    pub plies: u32,
    /// Whether `plies` is exact.
    pub proven: bool,
}

impl MoveScore {
    pub fn wins(&self) -> bool {
        self.plies % 2 == 1
    }

    /// Searches until the length is proven or known to exceed `limit`.
    pub fn deepen(
        &mut self,
        limit: u32,
        search: &mut DistanceSearch,
        budget: &mut WorkBudget,
    ) -> Result<(), Exhausted> {
        while !self.proven && self.plies <= limit {
            let bound = search.bound(&[self.number], self.plies, budget)?;
            self.proven = bound <= self.plies;
            self.plies = self.plies.max(bound);
        }
        Ok(())
    }

    /// Counts down from `guess` to a limit that the game outlasts. If the guess is close, that
    /// spares the searches at all the lower limits.
    pub fn descend_from(
        &mut self,
        guess: u32,
        search: &mut DistanceSearch,
        budget: &mut WorkBudget,
    ) -> Result<(), Exhausted> {
        let steps = guess.min(MOST_PLIES).saturating_sub(self.plies) / 2;
        for step in (1..=steps).rev() {
            let limit = self.plies + 2 * step;
            let bound = search.bound(&[self.number], limit, budget)?;
            if bound > limit {
                self.plies = bound;
                break;
            }
        }
        Ok(())
    }

    fn is_open(&self) -> bool {
        !self.proven && self.plies <= MOST_PLIES
    }
}

pub(super) struct Ranking {
    wins: Vec<MoveScore>,
    losses: Vec<MoveScore>,
    /// The rest of the game with best play, if its length is proven.
    pub line: Option<Vec<u32>>,
}

impl Ranking {
    /// What the matching alone says.
    pub fn unsearched(position: &Judgement) -> Self {
        let mut lists = [(); 2].map(|()| Vec::with_capacity(position.legal_moves.len()));
        for (number, wins) in position.judged_moves() {
            lists[usize::from(wins)].push(MoveScore {
                number,
                plies: 2 - u32::from(wins),
                proven: false,
            });
        }
        let [losses, wins] = lists;
        let line = position.legal_moves.is_empty().then(Vec::new);
        Self { wins, losses, line }
    }

    /// Searches until the best `wanted` moves are proven or the budget ends.
    pub fn searched(position: &Judgement, wanted: usize, budget: &mut WorkBudget) -> Self {
        Self::searched_with_cap(position, wanted, u64::MAX, budget)
    }

    /// The same, but spends at most `work_for_others` once the best move is proven.
    pub fn searched_with_cap(
        position: &Judgement,
        wanted: usize,
        work_for_others: u64,
        budget: &mut WorkBudget,
    ) -> Self {
        let mut ranking = Self::unsearched(position);
        if ranking.line.is_none() {
            let searched = DistanceSearch::new(position, budget).and_then(|mut search| {
                ranking.prove_best(&mut search, budget)?;
                budget.share(work_for_others, |budget| {
                    ranking.prove_others(wanted, &mut search, budget)
                })
            });
            let (Ok(_) | Err(Exhausted)) = searched;
        }
        ranking
    }

    /// Every move, in no useful order.
    pub fn all(&mut self) -> impl Iterator<Item = &mut MoveScore> {
        self.wins.iter_mut().chain(&mut self.losses)
    }

    pub fn win_count(&self) -> usize {
        self.wins.len()
    }

    /// The best `count` moves: wins from the fastest, then losses from the slowest.
    pub fn best(&mut self, count: usize) -> Vec<MoveScore> {
        let first = self.line.as_ref().and_then(|line| line.first().copied());
        let wins = least(&mut self.wins, count, |win| {
            (
                win.plies,
                Some(win.number) != first,
                !win.proven,
                win.number,
            )
        });
        let losses = least(&mut self.losses, count - wins.len(), |loss| {
            (
                Reverse(loss.plies),
                loss.proven,
                Some(loss.number) != first,
                loss.number,
            )
        });
        [wins, losses].concat()
    }

    fn prove_best(
        &mut self,
        search: &mut DistanceSearch,
        budget: &mut WorkBudget,
    ) -> Result<(), Exhausted> {
        if self.wins.len() > MANY_MOVES {
            self.wins.reverse();
        }
        let best = if self.wins.is_empty() {
            prove_each(&mut self.losses.iter_mut().collect(), search, budget)?;
            let slowest = self.losses.iter().rev().max_by_key(|loss| loss.plies);
            slowest.filter(|loss| loss.proven)
        } else {
            prove_fastest(&mut self.wins, 1, search, budget)?;
            self.wins.iter().find(|win| win.proven)
        };
        if let Some(best) = best {
            self.line = Some(search.best_line(best.number, best.plies, budget)?);
        }
        Ok(())
    }

    fn prove_others(
        &mut self,
        wanted: usize,
        search: &mut DistanceSearch,
        budget: &mut WorkBudget,
    ) -> Result<(), Exhausted> {
        if wanted < self.wins.len() {
            prove_fastest(&mut self.wins, wanted, search, budget)
        } else if wanted == self.wins.len() {
            prove_each(&mut self.wins.iter_mut().collect(), search, budget)
        } else {
            prove_each(&mut self.all().collect(), search, budget)
        }
    }
}

/// Deepens all of `wins` in step, until the fastest `wanted` are proven.
fn prove_fastest(
    wins: &mut [MoveScore],
    wanted: usize,
    search: &mut DistanceSearch,
    budget: &mut WorkBudget,
) -> Result<(), Exhausted> {
    let mut proven = wins.iter().filter(|win| win.proven).count();
    while let Some(limit) = wins
        .iter()
        .filter(|win| win.is_open())
        .map(|win| win.plies)
        .min()
    {
        for win in wins.iter_mut().filter(|win| !win.proven) {
            if proven >= wanted {
                return Ok(());
            }
            win.deepen(limit, search, budget)?;
            proven += usize::from(win.proven);
        }
    }
    Ok(())
}

/// Gives each move a share of work, larger in each round, so that a hard one cannot starve the
/// easy ones. The table keeps what an interrupted search had found. Long games on one board tend
/// to be about as long as each other, so each move's length is the guess for the next.
fn prove_each(
    open: &mut Vec<&mut MoveScore>,
    search: &mut DistanceSearch,
    budget: &mut WorkBudget,
) -> Result<(), Exhausted> {
    let mut share = FIRST_SHARE;
    while !open.is_empty() {
        let mut previous_plies = 0;
        for score in open.iter_mut().rev() {
            budget.share(share, |budget| {
                if share >= LEAST_SHARE_FOR_GUESS {
                    score.descend_from(previous_plies, search, budget)?;
                }
                score.deepen(MOST_PLIES, search, budget)
            })?;
            previous_plies = score.plies;
        }
        open.retain(|score| score.is_open());
        share = share.saturating_mul(SHARE_GROWTH);
    }
    Ok(())
}

/// The `count` least by `key`, in order, without sorting the rest.
fn least<K: Ord>(
    scores: &mut [MoveScore],
    count: usize,
    key: impl Fn(&MoveScore) -> K,
) -> &[MoveScore] {
    if count == 0 {
        return &[];
    }
    if count < scores.len() {
        scores.select_nth_unstable_by_key(count, &key);
    }
    let count = count.min(scores.len());
    scores[..count].sort_unstable_by_key(key);
    &scores[..count]
}

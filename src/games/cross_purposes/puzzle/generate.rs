//! Makes positions in which exactly one reply wins in a given number of plies.
//!
//! A random connected board is changed one number at a time, by simulated annealing, until the
//! solver finds no flaw in it.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt, SeedableRng};
use serde::Serialize;
use utoipa::ToSchema;

use crate::error::Reason;
use crate::games::Refusal;
use crate::games::cross_purposes::budget::{Exhausted, WorkBudget};
use crate::games::cross_purposes::distance::DistanceSearch;
use crate::games::cross_purposes::judgement::Judgement;
use crate::games::cross_purposes::ranking::{MoveScore, Ranking};
use crate::games::cross_purposes::{Limits, Position};

const SIZES: RangeInclusive<u32> = 8..=36;
const PLIES: [u32; 5] = [3, 5, 7, 9, 11];
/// JavaScript holds integers exactly below this.
const SEED_LIMIT: u64 = 1 << 53;
/// Numbers that can be divided in the head. 1 is left out because it follows anything.
const POOL: RangeInclusive<u32> = 2..=100;
const REPLIES: RangeInclusive<usize> = 3..=6;
/// How many plies a careful person looks ahead.
const SIGHT: u32 = 4;
/// Larger boards crowd the pool, so they compare more candidates for each place.
const NUMBERS_PER_CANDIDATE: usize = 7;
/// A change that adds flaws is kept one time in this many for each.
const ODDS_AGAINST_A_FLAW: u32 = 20;

/// A position in which exactly one reply wins in `plies`, and none sooner. `numbers` and
/// `crossed` are a position for the solver or for a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = CrossPurposesPuzzle)]
pub struct Puzzle {
    /// The board, ascending.
    pub numbers: Vec<u32>,
    /// The one number already crossed out.
    pub crossed: Vec<u32>,
    /// How many crossings the win takes, both players' counted.
    pub plies: u32,
    /// The winning line after `crossed`, against the longest defence.
    pub solution: Vec<u32>,
    /// Send it again, with the same `size` and `plies`, to get the same puzzle.
    pub seed: u64,
}

/// The same arguments give the same puzzle under any `budget_ms` that is enough to find it.
pub fn puzzle(size: u32, plies: u32, seed: u64, budget_ms: u32) -> Result<Puzzle, Refusal> {
    check_request(size, plies, seed)?;
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let recipe = Recipe {
        size: size as usize,
        plies,
        replies: REPLIES,
        tempting: None,
    };
    let found = anneal(&recipe, rng, &mut WorkBudget::of_ms(budget_ms));
    let (draft, solution) = found.map_err(|Exhausted| {
        Refusal::no_such_puzzle(
            Reason::SearchExhausted,
            format!(
                "no puzzle was found within {budget_ms} ms; raise `budget_ms` or try another `seed`"
            ),
        )
    })?;
    Ok(Puzzle {
        numbers: draft.ascending(),
        crossed: vec![draft.crossed()],
        plies,
        solution,
        seed,
    })
}

fn check_request(size: u32, plies: u32, seed: u64) -> Result<(), Refusal> {
    Err(if !SIZES.contains(&size) {
        let (least, most) = SIZES.into_inner();
        let detail = format!("`size` must be from {least} to {most}, not {size}");
        Refusal::out_of_range("size", SIZES, detail)
    } else if !PLIES.contains(&plies) {
        let detail = format!("`plies` must be odd and from 3 to 11, not {plies}");
        let refusal = Refusal::out_of_range("plies", 3..=11, detail);
        match plies {
            3..=11 => refusal.with_reason(Reason::EvenPlies),
            _ => refusal,
        }
    } else if seed >= SEED_LIMIT {
        let detail = format!("`seed` must be below {SEED_LIMIT}");
        Refusal::out_of_range("seed", 0..=SEED_LIMIT - 1, detail)
    } else if plies >= size {
        let least = plies + 1;
        let detail = format!("a win in {plies} plies needs a `size` of at least {least}");
        Refusal::no_such_puzzle(Reason::BoardTooSmall, detail)
            .with_field("size")
            .with_range(least..=*SIZES.end())
    } else {
        return Ok(());
    })
}

/// What a puzzle is to be like.
pub(super) struct Recipe {
    pub size: usize,
    pub plies: u32,
    /// How many first moves are legal.
    pub replies: RangeInclusive<usize>,
    /// If given, every other first move loses, and just so many of them lose too slowly to see.
    pub tempting: Option<usize>,
}

pub(super) fn anneal(
    recipe: &Recipe,
    rng: &mut impl Rng,
    budget: &mut WorkBudget,
) -> Result<(Draft, Vec<u32>), Exhausted> {
    let size = recipe.size;
    let mut draft = Draft(vec![rng.random_range(2..=12)]);
    while draft.0.len() < size {
        budget.spend(50)?;
        draft.0.extend(draft.newcomer(rng));
    }
    let mut flaws = u32::MAX;
    loop {
        budget.spend(100 + 25 * size)?;
        let changed = draft.changed(rng);
        let mut tolerated = flaws;
        while rng.random_ratio(1, ODDS_AGAINST_A_FLAW) {
            tolerated = tolerated.saturating_add(1);
        }
        match changed.assess(recipe, tolerated, budget)? {
            Assessment::Sound(solution) => return Ok((changed, solution)),
            Assessment::Flawed(count) if count <= tolerated => (draft, flaws) = (changed, count),
            Assessment::Flawed(_) => {}
        }
    }
}

/// A board whose first number is the one crossed out.
#[derive(Clone)]
pub(super) struct Draft(Vec<u32>);

enum Assessment {
    Sound(Vec<u32>),
    Flawed(u32),
}

impl Draft {
    pub fn crossed(&self) -> u32 {
        self.0[0]
    }

    pub fn ascending(&self) -> Vec<u32> {
        let mut numbers = self.0.clone();
        numbers.sort_unstable();
        numbers
    }

    /// Of a few numbers that could join the board, the one with the fewest links to it. A sparse
    /// board is easier to read and quicker to solve.
    fn newcomer(&self, rng: &mut impl Rng) -> Option<u32> {
        let links = |&new: &u32| {
            let is_linked = |&&old: &&u32| old.max(new).is_multiple_of(old.min(new));
            self.0.iter().filter(is_linked).count()
        };
        let candidates =
            (0..self.0.len() / NUMBERS_PER_CANDIDATE + 1).filter_map(|_| self.candidate(rng));
        candidates.min_by_key(links)
    }

    /// A new divisor or multiple of a number picked at random, if that has one.
    fn candidate(&self, rng: &mut impl Rng) -> Option<u32> {
        let &known = self.0.choose(rng)?;
        let divisors = (*POOL.start()..=known / 2).filter(|&n| known.is_multiple_of(n));
        let multiples = (2 * known..=*POOL.end()).step_by(known as usize);
        divisors
            .chain(multiples)
            .filter(|number| !self.0.contains(number))
            .choose(rng)
    }

    /// The draft with one number replaced, or else with another one crossed out.
    fn changed(&self, rng: &mut impl Rng) -> Self {
        let mut changed = self.clone();
        let place = rng.random_range(0..self.0.len());
        match self.newcomer(rng).filter(|_| rng.random_ratio(7, 8)) {
            Some(number) => changed.0[place] = number,
            None => changed.0.swap(0, place),
        }
        changed
    }

    /// Counts flaws from the cheapest to see, and stops once there are more than `tolerated`.
    fn assess(
        &self,
        recipe: &Recipe,
        tolerated: u32,
        budget: &mut WorkBudget,
    ) -> Result<Assessment, Exhausted> {
        let plies = recipe.plies;
        let position = Position {
            numbers: Some(self.0.clone()),
            crossed: Some(vec![self.crossed()]),
            ..Position::default()
        };
        let Ok(board) = position.check(Limits::MATCH) else {
            return Ok(Assessment::Flawed(u32::MAX));
        };
        let position = Judgement::of(&board);
        let replies = position.legal_moves.len();
        let unreachable =
            self.0.len() - 1 - position.reachable(self.0.len()).map_or(0, |all| all.len());
        let awkward =
            replies.abs_diff(replies.clamp(*recipe.replies.start(), *recipe.replies.end()));
        let mut flaws = (unreachable + awkward) as u32;
        if !position.is_won() {
            return Ok(Assessment::Flawed(flaws + plies / 2 + 1));
        }
        if recipe.tempting.is_some() {
            flaws += position.winning_moves().count() as u32 - 1;
        }
        if flaws > tolerated {
            return Ok(Assessment::Flawed(flaws));
        }

        let search = &mut DistanceSearch::new(&position, budget)?;
        let mut ranking = Ranking::unsearched(&position);
        let sight = recipe.tempting.map_or(2, |_| SIGHT);
        for score in ranking.all() {
            score.deepen(if score.wins() { plies } else { sight }, search, budget)?;
        }
        let scores = ranking.best(replies);
        flaws += flaws_of_replies(&scores, plies);
        if let Some(wanted) = recipe.tempting.filter(|_| plies > PLIES[0]) {
            let is_tempting = |decoy: &&MoveScore| !decoy.wins() && decoy.plies > SIGHT;
            flaws += scores.iter().filter(is_tempting).count().abs_diff(wanted) as u32;
        }
        if flaws > 0 {
            return Ok(Assessment::Flawed(flaws));
        }
        let solution = search.best_line(scores[0].number, plies, budget)?;
        let mut has_later_choice = plies <= PLIES[0];
        for played in 1..solution.len() {
            has_later_choice |= search.replies(&solution[..played], budget)?.len() > 1;
        }
        Ok(if has_later_choice {
            Assessment::Sound(solution)
        } else {
            Assessment::Flawed(1)
        })
    }
}

/// How far the replies, best first, are from one win in `plies` and some tempting decoy.
fn flaws_of_replies(scores: &[MoveScore], plies: u32) -> u32 {
    let Some((best, decoys)) = scores.split_first() else {
        return 1;
    };
    let has_rival = decoys
        .iter()
        .any(|decoy| decoy.wins() && decoy.plies <= plies);
    let all_lose_at_once = decoys.iter().all(|decoy| decoy.plies == 2);
    // Too slow counts as worse than a little too fast, because it says nothing of how far off it is.
    let off_target = plies.checked_sub(best.plies).map_or(2, |short| short / 2);
    off_target + u32::from(has_rival) + u32::from(all_lose_at_once)
}

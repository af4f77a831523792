//! Confirms that a setter's position is a puzzle, or says why it is not.

use super::lines::{MOST_LINES, SolutionLines};
use crate::error::{Reason, Rival};
use crate::games::cross_purposes::budget::{Exhausted, WorkBudget};
use crate::games::cross_purposes::distance::DistanceSearch;
use crate::games::cross_purposes::explain::count_plies;
use crate::games::cross_purposes::judgement::Judgement;
use crate::games::cross_purposes::ranking::{MoveScore, Ranking};
use crate::games::cross_purposes::{Board, CrossPurposes};
use crate::games::{Game, Refusal};

const MOST_PUZZLE_PLIES: u32 = 49;
const MOST_RIVALS_NAMED: usize = 20;

/// The checks that need no search.
pub fn check_puzzle(board: &Board, plies: u32) -> Result<(), Refusal> {
    if !(1..=MOST_PUZZLE_PLIES).contains(&plies) {
        let detail = format!("plies: from 1 to {MOST_PUZZLE_PLIES}");
        return Err(Refusal::out_of_range(
            "plies",
            1..=MOST_PUZZLE_PLIES,
            detail,
        ));
    }
    CrossPurposes::check_setup(board, false)?;
    if plies.is_multiple_of(2) {
        return Err(Refusal::no_such_puzzle(Reason::EvenPlies, format!(
            "No move wins in {plies} plies: the winner crosses out first and last, so `plies` is odd."
        )).with_field("plies"));
    }
    Ok(())
}

/// The ways to solve the puzzle, if exactly one move wins in `plies` and none sooner. `None` if
/// `budget_ms`, which is counted in work and not by the clock, was too little to tell.
pub fn confirm(
    board: &Board,
    plies: u32,
    budget_ms: u32,
) -> Result<Option<SolutionLines>, Refusal> {
    check_puzzle(board, plies)?;
    let position = Judgement::of(board);
    if !position.is_won() {
        return Err(Refusal::no_such_puzzle(
            Reason::PositionLost,
            "Every move loses against best play.",
        ));
    }
    let budget = &mut WorkBudget::of_ms(budget_ms);
    let Ok(search) = &mut DistanceSearch::new(&position, budget) else {
        return Ok(None);
    };
    let mut wins: Vec<MoveScore> = Ranking::unsearched(&position)
        .all()
        .filter_map(|score| score.wins().then_some(*score))
        .collect();
    let searched = (1..=plies).step_by(2).try_for_each(|limit| {
        wins.iter_mut()
            .try_for_each(|win| win.deepen(limit, search, budget))
    });
    wins.retain(|win| win.proven);
    wins.sort_unstable_by_key(|win| (win.plies, win.number));

    // One faster move, or two as fast, refute the puzzle even if the search was cut short.
    let is_refuted = wins.len() > 1 || wins.iter().any(|win| win.plies < plies);
    let refusal = match (searched, wins.first()) {
        _ if is_refuted => name_rivals(&wins, plies),
        (Err(Exhausted), _) => return Ok(None),
        (Ok(()), None) => Refusal::no_such_puzzle(Reason::NoWinInTime, format!(
            "The position is won, but no move wins within {}. Raise `plies`.",
            count_plies(plies)
        )).with_field("plies"),
        (Ok(()), Some(only)) => match SolutionLines::find(only.number, plies, search, budget) {
            Ok(None) => Refusal::no_such_puzzle(Reason::TooManySolutions, format!(
                "One move wins in {plies} plies, but there are more than {MOST_LINES} ways to go \
                 on, which is more than a puzzle may have. Set a later position."
            )).with_facts(|facts| facts.maximum = Some(MOST_LINES as i64)),
            found => return Ok(found.ok().flatten()),
        },
    };
    Err(refusal)
}

fn name_rivals(fastest_first: &[MoveScore], plies: u32) -> Refusal {
    let named: Vec<_> = fastest_first
        .iter()
        .take(MOST_RIVALS_NAMED)
        .map(|win| Rival {
            number: win.number,
            plies: win.plies,
        })
        .collect();
    let mut rivals: Vec<_> = named
        .iter()
        .map(|win| format!("{} wins in {}", win.number, win.plies))
        .collect();
    if fastest_first.len() > rivals.len() {
        rivals.push(format!("and {} more", fastest_first.len() - rivals.len()));
    }
    let detail = format!(
        "Exactly one move must win in {}, and none sooner. Here {}.",
        count_plies(plies),
        rivals.join(", ")
    );
    Refusal::no_such_puzzle(Reason::RivalMoves, detail)
        .with_facts(|facts| facts.rivals = Some(named))
}

//! The computer opponents.

use rand::Rng;
use rand::seq::SliceRandom;

use super::Board;
use super::budget::{Exhausted, WorkBudget};
use super::distance::DistanceSearch;
use super::judgement::Judgement;
use super::ranking::{MoveScore, Ranking};
use crate::games::BotLevel;

const SEARCH_MS: u32 = 20;
/// How many plies the weaker levels see, their own move included.
const EASY_SIGHT: u32 = 1;
const MEDIUM_SIGHT: u32 = 4;
const POSITIONS_TRIED: u32 = 5_000;
/// How many of its slowest losses `perfect` compares as traps.
const TRAPS_COMPARED: usize = 24;

pub(super) fn choose(board: &Board, level: BotLevel, rng: &mut impl Rng) -> Option<u32> {
    let position = Judgement::of(board);
    let budget = &mut WorkBudget::of_ms(SEARCH_MS);
    match level {
        BotLevel::Easy => short_sighted(&position, EASY_SIGHT, budget, rng),
        BotLevel::Medium => short_sighted(&position, MEDIUM_SIGHT, budget, rng),
        BotLevel::Perfect if position.is_won() => {
            let mut ranking = Ranking::searched(&position, 1, budget);
            ranking.best(1).first().map(|fastest| fastest.number)
        }
        BotLevel::Perfect => best_trap(&position, budget, rng),
    }
}

/// Whether whoever is to move has any chance against this bot. It says so too if a short search cannot tell.
pub fn can_be_beaten(board: &Board, level: BotLevel) -> bool {
    let tries = &mut { POSITIONS_TRIED };
    Judgement::of(board).is_won()
        || match level {
            BotLevel::Easy => may_outlast(board, EASY_SIGHT, tries),
            BotLevel::Medium => may_outlast(board, MEDIUM_SIGHT, tries),
            BotLevel::Perfect => false,
        }
}

fn may_outlast(board: &Board, sight: u32, tries: &mut u32) -> bool {
    after_each_move(board).any(|bots_turn| {
        if wins_within(&bots_turn, sight, tries) {
            return false;
        }
        let replies = after_each_move(&bots_turn);
        let safe: Vec<Board> = replies
            .filter(|it| !wins_within(it, sight - 1, tries))
            .collect();
        *tries == 0 || safe.is_empty() || safe.iter().any(|it| may_outlast(it, sight, tries))
    })
}

/// False too once `tries` are used up.
fn wins_within(board: &Board, plies: u32, tries: &mut u32) -> bool {
    *tries = tries.saturating_sub(1);
    plies > 0
        && *tries > 0
        && after_each_move(board).any(|next| {
            after_each_move(&next).all(|it| wins_within(&it, plies.saturating_sub(2), tries))
        })
}

fn after_each_move(board: &Board) -> impl Iterator<Item = Board> {
    let moves = board.legal_moves().into_iter();
    moves.filter_map(|number| board.after(&[number]))
}

/// Takes a win that it can see, avoids a loss that it can see, and otherwise plays at random.
fn short_sighted(
    position: &Judgement,
    sight: u32,
    budget: &mut WorkBudget,
    rng: &mut impl Rng,
) -> Option<u32> {
    let mut moves: Vec<MoveScore> = Ranking::unsearched(position)
        .all()
        .map(|score| *score)
        .collect();
    moves.shuffle(rng);
    let (Ok(()) | Err(Exhausted)) = DistanceSearch::new(position, budget).and_then(|mut search| {
        (1..=sight).try_for_each(|limit| {
            moves
                .iter_mut()
                .try_for_each(|score| score.deepen(limit, &mut search, budget))
        })
    });
    let appeal = |score: &&MoveScore| match (score.proven, score.wins()) {
        (false, _) => 0,
        (true, true) => i64::from(sight + 1 - score.plies),
        (true, false) => -i64::from(sight + 1 - score.plies),
    };
    moves.iter().max_by_key(appeal).map(|score| score.number)
}

/// In a lost position, the move after which the opponent is likeliest to go wrong.
fn best_trap(position: &Judgement, budget: &mut WorkBudget, rng: &mut impl Rng) -> Option<u32> {
    if let [only] = position.legal_moves[..] {
        return Some(only);
    }
    let mut losses = Ranking::searched(position, TRAPS_COMPARED, budget).best(TRAPS_COMPARED);
    losses.shuffle(rng);
    let scored = losses
        .iter()
        .map(|loss| (chance_of_slip(position, loss), loss));
    let best =
        scored.max_by(|(a, one), (b, other)| a.total_cmp(b).then(one.plies.cmp(&other.plies)));
    best.map(|(_, loss)| loss.number)
}

/// Models an opponent who picks a reply at random unless it sees the win, and who sees it half
/// as often for each further move that it lies ahead.
fn chance_of_slip(position: &Judgement, loss: &MoveScore) -> f64 {
    let replies = position.after(loss.number);
    let right = replies.winning_moves().count() as f64 / replies.legal_moves.len() as f64;
    let moves_ahead = loss.plies / 2 - u32::from(loss.proven);
    (1.0 - right) * (1.0 - 0.5_f64.powi(moves_ahead as i32))
}

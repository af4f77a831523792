//! One opening of the mixed strategy with all that follows it, as the table is being built.

use crossnine::internals::games::triple_nine::mixed::{Branch, BySecret, Endgame, Progress};
use crossnine::internals::games::triple_nine::solver::MeanSolver;
use crossnine::internals::games::triple_nine::{RARITY_STEP, SECRETS};

pub struct Line {
    pub opening: Branch,
    /// The moves that each secret takes up to the first of its endgame.
    early_moves: BySecret,
    endgames: Vec<Endgame>,
}

impl Line {
    pub fn new(addend: u16, priorities: &[f64]) -> Self {
        let mut line = Self {
            opening: Branch {
                addend,
                replies: Vec::new(),
            },
            early_moves: Vec::new(),
            endgames: Vec::new(),
        };
        line.respond(priorities, 0);
        line
    }

    /// Makes the stored moves the best for these priorities, except for the opening and the
    /// `moves_kept` after it.
    pub fn respond(&mut self, priorities: &[f64], moves_kept: u8) {
        let (start, mut solver) = (Progress::start(), MeanSolver::default());
        choose_replies(
            &mut self.opening,
            &start,
            moves_kept,
            priorities,
            &mut solver,
        );
        self.early_moves = vec![0.0; SECRETS.len()];
        self.endgames.clear();
        self.find_endgames(&start, Some(&self.opening.clone()), &mut solver);
    }

    fn find_endgames(&mut self, at: &Progress, stored: Option<&Branch>, solver: &mut MeanSolver) {
        for (secret, chance) in at.secrets() {
            self.early_moves[secret] += chance;
        }
        if let Some(branch) = stored {
            for (clue, next) in at.outcomes(branch.addend) {
                self.find_endgames(&next, branch.reply(clue), solver);
            }
        } else if at.position.count() > 1 {
            self.endgames.push(Endgame::new(at, solver));
        }
    }

    /// The mean for each secret, if the endgames follow these priorities.
    pub fn mean_moves(&mut self, priorities: &[f64]) -> BySecret {
        let mut moves = self.early_moves.clone();
        for endgame in &mut self.endgames {
            endgame.mix(priorities);
            endgame.count_later_moves(1.0, &mut moves);
        }
        moves
    }
}

/// Chooses all that follows `branch` afresh, except for the next `moves_kept` moves.
fn choose_replies(
    branch: &mut Branch,
    at: &Progress,
    moves_kept: u8,
    priorities: &[f64],
    solver: &mut MeanSolver,
) {
    let highest = priorities.iter().copied().fold(0.0, f64::max);
    let outcomes = at
        .outcomes(branch.addend)
        .filter(|(_, next)| next.is_stored());
    let replies = outcomes.map(|(clue, next)| {
        let kept = branch.reply(clue).filter(|_| moves_kept > 0).cloned();
        let mut reply = kept.unwrap_or_else(|| {
            let rarity =
                |total| (priorities[next.secret_index(total)] / highest).log(RARITY_STEP) as u16;
            let best = solver.best_addend(&next.position.with_rarities(rarity), next.moves_left());
            Branch {
                addend: best.expect("the move before left enough moves"),
                replies: Vec::new(),
            }
        });
        choose_replies(
            &mut reply,
            &next,
            moves_kept.saturating_sub(1),
            priorities,
            solver,
        );
        (clue, reply)
    });
    branch.replies = replies.collect();
}

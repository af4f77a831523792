//! Each player's time for a whole match. No time passes here: the caller says how much did.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use crate::games::Seat;

/// So much of a player's first move is not charged, since they may have yet to see the match.
const FREE_AT_FIRST: TimeDelta = TimeDelta::seconds(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub clock_seconds: i32,
    pub increment_seconds: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    /// What each seat had when the present turn began.
    pub left_ms: [i32; 2],
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub seat: Seat,
    /// Whether the seat has yet to move in this match.
    pub is_first: bool,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        let left_ms = [control.clock_seconds * 1_000; 2];
        Self { control, left_ms }
    }

    /// How long the turn may take.
    pub fn allows(self, turn: Turn) -> TimeDelta {
        let left = TimeDelta::milliseconds(self.left_ms[turn.seat.index()].into());
        if turn.is_first {
            left + FREE_AT_FIRST
        } else {
            left
        }
    }

    /// For a turn that ended with no move.
    pub fn stopped_after(mut self, turn: Turn, spent: TimeDelta) -> Self {
        let unspent = (self.allows(turn) - spent).num_milliseconds();
        let left = &mut self.left_ms[turn.seat.index()];
        *left = unspent.clamp(0, (*left).into()) as i32;
        self
    }

    pub fn moved_after(self, turn: Turn, spent: TimeDelta) -> Self {
        let mut next = self.stopped_after(turn, spent);
        let left = &mut next.left_ms[turn.seat.index()];
        *left = left.saturating_add(self.control.increment_seconds * 1_000);
        next
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn what_is_left_is_all_that_was_given_less_all_that_was_charged() {
        for seed in 0..500 {
            let mut rng = StdRng::seed_from_u64(seed);
            let control = TimeControl {
                clock_seconds: rng.random_range(10..=10_800),
                increment_seconds: rng.random_range(0..=60),
            };
            let (mut clock, mut turns) = (Clock::new(control), [vec![], vec![]]);
            for _ in 0..60 {
                let seat = Seat::BOTH[rng.random_range(0..2)];
                let is_first = turns[seat.index()].is_empty();
                let turn = Turn { seat, is_first };
                let allowed = clock.allows(turn);
                assert_eq!(
                    clock.stopped_after(turn, allowed * 2).left_ms[seat.index()],
                    0
                );
                assert_eq!(clock.stopped_after(turn, allowed).left_ms[seat.index()], 0);
                assert!(
                    clock
                        .stopped_after(turn, allowed - TimeDelta::milliseconds(1))
                        .left_ms[seat.index()]
                        > 0
                );
                assert_eq!(clock.stopped_after(turn, -allowed), clock);

                let spent = rng.random_range(0..allowed.num_milliseconds().min(70_000));
                turns[seat.index()].push(spent);
                clock = clock.moved_after(turn, TimeDelta::milliseconds(spent));
                let recount = turns.each_ref().map(|times| {
                    let free = times.first().map_or(0, |&first| first.min(30_000));
                    let seconds =
                        control.clock_seconds + control.increment_seconds * times.len() as i32;
                    i64::from(seconds) * 1_000 + free - times.iter().sum::<i64>()
                });
                assert_eq!(clock.left_ms.map(i64::from), recount, "seed {seed}");
            }
        }
    }
}

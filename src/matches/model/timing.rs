//! Starting and charging a match's turns.

use chrono::{DateTime, TimeDelta, Utc};

use super::Match;
use super::clock::Turn;
use crate::games::Seat;

/// A request has this long to play its bot's turn before a job steps in.
const BOT_GRACE: TimeDelta = TimeDelta::seconds(2);
/// Others wait this long after a turn's deadline, for a move that arrived in time to be stored.
pub const DEADLINE_GRACE: TimeDelta = TimeDelta::seconds(1);

impl Match {
    /// Seat 0 makes a match's first move, and seat 1 its second.
    pub(super) fn has_yet_to_move(&self, seat: Seat) -> bool {
        self.moves.len() <= seat.index()
    }

    fn turn_of(&self, seat: Seat) -> Turn {
        let is_first = self.has_yet_to_move(seat);
        Turn { seat, is_first }
    }

    /// How long a turn of this seat may take, by either limit.
    pub(super) fn time_for(&self, seat: Seat) -> TimeDelta {
        let for_any_turn = TimeDelta::seconds(self.record.options.turn_seconds.into());
        let by_clock = self
            .record
            .clock
            .map(|clock| clock.allows(self.turn_of(seat)));
        by_clock.map_or(for_any_turn, |left| left.min(for_any_turn))
    }

    /// A bot's turn has no limit.
    pub(super) fn begin_turn(&mut self, turn: Option<Seat>) {
        self.record.turn = turn;
        let person = turn.filter(|_| self.record.due_bot().is_none());
        self.record.deadline = person.map(|seat| self.now + self.time_for(seat));
        self.turn_began_at = person.and(Some(self.now));
        (self.downtime, self.delay) = (TimeDelta::zero(), TimeDelta::zero());
    }

    /// Call it before a move is logged, or the match is given up.
    pub(super) fn charge_turn(&mut self, has_moved: bool) {
        let Some((seat, began_at)) = self.record.turn.zip(self.turn_began_at) else {
            return;
        };
        let (turn, spent) = (
            self.turn_of(seat),
            self.arrival() - began_at - self.downtime,
        );
        self.record.clock = self.record.clock.map(|clock| {
            if has_moved {
                clock.moved_after(turn, spent)
            } else {
                clock.stopped_after(turn, spent)
            }
        });
    }

    /// Takes the change as asked for this long before the match was read.
    pub fn allow_for(&mut self, delay: TimeDelta) {
        if self.record.turn.is_some() {
            self.delay = delay;
        }
    }

    fn arrival(&self) -> DateTime<Utc> {
        self.now - self.delay
    }

    pub(super) fn is_overdue(&self) -> bool {
        self.record
            .deadline
            .is_some_and(|deadline| deadline <= self.arrival())
    }

    /// As it is stored, to which each read adds the turn's outages.
    pub fn deadline_without_outages(&self) -> Option<DateTime<Utc>> {
        self.record
            .deadline
            .map(|deadline| deadline - self.downtime)
    }

    /// When a job must look at the match, if nothing else happens to it.
    pub fn check_at(&self) -> Option<DateTime<Utc>> {
        match (self.record.due_bot(), self.record.turn) {
            (Some(_), _) => Some(self.now + BOT_GRACE),
            (None, Some(_)) => self
                .record
                .deadline
                .map(|deadline| deadline + DEADLINE_GRACE),
            (None, None) => self.record.deadline,
        }
    }
}

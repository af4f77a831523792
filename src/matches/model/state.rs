//! A whole match, and the changes that it can go through.

use chrono::{DateTime, TimeDelta, Utc};
use uuid::Uuid;

use super::options::SHORTEST_FAIR_TURN;
use super::permissions::match_full;
use super::{
    CancelReason, Clock, DailySeed, Ending, InviteCode, MatchResult, Occupant, Options, Pairing,
    Record, Status, Terms, board_id_of, check_may_play,
};
use crate::access::Viewer;
use crate::accounts::{Person, Player};
use crate::error::{Code, Error, Reason, Result};
use crate::games::{Game, Outcome, Seat, Series, Standing, for_kind};

const WAIT_IN_LOBBY: TimeDelta = TimeDelta::days(1);
const WAIT_FOR_INVITED: TimeDelta = TimeDelta::days(7);
/// After the creator of a live match last asked or polled.
const WAIT_WHILE_LIVE: TimeDelta = TimeDelta::seconds(30);

#[derive(Clone, Debug)]
pub struct Match {
    pub record: Record,
    /// In JSON.
    pub(in crate::matches) setup: String,
    pub(in crate::matches) moves: Vec<LoggedMove>,
    /// The places in the log whose moves were made, or are to be made, after a hint.
    pub(in crate::matches) hinted_places: Vec<i32>,
    /// The database's time when the match was read. Instances' own clocks may differ.
    pub(in crate::matches) now: DateTime<Utc>,
    /// Of a person's turn.
    pub(in crate::matches) turn_began_at: Option<DateTime<Utc>>,
    /// How much of the turn so far no move could be taken.
    pub(in crate::matches) downtime: TimeDelta,
    /// How long before `now` the change that is being made was asked for.
    pub(super) delay: TimeDelta,
    /// All that is random in a daily game comes from this.
    pub(in crate::matches) daily_seed: Option<DailySeed>,
    /// The status that the database has.
    pub(in crate::matches) stored_status: Status,
    /// The game and the seat of each move at the end of `moves` that the database lacks.
    pub(in crate::matches) unsaved: Vec<(i16, Seat)>,
    /// The person whose request is changing the match, if any is.
    pub(super) actor: Option<Seat>,
    /// Who has just aborted it, resigned or run out of time.
    quitter: Option<Seat>,
}

#[derive(Clone, Debug)]
pub struct LoggedMove {
    pub json: String,
    pub played_at: DateTime<Utc>,
}

impl Match {
    /// A match that waits for its opponent, or has started if that is a bot.
    pub fn open(
        terms: Terms,
        creator: Occupant,
        opponent: Occupant,
        now: DateTime<Utc>,
    ) -> Result<Self> {
        let wait = match terms.options {
            Options { live: true, .. } => WAIT_WHILE_LIVE,
            Options { listed: true, .. } => WAIT_IN_LOBBY,
            _ => WAIT_FOR_INVITED,
        };
        let is_by_invite = matches!(opponent, Occupant::Nobody) && !terms.options.live;
        let record = Record {
            id: Uuid::now_v7(),
            kind: terms.kind,
            variant: terms.variant,
            board_id: board_id_of(terms.kind, &terms.setup),
            import: None,
            pairing: None,
            class_id: creator.class_id().or(opponent.class_id()),
            class_members: [&creator, &opponent]
                .into_iter()
                .filter_map(Occupant::player_id)
                .collect(),
            task_id: None,
            daily: None,
            clock: terms.options.time_control.map(Clock::new),
            options: terms.options,
            creator: terms.creator,
            invite_code: is_by_invite.then(InviteCode::generate),
            seats: match terms.creator {
                Seat::Zero => [creator, opponent],
                Seat::One => [opponent, creator],
            },
            created_at: now,
            status: Status::Waiting,
            version: 1,
            turn: None,
            deadline: Some(now + wait),
            hints_used: [0, 0],
            move_counts: Vec::new(),
            rematch_id: None,
            ended_at: None,
            result: None,
            ratings: None,
            cancel_reason: None,
            aborted_by: None,
        };
        let mut opened = Self::stored(record, terms.setup, Vec::new(), now);
        opened.actor = Some(terms.creator);
        if opened.record.opposite_creator().bot().is_some() {
            opened.start()?;
            opened.stored_status = opened.record.status;
        }
        Ok(opened)
    }

    /// A tournament's match, which nobody had to accept.
    pub fn paired(
        terms: Terms,
        [first, second]: [Person; 2],
        pairing: Pairing,
        now: DateTime<Utc>,
    ) -> Result<Self> {
        let mut paired = Self::open(
            terms,
            Occupant::Person(first),
            Occupant::Person(second),
            now,
        )?;
        (paired.record.pairing, paired.actor) = (Some(pairing), None);
        paired.start()?;
        paired.stored_status = paired.record.status;
        Ok(paired)
    }

    pub fn stored(
        record: Record,
        setup: String,
        moves: Vec<LoggedMove>,
        now: DateTime<Utc>,
    ) -> Self {
        Self {
            stored_status: record.status,
            unsaved: Vec::new(),
            hinted_places: Vec::new(),
            turn_began_at: None,
            downtime: TimeDelta::zero(),
            delay: TimeDelta::zero(),
            daily_seed: None,
            actor: None,
            quitter: None,
            record,
            setup,
            moves,
            now,
        }
    }

    pub fn terms(&self) -> Terms {
        Terms {
            kind: self.record.kind,
            setup: self.setup.clone(),
            variant: self.record.variant.clone(),
            options: self.record.options,
            creator: self.record.creator,
        }
    }

    /// The games as the log leaves them.
    pub fn series<G: Game>(&self) -> Result<Series<G>> {
        let mut series = self.series_after::<G>(self.moves.len())?;
        if self.record.status.has_ended() {
            series.abandon();
        }
        Ok(series)
    }

    /// The games as they were after the first `log_length` moves.
    pub fn series_after<G: Game>(&self, log_length: usize) -> Result<Series<G>> {
        // The errors' own text is left out, because it could quote a secret.
        let broken = |part: &str| Error::internal(format!("match {}: bad {part}", self.record.id));
        let setup = serde_json::from_str(&self.setup).map_err(|_| broken("set-up"))?;
        let mut series = Series::new(setup, self.record.options.game_count.unsigned_abs().into());
        if self.record.status.has_started() || !self.moves.is_empty() {
            series.proceed();
        }
        for stored in self.moves.iter().take(log_length) {
            let played = serde_json::from_str(&stored.json).map_err(|_| broken("move"))?;
            series.replay(&played).map_err(|_| broken("move"))?;
        }
        Ok(series)
    }

    pub fn follows_hint(&self, place: usize) -> bool {
        self.hinted_places.contains(&(place as i32))
    }

    pub fn standing(&self) -> Result<Standing> {
        for_kind!(self.record.kind, G => Ok(self.series_after::<G>(self.moves.len())?.standing()))
    }

    /// Seats the player opposite the creator, and starts the match.
    pub fn take_seat(&mut self, player: &Player) -> Result<()> {
        let record = &mut self.record;
        if record.seat_or_invitation_of(player.id) == Some(record.creator) {
            return Err(
                Code::OwnMatch.because("You created this match. Someone else must join it.")
            );
        }
        if record.status.has_started() {
            return Err(match_full());
        }
        record.check_status(Status::Waiting)?;
        check_may_play(record.options, player)?;
        record.class_id = record.class_id.or(player.class_id);
        record.seats[record.creator.other().index()] = player.into();
        self.actor = Some(record.creator.other());
        self.start()
    }

    pub(in crate::matches) fn start(&mut self) -> Result<()> {
        self.record.status = Status::Active;
        self.follow(self.standing()?);
        Ok(())
    }

    /// Brings the record up to date with the games, and starts the next turn's time.
    pub(super) fn follow(&mut self, standing: Standing) {
        let record = &mut self.record;
        record.move_counts = (standing.move_counts.into_iter())
            .map(u32::cast_signed)
            .collect();
        self.begin_turn(standing.turn);
        if let Some(outcome) = standing.outcome {
            self.finish(outcome, Ending::PlayedOut);
        }
    }

    /// The player in this seat gives the match up: by resigning, or before it has started.
    pub fn leave(&mut self, seat: Seat) {
        self.actor = Some(seat);
        self.abandon(seat, Ending::Resigned);
    }

    /// Cancels a match that has started, so long as nobody has moved.
    pub fn abort(&mut self, seat: Seat) -> Result<()> {
        if self.record.pairing.is_some() {
            return Err(Code::Forbidden
                .because("A tournament's match cannot be aborted. You can resign.")
                .with_reason(Reason::InTournament));
        }
        if !self.moves.is_empty() {
            return Err(Code::MatchBegun
                .because("A move has been made, so the match cannot be aborted. You can resign."));
        }
        self.record.check_status(Status::Active)?;
        (self.record.aborted_by, self.quitter) = (Some(seat), Some(seat));
        self.cancel(CancelReason::Aborted);
        Ok(())
    }

    /// Puts off the expiry of a live match if the viewer is waiting in it, and says whether.
    pub fn keep_waiting(&mut self, viewer: Viewer) -> bool {
        let record = &mut self.record;
        let is_waiting = record.options.live
            && record.status == Status::Waiting
            && record.deadline > Some(self.now)
            && record.taken_seat_of(viewer).is_some();
        if is_waiting {
            record.deadline = Some(self.now + WAIT_WHILE_LIVE);
        }
        is_waiting
    }

    /// Who has just lost before their first move.
    pub fn forfeiter(&self) -> Option<Seat> {
        self.quitter.filter(|&seat| self.has_yet_to_move(seat))
    }

    /// Who has just lost on time before their first move.
    pub fn no_show(&self) -> Option<Seat> {
        let is_timed_out = (self.record.result).is_some_and(|end| end.reason == Ending::TimedOut);
        self.forfeiter().filter(|_| is_timed_out)
    }

    /// The player who has just left a person without playing, and that person. A tournament has
    /// its own rule for that.
    pub fn walkout(&self) -> Option<(Uuid, Uuid)> {
        let record = &self.record;
        let shortest = record
            .options
            .time_control
            .map_or(i32::MAX, |it| it.clock_seconds);
        let had_time = record.options.turn_seconds.min(shortest) >= SHORTEST_FAIR_TURN;
        let seat = match self.no_show() {
            // Or a creator could set a trap with turns too short to answer.
            Some(seat) => (had_time || seat == record.creator).then_some(seat)?,
            None => self.quitter.filter(|_| self.moves.is_empty())?,
        };
        let id_in = |seat| Some(record.occupant(seat).person()?.id);
        id_in(seat)
            .zip(id_in(seat.other()))
            .filter(|_| record.pairing.is_none())
    }

    /// Whether a match that has just finished tells anything of its players' skill. A no-show may
    /// never have known that it had begun, unless it was they who joined.
    pub fn was_contested(&self) -> bool {
        let has_joined = |seat| seat != self.record.creator && self.record.pairing.is_none();
        !self.moves.is_empty() && self.no_show().is_none_or(has_joined)
    }

    /// Cancels a running match whose round the organiser has ended.
    pub fn call_off(&mut self) {
        if self.record.status == Status::Active {
            self.cancel(CancelReason::RoundEnded);
        }
    }

    /// Ends the match if a player is deleted or banned or its deadline has passed, and says whether.
    pub fn expire(&mut self) -> bool {
        let record = &self.record;
        let is_gone = |&seat: &Seat| matches!(record.occupant(seat), Occupant::Gone(_));
        if let Some(gone) = Seat::BOTH.into_iter().find(is_gone) {
            self.leave(gone);
        } else if self.is_overdue() {
            self.abandon(record.turn.unwrap_or(record.creator), Ending::TimedOut);
        }
        self.is_ending()
    }

    fn abandon(&mut self, loser: Seat, reason: Ending) {
        let is_contest = self.record.kind.is_contest(self.record.options.game_count);
        self.quitter = (self.record.status == Status::Active).then_some(loser);
        match self.record.status {
            Status::Waiting if reason == Ending::TimedOut => self.cancel(CancelReason::Expired),
            Status::Waiting if loser == self.record.creator => self.cancel(CancelReason::Cancelled),
            Status::Waiting => self.cancel(CancelReason::Declined),
            Status::Active if is_contest => self.finish(Outcome::Won(loser.other()), reason),
            Status::Active => self.finish(Outcome::Practice, reason),
            Status::Finished | Status::Cancelled => {}
        }
    }

    fn cancel(&mut self, reason: CancelReason) {
        self.record.cancel_reason = Some(reason);
        self.end(Status::Cancelled);
    }

    fn finish(&mut self, outcome: Outcome, reason: Ending) {
        self.record.result = Some(MatchResult { outcome, reason });
        self.end(Status::Finished);
    }

    fn end(&mut self, status: Status) {
        self.charge_turn(false);
        self.record.status = status;
        self.begin_turn(None);
    }

    pub fn is_starting(&self) -> bool {
        self.record.status.has_started() && !self.stored_status.has_started()
    }

    pub fn is_ending(&self) -> bool {
        self.record.status.has_ended() && !self.stored_status.has_ended()
    }

    /// Each move has a version of its own, and any other change takes one.
    pub fn next_version(&self) -> i32 {
        self.record.version + self.unsaved.len().max(1) as i32
    }

    pub fn mark_saved(&mut self) {
        self.record.version = self.next_version();
        self.stored_status = self.record.status;
        self.unsaved.clear();
    }
}

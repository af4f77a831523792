//! A year of matches, as the rows that the first release stored for them.

use std::fmt::{Display, Write};

use chrono::{DateTime, TimeDelta, Utc};
use crossnine::internals::games::cross_purposes::CrossPurposes;
use crossnine::internals::games::triple_nine::TripleNine;
use crossnine::internals::games::{Outcome, Seat, Series};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use uuid::Uuid;

use crate::play::{Played, board};

pub const MATCH_COLUMNS: &str = "id, kind, rules_version, setup, variant, game_count, hints, \
    turn_seconds, listed, private, rated, creator, player0, player1, bot, created_at, status, \
    version, turn, deadline, check_at, move_counts, ended_at, outcome, winner, reason, shelf";
/// Three matches are played on 1 to this, however many there are.
pub const RARE_BOARD: u32 = 333;
const MATCHES_PER_PLAYER: u32 = 20;
const TURN: TimeDelta = TimeDelta::days(30);

pub struct Year {
    pub match_count: u32,
    now: DateTime<Utc>,
    rng: StdRng,
    /// In the text format of COPY.
    pub matches: String,
    pub moves: String,
}

pub fn player_id(number: u32) -> Uuid {
    Uuid::from_u128(
        (u128::from(number) + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835),
    )
}

fn or_null(value: Option<impl Display>) -> String {
    value.map_or(r"\N".to_owned(), |value| value.to_string())
}

impl Year {
    pub fn of(match_count: u32) -> Self {
        Self {
            match_count,
            now: Utc::now(),
            rng: StdRng::seed_from_u64(1),
            matches: String::new(),
            moves: String::new(),
        }
    }

    pub fn player_count(&self) -> u32 {
        self.match_count / MATCHES_PER_PLAYER
    }

    pub fn add_match(&mut self, number: u32) {
        if number % self.match_count.div_ceil(3) == 7 {
            self.add::<CrossPurposes>(number, board(json!({"up_to": RARE_BOARD})));
        } else if self.rng.random_bool(0.5) {
            let setup = CrossPurposes::any_setup(&mut self.rng);
            self.add::<CrossPurposes>(number, setup);
        } else {
            let setup = TripleNine::any_setup(&mut self.rng);
            self.add::<TripleNine>(number, setup);
        }
    }

    /// Player 0 creates 50,000 matches, and 10,000 of those are for player 1.
    fn players(&mut self, number: u32) -> [Uuid; 2] {
        let others = self.player_count() - 2;
        let host = self.rng.random_range(0..others);
        let guest = (host + self.rng.random_range(1..others)) % others;
        let is_one_of = |count| number.is_multiple_of(self.match_count / count);
        let host = if is_one_of(50_000) { 0 } else { host + 2 };
        let guest = if is_one_of(10_000) { 1 } else { guest + 2 };
        [host, guest].map(player_id)
    }

    /// Most are played at one sitting, a tenth take up to three days, and a twentieth up to thirty.
    fn duration(&mut self) -> TimeDelta {
        let longest = match self.rng.random_range(0..20) {
            0 => TimeDelta::days(30),
            1..3 => TimeDelta::days(3),
            _ => TimeDelta::minutes(20),
        };
        TimeDelta::milliseconds(self.rng.random_range(1..longest.num_milliseconds()))
    }

    fn add<G: Played>(&mut self, number: u32, setup: G::Setup) {
        let age =
            TimeDelta::days(365) / self.match_count as i32 * (self.match_count - number) as i32;
        let created_at = self.now - age;
        let ended_at = Some(created_at + self.duration()).filter(|&end| end < self.now);
        let ([host, guest], rng) = (self.players(number), &mut self.rng);
        let id = uuid::Builder::from_unix_timestamp_millis(
            created_at.timestamp_millis() as u64,
            &rng.random(),
        );
        let id = id.into_uuid();
        let has_bot = rng.random_bool(0.2);
        let is_rated = !has_bot && rng.random_bool(0.3);
        let is_private = !is_rated && rng.random_bool(0.13);
        let game_count = 1 + u8::from(is_rated || rng.random_bool(0.3));
        let creator = rng.random_range(0..2);
        let mut seats = [Some(host), (!has_bot).then_some(guest)];
        seats.rotate_left(creator);

        let has_started = has_bot || rng.random_bool(0.99);
        let mut series = Series::<G>::new(setup.clone(), game_count.into());
        let (mut version, played_at) = (2, created_at.to_rfc3339());
        if has_started {
            series.proceed();
        }
        while let Some(seat) = series.turn() {
            // A person stops for good now and then, and at once in a match that is still running.
            if seats[seat.index()].is_some() && (ended_at.is_none() || rng.random_bool(0.01)) {
                break;
            }
            let game = series.games().len() - 1;
            let action = G::choose(&series.games()[game].view(Some(seat)), rng);
            let played = json!(series.play(action, rng).unwrap());
            version += 1;
            writeln!(
                self.moves,
                "{id}\t{version}\t{game}\t{seat}\t{played_at}\t{played}"
            )
            .unwrap();
        }

        let standing = series.standing();
        let resigned = |loser: Seat| {
            if G::KIND.is_contest(game_count.into()) {
                Outcome::Won(loser.other())
            } else {
                Outcome::Practice
            }
        };
        let outcome = ended_at.and(standing.outcome.or(standing.turn.map(resigned)));
        let (status, stage, outcome_name, winner) = match (outcome, ended_at, has_started) {
            (Some(Outcome::Won(seat)), ..) => {
                ("finished", format!("won{seat}"), Some("won"), Some(seat))
            }
            (Some(Outcome::Drawn), ..) => ("finished", "drawn".into(), Some("drawn"), None),
            (Some(Outcome::Practice), ..) => {
                ("finished", "practice".into(), Some("practice"), None)
            }
            (None, Some(_), _) => ("cancelled", "cancelled".into(), None, None),
            (None, None, _) if standing.turn.is_some() => ("active", "active".into(), None, None),
            (None, None, _) => ("waiting", "waiting".into(), None, None),
        };
        let kind = json!(G::KIND).as_str().unwrap().to_owned();
        let visibility = if outcome.is_some() && !is_private {
            "public"
        } else {
            "hidden"
        };
        let deadline = or_null(ended_at.is_none().then(|| self.now + TURN));
        let reason = outcome.map(|_| {
            if standing.outcome.is_some() {
                "played_out"
            } else {
                "resigned"
            }
        });
        let row = [
            format!("{id}\t{kind}\t1\t{}\t{}", json!(setup), G::variant(&setup)),
            format!("{game_count}\t{}\t{}\tfalse", !is_rated, TURN.num_seconds()),
            format!("{is_private}\t{is_rated}\t{creator}"),
            seats.map(or_null).join("\t"),
            or_null(has_bot.then_some("medium")),
            format!("{created_at}\t{status}\t{version}"),
            or_null(standing.turn.filter(|_| ended_at.is_none())),
            format!("{deadline}\t{deadline}"),
            format!("{:?}", standing.move_counts)
                .replace('[', "{")
                .replace(']', "}"),
            or_null(ended_at),
            or_null(outcome_name),
            or_null(winner),
            or_null(reason),
            format!("{kind}/{stage}/{visibility}"),
        ];
        writeln!(self.matches, "{}", row.join("\t")).unwrap();
    }
}

//! The parts of requests that several routes share.

use std::time::Duration;

use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::app::context::Context;
use crate::app::long_poll::LongPoll;
use crate::error::Result;
use crate::games::{HintLevel, Kind};
use crate::http::input::within;
use crate::text::paging::PageRequest;

const DEFAULT_WAIT_SECONDS: i64 = 30;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct MatchPath {
    /// The match's `id`.
    pub id: Uuid,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// Items on a page; 50 if left out.
    #[param(minimum = 1, maximum = 200)]
    limit: Option<i64>,
    /// The `next_cursor` of the page before.
    #[param(pattern = "^[A-Za-z0-9_-]{32}$")]
    cursor: Option<String>,
}

impl Paging {
    pub fn page(&self) -> Result<PageRequest> {
        PageRequest::parse(self.limit, self.cursor.as_deref())
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct KindFilter {
    /// `triple_nine` or `cross_purposes`.
    #[param(value_type = Option<String>, pattern = "^(triple_nine|cross_purposes)$")]
    pub kind: Option<Kind>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Waiting {
    /// Hold the request until the `version` is greater than this.
    #[param(minimum = 0, maximum = 2147483647, value_type = Option<i32>)]
    pub after_version: Option<i64>,
    /// Seconds to hold it at most; 30 if only `after_version` is given. When they are over, the
    /// answer is unchanged.
    #[param(minimum = 0, maximum = 60)]
    pub wait: Option<i64>,
}

impl Waiting {
    /// The long poll that is asked for, if one is, and the version that it must pass.
    pub fn begin(&self, context: &Context, id: Uuid) -> Result<(Option<LongPoll>, Option<i32>)> {
        let after =
            (self.after_version).map(|version| within("after_version", version, 0..=i32::MAX));
        let after = after.transpose()?;
        let wait = self.wait.or(after.and(Some(DEFAULT_WAIT_SECONDS)));
        let wait = Duration::from_secs(within("wait", wait.unwrap_or(0), 0..=60)?);
        Ok((
            (!wait.is_zero()).then(|| LongPoll::begin(context, id, wait)),
            after,
        ))
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"level": "move"}))]
pub struct HintRequest {
    pub level: Option<HintLevel>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"rated": false}))]
pub struct QuickMatchRequest {
    /// False if left out.
    pub rated: Option<bool>,
    /// Play at 60 seconds a turn, against another `live` caller who is there now. While you wait,
    /// ask again or read the match at least every 30 seconds, or it expires. A long poll on it
    /// ends after 20 seconds, so polling in a loop is enough.
    pub live: Option<bool>,
}

/// Declares the body that creates a match: a game's own fields, then the options of every game.
/// serde cannot both flatten a struct and refuse unknown fields.
macro_rules! new_match_request {
    ($(#[$($attribute:tt)*])* struct $name:ident { $($own_fields:tt)* }) => {
        #[derive(serde::Deserialize, utoipa::ToSchema)]
        #[serde(deny_unknown_fields)]
        $(#[$($attribute)*])*
        struct $name {
            $($own_fields)*
            /// The username or id of a player to challenge, who must then join. With neither this
            /// nor `bot`, the match waits with an `invite_code`.
            #[schema(pattern = r"^\s*([A-Za-z0-9_-]{3,30}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})\s*$")]
            opponent: Option<String>,
            bot: Option<BotLevel>,
            /// By default 2 for Triple Nine or when rated, and otherwise 1.
            #[schema(minimum = 1, maximum = 2)]
            game_count: Option<i64>,
            /// Your seat. By default 0, but 1 (the guesser) in a one-game Triple Nine match.
            seat: Option<Seat>,
            /// Whether hints may be asked for. By default they may, unless the match is rated.
            hints: Option<bool>,
            /// The time for each turn. By default seven days.
            #[schema(minimum = 1, maximum = 2592000)]
            turn_seconds: Option<i64>,
            /// Each player's time for the whole match. The first 30 seconds of their first move are
            /// free, and `turn_seconds` still bounds each turn.
            #[schema(minimum = 10, maximum = 10800)]
            clock_seconds: Option<i64>,
            /// With `clock_seconds`: what each move adds to its player's time. By default 0.
            #[schema(minimum = 0, maximum = 60)]
            increment_seconds: Option<i64>,
            /// Show the match in the lobby, where anyone may join it.
            listed: Option<bool>,
            /// Never show the match to outsiders, even when it is finished.
            private: Option<bool>,
            /// Count the match for the leaderboard. It needs two full players, two games, no
            /// hints, no `crossed`, not `private`, and at least 60 seconds a turn.
            rated: Option<bool>,
            /// Let anyone who has the match's id read it while it runs. They see no secret.
            spectators: Option<bool>,
            /// For a pupil: the task that this match is a try at. What it sets may be left out.
            task_id: Option<uuid::Uuid>,
        }

        impl $name {
            fn choices(&self) -> $crate::matches::Choices {
                $crate::matches::Choices {
                    opponent: self.opponent.clone(),
                    bot: self.bot,
                    seat: self.seat,
                    game_count: self.game_count,
                    hints: self.hints,
                    turn_seconds: self.turn_seconds,
                    clock_seconds: self.clock_seconds,
                    increment_seconds: self.increment_seconds,
                    listed: self.listed,
                    private: self.private,
                    rated: self.rated,
                    spectators: self.spectators,
                    task_id: self.task_id,
                    live: false,
                }
            }
        }
    };
}
pub(crate) use new_match_request;

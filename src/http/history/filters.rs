//! The filters that search and export share.

use actix_web::{HttpResponse, HttpResponseBuilder};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use crate::error::{Code, Error, Reason, Result};
use crate::games::{BoardId, BotLevel, Kind};
use crate::history::{Against, Filter, MatchSearch, PlayerResult};
use crate::http::call::Call;
use crate::http::times::{parse_since, parse_until};
use crate::matches::Status;
use crate::text::timestamp::Timestamp;
use crate::{accounts, classes, tournaments};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filters {
    /// A username, an id, or `me`. With `opponent`, `result`, `my_turn` or `needs_me` it is
    /// `me` by default.
    #[param(
        pattern = r"^\s*([A-Za-z0-9_-]{3,30}|[Mm][Ee]|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})\s*$"
    )]
    player: Option<String>,
    /// A username, an id, or `me`: only matches against them.
    #[param(
        pattern = r"^\s*([A-Za-z0-9_-]{3,30}|[Mm][Ee]|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})\s*$"
    )]
    opponent: Option<String>,
    /// `triple_nine` or `cross_purposes`.
    #[param(value_type = Option<String>, pattern = "^(triple_nine|cross_purposes)$")]
    kind: Option<Kind>,
    status: Option<Status>,
    /// How the match ended for `player`.
    result: Option<PlayerResult>,
    /// Whether it is `player`'s turn.
    my_turn: Option<bool>,
    /// Whether it is your turn, or a challenge to you. `needs_me=true` is an app's inbox.
    needs_me: Option<bool>,
    /// Whether the match is rated.
    rated: Option<bool>,
    /// `people` or `bots`.
    #[param(value_type = Option<String>, pattern = "^(people|bots)$")]
    against: Option<Against>,
    /// The `board_id` of a summary: only matches of Cross Purposes on that board.
    #[param(pattern = "^[0-9a-fA-F]{32}$")]
    board_id: Option<String>,
    /// Only the matches of this tournament, also those that are running.
    tournament_id: Option<Uuid>,
    /// For its teachers: only the matches of this class, also those that are running.
    class_id: Option<Uuid>,
    /// Only matches against the bot of this level.
    bot: Option<BotLevel>,
    /// Created at or after this time (`2027-01-31T09:00:00Z`), or on or after this date in UTC
    /// (`2027-01-31`).
    #[param(pattern = r"^\s*\d{4}-\d\d-\d\d([Tt ].*)?\s*$")]
    since: Option<String>,
    /// Created before this time, or on or before this date.
    #[param(pattern = r"^\s*\d{4}-\d\d-\d\d([Tt ].*)?\s*$")]
    until: Option<String>,
    /// Finished at or after this time, or on or after this date. To miss nothing between syncs,
    /// pass the `Next-Finished-Since` header of the last one.
    #[param(pattern = r"^\s*\d{4}-\d\d-\d\d([Tt ].*)?\s*$")]
    finished_since: Option<String>,
    /// Finished before this time, or on or before this date.
    #[param(pattern = r"^\s*\d{4}-\d\d-\d\d([Tt ].*)?\s*$")]
    finished_until: Option<String>,
}

/// The start of a 200 answer to `search`, which must not have run yet.
pub async fn answer_for(call: &mut Call, search: &MatchSearch) -> Result<HttpResponseBuilder> {
    let mut answer = HttpResponse::Ok();
    if let Some(next) = search.next_finished_since(&mut call.context).await? {
        answer.insert_header(("next-finished-since", Timestamp(next).to_string()));
    }
    Ok(answer)
}

impl Filters {
    pub async fn search(&self, call: &mut Call) -> Result<MatchSearch> {
        let viewer = call.viewer().await?;
        let mut filter = Filter {
            tournament_id: self.tournament_id,
            class_id: self.class_id,
            bot: self.bot,
            player: None,
            opponent: None,
            kind: self.kind,
            status: self.status,
            result: self.result,
            my_turn: self.my_turn,
            needs_me: self.needs_me,
            rated: self.rated,
            against: self.against,
            board_id: parse_board_id(self.board_id.as_deref())?,
            since: parse_since("since", self.since.as_deref())?,
            until: parse_until("until", self.until.as_deref())?,
            finished_since: parse_since("finished_since", self.finished_since.as_deref())?,
            finished_until: parse_until("finished_until", self.finished_until.as_deref())?,
        };
        if let Some(id) = self.tournament_id {
            tournaments::load(&mut call.context, id, viewer).await?;
        }
        if let Some(id) = self.class_id {
            classes::load(&mut call.context, id, viewer)
                .await?
                .check_teacher()?;
        }
        if self.needs_me.is_some() && viewer.id().is_none() {
            return Err(token_missing("needs_me", "needs_me"));
        }
        let mut player = resolve(call, "player", self.player.as_deref()).await?;
        let needs_player = self.opponent.is_some()
            || self.result.is_some()
            || self.my_turn.is_some()
            || self.needs_me.is_some();
        if needs_player && player.is_none() {
            if self.my_turn.is_some() && viewer.id().is_none() {
                return Err(token_missing("my_turn", "my_turn"));
            }
            player = Some(viewer.id().ok_or_else(|| {
                Error::invalid_field(
                    "player",
                    "name the player that opponent and result are about",
                )
                .with_reason(Reason::Missing)
            })?);
        }
        filter.player = player;
        filter.opponent = resolve(call, "opponent", self.opponent.as_deref()).await?;
        Ok(MatchSearch::new(&filter, viewer))
    }
}

pub async fn resolve(call: &mut Call, field: &str, name: Option<&str>) -> Result<Option<Uuid>> {
    match name {
        None => Ok(None),
        Some(name) => Ok(Some(find(call, field, name).await?.id)),
    }
}

/// The player with this username or id, or the viewer for `me`.
pub async fn find(call: &mut Call, field: &str, name: &str) -> Result<accounts::Person> {
    if !name.trim().eq_ignore_ascii_case("me") {
        let viewer = call.viewer().await?;
        return accounts::find_named(&mut call.context, field, name, viewer).await;
    }
    match call.optional_token()? {
        Some(_) => call.player().await.map(Into::into),
        None => Err(token_missing(field, &format!("{field}: `me`"))),
    }
}

fn token_missing(field: &str, what: &str) -> Error {
    Code::Unauthenticated
        .because(format!("{what} needs your token."))
        .with_field(field)
        .with_reason(Reason::TokenMissing)
}

pub fn parse_board_id(text: Option<&str>) -> Result<Option<BoardId>> {
    let id = text.map(|text| text.trim().parse()).transpose();
    id.map_err(|_| {
        Error::invalid_field(
            "board_id",
            "pass the board_id of a match's summary, unchanged",
        )
        .with_reason(Reason::WrongFormat)
    })
}

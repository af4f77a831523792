//! Players' complaints about each other, for the operator to look into.

use std::time::Duration;

use chrono::{DateTime, Utc};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::signed_out;
use super::store::players;
use crate::app::context::Context;
use crate::database::Connection;
use crate::error::{Code, Error, Reason, Result};
use crate::text::label;
use crate::text::paging::{Cursor, Page, PageRequest};
use crate::webhooks::{Event, EventType, outbox};

const MOST_IN_A_DAY: i64 = 20;
const LONGEST_NOTE: usize = 1_000;
/// A report that nobody closes keeps its evidence for this long.
const EVIDENCE_DAYS: i32 = 90;

#[derive(Clone, Copy, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum ReportReason {
    Name,
    Cheating,
    Harassment,
    Other,
}

pub struct NewReport<'a> {
    pub reporter: Uuid,
    pub player: Uuid,
    pub reason: ReportReason,
    pub match_id: Option<Uuid>,
    pub puzzle_id: Option<Uuid>,
    pub tournament_id: Option<Uuid>,
    pub note: &'a str,
}

pub struct Report {
    pub id: Uuid,
    pub reason: String,
    pub player_id: Uuid,
    pub username: String,
    pub display_name: Option<String>,
    pub is_banned: bool,
    pub is_deleted: bool,
    pub reporter: Option<String>,
    pub match_id: Option<Uuid>,
    pub puzzle_id: Option<Uuid>,
    pub tournament_id: Option<Uuid>,
    pub note: Option<String>,
    pub reported_username: Option<String>,
    pub reported_display_name: Option<String>,
    pub reported_title: Option<String>,
    pub created_at: DateTime<Utc>,
    pub closed_at: Option<DateTime<Utc>>,
}

macro_rules! select_reports {
    ($rest:literal, $($argument:expr),+) => {
        sqlx::query_as!(
            Report,
            r#"SELECT r.id, reason, player_id, coalesce(username, reported_username) AS "username!",
                      display_name, banned_since IS NOT NULL AS "is_banned!",
                      username IS NULL AS "is_deleted!", match_id, puzzle_id, tournament_id, note,
                      reported_username, reported_display_name, reported_title,
                      r.created_at, closed_at,
                      (SELECT username FROM players WHERE id = reporter_id) AS reporter
               FROM reports r JOIN players p ON p.id = player_id "# + $rest,
            $($argument),+
        )
    };
}

/// Answers with the report's id. A repeat of one that is still open gets the same id, unless
/// the names have changed.
pub async fn file(context: &mut Context, new: NewReport<'_>) -> Result<Uuid> {
    if new.reporter == new.player {
        return Err(
            Error::invalid_field("username", "you cannot report yourself")
                .with_reason(Reason::Yourself),
        );
    }
    // A note may have several lines.
    label::parse(
        "note",
        &new.note.replace(['\n', '\r', '\t'], " "),
        LONGEST_NOTE,
    )?;
    let has_cap = context.services.rate_limits.is_on();
    let notifies = context.services.webhook.is_some();
    let store = async |db: &mut Connection| {
        let undeleted = players::lock_undeleted(db, &[new.reporter, new.player]).await?;
        if !undeleted.contains(&new.reporter) {
            return Err(signed_out());
        } else if !undeleted.contains(&new.player) {
            return Err(Code::NotFound
                .because("That player has deleted their account.")
                .with_reason(Reason::NoSuchPlayer));
        }
        insert(db, &new, has_cap, notifies).await
    };
    context.transaction(store).await
}

async fn insert(
    db: &mut Connection,
    new: &NewReport<'_>,
    has_cap: bool,
    notifies: bool,
) -> Result<Uuid> {
    let note = Some(new.note.trim()).filter(|note| !note.is_empty());
    let earlier = sqlx::query!(
        r#"SELECT now() AS "now!",
                  count(*) FILTER (WHERE created_at > now() - interval '1 day') AS "today!",
                  (array_agg(id) FILTER (
                       WHERE (player_id, reason, match_id, note, puzzle_id, tournament_id,
                              closed_at, reported_username, reported_display_name)
                       IS NOT DISTINCT FROM ($2, $3, $4, $5, $6, $7, NULL, username, display_name)
                  ))[1] AS same
           FROM reports, (SELECT username, display_name FROM players WHERE id = $2) AS reported
           WHERE reporter_id = $1"#,
        new.reporter,
        new.player,
        new.reason as _,
        new.match_id,
        note,
        new.puzzle_id,
        new.tournament_id,
    )
    .fetch_one(&mut *db)
    .await?;
    if let Some(same) = earlier.same {
        return Ok(same);
    }
    if has_cap && earlier.today >= MOST_IN_A_DAY {
        return Err(
            Error::rate_limited("reports in one day", Duration::from_hours(1))
                .with_reason(Reason::TooManyReports),
        );
    }
    let id = Uuid::now_v7();
    sqlx::query!(
        "INSERT INTO reports (id, reporter_id, player_id, reason, match_id, note, puzzle_id,
                              tournament_id, reported_username, reported_display_name, reported_title)
         SELECT $1, $2, id, $4, $5, $6, $7, $8, username, display_name,
                coalesce((SELECT title FROM puzzles WHERE id = $7),
                         (SELECT name FROM tournaments WHERE id = $8))
         FROM players WHERE id = $3",
        id,
        new.reporter,
        new.player,
        new.reason as _,
        new.match_id,
        note,
        new.puzzle_id,
        new.tournament_id,
    )
    .execute(&mut *db)
    .await?;
    let event = Event {
        r#type: EventType::ReportCreated,
        player_id: new.player,
        subject_id: id,
        version: None,
        happens_at: earlier.now,
    };
    outbox::queue(db, notifies.then_some(event).as_slice()).await?;
    Ok(id)
}

pub async fn by_id(db: &mut Connection, id: Uuid) -> Result<Option<Report>> {
    Ok(select_reports!("WHERE r.id = $1", id)
        .fetch_optional(db)
        .await?)
}

pub async fn list(db: &mut Connection, is_closed: bool, page: PageRequest) -> Result<Page<Report>> {
    let reports = select_reports!(
        "WHERE (closed_at IS NOT NULL) = $1 AND (r.created_at, r.id) < ($2, $3)
         ORDER BY r.created_at DESC, r.id DESC LIMIT $4",
        is_closed,
        page.after.time(),
        page.after.id,
        page.rows_to_read()
    );
    let place = |report: &Report| Cursor::at(report.created_at, report.id);
    Ok(page.cut(reports.fetch_all(db).await?, place))
}

/// Answers with the report as it was when it was closed, evidence and all.
pub async fn close(context: &mut Context, id: Uuid) -> Result<Report> {
    let close = async |db: &mut Connection| {
        let close = sqlx::query!(
            "UPDATE reports SET closed_at = coalesce(closed_at, now()) WHERE id = $1",
            id
        );
        close.execute(&mut *db).await?;
        let closed = by_id(db, id).await?;
        settle(db, &[id]).await?;
        closed.ok_or_else(|| Code::NotFound.because("No report has this id."))
    };
    context.transaction(close).await
}

/// Settles up to `limit` reports that have grown old, and says whether there were any.
pub async fn settle_old(context: &mut Context, limit: i64) -> Result<bool> {
    let settle_some = async |db: &mut Connection| {
        let old = sqlx::query_scalar!(
            "SELECT id FROM reports
             WHERE reported_username IS NOT NULL AND created_at < now() - make_interval(days => $1)
             LIMIT $2 FOR UPDATE SKIP LOCKED",
            EVIDENCE_DAYS,
            limit
        );
        let old = old.fetch_all(&mut *db).await?;
        settle(db, &old).await?;
        Ok(!old.is_empty())
    };
    context.transaction(settle_some).await
}

/// Locks the reports by and about a player.
pub(super) async fn lock_concerning(db: &mut Connection, player: Uuid) -> Result<Vec<Uuid>> {
    let ids = sqlx::query_scalar!(
        "SELECT id FROM reports WHERE player_id = $1 OR reporter_id = $1 ORDER BY id FOR UPDATE",
        player
    );
    Ok(ids.fetch_all(db).await?)
}

/// Takes from those of these locked reports that are closed or old their evidence, and a deleted
/// reporter's note. One about a deleted account goes whole.
pub(super) async fn settle(db: &mut Connection, ids: &[Uuid]) -> Result<()> {
    sqlx::query!(
        "WITH settled AS (
             SELECT r.id, username IS NULL AS is_about_nobody
             FROM reports r JOIN players p ON p.id = player_id
             WHERE r.id = ANY($1)
               AND (closed_at IS NOT NULL OR r.created_at < now() - make_interval(days => $2))
         ), erased AS (
             DELETE FROM reports r USING settled WHERE r.id = settled.id AND is_about_nobody
         )
         UPDATE reports r
         SET reported_username = NULL, reported_display_name = NULL, reported_title = NULL,
             note = CASE WHEN reporter_id IS NOT NULL THEN note END
         FROM settled WHERE r.id = settled.id AND NOT is_about_nobody",
        ids,
        EVIDENCE_DAYS,
    )
    .execute(db)
    .await?;
    Ok(())
}

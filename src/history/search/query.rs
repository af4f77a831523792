//! The one search, composed from its filters.
//!
//! Each index of a search has what leads it, then whether a match is public, its kind, stage and
//! contest, and then the time. A search takes the newest from each wanted mix of those, and keeps the newest of all.
//! So a filter that matches almost nothing is as quick as any other.

use chrono::{DateTime, Utc};
use sqlx::{Postgres, QueryBuilder};
use uuid::Uuid;

use super::filter::{Filter, Range};
use crate::database::Connection;
use crate::error::Result;
use crate::text::paging::Cursor;

type Sql = QueryBuilder<Postgres>;

const NEWEST_FIRST: &str = " ORDER BY created_at DESC, id DESC LIMIT ";

pub struct Query<'a> {
    pub filter: &'a Filter,
    pub ranges: &'a [Range],
    pub after: Cursor,
    pub limit: i64,
}

impl Query<'_> {
    pub async fn newest(&self, db: &mut Connection) -> Result<Vec<Cursor>> {
        if self.ranges.is_empty() {
            return Ok(Vec::new());
        }
        let mut found = self.run(db, self.in_ranges()).await?;
        if let Some(since) = self.filter.finished_since
            && found.len() < self.limit as usize
        {
            found.extend(self.run(db, self.running_at(since)).await?);
        }
        Ok(found)
    }

    async fn run(&self, db: &mut Connection, mut sql: Sql) -> Result<Vec<Cursor>> {
        sql.push(NEWEST_FIRST).push_bind(self.limit);
        let rows: Vec<(DateTime<Utc>, Uuid)> = sql.build_query_as().fetch_all(db).await?;
        Ok(rows
            .into_iter()
            .map(|(time, id)| Cursor::at(time, id))
            .collect())
    }

    /// With `finished_since`, only those that were also created since then.
    fn in_ranges(&self) -> Sql {
        let mut sql = Sql::default();
        for (index, range) in self.ranges.iter().enumerate() {
            sql.push(if index > 0 { " UNION ALL " } else { "" });
            sql.push("SELECT newest.* FROM ");
            self.push_wanted(&mut sql, range);
            sql.push(", LATERAL (SELECT created_at, id FROM matches m WHERE ");
            self.push_conditions(&mut sql, range);
            self.push_creation(&mut sql, self.filter.since.max(self.filter.finished_since));
            sql.push(NEWEST_FIRST)
                .push_bind(self.limit)
                .push(") AS newest");
        }
        sql
    }

    /// Those that were created before `since` and finished after it. A match of a `duration_class`
    /// ended within that class's time of its creation, which bounds where to look.
    fn running_at(&self, since: DateTime<Utc>) -> Sql {
        let mut sql = Sql::new(
            "WITH running AS MATERIALIZED (SELECT m.* FROM generate_series(0, 11) AS class, LATERAL (
                 SELECT id, created_at, ended_at, player0, player1, board_id, is_public, kind, stage,
                        contest, turn, creator, tournament_id, class_id
                 FROM matches WHERE duration_class = class AND ended_at >= ",
        );
        sql.push_bind(since)
            .push(" AND created_at < ")
            .push_bind(since);
        sql.push(" AND ended_at < least(")
            .push_bind(self.filter.finished_until);
        sql.push(", ").push_bind(since.min(self.below().time()));
        sql.push(" + 4 ^ class * interval '1 hour')");
        self.push_creation(&mut sql, self.filter.since);
        sql.push(" OFFSET 0) AS m) ");
        for (index, range) in self.ranges.iter().enumerate() {
            sql.push(if index > 0 { " UNION ALL " } else { "" });
            sql.push("SELECT created_at, id FROM running m, ");
            self.push_wanted(&mut sql, range);
            sql.push(" WHERE ");
            self.push_conditions(&mut sql, range);
        }
        sql
    }

    /// A row for each mix of stage, kind and contest.
    fn push_wanted(&self, sql: &mut Sql, range: &Range) {
        sql.push("(SELECT * FROM unnest(").push_bind(&range.stages);
        sql.push(") AS stage, unnest(")
            .push_bind(self.filter.kinds());
        sql.push(") AS kind, unnest(")
            .push_bind(self.filter.contests());
        sql.push(") AS contest OFFSET 0) AS wanted");
    }

    fn push_conditions(&self, sql: &mut Sql, range: &Range) {
        sql.push("(m.stage, m.kind, m.contest) = (wanted.stage, wanted.kind, wanted.contest)");
        sql.push(" AND is_public = ").push_bind(range.is_public);
        let board = self.filter.board_id.map(|board| board.0);
        // Each arm spells out what leads an index, and its condition if it is a partial one.
        match (range.seats, board) {
            ([None, None], _) if !self.filter.is_within_one() => sql.push(" AND is_public"),
            ([None, None], _) => &mut *sql,
            ([Some(player0), Some(player1)], _) => sql
                .push(" AND ARRAY[player0, player1] = ")
                .push_bind([player0, player1]),
            ([Some(player), None] | [None, Some(player)], _) => {
                let seat = u8::from(range.seats[0].is_none());
                match board {
                    Some(board) => sql
                        .push(format!(
                            " AND m.kind = 'cross_purposes' AND ARRAY[player{seat}, board_id] = "
                        ))
                        .push_bind([player, board]),
                    None => sql.push(format!(" AND player{seat} = ")).push_bind(player),
                }
            }
        };
        if let Some(id) = self.filter.tournament_id {
            sql.push(" AND tournament_id = ").push_bind(id);
        }
        if let Some(id) = self.filter.class_id {
            sql.push(" AND class_id = ").push_bind(id);
        }
        if let Some(board) = board {
            sql.push(" AND board_id = ").push_bind(board);
        }
        if let Some(turn) = range.turn {
            sql.push(" AND coalesce(turn = ")
                .push_bind(i16::from(turn))
                .push(", true)");
        }
        if let Some(seat) = range.awaited {
            sql.push(" AND (ended_at IS NOT NULL OR coalesce(turn, 1 - creator) = ");
            sql.push_bind(i16::from(seat)).push(")");
        }
        // As a test of each row, so that the planner keeps to the indexes that give the order.
        if let Some(until) = self.filter.finished_until {
            sql.push(" AND (ended_at < ")
                .push_bind(until)
                .push(") IS TRUE");
        }
    }

    fn push_creation(&self, sql: &mut Sql, since: Option<DateTime<Utc>>) {
        let (since, below) = (
            since.unwrap_or_default().max(DateTime::UNIX_EPOCH),
            self.below(),
        );
        sql.push(" AND created_at >= ").push_bind(since);
        sql.push(" AND (created_at, id) < (")
            .push_bind(below.time());
        sql.push(", ").push_bind(below.id).push(")");
    }

    /// A match is created before it finishes.
    fn below(&self) -> Cursor {
        let limits = [self.filter.until, self.filter.finished_until]
            .into_iter()
            .flatten();
        (limits.map(|until| Cursor::at(until, Uuid::nil()))).fold(self.after, Cursor::min)
    }
}

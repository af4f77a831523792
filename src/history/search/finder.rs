use chrono::{DateTime, Utc};
use uuid::Uuid;

use super::filter::{Filter, Range};
use super::{by_bucket, by_terms, horizon};
use crate::app::context::Context;
use crate::error::Result;
use crate::matches::{self, Match, Record};
use crate::text::paging::{Cursor, Page, PageRequest};

/// A filter as one viewer's search.
pub struct MatchSearch {
    filter: Filter,
    ranges: Vec<Range>,
    viewer: Option<Uuid>,
}

impl MatchSearch {
    pub fn new(filter: &Filter, viewer: Option<Uuid>) -> Self {
        Self {
            filter: filter.clone(),
            ranges: filter.ranges(viewer),
            viewer,
        }
    }

    /// For a search by `finished_since`: the value that misses nothing next time. Ask before the
    /// search.
    pub async fn next_finished_since(
        &self,
        context: &mut Context,
    ) -> Result<Option<DateTime<Utc>>> {
        let Some(since) = self.filter.finished_since else {
            return Ok(None);
        };
        let next = horizon::next_start(context.db().await?, since, self.filter.finished_until);
        next.await.map(Some)
    }

    pub async fn records(&self, context: &mut Context, page: PageRequest) -> Result<Page<Record>> {
        let Page { items, next } = self.ids(context, page).await?;
        let mut items = matches::records_in_order(context.db().await?, &items, self.viewer).await?;
        items.retain(|record| self.admits(record));
        Ok(Page { items, next })
    }

    /// The whole matches for some of [`MatchSearch::ids`].
    pub(in crate::history) async fn matches(
        &self,
        context: &mut Context,
        ids: &[Uuid],
    ) -> Result<Vec<Match>> {
        let mut found = matches::matches_in_order(context.db().await?, ids, self.viewer).await?;
        found.retain(|found| self.admits(&found.record));
        Ok(found)
    }

    /// Takes a page's worth from the top of each range, and keeps the newest of those.
    pub(in crate::history) async fn ids(
        &self,
        context: &mut Context,
        page: PageRequest,
    ) -> Result<Page<Uuid>> {
        let (filter, ranges) = (&self.filter, &self.ranges);
        let until = filter.until.map(|until| Cursor::at(until, Uuid::nil()));
        let below = until.map_or(page.after, |until| until.min(page.after));
        let (db, limit) = (context.db().await?, page.rows_to_read());
        let found = if filter.goes_beyond_buckets() {
            by_terms::newest(db, filter, ranges, below, limit).await?
        } else {
            by_bucket::newest(db, filter, ranges, below, limit).await?
        };
        let Page { items, next } = page.cut(found, |&place| place);
        let items = items.into_iter().map(|place| place.id).collect();
        Ok(Page { items, next })
    }

    /// SQL cannot tell the board of a match that the last release created and that has not ended.
    fn admits(&self, record: &Record) -> bool {
        self.filter.board_id.is_none() || self.filter.board_id == record.board_id
    }
}

use chrono::{DateTime, Utc};
use uuid::Uuid;

use super::filter::{Filter, Range};
use super::horizon;
use super::query::Query;
use crate::access::Viewer;
use crate::app::context::Context;
use crate::error::Result;
use crate::matches::{self, Match, Record};
use crate::text::paging::{Page, PageRequest};

/// A filter as one viewer's search.
pub struct MatchSearch {
    filter: Filter,
    ranges: Vec<Range>,
    viewer: Viewer,
}

impl MatchSearch {
    pub fn new(filter: &Filter, viewer: Viewer) -> Self {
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
        let items = matches::records_in_order(context.db().await?, &items, self.viewer).await?;
        Ok(Page { items, next })
    }

    /// The whole matches for some of [`MatchSearch::ids`].
    pub(in crate::history) async fn matches(
        &self,
        context: &mut Context,
        ids: &[Uuid],
    ) -> Result<Vec<Match>> {
        matches::matches_in_order(context.db().await?, ids, self.viewer).await
    }

    pub(in crate::history) async fn ids(
        &self,
        context: &mut Context,
        page: PageRequest,
    ) -> Result<Page<Uuid>> {
        let query = Query {
            filter: &self.filter,
            ranges: &self.ranges,
            after: page.after,
            limit: page.rows_to_read(),
        };
        let found = query.newest(context.db().await?).await?;
        let Page { items, next } = page.cut(found, |&place| place);
        let items = items.into_iter().map(|place| place.id).collect();
        Ok(Page { items, next })
    }
}

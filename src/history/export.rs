//! Everything that a search finds, with all moves, a bounded batch at a time.

use std::collections::VecDeque;

use uuid::Uuid;

use super::MatchSearch;
use crate::app::context::Context;
use crate::error::Result;
use crate::matches::{self, Match};
use crate::text::paging::PageRequest;

/// A batch has about this many moves, or else a single match.
const MOVES_PER_BATCH: i32 = 2_000;
/// A large board takes as much room as this many moves.
const MOVES_PER_SETUP: i32 = 30;

pub struct Export {
    search: MatchSearch,
    next_page: Option<PageRequest>,
    /// The rest of the last page: each match and its version, which is at least its count of moves.
    found: VecDeque<(Uuid, i32)>,
}

impl Export {
    pub fn of(search: MatchSearch) -> Self {
        Self {
            search,
            next_page: Some(PageRequest::FIRST_AND_LARGEST),
            found: VecDeque::new(),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.found.is_empty() && self.next_page.is_none()
    }

    /// After a failure, the next call takes up where this one began.
    pub async fn next_batch(&mut self, context: &mut Context) -> Result<Vec<Match>> {
        if let Some(request) = self.next_page.filter(|_| self.found.is_empty()) {
            let page = self.search.ids(context, request).await?;
            self.found = matches::versions_in_order(context.db().await?, &page.items)
                .await?
                .into();
            self.next_page = page.next.map(|cursor| request.after(cursor));
        }
        let mut size = 0;
        let mut fits = |version: i32| {
            let is_first = size == 0;
            size += MOVES_PER_SETUP + version;
            is_first || size <= MOVES_PER_BATCH
        };
        let ids: Vec<Uuid> = (self.found.iter())
            .map_while(|&(id, version)| fits(version).then_some(id))
            .collect();
        let batch = self.search.matches(context, &ids).await?;
        self.found.drain(..ids.len());
        Ok(batch)
    }
}

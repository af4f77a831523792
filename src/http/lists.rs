//! The answer of a route that pages.

use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use crate::error::{Result, within};
use crate::text::paging::{Cursor, Page, PageRequest};

const LONGEST_STRETCH: usize = 1_000;

/// Paging for a list that is short enough to come whole.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Stretch {
    /// Items on a page; all of them if left out.
    #[param(minimum = 1, maximum = 1000)]
    limit: Option<i64>,
    /// The `next_cursor` of the page before.
    #[param(pattern = "^[A-Za-z0-9_-]{32}$")]
    cursor: Option<String>,
}

impl Stretch {
    pub fn cut<T>(&self, all: impl IntoIterator<Item = T>) -> Result<Page<T>> {
        let limit = within(
            "limit",
            self.limit.unwrap_or(LONGEST_STRETCH as i64),
            1..=LONGEST_STRETCH,
        )?;
        let after = PageRequest::parse(None, self.cursor.as_deref())?.after;
        let skipped = if after == Cursor::START {
            0
        } else {
            after.key.clamp(0, LONGEST_STRETCH as i64) as usize
        };
        let mut rest = all.into_iter().skip(skipped);
        let items = rest.by_ref().take(limit).collect();
        let next = rest.next().map(|_| Cursor {
            key: (skipped + limit) as i64,
            id: Uuid::nil(),
        });
        Ok(Page { items, next })
    }
}

/// Declares a named list of `$item`, which is made from a page of anything that converts to it.
/// A generic type would get a name in the spec that client generators mangle.
macro_rules! list_of {
    ($name:ident, $item:ident, $description:literal) => {
        #[doc = $description]
        #[serde_with::skip_serializing_none]
        #[derive(serde::Serialize, utoipa::ToSchema)]
        pub struct $name {
            items: Vec<$item>,
            /// Absent on the last page.
            next_cursor: Option<String>,
        }

        impl<T: Into<$item>> From<$crate::text::paging::Page<T>> for $name {
            fn from(page: $crate::text::paging::Page<T>) -> Self {
                Self {
                    items: page.items.into_iter().map(Into::into).collect(),
                    next_cursor: page.next.map(|cursor| cursor.to_string()),
                }
            }
        }
    };
}
pub(crate) use list_of;

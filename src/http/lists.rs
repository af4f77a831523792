//! The answer of a route that pages.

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

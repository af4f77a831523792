//! Values as people and clients write them.

pub mod enum_text;
pub mod label;
pub mod paging;
pub mod timestamp;
pub mod typed_code;

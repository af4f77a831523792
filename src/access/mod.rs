//! Who may see what. Every read of matches or players takes a [`Viewer`], and goes by these files.

mod matches;
mod players;
mod viewer;

pub use matches::{Audience, Openness, Progress, Sight};
pub(crate) use players::query_visible;
pub use viewer::Viewer;

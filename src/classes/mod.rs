//! Classes, their teachers and pupils, and homework.
//!
//! A change to a class locks it first, and then any players.

mod class;
mod erase;
mod homework;
mod joining;
mod names;
mod pupils;
mod roster;
mod teachers;

pub use class::{Class, create, list, load, rename};
pub use erase::{delete, delete_abandoned, delete_pupil, delete_with_teacher, erase_some};
pub use homework::*;
pub use joining::{close_joining, join, open_joining};
pub use pupils::{MOST_PUPILS, add_pupils, change_pupil, replace_code};
pub use roster::{Pupil, Work, names, roster};
pub use teachers::{add_teacher, find_teacher, remove_teacher};

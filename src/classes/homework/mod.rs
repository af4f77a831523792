//! Assignments, their tasks, and the marks that pupils' ordinary attempts and matches earn.

mod assignments;
mod marks;
mod task;
mod tries;

pub use assignments::{
    Assignment, assign, assignment, assignments, has_puzzle, own_task, unassign,
};
pub use marks::{Mark, Marks, TaskStatus, marks};
pub use task::Task;
pub use tries::{Try, record_try};

//! The HTTP interface. A handler parses, calls one function and renders.

mod accounts;
mod app;
mod call;
mod classes;
mod client_address;
mod cross_purposes;
mod health;
mod history;
mod input;
mod lists;
mod matches;
mod middleware;
mod page;
mod problem;
mod routes;
mod solving;
mod spec;
mod spreadsheet;
mod state;
mod static_files;
mod times;
mod tournaments;
mod triple_nine;
pub mod webhook_bodies;

pub use app::{app, app_state};
pub use spec::spec_json;

//! The program: its settings, its start, and what all of its parts share.

pub mod commands;
pub mod config;
pub mod context;
pub mod idempotency;
pub mod long_poll;
pub mod loopback;
pub mod metrics;
pub mod outbound;
mod secret_settings;
pub mod services;
mod startup;
mod telemetry;

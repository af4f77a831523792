//! Connections to PostgreSQL, its migrations, and the private cluster.

mod batch;
mod connection;
mod errors;
mod generation;
pub mod heartbeat;
mod listener;
mod migrations;
mod pool;
mod private_cluster;
mod servers;
mod setup;
mod standby;
mod tls;
mod tuning;
mod url;

pub use batch::Batched;
pub use connection::Connection;
pub use errors::{is_duplicate, is_lock_conflict, is_transient, is_unstorable_text};
pub use listener::Listener;
pub use migrations::await_newer_schema;
pub use pool::{Pool, PooledConnection};
pub use private_cluster::PrivateCluster;
pub use setup::Database;
pub use standby::Standby;

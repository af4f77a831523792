//! A REST service for the number games Triple Nine and Cross Purposes.

mod games;

/// What the package's own tests and benchmarks reach into. Not part of the public interface.
#[doc(hidden)]
pub mod internals {
    pub mod games {
        pub use crate::games::*;
    }
}

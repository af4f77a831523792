//! A game from paper.

use super::CrossPurposes;
use crate::games::{Refusal, Transcribe};

impl Transcribe for CrossPurposes {
    /// The numbers crossed out, after those of the set-up.
    type Written = Vec<u32>;

    fn enter(&mut self, crossed: &Vec<u32>) -> Result<Vec<u32>, Refusal> {
        self.board.cross_all("crossed", crossed)?;
        Ok(crossed.clone())
    }
}

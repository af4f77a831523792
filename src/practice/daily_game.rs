//! What can be told of a date's Triple Nine without giving its secret away.

use chrono::NaiveDate;

use crate::database::Connection;
use crate::error::Result;
use crate::games::triple_nine::{Action, ClueMode, TripleNine};
use crate::games::{Advisor, BotLevel, Game, HintLevel, Seat};
use crate::matches::DailySeed;

/// Each number of moves with how many games took it, the fewest first. Unsolved games are under 0.
pub async fn daily_counts(db: &mut Connection, date: NaiveDate) -> Result<Vec<(i32, i32)>> {
    let counts = sqlx::query!(
        "SELECT solved_in, games FROM daily_tallies WHERE day = $1 ORDER BY solved_in",
        date
    );
    Ok(counts
        .map(|row| (row.solved_in, row.games))
        .fetch_all(db)
        .await?)
}

/// The moves that following every hint would take.
pub fn par(seed: &DailySeed) -> Option<u32> {
    const CLUES: ClueMode = ClueMode::Automatic;
    let mut game = TripleNine::start(&CLUES, Seat::Zero);
    while let Some(seat) = game.turn() {
        let view = game.view(Some(seat));
        let action = match seat {
            Seat::Zero => {
                TripleNine::bot_action(&CLUES, &view, BotLevel::Medium, &mut seed.for_bot())?
            }
            Seat::One => {
                Action::Add(TripleNine::hint(&CLUES, &view, HintLevel::Move)?.best_addend?)
            }
        };
        game.play(action, &mut seed.for_draw(game.draw_key(action)))
            .ok()?;
    }
    Some(game.move_count())
}

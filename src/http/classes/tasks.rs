//! A task as a teacher writes it, and as the API shows it.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::classes::{Mark, Task, TaskStatus};
use crate::error::{Error, Reason, Result, within};
use crate::games::BotLevel;
use crate::games::cross_purposes::{Board, Limits, Opening, Position};
use crate::http::cross_purposes::position::{BoardNumber, plain_request, position_request};

/// `puzzle` takes `puzzle_id`, `beat_bot` a position and `bot`, `guess_within` `moves`, and `chain` a
/// board and `length`.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TaskType {
    Puzzle,
    BeatBot,
    GuessWithin,
    Chain,
}

position_request! {
    plain_request, Limits::MATCH, numbers: 1000, up_to: 1000;
    struct NewTask {
        r#type: TaskType,
        puzzle_id: Option<Uuid>,
        /// The pupil moves first against it, in one game.
        bot: Option<BotLevel>,
        /// The most additions in which the pupil must find a Triple Nine secret.
        #[schema(minimum = 6, maximum = 49)]
        moves: Option<i64>,
        /// How many numbers the pupil's chain must have.
        #[schema(minimum = 1, maximum = 1000)]
        length: Option<i64>,
    }
}

fn needed<T>(field: &str, value: Option<T>) -> Result<T> {
    value.ok_or_else(|| {
        Error::invalid_field(field, "this type of task needs it").with_reason(Reason::Missing)
    })
}

impl NewTask {
    fn check(mut self) -> Result<Task> {
        use TaskType::*;
        let is_listed =
            |numbers: &Option<Vec<_>>| numbers.as_ref().is_some_and(|it| !it.is_empty());
        let on_board = &[BeatBot, Chain][..];
        let fields = [
            ("puzzle_id", self.puzzle_id.is_some(), &[Puzzle][..]),
            ("bot", self.bot.is_some(), &[BeatBot]),
            ("moves", self.moves.is_some(), &[GuessWithin]),
            ("length", self.length.is_some(), &[Chain]),
            ("numbers", is_listed(&self.numbers), on_board),
            ("up_to", self.up_to.is_some(), on_board),
            ("preset", self.preset.is_some(), on_board),
            ("opening", self.opening.is_some(), on_board),
            ("crossed", is_listed(&self.crossed), on_board),
        ];
        if let Some((field, ..)) = fields
            .iter()
            .find(|(_, is_given, types)| *is_given && !types.contains(&self.r#type))
        {
            return Err(
                Error::invalid_field(field, "this type of task does not take it")
                    .conflicting_with("type"),
            );
        }
        Ok(match self.r#type {
            Puzzle => Task::Puzzle {
                puzzle_id: needed("puzzle_id", self.puzzle_id)?,
            },
            BeatBot => Task::BeatBot {
                board: self.take_board()?,
                bot: needed("bot", self.bot)?,
            },
            GuessWithin => Task::GuessWithin {
                moves: within("moves", needed("moves", self.moves)?, 1..=49)?,
            },
            Chain => Task::Chain {
                board: self.take_board()?,
                length: within("length", needed("length", self.length)?, 1..=1_000)?,
            },
        })
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"title": "Divisors", "tasks": [
    {"type": "beat_bot", "preset": "new-scientist-211", "crossed": [11], "bot": "perfect"},
    {"type": "chain", "up_to": 20, "length": 12},
    {"type": "guess_within", "moves": 10},
]}))]
pub struct NewAssignment {
    #[schema(min_length = 1, max_length = 80, pattern = r"^[^\x00-\x1F\x7F-\x9F]*$")]
    pub title: String,
    /// Work after this is marked `late`, and still counts.
    #[schema(value_type = Option<crate::text::timestamp::Timestamp>)]
    pub due_at: Option<String>,
    #[schema(min_items = 1, max_items = 20)]
    tasks: Vec<NewTask>,
}

impl NewAssignment {
    pub fn take_tasks(&mut self) -> Result<Vec<Task>> {
        if !(1..=20).contains(&self.tasks.len()) {
            return Err(Error::invalid_field("tasks", "from 1 to 20")
                .with_reason(Reason::WrongLength)
                .with_range(1..=20));
        }
        let check = |(place, task): (usize, NewTask)| {
            task.check()
                .map_err(|error| error.inside(&format!("tasks[{place}]")))
        };
        self.tasks.drain(..).enumerate().map(check).collect()
    }
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct AssignedTask {
    /// A pupil adds it to the ordinary request, as `task_id`.
    id: Uuid,
    /// `puzzle`, `beat_bot`, `guess_within` or `chain`. More may be added.
    #[schema(value_type = String, example = "chain")]
    r#type: TaskType,
    puzzle_id: Option<Uuid>,
    board: Option<Position>,
    bot: Option<BotLevel>,
    moves: Option<u32>,
    length: Option<u32>,
    /// For a pupil, as is `mark`: their own.
    status: Option<TaskStatus>,
    mark: Option<Mark>,
}

impl AssignedTask {
    pub fn of(id: Uuid, task: &Task, mark: Option<Mark>) -> Self {
        let bare = |r#type| Self {
            id,
            r#type,
            puzzle_id: None,
            board: None,
            bot: None,
            moves: None,
            length: None,
            status: mark.as_ref().map(|it| it.status),
            mark,
        };
        match task {
            Task::Puzzle { puzzle_id } => Self {
                puzzle_id: Some(*puzzle_id),
                ..bare(TaskType::Puzzle)
            },
            Task::BeatBot { board, bot } => Self {
                board: Some(board.position()),
                bot: Some(*bot),
                ..bare(TaskType::BeatBot)
            },
            Task::GuessWithin { moves } => Self {
                moves: Some(*moves),
                ..bare(TaskType::GuessWithin)
            },
            Task::Chain { board, length } => Self {
                board: Some(board.position()),
                length: Some(*length),
                ..bare(TaskType::Chain)
            },
        }
    }
}

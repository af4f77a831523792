ALTER TABLE puzzles
    ADD level        smallint, -- of a graded puzzle, whose fingerprint keeps it from being made twice
    ADD withdrawn_at timestamptz;
CREATE INDEX puzzles_level ON puzzles (level, id) WHERE level IS NOT NULL;
CREATE UNIQUE INDEX puzzles_graded ON puzzles (fingerprint) WHERE level IS NOT NULL;
CREATE INDEX puzzle_attempts_puzzle ON puzzle_attempts (puzzle_id);

-- Of an older puzzle that was solved at a later attempt, the time is unknown.
ALTER TABLE puzzle_attempts ADD solved_at timestamptz;
UPDATE puzzle_attempts SET solved_at = first_ended_at WHERE first_solved;

CREATE TABLE puzzle_levels (
    player_id uuid PRIMARY KEY REFERENCES players,
    steps     smallint NOT NULL
);

-- How far a player has come through the graded puzzles of one level, in the order of their ids.
CREATE TABLE puzzle_places (
    player_id  uuid NOT NULL REFERENCES players,
    level      smallint NOT NULL,
    puzzle_id  uuid NOT NULL,
    made_on    date NOT NULL,
    made_count integer NOT NULL, -- new puzzles that were made for them on that day
    PRIMARY KEY (player_id, level)
);

CREATE TABLE chains (
    player_id   uuid NOT NULL REFERENCES players,
    board_id    uuid NOT NULL,
    setup       jsonb NOT NULL,
    chain       integer[] NOT NULL,
    improved_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player_id, board_id)
);

-- All that is random in the daily Triple Nine comes from this key.
CREATE TABLE daily_key (
    is_only_row boolean PRIMARY KEY DEFAULT true CHECK (is_only_row),
    key         bytea NOT NULL
);
INSERT INTO daily_key (key) VALUES (uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()));

CREATE FUNCTION daily_seed(day date) RETURNS bytea LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
    RETURN (SELECT sha256(key || date_send(day)) FROM daily_key);
END
$$;

ALTER TABLE matches ADD daily_on date;
CREATE UNIQUE INDEX matches_daily ON matches (player1, daily_on) WHERE daily_on IS NOT NULL;

CREATE TABLE daily_tallies (
    day       date NOT NULL,
    solved_in integer NOT NULL, -- 0 for a game that ended unsolved
    games     integer NOT NULL,
    PRIMARY KEY (day, solved_in)
);

CREATE TABLE bot_tallies (
    player_id    uuid NOT NULL REFERENCES players,
    with_private boolean NOT NULL,
    kind         text NOT NULL,
    bot          text NOT NULL,
    wins         integer NOT NULL,
    losses       integer NOT NULL,
    draws        integer NOT NULL,
    practice     integer NOT NULL,
    PRIMARY KEY (player_id, with_private, kind, bot)
);
INSERT INTO bot_tallies
    SELECT players.id, with_private, kind, bot, count(*) FILTER (WHERE winner = creator),
           count(*) FILTER (WHERE winner <> creator), count(*) FILTER (WHERE outcome = 'drawn'),
           count(*) FILTER (WHERE outcome = 'practice')
    FROM matches JOIN players ON players.id = coalesce(player0, player1),
         unnest(ARRAY[true, false]) AS with_private
    WHERE bot IS NOT NULL AND status = 'finished' AND username IS NOT NULL AND (with_private OR is_public)
    GROUP BY 1, 2, 3, 4;

SELECT close_to_others('puzzle_levels', 'puzzle_places', 'chains', 'daily_key', 'daily_seed', 'daily_tallies', 'bot_tallies');

-- Release 6 would show what is now hidden, and its heartbeat would hide that no move can be taken.
-- Without these names, whatever it reads of matches, players or puzzles fails.
ALTER TABLE players RENAME banned_at TO banned_since;
ALTER TABLE puzzles RENAME date TO daily_on;
ALTER TABLE heartbeat RENAME beat_at TO last_beat;

-- Within a step, lower places go first.
DROP INDEX analysis_queue_order;
ALTER TABLE analysis_queue ALTER is_old TYPE integer USING is_old::integer * 1000;
ALTER TABLE analysis_queue RENAME is_old TO place;
CREATE INDEX analysis_queue_order ON analysis_queue (step, place, due_at);

-- The first release's matches that the job has yet to come to.
WITH unseen AS (
    SELECT id, ended_at, rated AND status = 'finished' AS is_rated FROM matches m
    WHERE ended_at IS NOT NULL AND NOT EXISTS (SELECT FROM ended_matches WHERE id = m.id)
)
INSERT INTO analysis_queue
    SELECT id, 'count', 1000, least(ended_at, now()) FROM unseen
    UNION ALL SELECT id, 'rate', 0, ended_at FROM unseen WHERE is_rated
    ON CONFLICT DO NOTHING;

-- As before, but time away is unknown for as long as old matches wait to be rated.
CREATE OR REPLACE VIEW current_ratings AS
    SELECT player_id, kind, rating, points, volatility, matches, grown AS deviation,
           round(grown) > 110 AS provisional,
           rated_at + (weeks + 1) * interval '168 hours' AS grows_at
    FROM ratings r,
    LATERAL (SELECT coalesce(max(ended_at), now()) AS rated_at FROM rating_history h
             WHERE h.player_id = r.player_id AND h.kind = r.kind OFFSET 0) AS latest,
    LATERAL (SELECT CASE WHEN (SELECT min(place) FROM analysis_queue WHERE step = 'rate') IS NOT NULL THEN 0
                         ELSE greatest(0, floor(date_part('epoch', now() - rated_at) / 604800))
                    END AS weeks OFFSET 0) AS away,
    LATERAL (SELECT least(350, sqrt(deviation ^ 2 + weeks * (173.7178 * volatility) ^ 2))
                 AS grown) AS today;
SELECT close_to_others('current_ratings');

DROP FUNCTION note_ending, note_endings CASCADE;
DROP VIEW duration_classes;
DROP TABLE ended_matches, history_backfill;
DROP INDEX matches_public, matches_player0, matches_player1, matches_pair;

-- The first release stored no board_id. This is the recipe of `Board::id`.
CREATE FUNCTION board_id_of(setup jsonb) RETURNS uuid LANGUAGE sql IMMUTABLE AS $$
    SELECT encode(substr(sha256(string_agg(int4send(word), '' ORDER BY place)), 1, 16), 'hex')::uuid
    FROM (SELECT CASE WHEN setup ->> 'preset' = 'new-scientist-211'
                      THEN '{2,3,4,5,7,11,15,19,33,35,38,51,55,76,77,95}'
                      WHEN setup ? 'numbers'
                      THEN ARRAY(SELECT jsonb_path_query(setup, '$.numbers[*]')::integer ORDER BY 1)
                      ELSE ARRAY(SELECT generate_series(1, coalesce(
                          (setup -> 'up_to')::integer,
                          CASE setup ->> 'preset' WHEN 'juniper-green-40' THEN 40 ELSE 100 END)))
                 END AS numbers OFFSET 0) AS board,
         unnest(ARRAY[CASE setup ->> 'opening' WHEN 'any' THEN 0 WHEN 'even' THEN 1 ELSE 2 END,
                      cardinality(numbers)]
                || numbers || ARRAY(SELECT jsonb_path_query(setup, '$.crossed[*]')::integer))
             WITH ORDINALITY AS words (word, place)
$$;
WITH boards AS MATERIALIZED (
    SELECT setup, board_id_of(setup) AS id FROM matches
    WHERE kind = 'cross_purposes' AND board_id IS NULL GROUP BY setup
)
UPDATE matches m SET board_id = boards.id FROM boards WHERE m.setup = boards.setup AND board_id IS NULL;
DROP FUNCTION board_id_of;

-- One statement, so that the table is written once.
ALTER TABLE matches RENAME shelf TO audience;
ALTER TABLE matches
    ALTER kind TYPE text COLLATE "C",
    ALTER audience TYPE text COLLATE "C" USING CASE
        WHEN status = 'finished' AND NOT private THEN 'everyone'
        WHEN status = 'waiting' AND listed THEN 'lobby'
        WHEN spectators AND (status = 'active' OR cancel_reason = 'aborted') THEN 'spectators'
        ELSE 'players' END,
    -- A search asks for these three by equality, so they are never null.
    ADD is_public boolean NOT NULL GENERATED ALWAYS AS (audience = 'everyone') STORED,
    ADD stage text COLLATE "C" NOT NULL
        GENERATED ALWAYS AS (coalesce(outcome || winner::text, outcome, status)) STORED,
    ADD contest text COLLATE "C" NOT NULL
        GENERATED ALWAYS AS (coalesce(bot, CASE WHEN rated THEN 'rated' ELSE 'casual' END)) STORED,
    -- The match took at most 4 to the power of this, in hours.
    ADD duration_class smallint GENERATED ALWAYS AS (
        ceil(ln(greatest(1, date_part('epoch', ended_at - created_at) / 3599)) / ln(4::float8))) STORED;

-- The indexes of a search differ only in what leads them. Two columns lead as an array, so that
-- the planner cannot take the index of one of them instead.
CREATE INDEX matches_public ON matches (kind, stage, contest, created_at, id)
    INCLUDE (ended_at) WHERE is_public;
CREATE INDEX matches_board ON matches (board_id, kind, stage, contest, created_at, id)
    INCLUDE (ended_at) WHERE is_public AND board_id IS NOT NULL;
CREATE INDEX matches_player0 ON matches (player0, is_public, kind, stage, contest, created_at, id)
    INCLUDE (ended_at) WHERE player0 IS NOT NULL;
CREATE INDEX matches_player1 ON matches (player1, is_public, kind, stage, contest, created_at, id)
    INCLUDE (ended_at) WHERE player1 IS NOT NULL;
CREATE INDEX matches_board0 ON matches ((ARRAY[player0, board_id]), is_public, kind, stage, contest, created_at, id)
    WHERE kind = 'cross_purposes';
CREATE INDEX matches_board1 ON matches ((ARRAY[player1, board_id]), is_public, kind, stage, contest, created_at, id)
    WHERE kind = 'cross_purposes';
CREATE INDEX matches_pair ON matches ((ARRAY[player0, player1]), is_public, kind, stage, contest, created_at, id);
CREATE INDEX matches_duration ON matches (duration_class, ended_at, created_at) WHERE ended_at IS NOT NULL;

-- Statistics of an empty table would have every statement planned as a scan.
DO $$ BEGIN IF EXISTS (SELECT FROM matches) THEN ANALYZE matches; END IF; END $$;

-- Turns the matches that were played through the API into :matches copies among :players players.
-- Player 0 has 50,000 of them, of which 10,000 are against player 1.

-- The copies are whole, so their foreign keys need no checking.
SET session_replication_role = replica;
SET work_mem = '256MB';

CREATE FUNCTION pg_temp.player(n bigint) RETURNS uuid IMMUTABLE RETURN md5('player' || n)::uuid;
CREATE FUNCTION pg_temp.draw(n bigint, salt bigint, bound bigint) RETURNS bigint IMMUTABLE
    RETURN abs(hashint8extended(n, salt) % bound);

CREATE TEMP TABLE models AS
    SELECT row_number() OVER (ORDER BY id) - 1 AS number, * FROM matches;
CREATE TEMP TABLE model_moves AS TABLE moves;
TRUNCATE players CASCADE;

INSERT INTO players (id, username)
    SELECT pg_temp.player(n), 'player' || n FROM generate_series(0, :players - 1) n;
INSERT INTO tokens
    SELECT sha256(('token' || n)::bytea), pg_temp.player(n), now() + interval '90 days'
    FROM generate_series(0, 9) n;

CREATE TEMP TABLE copies AS
    SELECT (lpad(to_hex(n), 12, '0') || left(md5(n::text), 20))::uuid AS copy,
           pg_temp.draw(n, 1, (SELECT count(*) FROM models)) AS number,
           timestamptz '2025-01-01Z' + interval '365 days' / :matches * n AS made_at,
           CASE WHEN n % (:matches / 50000) = 0 THEN 0 ELSE anyone END AS host,
           CASE WHEN n % (:matches / 10000) = 0 THEN 1
                ELSE 2 + (anyone - 1 + pg_temp.draw(n, 3, :players - 3)) % (:players - 2) END AS other
    FROM generate_series(0, :matches - 1) n,
         LATERAL (SELECT 2 + pg_temp.draw(n, 2, :players - 2) AS anyone) AS drawn;

INSERT INTO matches (
    id, player0, player1, created_at, ended_at, kind, rules_version, setup, variant, game_count,
    hints, turn_seconds, listed, private, rated, creator, bot, status, version, turn, deadline,
    check_at, move_counts, outcome, winner, reason, shelf)
SELECT copy,
       CASE WHEN creator = 0 THEN pg_temp.player(host) WHEN bot IS NULL THEN pg_temp.player(other) END,
       CASE WHEN creator = 1 THEN pg_temp.player(host) WHEN bot IS NULL THEN pg_temp.player(other) END,
       made_at, made_at + (ended_at - created_at), kind, rules_version, setup, variant, game_count,
       hints, turn_seconds, listed, private, rated, creator, bot, status, version, turn, deadline,
       deadline, move_counts, outcome, winner, reason, shelf
FROM copies JOIN models USING (number) ORDER BY copy;

INSERT INTO moves
    SELECT copy, model_moves.version, game, seat, made_at, move
    FROM copies JOIN models USING (number) JOIN model_moves ON match_id = id
    ORDER BY copy, model_moves.version;

-- The tallies that finishing those matches would have kept. Streaks are left at zero.
CREATE TEMP VIEW results AS
    SELECT player, opponent, with_private, kind, bot IS NOT NULL AS against_bots, outcome,
           winner = seat AS won, CASE WHEN reason = 'played_out' THEN move_counts[2 - seat] END AS guesses
    FROM matches,
         LATERAL (VALUES (0, player0, player1), (1, player1, player0)) AS seats (seat, player, opponent),
         (VALUES (true), (false)) AS scopes (with_private)
    WHERE status = 'finished' AND player IS NOT NULL AND (with_private OR NOT private);

INSERT INTO result_tallies
    SELECT player, with_private, kind, against_bots, count(*) FILTER (WHERE won),
           count(*) FILTER (WHERE NOT won), count(*) FILTER (WHERE outcome = 'drawn'),
           count(*) FILTER (WHERE outcome = 'practice'), 0, 0
    FROM results GROUP BY 1, 2, 3, 4 ORDER BY 1;
INSERT INTO attempt_tallies
    SELECT player, with_private, kind, against_bots, guesses, count(*)
    FROM results WHERE kind = 'triple_nine' AND guesses IS NOT NULL GROUP BY 1, 2, 3, 4, 5 ORDER BY 1;
INSERT INTO rivalry_tallies
    SELECT player, opponent, with_private, kind, count(*) FILTER (WHERE won),
           count(*) FILTER (WHERE NOT won), count(*) FILTER (WHERE outcome = 'drawn'),
           count(*) FILTER (WHERE outcome = 'practice')
    FROM results WHERE NOT against_bots GROUP BY 1, 2, 3, 4 ORDER BY 1, 2;

-- Ratings are drawn from a bell curve around 1500, and not computed.
INSERT INTO ratings
    SELECT pg_temp.player(n), kind,
           900 + pg_temp.draw(n, 4, 400) + pg_temp.draw(n, 5, 400) + pg_temp.draw(n, 6, 400), 80, 0.06, 20
    FROM generate_series(0, :players - 1) n, (SELECT DISTINCT kind FROM models) AS kinds;
INSERT INTO rating_bands SELECT kind, points, count(*) FROM ratings GROUP BY 1, 2;

VACUUM ANALYZE;
CHECKPOINT;

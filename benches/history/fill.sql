-- Completes a database of matches as the first release would have left it.
SET session_replication_role = replica;
SET work_mem = '256MB';

INSERT INTO tokens (hash, player_id, expires_at)
    SELECT sha256(replace(username, 'player', 'token')::bytea), id, now() + interval '90 days'
    FROM players WHERE username IN ('player0', 'player5');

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

-- The latest ratings are drawn from a bell curve around 1500, and not computed.
SELECT setseed(0);
INSERT INTO ratings
    SELECT id, kind, 900 + 400 * (random() + random() + random()), 60 + 80 * random(), 0.06, 20
    FROM players, (SELECT DISTINCT kind FROM result_tallies) AS kinds;
VACUUM ANALYZE;

-- The service counts the bands itself.
DROP FUNCTION count_rating_bands, follow_rating, check_established CASCADE;

-- A banned player's ratings stay in place, and readers pass over them. A deletion that raced a
-- ban could leave some behind.
INSERT INTO ratings (player_id, kind, rating, deviation, volatility, matches)
    SELECT player_id, kind, rating, deviation, volatility, matches
    FROM banned_ratings JOIN players ON id = player_id WHERE username IS NOT NULL
    ON CONFLICT DO NOTHING;
DROP TABLE banned_ratings, established_ratings;
DELETE FROM analysis_queue WHERE step = 'rank';

DROP INDEX ratings_order;
ALTER TABLE ratings
    ADD established boolean NOT NULL DEFAULT false,
    ADD check_at    timestamptz; -- when a job must look whether it is still established
UPDATE ratings r SET established = true, check_at = now()
    WHERE round(deviation) <= 110
      AND NOT (SELECT provisional FROM current_ratings
               WHERE player_id = r.player_id AND kind = r.kind);
CREATE INDEX ratings_order ON ratings (kind, established, points, player_id);
CREATE INDEX ratings_check ON ratings (check_at) WHERE check_at IS NOT NULL;

DROP TABLE rating_bands;

-- How many players have each rating, so that a rank is a sum over ratings and not over players.
CREATE TABLE rating_bands (
    kind        text NOT NULL,
    established boolean NOT NULL,
    points      integer NOT NULL,
    players     integer NOT NULL,
    PRIMARY KEY (kind, established, points)
);
INSERT INTO rating_bands SELECT kind, established, points, count(*) FROM ratings GROUP BY 1, 2, 3;
SELECT close_to_others('rating_bands');

ALTER TABLE matches
    ADD turn_began_at     timestamptz, -- of a person's turn
    ADD clock_seconds     integer,
    ADD increment_seconds integer,
    ADD clock_ms          integer[], -- what each seat had left when the turn began
    ADD tournament_id     uuid,
    ADD round             smallint;
UPDATE matches SET turn_began_at = deadline - make_interval(secs => turn_seconds)
    WHERE check_at IS NOT NULL AND turn IS NOT NULL;
CREATE INDEX matches_tournament ON matches (tournament_id, is_public, kind, stage, contest, created_at, id)
    WHERE tournament_id IS NOT NULL;

CREATE VIEW last_outage AS
    SELECT ended_at FROM (TABLE outages UNION ALL TABLE current_outage) AS gaps ORDER BY 1 DESC LIMIT 1;

-- Outages are added to a deadline when it is read, so that giving time back rewrites no match and
-- changes no version. The last argument is `last_outage`, which a statement looks up only once.
DROP FUNCTION deadline_after_outages;
CREATE FUNCTION deadline_after_outages(deadline timestamptz, turn_began_at timestamptz, last_outage timestamptz)
    RETURNS timestamptz LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN turn_began_at < last_outage THEN deadline + downtime_since(turn_began_at)
                ELSE deadline END
$$;

-- A key's request may now be about something other than a match.
ALTER TABLE idempotency_keys RENAME match_id TO subject_id;
ALTER TABLE idempotency_keys RENAME log_length TO step;

CREATE TABLE tournaments (
    id             uuid PRIMARY KEY,
    -- These two are null once the organiser's account is deleted.
    organiser_id   uuid REFERENCES players,
    name           text,
    kind           text NOT NULL,
    setup          jsonb NOT NULL,
    variant        text NOT NULL,
    options        jsonb NOT NULL, -- of each match
    system         text NOT NULL,
    rounds         smallint, -- null until the first begins, unless the organiser chose
    listed         boolean NOT NULL,
    starts_at      timestamptz,
    break_seconds  integer,
    created_at     timestamptz NOT NULL DEFAULT now(),

    status         text NOT NULL DEFAULT 'open',
    version        integer NOT NULL DEFAULT 1,
    round          smallint NOT NULL DEFAULT 0,
    open_matches   integer NOT NULL DEFAULT 0,
    round_ended_at timestamptz,
    cut_short      text, -- 'round' or 'tournament', while the matches that were left are cancelled
    ended_at       timestamptz,
    check_at       timestamptz -- when the job must next look
);
CREATE INDEX tournaments_listed ON tournaments (created_at, id) WHERE listed;
CREATE INDEX tournaments_organiser ON tournaments (organiser_id, created_at);
CREATE INDEX tournaments_check ON tournaments (check_at) WHERE check_at IS NOT NULL;

CREATE TABLE entries (
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player_id     uuid NOT NULL REFERENCES players,
    entered_at    timestamptz NOT NULL DEFAULT clock_timestamp(),
    withdrawn     boolean NOT NULL DEFAULT false,
    PRIMARY KEY (tournament_id, player_id)
);
CREATE INDEX entries_player ON entries (player_id);

-- A result is written in the commit that ends its match.
CREATE TABLE pairings (
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round         smallint NOT NULL,
    player0       uuid NOT NULL,
    player1       uuid, -- null for a bye, as is the next
    match_id      uuid,
    has_ended     boolean NOT NULL DEFAULT false,
    winner        smallint, -- a seat
    is_forfeit    boolean NOT NULL DEFAULT false, -- the loser had not moved
    PRIMARY KEY (tournament_id, round, player0)
);

ALTER TABLE reports ADD tournament_id uuid;

SELECT close_to_others('last_outage', 'deadline_after_outages', 'tournaments', 'entries', 'pairings');

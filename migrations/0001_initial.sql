-- A deleted account leaves a row with no username, so that opponents keep their history.
CREATE TABLE players (
    id            uuid PRIMARY KEY,
    username      text COLLATE "C",
    display_name  text,
    password_hash text, -- null for a guest
    created_at    timestamptz NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX players_username ON players (lower(username));
CREATE INDEX players_guests ON players (created_at)
    WHERE password_hash IS NULL AND username IS NOT NULL;

CREATE TABLE tokens (
    hash       bytea PRIMARY KEY, -- SHA-256
    player_id  uuid NOT NULL REFERENCES players,
    expires_at timestamptz NOT NULL
);
CREATE INDEX tokens_player ON tokens (player_id);
CREATE INDEX tokens_expiry ON tokens (expires_at);

CREATE TABLE password_attempts (
    account    bytea NOT NULL, -- SHA-256 of the name tried, which may be a mistyped password
    address    text NOT NULL,
    attempts   integer NOT NULL,
    expires_at timestamptz NOT NULL,
    PRIMARY KEY (account, address)
);

-- The moves are the truth about play. The columns here hold what is queried.
CREATE TABLE matches (
    id            uuid PRIMARY KEY,
    kind          text NOT NULL,
    rules_version smallint NOT NULL,
    setup         jsonb NOT NULL,
    variant       text NOT NULL,
    game_count    smallint NOT NULL,
    hints         boolean NOT NULL,
    turn_seconds  integer NOT NULL,
    listed        boolean NOT NULL,
    private       boolean NOT NULL,
    rated         boolean NOT NULL,
    creator       smallint NOT NULL, -- a seat
    -- Until the match starts, a player in the other seat is only invited.
    player0       uuid REFERENCES players,
    player1       uuid REFERENCES players,
    bot           text, -- the level of the bot opposite the creator
    invite_code   text,
    created_at    timestamptz NOT NULL,

    status        text NOT NULL,
    version       integer NOT NULL,
    turn          smallint,
    deadline      timestamptz, -- of the turn, or of the wait for an opponent
    -- No later than the sweeper must next look. It trails the deadline rather than following
    -- it, so that a move changes no indexed column and PostgreSQL updates the row in place.
    check_at      timestamptz,
    hints_used    integer[] NOT NULL DEFAULT '{0,0}',
    move_counts   integer[] NOT NULL,
    rematch_id    uuid,
    ended_at      timestamptz,
    outcome       text,
    winner        smallint,
    reason        text,
    -- Everything that a search filters on by equality, as one index key.
    shelf         text COLLATE "C" NOT NULL,

    CHECK ((status = 'finished') = (outcome IS NOT NULL)),
    CHECK ((status = 'active') = (turn IS NOT NULL)),
    CHECK (player0 <> player1)
) WITH (fillfactor = 90);

CREATE INDEX matches_public ON matches (shelf, created_at, id)
    WHERE status = 'finished' AND NOT private;
CREATE INDEX matches_player0 ON matches (player0, shelf, created_at, id);
CREATE INDEX matches_player1 ON matches (player1, shelf, created_at, id);
-- As an array, so that the planner cannot answer a pair's search from one player's index.
CREATE INDEX matches_pair ON matches ((ARRAY[player0, player1]), shelf, created_at, id);
CREATE INDEX matches_ended0 ON matches (player0, ended_at);
CREATE INDEX matches_ended1 ON matches (player1, ended_at);
CREATE INDEX matches_lobby ON matches (created_at, id) WHERE status = 'waiting' AND listed;
CREATE INDEX matches_check ON matches (check_at) WHERE check_at IS NOT NULL;
CREATE UNIQUE INDEX matches_invite_code ON matches (invite_code) WHERE invite_code IS NOT NULL;

CREATE TABLE moves (
    match_id  uuid NOT NULL REFERENCES matches,
    version   integer NOT NULL, -- of the match, once this move was made
    game      smallint NOT NULL,
    seat      smallint NOT NULL,
    played_at timestamptz NOT NULL DEFAULT now(),
    move      jsonb NOT NULL, -- with whatever was drawn at random for it
    PRIMARY KEY (match_id, version)
);

CREATE TABLE idempotency_keys (
    player_id   uuid NOT NULL,
    key         bytea NOT NULL,
    fingerprint bytea NOT NULL, -- SHA-256 of the route and body
    match_id    uuid NOT NULL,
    log_length  integer NOT NULL, -- moves in the match once the request took effect
    created_at  timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player_id, key)
);
CREATE INDEX idempotency_keys_age ON idempotency_keys (created_at);

-- Tallies grow in the commit that finishes a match. Each is kept twice: with private matches,
-- for the players themselves, and without, for outsiders.
CREATE TABLE result_tallies (
    player_id    uuid NOT NULL REFERENCES players,
    with_private boolean NOT NULL,
    kind         text NOT NULL,
    against_bots boolean NOT NULL,
    wins         integer NOT NULL,
    losses       integer NOT NULL,
    draws        integer NOT NULL,
    practice     integer NOT NULL,
    streak       integer NOT NULL,
    best_streak  integer NOT NULL,
    PRIMARY KEY (player_id, with_private, kind, against_bots)
);

CREATE TABLE attempt_tallies (
    player_id    uuid NOT NULL REFERENCES players,
    with_private boolean NOT NULL,
    kind         text NOT NULL,
    against_bots boolean NOT NULL,
    solved_in    integer NOT NULL, -- 0 for a game that ended unsolved
    games        integer NOT NULL,
    PRIMARY KEY (player_id, with_private, kind, against_bots, solved_in)
);

CREATE TABLE rivalry_tallies (
    player_id    uuid NOT NULL REFERENCES players,
    opponent_id  uuid NOT NULL,
    with_private boolean NOT NULL,
    kind         text NOT NULL,
    wins         integer NOT NULL,
    losses       integer NOT NULL,
    draws        integer NOT NULL,
    practice     integer NOT NULL,
    PRIMARY KEY (player_id, opponent_id, with_private, kind)
);

CREATE TABLE ratings (
    player_id  uuid NOT NULL REFERENCES players,
    kind       text NOT NULL,
    rating     double precision NOT NULL,
    deviation  double precision NOT NULL,
    volatility double precision NOT NULL,
    matches    integer NOT NULL,
    points     integer NOT NULL GENERATED ALWAYS AS (round(rating)) STORED,
    PRIMARY KEY (player_id, kind)
);
CREATE INDEX ratings_order ON ratings (kind, points, player_id);

-- How many players have each rating, so that a rank is a sum over ratings and not over players.
CREATE TABLE rating_bands (
    kind    text NOT NULL,
    points  integer NOT NULL,
    players integer NOT NULL,
    PRIMARY KEY (kind, points)
);

CREATE FUNCTION count_rating_bands() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- Writers take turns: two matches could otherwise lock the same bands in opposite orders.
    PERFORM pg_advisory_xact_lock(hashtext('crossnine rating bands'));
    IF TG_OP <> 'INSERT' THEN
        UPDATE rating_bands SET players = players - 1
        WHERE kind = OLD.kind AND points = OLD.points;
    END IF;
    IF TG_OP <> 'DELETE' THEN
        INSERT INTO rating_bands VALUES (NEW.kind, NEW.points, 1)
        ON CONFLICT (kind, points) DO UPDATE SET players = rating_bands.players + 1;
    END IF;
    RETURN NULL;
END
$$;

CREATE TRIGGER count_bands AFTER INSERT OR UPDATE OR DELETE ON ratings
    FOR EACH ROW EXECUTE FUNCTION count_rating_bands();

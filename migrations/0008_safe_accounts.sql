-- Both are null for a token from before these columns.
ALTER TABLE tokens
    ADD proved_at    timestamptz, -- when its holder last gave a password, ID token or recovery code
    ADD identity_ids uuid[];      -- the identities that opened or proved it

ALTER TABLE identities
    ADD confirmed    boolean NOT NULL DEFAULT true,
    ADD last_used_at timestamptz;

CREATE TABLE used_id_tokens (
    digest     bytea PRIMARY KEY,
    expires_at timestamptz NOT NULL
);
CREATE INDEX used_id_tokens_expiry ON used_id_tokens (expires_at);

-- Usernames that were given up.
CREATE TABLE held_names (
    hash       bytea PRIMARY KEY, -- SHA-256, so that a deleted account leaves no name
    player_id  uuid REFERENCES players, -- who may take it back
    held_until timestamptz NOT NULL
);
CREATE INDEX held_names_player ON held_names (player_id);
CREATE INDEX held_names_expiry ON held_names (held_until);

-- Names that the operator took from a player.
CREATE TABLE removed_names (
    player_id uuid NOT NULL REFERENCES players,
    hash      bytea NOT NULL, -- SHA-256
    PRIMARY KEY (player_id, hash)
);

-- The evidence is null once a report is settled.
ALTER TABLE reports
    ADD puzzle_id             uuid,
    ADD reported_username     text,
    ADD reported_display_name text,
    ADD reported_title        text;
CREATE INDEX reports_unsettled ON reports (created_at) WHERE reported_username IS NOT NULL;
UPDATE reports SET reported_username = username, reported_display_name = display_name
    FROM players WHERE players.id = player_id AND closed_at IS NULL;
UPDATE reports SET note = NULL WHERE reporter_id IS NULL AND closed_at IS NOT NULL;

CREATE INDEX players_banned ON players (id) WHERE banned_at IS NOT NULL;

ALTER TABLE matches
    ADD aborted_by    smallint, -- a seat; null for a match that was aborted before this column
    ADD hinted_places integer[] NOT NULL DEFAULT '{}'; -- in the log, of moves that follow a hint
CREATE INDEX matches_imports ON matches ((coalesce(player0, player1))) WHERE imported IS NOT NULL;

-- The imports of accounts that are already deleted go too.
INSERT INTO analysis_queue
    SELECT DISTINCT players.id, 'forget', false, now()
    FROM matches JOIN players ON players.id = coalesce(player0, player1)
    WHERE imported IS NOT NULL AND username IS NULL
    ON CONFLICT DO NOTHING;

-- Matches that a player left before moving in them, kept for a day.
CREATE TABLE walkouts (
    player_id   uuid NOT NULL REFERENCES players,
    opponent_id uuid NOT NULL,
    happened_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX walkouts_player ON walkouts (player_id, happened_at);

-- The service erases a deleted account's rows itself.
DROP FUNCTION forget_account, forget_puzzle_player, forget_history_player CASCADE;

SELECT close_to_others('used_id_tokens', 'held_names', 'removed_names', 'walkouts');

CREATE TABLE classes (
    id              uuid PRIMARY KEY,
    name            text NOT NULL,
    founder_id      uuid REFERENCES players,
    created_at      timestamptz NOT NULL DEFAULT now(),
    used_on         date NOT NULL DEFAULT current_date, -- by a teacher
    join_code       text UNIQUE,
    join_expires_at timestamptz,
    is_deleted      boolean NOT NULL DEFAULT false -- nobody is in it, and a job erases the rest
);
CREATE INDEX classes_founder ON classes (founder_id);
CREATE INDEX classes_deleted ON classes (id) WHERE is_deleted;

CREATE TABLE teachers (
    class_id   uuid NOT NULL REFERENCES classes,
    player_id  uuid NOT NULL REFERENCES players,
    added_at   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (class_id, player_id)
);
CREATE INDEX teachers_player ON teachers (player_id);

-- Of a pupil. A deleted one keeps it until their matches are erased.
ALTER TABLE players ADD class_id uuid REFERENCES classes;
CREATE INDEX players_class ON players (class_id) WHERE class_id IS NOT NULL;
CREATE INDEX players_erasing ON players (id) WHERE class_id IS NOT NULL AND username IS NULL;

-- A search for players reads past no guest and no pupil.
CREATE INDEX players_full ON players (lower(username)) WHERE password_hash IS NOT NULL;

CREATE TABLE pupils (
    player_id      uuid PRIMARY KEY REFERENCES players,
    code_hash      bytea NOT NULL UNIQUE, -- SHA-256 of the sign-in code
    batch_id       uuid NOT NULL, -- the request that added them
    last_active_on date
);

-- Use does not put off its expiry.
ALTER TABLE tokens ADD is_fixed boolean NOT NULL DEFAULT false;

ALTER TABLE matches ADD class_id uuid, ADD task_id uuid;
CREATE INDEX matches_class ON matches (class_id, is_public, kind, stage, contest, created_at, id)
    WHERE class_id IS NOT NULL;
CREATE INDEX matches_task ON matches (task_id) WHERE task_id IS NOT NULL;

ALTER TABLE tournaments ADD class_id uuid REFERENCES classes;
CREATE INDEX tournaments_class ON tournaments (class_id) WHERE class_id IS NOT NULL;

CREATE TABLE assignments (
    id         uuid PRIMARY KEY,
    class_id   uuid NOT NULL REFERENCES classes,
    title      text NOT NULL,
    due_at     timestamptz,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX assignments_class ON assignments (class_id, created_at, id);

CREATE TABLE tasks (
    id            uuid PRIMARY KEY,
    assignment_id uuid NOT NULL REFERENCES assignments ON DELETE CASCADE,
    place         smallint NOT NULL,
    task          jsonb NOT NULL,
    UNIQUE (assignment_id, place)
);

-- A pupil's work on a puzzle or a chain. Their work on any other task is in their matches.
CREATE TABLE task_tries (
    task_id     uuid NOT NULL REFERENCES tasks ON DELETE CASCADE,
    player_id   uuid NOT NULL REFERENCES players,
    tries       integer NOT NULL,
    first_try   integer[] NOT NULL,
    last_try    integer[] NOT NULL,
    best_length integer NOT NULL,
    is_helped   boolean NOT NULL,
    started_at  timestamptz NOT NULL DEFAULT now(),
    done_at     timestamptz,
    PRIMARY KEY (task_id, player_id)
);
CREATE INDEX task_tries_player ON task_tries (player_id);

-- These two only look up who is in a class, and cost nothing for null. `access` has the rules.
CREATE FUNCTION is_in_class(player uuid, class uuid) RETURNS boolean LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
    RETURN EXISTS (SELECT FROM teachers WHERE class_id = class AND player_id = player)
        OR (SELECT class_id = class FROM players WHERE id = player) IS TRUE;
END
$$;

CREATE FUNCTION class_members(class uuid, with_pupils boolean) RETURNS uuid[] LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
    RETURN ARRAY(SELECT player_id FROM teachers WHERE class_id = class
                 UNION ALL SELECT id FROM players WHERE class_id = class AND with_pupils);
END
$$;

SELECT close_to_others('classes', 'teachers', 'pupils', 'assignments', 'tasks', 'task_tries', 'is_in_class', 'class_members');

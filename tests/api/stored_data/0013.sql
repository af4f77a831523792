-- A pg_dump of schema 13. Expiry times are a century ahead, and each token is 'token of NAME'.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.class_members(class uuid, with_pupils boolean) RETURNS uuid[]
    LANGUAGE plpgsql STABLE STRICT
    AS $$
BEGIN
    RETURN ARRAY(SELECT player_id FROM teachers WHERE class_id = class
                 UNION ALL SELECT id FROM players WHERE class_id = class AND with_pupils);
END
$$;
CREATE FUNCTION public.close_to_others(VARIADIC names text[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    here oid := (SELECT oid FROM pg_namespace WHERE nspname = current_schema());
    object record;
    other text;
BEGIN
    FOR object IN
        SELECT relkind::text AS kind, format('TABLE %s', oid::regclass) AS target,
               relname AS name, relowner AS owner, relacl AS grants
        FROM pg_class WHERE relnamespace = here AND relname = ANY(names)
        UNION ALL
        SELECT 'f', format('FUNCTION %s', oid::regprocedure), proname, proowner, proacl
        FROM pg_proc WHERE pronamespace = here AND proname = ANY(names)
    LOOP
        IF object.kind = 'r' THEN
            EXECUTE format('ALTER %s ENABLE ROW LEVEL SECURITY', object.target);
        ELSIF object.kind = 'v' AND current_setting('server_version_num')::integer >= 150000 THEN
            -- This holds even after a restore, when the host grants everything anew.
            EXECUTE format('ALTER VIEW %I SET (security_invoker = true)', object.name);
        END IF;
        -- Otherwise a view reads as its owner, and TRUNCATE heeds no row-level security.
        FOR other IN
            SELECT grantee::regrole::text FROM aclexplode(object.grants)
            JOIN pg_roles ON pg_roles.oid = grantee
            WHERE grantee <> object.owner AND NOT rolbypassrls
            UNION SELECT 'PUBLIC'
        LOOP
            EXECUTE format('REVOKE ALL ON %s FROM %s CASCADE', object.target, other);
        END LOOP;
    END LOOP;
END $$;
CREATE FUNCTION public.daily_seed(day date) RETURNS bytea
    LANGUAGE plpgsql STABLE STRICT
    AS $$
BEGIN
    RETURN (SELECT sha256(key || date_send(day)) FROM daily_key);
END
$$;
CREATE FUNCTION public.deadline_after_outages(deadline timestamp with time zone, turn_began_at timestamp with time zone, last_outage timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$
    SELECT CASE WHEN turn_began_at < last_outage THEN deadline + downtime_since(turn_began_at)
                ELSE deadline END
$$;
CREATE FUNCTION public.downtime_since(since timestamp with time zone) RETURNS interval
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT coalesce(sum(ended_at - greatest(began_at, since)), '0')
            FROM (TABLE outages UNION ALL TABLE current_outage) AS gaps
            WHERE ended_at > since);
END
$$;
CREATE FUNCTION public.is_blocked(one uuid, other uuid) RETURNS boolean
    LANGUAGE sql STABLE STRICT
    AS $$
    SELECT EXISTS (SELECT FROM blocks WHERE (blocker_id, blocked_id) IN ((one, other), (other, one)))
$$;
CREATE FUNCTION public.is_in_class(player uuid, class uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE STRICT
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM teachers WHERE class_id = class AND player_id = player)
        OR (SELECT class_id = class FROM players WHERE id = player) IS TRUE;
END
$$;
CREATE FUNCTION public.queue_events(events jsonb) RETURNS void
    LANGUAGE plpgsql STRICT
    AS $$
BEGIN
    INSERT INTO outbox (player_id, subject_id, type, version, happens_at, next_try_at)
    SELECT player_id, subject_id, type, version, happens_at, happens_at
    FROM jsonb_populate_recordset(NULL::outbox, events)
    ON CONFLICT ON CONSTRAINT outbox_pkey DO UPDATE SET
        id = excluded.id, version = excluded.version, happens_at = excluded.happens_at,
        next_try_at = excluded.next_try_at, tries = 0;
END
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.analysis_queue (
    subject_id uuid NOT NULL,
    step text NOT NULL COLLATE pg_catalog."C",
    place integer NOT NULL,
    due_at timestamp with time zone NOT NULL
);
CREATE TABLE public.assignments (
    id uuid NOT NULL,
    class_id uuid NOT NULL,
    title text NOT NULL,
    due_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.attempt_tallies (
    player_id uuid NOT NULL,
    with_private boolean NOT NULL,
    kind text NOT NULL,
    against_bots boolean NOT NULL,
    solved_in integer NOT NULL,
    games integer NOT NULL
);
CREATE TABLE public.blocks (
    blocker_id uuid NOT NULL,
    blocked_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.bot_tallies (
    player_id uuid NOT NULL,
    with_private boolean NOT NULL,
    kind text NOT NULL,
    bot text NOT NULL,
    wins integer NOT NULL,
    losses integer NOT NULL,
    draws integer NOT NULL,
    practice integer NOT NULL
);
CREATE TABLE public.chains (
    player_id uuid NOT NULL,
    board_id uuid NOT NULL,
    setup jsonb NOT NULL,
    chain integer[] NOT NULL,
    improved_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.classes (
    id uuid NOT NULL,
    name text NOT NULL,
    founder_id uuid,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    used_on date DEFAULT CURRENT_DATE NOT NULL,
    join_code text,
    join_expires_at timestamp with time zone,
    is_deleted boolean DEFAULT false NOT NULL
);
CREATE TABLE public.heartbeat (
    is_only_row boolean DEFAULT true NOT NULL,
    last_beat timestamp with time zone NOT NULL,
    CONSTRAINT heartbeat_is_only_row_check CHECK (is_only_row)
);
CREATE VIEW public.current_outage WITH (security_invoker='true') AS
 SELECT heartbeat.last_beat AS began_at,
    now() AS ended_at
   FROM public.heartbeat
  WHERE (heartbeat.last_beat < (now() - '00:00:02'::interval));
CREATE TABLE public.rating_history (
    player_id uuid NOT NULL,
    kind text NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL
);
CREATE TABLE public.ratings (
    player_id uuid NOT NULL,
    kind text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    matches integer NOT NULL,
    points integer GENERATED ALWAYS AS (round(rating)) STORED NOT NULL,
    established boolean DEFAULT false NOT NULL,
    check_at timestamp with time zone
);
CREATE VIEW public.current_ratings WITH (security_invoker='true') AS
 SELECT r.player_id,
    r.kind,
    r.rating,
    r.points,
    r.volatility,
    r.matches,
    today.grown AS deviation,
    (round(today.grown) > (110)::double precision) AS provisional,
    (latest.rated_at + ((away.weeks + (1)::double precision) * '168:00:00'::interval)) AS grows_at
   FROM public.ratings r,
    LATERAL ( SELECT COALESCE(max(h.ended_at), now()) AS rated_at
           FROM public.rating_history h
          WHERE ((h.player_id = r.player_id) AND (h.kind = r.kind))
         OFFSET 0) latest,
    LATERAL ( SELECT
                CASE
                    WHEN (( SELECT min(analysis_queue.place) AS min
                       FROM public.analysis_queue
                      WHERE (analysis_queue.step = 'rate'::text)) IS NOT NULL) THEN (0)::double precision
                    ELSE GREATEST((0)::double precision, floor((date_part('epoch'::text, (now() - latest.rated_at)) / (604800)::double precision)))
                END AS weeks
         OFFSET 0) away,
    LATERAL ( SELECT LEAST((350)::double precision, sqrt(((r.deviation ^ (2)::double precision) + (away.weeks * (((173.7178)::double precision * r.volatility) ^ (2)::double precision))))) AS grown) today;
CREATE TABLE public.daily_key (
    is_only_row boolean DEFAULT true NOT NULL,
    key bytea NOT NULL,
    CONSTRAINT daily_key_is_only_row_check CHECK (is_only_row)
);
CREATE TABLE public.daily_tallies (
    day date NOT NULL,
    solved_in integer NOT NULL,
    games integer NOT NULL
);
CREATE TABLE public.entries (
    tournament_id uuid NOT NULL,
    player_id uuid NOT NULL,
    entered_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    withdrawn boolean DEFAULT false NOT NULL
);
CREATE TABLE public.explorer_choices (
    player_id uuid NOT NULL,
    viewer_id uuid NOT NULL,
    choice smallint NOT NULL,
    number smallint NOT NULL,
    games integer NOT NULL,
    solved integer NOT NULL,
    moves bigint NOT NULL
)
WITH (fillfactor='80');
CREATE TABLE public.explorer_games (
    match_id uuid NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    tree uuid NOT NULL,
    player_id uuid,
    viewer_id uuid,
    counts_first boolean NOT NULL,
    counts_second boolean NOT NULL,
    first_won boolean NOT NULL,
    line text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.explorer_positions (
    tree uuid NOT NULL,
    player_id uuid,
    viewer_id uuid,
    line text NOT NULL COLLATE pg_catalog."C",
    tally jsonb NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.held_names (
    hash bytea NOT NULL,
    player_id uuid,
    held_until timestamp with time zone NOT NULL
);
CREATE TABLE public.idempotency_keys (
    player_id uuid NOT NULL,
    key bytea NOT NULL,
    fingerprint bytea NOT NULL,
    subject_id uuid NOT NULL,
    step integer NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.identities (
    issuer text NOT NULL,
    subject text NOT NULL,
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    confirmed boolean DEFAULT true NOT NULL,
    last_used_at timestamp with time zone
);
CREATE TABLE public.outages (
    began_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone NOT NULL
);
CREATE VIEW public.last_outage WITH (security_invoker='true') AS
 SELECT gaps.ended_at
   FROM ( SELECT outages.began_at,
            outages.ended_at
           FROM public.outages
        UNION ALL
         SELECT current_outage.began_at,
            current_outage.ended_at
           FROM public.current_outage) gaps
  ORDER BY gaps.ended_at DESC
 LIMIT 1;
CREATE TABLE public.matches (
    id uuid NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    rules_version smallint NOT NULL,
    setup jsonb NOT NULL,
    variant text NOT NULL,
    game_count smallint NOT NULL,
    hints boolean NOT NULL,
    turn_seconds integer NOT NULL,
    listed boolean NOT NULL,
    private boolean NOT NULL,
    rated boolean NOT NULL,
    creator smallint NOT NULL,
    player0 uuid,
    player1 uuid,
    bot text,
    invite_code text,
    created_at timestamp with time zone NOT NULL,
    status text NOT NULL,
    version integer NOT NULL,
    turn smallint,
    deadline timestamp with time zone,
    check_at timestamp with time zone,
    hints_used integer[] DEFAULT '{0,0}'::integer[] NOT NULL,
    move_counts integer[] NOT NULL,
    rematch_id uuid,
    ended_at timestamp with time zone,
    outcome text,
    winner smallint,
    reason text,
    audience text NOT NULL COLLATE pg_catalog."C",
    board_id uuid,
    seat_ratings jsonb,
    imported jsonb,
    spectators boolean DEFAULT false NOT NULL,
    live boolean DEFAULT false NOT NULL,
    cancel_reason text,
    aborted_by smallint,
    hinted_places integer[] DEFAULT '{}'::integer[] NOT NULL,
    is_public boolean GENERATED ALWAYS AS ((audience = 'everyone'::text)) STORED NOT NULL,
    stage text GENERATED ALWAYS AS (COALESCE((outcome || (winner)::text), outcome, status)) STORED NOT NULL COLLATE pg_catalog."C",
    contest text GENERATED ALWAYS AS (COALESCE(bot,
CASE
    WHEN rated THEN 'rated'::text
    ELSE 'casual'::text
END)) STORED NOT NULL COLLATE pg_catalog."C",
    duration_class smallint GENERATED ALWAYS AS (ceil((ln(GREATEST((1)::double precision, (date_part('epoch'::text, (ended_at - created_at)) / (3599)::double precision))) / ln((4)::double precision)))) STORED,
    turn_began_at timestamp with time zone,
    clock_seconds integer,
    increment_seconds integer,
    clock_ms integer[],
    tournament_id uuid,
    round smallint,
    class_id uuid,
    task_id uuid,
    daily_on date,
    CONSTRAINT matches_check CHECK (((status = 'finished'::text) = (outcome IS NOT NULL))),
    CONSTRAINT matches_check1 CHECK (((status = 'active'::text) = (turn IS NOT NULL))),
    CONSTRAINT matches_check2 CHECK ((player0 <> player1))
)
WITH (fillfactor='90');
CREATE TABLE public.moves (
    match_id uuid NOT NULL,
    version integer NOT NULL,
    game smallint NOT NULL,
    seat smallint NOT NULL,
    played_at timestamp with time zone DEFAULT now() NOT NULL,
    move jsonb NOT NULL
);
CREATE TABLE public.outbox (
    player_id uuid NOT NULL,
    subject_id uuid NOT NULL,
    type text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    version integer,
    happens_at timestamp with time zone NOT NULL,
    next_try_at timestamp with time zone NOT NULL,
    tries integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.pairings (
    tournament_id uuid NOT NULL,
    round smallint NOT NULL,
    player0 uuid NOT NULL,
    player1 uuid,
    match_id uuid,
    has_ended boolean DEFAULT false NOT NULL,
    winner smallint,
    is_forfeit boolean DEFAULT false NOT NULL
);
CREATE TABLE public.password_attempts (
    account bytea NOT NULL,
    address text NOT NULL,
    attempts integer NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.players (
    id uuid NOT NULL,
    username text COLLATE pg_catalog."C",
    display_name text,
    password_hash text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    challenges_from text DEFAULT 'anyone'::text NOT NULL,
    banned_since timestamp with time zone,
    class_id uuid
);
CREATE TABLE public.progress_days (
    player_id uuid NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    private boolean NOT NULL,
    matches integer NOT NULL,
    wins integer NOT NULL,
    losses integer NOT NULL,
    draws integer NOT NULL,
    judged_moves integer NOT NULL,
    accurate_moves integer NOT NULL
)
WITH (fillfactor='90');
CREATE TABLE public.pupils (
    player_id uuid NOT NULL,
    code_hash bytea NOT NULL,
    batch_id uuid NOT NULL,
    last_active_on date
);
CREATE TABLE public.push_tokens (
    push_token text NOT NULL,
    token_hash bytea NOT NULL
);
CREATE TABLE public.puzzle_attempts (
    player_id uuid NOT NULL,
    puzzle_id uuid NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    first_ended_at timestamp with time zone,
    first_solved boolean NOT NULL,
    ever_solved boolean NOT NULL,
    solved_at timestamp with time zone
);
CREATE TABLE public.puzzle_levels (
    player_id uuid NOT NULL,
    steps smallint NOT NULL
);
CREATE TABLE public.puzzle_places (
    player_id uuid NOT NULL,
    level smallint NOT NULL,
    puzzle_id uuid NOT NULL,
    made_on date NOT NULL,
    made_count integer NOT NULL
);
CREATE TABLE public.puzzles (
    id uuid NOT NULL,
    setup jsonb NOT NULL,
    plies integer NOT NULL,
    solutions jsonb NOT NULL,
    daily_on date,
    setter_id uuid,
    fingerprint bytea,
    title text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    level smallint,
    withdrawn_at timestamp with time zone
);
CREATE TABLE public.rating_bands (
    kind text NOT NULL,
    established boolean NOT NULL,
    points integer NOT NULL,
    players integer NOT NULL
);
CREATE TABLE public.recovery_codes (
    player_id uuid NOT NULL,
    hash bytea NOT NULL
);
CREATE TABLE public.removed_names (
    player_id uuid NOT NULL,
    hash bytea NOT NULL
);
CREATE TABLE public.reports (
    id uuid NOT NULL,
    reporter_id uuid,
    player_id uuid NOT NULL,
    reason text NOT NULL,
    match_id uuid,
    note text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    closed_at timestamp with time zone,
    puzzle_id uuid,
    reported_username text,
    reported_display_name text,
    reported_title text,
    tournament_id uuid
);
CREATE TABLE public.result_tallies (
    player_id uuid NOT NULL,
    with_private boolean NOT NULL,
    kind text NOT NULL,
    against_bots boolean NOT NULL,
    wins integer NOT NULL,
    losses integer NOT NULL,
    draws integer NOT NULL,
    practice integer NOT NULL,
    streak integer NOT NULL,
    best_streak integer NOT NULL
);
CREATE TABLE public.rivalry_tallies (
    player_id uuid NOT NULL,
    opponent_id uuid NOT NULL,
    with_private boolean NOT NULL,
    kind text NOT NULL,
    wins integer NOT NULL,
    losses integer NOT NULL,
    draws integer NOT NULL,
    practice integer NOT NULL
);
CREATE TABLE public.sync_horizon (
    is_only_row boolean DEFAULT true NOT NULL,
    complete_before timestamp with time zone NOT NULL,
    CONSTRAINT sync_horizon_is_only_row_check CHECK (is_only_row)
);
CREATE TABLE public.task_tries (
    task_id uuid NOT NULL,
    player_id uuid NOT NULL,
    tries integer NOT NULL,
    first_try integer[] NOT NULL,
    last_try integer[] NOT NULL,
    best_length integer NOT NULL,
    is_helped boolean NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    done_at timestamp with time zone
);
CREATE TABLE public.tasks (
    id uuid NOT NULL,
    assignment_id uuid NOT NULL,
    place smallint NOT NULL,
    task jsonb NOT NULL
);
CREATE TABLE public.teachers (
    class_id uuid NOT NULL,
    player_id uuid NOT NULL,
    added_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.tokens (
    hash bytea NOT NULL,
    player_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    device_name text,
    signed_in_at timestamp with time zone DEFAULT now(),
    proved_at timestamp with time zone,
    identity_ids uuid[],
    is_fixed boolean DEFAULT false NOT NULL
);
CREATE TABLE public.tournaments (
    id uuid NOT NULL,
    organiser_id uuid,
    name text,
    kind text NOT NULL,
    setup jsonb NOT NULL,
    variant text NOT NULL,
    options jsonb NOT NULL,
    system text NOT NULL,
    rounds smallint,
    listed boolean NOT NULL,
    starts_at timestamp with time zone,
    break_seconds integer,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    round smallint DEFAULT 0 NOT NULL,
    open_matches integer DEFAULT 0 NOT NULL,
    round_ended_at timestamp with time zone,
    cut_short text,
    ended_at timestamp with time zone,
    check_at timestamp with time zone,
    class_id uuid
);
CREATE TABLE public.used_id_tokens (
    digest bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.walkouts (
    player_id uuid NOT NULL,
    opponent_id uuid NOT NULL,
    happened_at timestamp with time zone DEFAULT now() NOT NULL
);
COPY public._sqlx_migrations (version, description, installed_on, success, checksum, execution_time) FROM stdin;
1	initial	2026-12-25 06:29:33.303603+00	t	\\x58c411c16149fc84b81c57b0840046d92a6c3183445c6708b892f6f1704fb538d0ee30a54f8aaccff26be6205fd62c79	169614091
2	puzzles	2026-12-26 07:10:51.86092+00	t	\\x66b9b3a76b508c7aaae16ac2e28b43dedebc084296cd6fc6ea8a3eb76ab8499ab23acbc45b83df39820e3259bfce26b2	20094317
3	outages	2026-12-26 07:10:51.882784+00	t	\\xd90cf09e292f02b97f5ab4a571e606ade700faac8ae0f72904afff39ae3c4db5fc0062b88837fdc977abef8c317bcb4c	12800477
4	history	2026-12-26 07:10:51.896322+00	t	\\x163c4e70e9cc9da1d6ac95989c0a17239c4f2c8cecf86871c0f253ab3becefe1a346cd72bd39ba46069e54d4fe4192b2	50243287
5	accounts	2026-12-26 07:10:51.947385+00	t	\\x2057e4025713e39fb24da98d4fad99854be719036f6de667c4658cb7906818f1b51776f8d70e333bfc031edcb9158d08	31907077
6	fair starts	2026-12-26 07:10:51.980302+00	t	\\x70e4532e9cd8ad8987640f75960e9a3783ef4d13ff9daba4b8e61619438cce297821636f9af72593e306f45824a3afaa	8793491
7	row security	2026-12-30 07:06:05.902035+00	t	\\x0f4895da47572cd2c9b3f19c7abd2493f8406bef093b84b3ccb3f2557ad03656d08c5d6ae5b4b2d600cdc7c15e146642	11872624
8	safe accounts	2026-12-30 07:06:05.914259+00	t	\\x95e388e35e67b594ad21d25b98ee1f8afbd69fdaa462c8f2855606e66821102141e3e8bad2018b32275a9923eb8e4c10	16202466
9	one table of ratings	2026-12-30 07:06:05.930645+00	t	\\x75091a414e4f7e8cbacf952b29d52e4702db4374cfb2f3c2ebbc170dca532405c9f7b0a9526f1835ab918c22de01106d	10579806
10	one search	2026-12-30 07:06:05.941385+00	t	\\x0323d9735f8df1c903b45d42209c7225bee2132737fc56fc09edb1e28b9d6e5d34577a8c5e02e84fb0b37ecb1d6253f9	30486101
11	clocks and tournaments	2026-12-30 07:06:05.972282+00	t	\\x32c23099a4de9d7261f39efdf170d47424c4396723a6eea6df0c1af6e7f69e0a8a2502173c4c70194f3ea8a751bcfe20	12834504
12	classes	2026-12-30 07:06:05.985289+00	t	\\xe1a7c575bcb6b834c25b3fa5699f1d648fa784ed702bbf275961c2f628b7ea57347e840828a9198a0ce8b1513ed825cc	22081566
13	practice	2026-12-30 07:06:06.007624+00	t	\\xf535a2356f169077e713ad5c04dbc059a473d3df66dfc408342cca6600a86522693e1bff39d7ee8c45374e147477568f	15104872
\.
COPY public.analysis_queue (subject_id, step, place, due_at) FROM stdin;
\.
COPY public.assignments (id, class_id, title, due_at, created_at) FROM stdin;
01a2c5c5-42c0-74b7-8901-132146c001c0	01a2c5c5-427e-751e-9eff-dc81cbc4892b	Diviseurs	2099-01-05 12:00:00+00	2026-12-30 07:06:08.960505+00
\.
COPY public.attempt_tallies (player_id, with_private, kind, against_bots, solved_in, games) FROM stdin;
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	f	triple_nine	f	2	1
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	t	triple_nine	f	2	1
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	t	triple_nine	f	1	1
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	f	triple_nine	f	1	1
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	t	triple_nine	t	5	1
\.
COPY public.blocks (blocker_id, blocked_id, created_at) FROM stdin;
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2b130-26b3-70e9-accb-5fb987c336d5	2026-12-26 07:10:53.05117+00
\.
COPY public.bot_tallies (player_id, with_private, kind, bot, wins, losses, draws, practice) FROM stdin;
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	f	triple_nine	perfect	0	0	0	1
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	t	triple_nine	perfect	0	0	0	1
01a2c5c5-42a5-70c3-973a-70a8d219364d	t	cross_purposes	perfect	1	0	0	0
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	t	triple_nine	medium	0	0	0	1
\.
COPY public.chains (player_id, board_id, setup, chain, improved_at) FROM stdin;
01a2c5c5-42a5-70c3-973a-70a79116688b	6d6889ed-92a2-c142-3d75-9b028542fc2f	{"up_to": 20, "crossed": [], "opening": "any"}	{14,7,1}	2026-12-30 07:06:08.981673+00
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	c25ce5bb-056f-c717-4e0e-c40b2e0eb14a	{"up_to": 10, "crossed": [], "opening": "any"}	{5,1,7}	2026-12-30 07:06:09.070992+00
\.
COPY public.classes (id, name, founder_id, created_at, used_on, join_code, join_expires_at, is_deleted) FROM stdin;
01a2c5c5-427e-751e-9eff-dc81cbc4892b	CM2 B	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	2026-12-30 07:06:08.895031+00	2126-12-30	YDGWNY	2126-12-30 07:21:08.949813+00	f
\.
COPY public.daily_key (is_only_row, key) FROM stdin;
t	\\xaf87c8455d6d4349bfc3d301ecaad2e270ae9d4dfeb643d9981373b34f0d56d6
\.
COPY public.daily_tallies (day, solved_in, games) FROM stdin;
2026-12-30	5	1
\.
COPY public.entries (tournament_id, player_id, entered_at, withdrawn) FROM stdin;
01a2c5c5-42fc-7378-b07e-3afabfa1c3bf	01a2c5c5-42a5-70c3-973a-70a6f9c4cd58	2026-12-30 07:06:09.02084+00	f
01a2c5c5-42fc-7378-b07e-3afabfa1c3bf	01a2c5c5-42a5-70c3-973a-70a79116688b	2026-12-30 07:06:09.02084+00	f
01a2c5c5-42fc-7378-b07e-3afabfa1c3bf	01a2c5c5-42a5-70c3-973a-70a8d219364d	2026-12-30 07:06:09.02084+00	f
01a2c5c5-4325-72de-b32b-ad4bf9657eb0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	2026-12-30 07:06:09.065157+00	f
01a2c5c5-4325-72de-b32b-ad4bf9657eb0	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	2026-12-30 07:06:09.0686+00	f
\.
COPY public.explorer_choices (player_id, viewer_id, choice, number, games, solved, moves) FROM stdin;
00000000-0000-0000-0000-000000000000	00000000-0000-0000-0000-000000000000	2	990	1	1	2
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	00000000-0000-0000-0000-000000000000	2	189	1	1	5
00000000-0000-0000-0000-000000000000	00000000-0000-0000-0000-000000000000	2	900	1	1	1
00000000-0000-0000-0000-000000000000	00000000-0000-0000-0000-000000000000	0	0	3	3	8
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	00000000-0000-0000-0000-000000000000	1	1	1	1	2
00000000-0000-0000-0000-000000000000	00000000-0000-0000-0000-000000000000	1	99	1	1	1
00000000-0000-0000-0000-000000000000	00000000-0000-0000-0000-000000000000	1	1	1	1	2
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	00000000-0000-0000-0000-000000000000	1	99	1	1	1
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	00000000-0000-0000-0000-000000000000	0	0	2	2	3
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	00000000-0000-0000-0000-000000000000	2	990	1	1	2
00000000-0000-0000-0000-000000000000	00000000-0000-0000-0000-000000000000	2	189	1	1	5
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	00000000-0000-0000-0000-000000000000	0	0	3	3	8
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	00000000-0000-0000-0000-000000000000	2	900	1	1	1
00000000-0000-0000-0000-000000000000	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	1	182	1	1	5
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	1	182	1	1	5
00000000-0000-0000-0000-000000000000	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	0	0	1	1	5
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	0	0	1	1	5
\.
COPY public.explorer_games (match_id, ended_at, tree, player_id, viewer_id, counts_first, counts_second, first_won, line) FROM stdin;
01a2abe4-00b0-7231-8585-917c0c13289b	2026-12-25 06:29:36.057119+00	13cb6ef3-8ff0-1b49-c2c4-7bb09ce06389	\N	\N	t	t	t	7,
01a2abe4-00b0-7231-8585-917c0c13289b	2026-12-25 06:29:36.057119+00	13cb6ef3-8ff0-1b49-c2c4-7bb09ce06389	\N	\N	t	t	t	2,
01a2abe4-00b0-7231-8585-917c0c13289b	2026-12-25 06:29:36.057119+00	3ff3d582-34f0-1fec-acf3-455aea38e483	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\N	t	f	t	7,
01a2abe4-00b0-7231-8585-917c0c13289b	2026-12-25 06:29:36.057119+00	3ff3d582-34f0-1fec-acf3-455aea38e483	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\N	f	t	t	2,
01a2abe4-00b0-7231-8585-917c0c13289b	2026-12-25 06:29:36.057119+00	38978276-a762-2f8c-5a77-b07a818ab3b6	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	f	t	t	7,
01a2abe4-00b0-7231-8585-917c0c13289b	2026-12-25 06:29:36.057119+00	38978276-a762-2f8c-5a77-b07a818ab3b6	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	t	f	t	2,
01a2abe4-00a1-71a5-82c1-965110458cc3	2026-12-25 06:29:36.045137+00	7023fa3b-1c77-b347-299e-ae654ebd309c	\N	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	t	t	t	33,3,51,
01a2abe4-00a1-71a5-82c1-965110458cc3	2026-12-25 06:29:36.045137+00	1245cd5d-8ddf-a71b-31a2-857373fee2bd	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	t	f	t	33,3,51,
01a2abe4-00a1-71a5-82c1-965110458cc3	2026-12-25 06:29:36.045137+00	b96c6eb2-f5aa-feeb-3b41-f1275c895250	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	f	t	t	33,3,51,
01a2abe4-00a1-71a5-82c1-965110458cc3	2026-12-25 06:29:36.045137+00	b38dc668-9df3-1ee2-47a0-87b96506714a	\N	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	t	t	t	33,3,51,
01a2abe4-00a1-71a5-82c1-965110458cc3	2026-12-25 06:29:36.045137+00	5d64d308-292e-07ab-697b-26d2a32e8320	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	t	f	t	33,3,51,
01a2abe4-00a1-71a5-82c1-965110458cc3	2026-12-25 06:29:36.045137+00	27615478-23f1-a8ca-8e5c-ee1a0b676e80	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	f	t	t	33,3,51,
01a2b130-2829-74c9-9198-eb98ce541914	2026-12-26 07:10:53.001225+00	74dab4a9-0014-9109-06b0-7ec91839a1b9	\N	\N	t	t	t	22,11,
01a2b130-2829-74c9-9198-eb98ce541914	2026-12-26 07:10:53.001225+00	a34f9903-e8ed-c1c2-9924-3b7e06789732	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\N	t	f	t	22,11,
01a2b130-2829-74c9-9198-eb98ce541914	2026-12-26 07:10:53.001225+00	4699da11-ebaf-bd61-16f3-dcc20b22a70c	01a2b130-26b3-70e9-accb-5fb987c336d5	\N	f	t	t	22,11,
01a2b130-2857-7624-9617-7c9cc4f1d4a0	2026-12-26 07:10:53.036985+00	74dab4a9-0014-9109-06b0-7ec91839a1b9	\N	\N	t	t	t	22,11,
01a2b130-2857-7624-9617-7c9cc4f1d4a0	2026-12-26 07:10:53.036985+00	a34f9903-e8ed-c1c2-9924-3b7e06789732	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\N	t	f	t	22,11,
01a2b130-2857-7624-9617-7c9cc4f1d4a0	2026-12-26 07:10:53.036985+00	106389a6-eb8a-02e3-ae00-7a6c67bc0e9c	01a2b130-2718-7049-b902-53b3fd27cb0a	\N	f	t	t	22,11,
01a2c5c5-42da-7456-9213-1877dca2bc8c	2026-12-30 07:06:09.003532+00	a44fe563-382a-975b-6fce-e046888e09cf	\N	01a2c5c5-42a5-70c3-973a-70a8d219364d	t	f	t	33,3,51,
01a2c5c5-42da-7456-9213-1877dca2bc8c	2026-12-30 07:06:09.003532+00	75e5fdfe-954e-8465-242d-afbd9b190f79	01a2c5c5-42a5-70c3-973a-70a8d219364d	01a2c5c5-42a5-70c3-973a-70a8d219364d	t	f	t	33,3,51,
\.
COPY public.explorer_positions (tree, player_id, viewer_id, line, tally) FROM stdin;
\.
COPY public.heartbeat (is_only_row, last_beat) FROM stdin;
t	2026-12-30 07:06:16.845496+00
\.
COPY public.held_names (hash, player_id, held_until) FROM stdin;
\.
COPY public.idempotency_keys (player_id, key, fingerprint, subject_id, step, created_at) FROM stdin;
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\\x73746f726564206b6579	\\xb55a6a4642d2e9cc3a1a9484e700ae2b245e60531890fdebf3c45801c69f496c	01a2abe4-0020-732e-bc84-c21130ebbcca	2	2126-12-25 06:29:35.958213+00
\.
COPY public.identities (issuer, subject, id, player_id, created_at, confirmed, last_used_at) FROM stdin;
http://127.0.0.1:35687	ada-at-provider	01a2b130-275a-7244-8df7-54a26a227af1	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	2026-12-26 07:10:52.757644+00	t	\N
\.
COPY public.matches (id, kind, rules_version, setup, variant, game_count, hints, turn_seconds, listed, private, rated, creator, player0, player1, bot, invite_code, created_at, status, version, turn, deadline, check_at, hints_used, move_counts, rematch_id, ended_at, outcome, winner, reason, audience, board_id, seat_ratings, imported, spectators, live, cancel_reason, aborted_by, hinted_places, turn_began_at, clock_seconds, increment_seconds, clock_ms, tournament_id, round, class_id, task_id, daily_on) FROM stdin;
01a2abe3-fff1-7289-9d97-c2d254ce3b34	triple_nine	1	"automatic"	automatic	2	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\N	\N	X8PSQXCCJ	2026-12-25 06:29:35.857138+00	waiting	1	\N	2127-01-01 06:29:35.857138+00	2127-01-01 06:29:35.857138+00	{0,0}	{}	\N	\N	\N	\N	\N	players	\N	\N	\N	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2abe4-0006-714c-8b8b-0c890ba36ba6	triple_nine	1	"automatic"	automatic	2	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	\N	2026-12-25 06:29:35.87656+00	cancelled	2	\N	\N	\N	{0,0}	{}	\N	2026-12-25 06:29:35.885856+00	\N	\N	\N	players	\N	\N	\N	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2abe4-009e-7781-97da-3dcd6f4f97e0	triple_nine	1	"automatic"	automatic	2	f	604800	f	f	t	1	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\N	\N	2026-12-25 06:29:36.03026+00	waiting	1	\N	2127-01-01 06:29:36.03026+00	2127-01-01 06:29:36.03026+00	{0,0}	{}	\N	\N	\N	\N	\N	players	\N	\N	\N	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2abe4-00bc-77e0-a4ce-cbba8a3370c7	triple_nine	1	"automatic"	automatic	1	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\N	perfect	\N	2026-12-25 06:29:36.060359+00	finished	7	\N	\N	\N	{0,0}	{5}	\N	2026-12-25 06:29:36.084796+00	practice	\N	played_out	everyone	\N	\N	\N	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2abe4-00ec-7732-9642-0e4fe67dd175	triple_nine	1	"automatic"	automatic	2	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffe8-72fe-b782-d1364af2558e	\N	AFSFDMWXX	2026-12-25 06:29:36.108667+00	finished	3	\N	\N	\N	{0,0}	{0}	\N	2026-12-25 06:29:36.116651+00	won	0	resigned	everyone	\N	\N	\N	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2abe4-0080-706c-ba9e-4ba4aa1d3df7	triple_nine	1	"automatic"	automatic	2	f	604800	f	f	t	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	XGTPR25R4	2026-12-25 06:29:36.000843+00	finished	8	\N	\N	\N	{0,0}	{1,2}	01a2abe4-009e-7781-97da-3dcd6f4f97e0	2026-12-25 06:29:36.018373+00	won	1	played_out	everyone	\N	[{"change": -162, "rating": 1500, "provisional": true}, {"change": 162, "rating": 1500, "provisional": true}]	\N	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2b130-27e2-77ba-9c37-3b1f0c0284bb	cross_purposes	1	{"preset": "new-scientist-211", "crossed": [], "opening": "any"}	new-scientist-211	1	f	604800	f	t	f	1	\N	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\N	\N	2026-12-26 07:10:52.898708+00	finished	5	\N	\N	\N	{0,0}	{4}	\N	2026-12-26 07:10:52.901493+00	won	1	played_out	players	833eee32-5a23-8786-77cb-13d01ade0284	\N	{"played_at": "2026-12-01T00:00:00Z", "opponent_name": "Gran"}	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2b130-27f1-75e5-8863-e5fcd87114f3	triple_nine	1	"keeper"	keeper	1	f	604800	f	t	f	1	\N	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\N	\N	2026-12-26 07:10:52.913388+00	finished	10	\N	\N	\N	{0,0}	{5}	\N	2026-12-26 07:10:52.915331+00	practice	\N	played_out	players	\N	\N	{}	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2b130-27ff-71b2-8a3c-67d93c86cc29	cross_purposes	1	{"up_to": 20, "crossed": [], "opening": "any"}	1 to 20	1	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	\N	2026-12-26 07:10:52.927436+00	cancelled	3	\N	\N	\N	{0,0}	{0}	\N	2026-12-26 07:10:52.946903+00	\N	\N	\N	players	6d6889ed-92a2-c142-3d75-9b028542fc2f	\N	\N	f	f	aborted	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2abe3-fff8-7590-bc75-f14123e012ae	cross_purposes	1	{"preset": "new-scientist-211", "crossed": [], "opening": "any"}	new-scientist-211	1	t	604800	t	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\N	\N	MBQ5KJK8C	2026-12-25 06:29:35.864312+00	waiting	1	\N	2126-12-26 06:29:35.864312+00	2126-12-26 06:29:35.864312+00	{0,0}	{}	\N	\N	\N	\N	\N	lobby	833eee32-5a23-8786-77cb-13d01ade0284	\N	\N	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2abe4-0000-71cd-9311-10a74278f25d	cross_purposes	1	{"up_to": 20, "crossed": [], "opening": "even"}	1 to 20	1	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	\N	2026-12-25 06:29:35.869652+00	waiting	1	\N	2127-01-01 06:29:35.869652+00	2127-01-01 06:29:35.869652+00	{0,0}	{}	\N	\N	\N	\N	\N	players	0e87432e-25ad-74bc-0cee-33b43f899ede	\N	\N	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2b130-2829-74c9-9198-eb98ce541914	cross_purposes	1	{"preset": "juniper-green-40", "crossed": [], "opening": "even"}	juniper-green-40	2	f	604800	f	f	t	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2b130-26b3-70e9-accb-5fb987c336d5	\N	\N	2026-12-26 07:10:52.969714+00	finished	5	\N	\N	\N	{0,0}	{2}	\N	2026-12-26 07:10:53.001225+00	won	0	resigned	everyone	61566b8d-6636-eba4-9dcd-c79c4873a2bf	[{"change": 162, "rating": 1500, "provisional": true}, {"change": -162, "rating": 1500, "provisional": true}]	\N	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2b130-2857-7624-9617-7c9cc4f1d4a0	cross_purposes	1	{"preset": "juniper-green-40", "crossed": [], "opening": "even"}	juniper-green-40	2	f	604800	f	f	t	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2b130-2718-7049-b902-53b3fd27cb0a	\N	\N	2026-12-26 07:10:53.015455+00	finished	5	\N	\N	\N	{0,0}	{2}	\N	2026-12-26 07:10:53.036985+00	won	0	resigned	everyone	61566b8d-6636-eba4-9dcd-c79c4873a2bf	[{"change": 89, "rating": 1662, "provisional": true}, {"change": -117, "rating": 1500, "provisional": true}]	\N	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2abe4-0012-714d-90a9-42113f7b9b9b	cross_purposes	1	{"preset": "new-scientist-211", "crossed": [], "opening": "any"}	new-scientist-211	1	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\N	\N	RWRW4A2W2	2026-12-25 06:29:35.890096+00	cancelled	2	\N	\N	\N	{0,0}	{}	\N	2026-12-25 06:29:35.894084+00	\N	\N	\N	players	833eee32-5a23-8786-77cb-13d01ade0284	\N	\N	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2abe4-0019-7120-a167-4bbd7606f2f2	triple_nine	1	"automatic"	automatic	2	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	RXKN4DGQC	2026-12-25 06:29:35.897479+00	active	2	0	2127-01-01 06:29:35.900929+00	2127-01-01 06:29:35.900929+00	{0,0}	{0}	\N	\N	\N	\N	\N	players	\N	\N	\N	f	f	\N	\N	{}	2126-12-25 06:29:35.900929+00	\N	\N	\N	\N	\N	\N	\N	\N
01a2abe4-0020-732e-bc84-c21130ebbcca	triple_nine	1	"automatic"	automatic	2	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	V885RHNT7	2026-12-25 06:29:35.904187+00	active	4	1	2127-01-01 06:29:35.957734+00	2127-01-01 06:29:35.957734+00	{0,1}	{1}	\N	\N	\N	\N	\N	players	\N	\N	\N	f	f	\N	\N	{}	2126-12-25 06:29:35.957734+00	\N	\N	\N	\N	\N	\N	\N	\N
01a2abe4-0059-7518-85fd-0e982b1d756a	triple_nine	1	"keeper"	keeper	2	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffec-769e-829e-dc38be26c902	\N	ZFNSM56ZF	2026-12-25 06:29:35.961706+00	active	7	0	2127-01-01 06:29:35.981569+00	2127-01-01 06:29:35.981569+00	{0,0}	{3}	\N	\N	\N	\N	\N	players	\N	\N	\N	f	f	\N	\N	{}	2126-12-25 06:29:35.981569+00	\N	\N	\N	\N	\N	\N	\N	\N
01a2abe4-00b0-7231-8585-917c0c13289b	cross_purposes	1	{"crossed": [], "numbers": [2, 7], "opening": "any"}	2 numbers	2	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	QHS9ZTYVX	2026-12-25 06:29:36.048292+00	finished	4	\N	\N	\N	{0,0}	{1,1}	\N	2026-12-25 06:29:36.057119+00	drawn	\N	played_out	everyone	065b6eac-a5cb-4004-cefe-962527cb2a1a	\N	\N	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2abe4-00da-7567-89b5-e69472ad1cfb	cross_purposes	1	{"preset": "factors-and-multiples", "crossed": [], "opening": "even_below_half"}	factors-and-multiples	1	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	36HFV4EDD	2026-12-25 06:29:36.090589+00	finished	3	\N	\N	\N	{0,0}	{0}	\N	2026-12-25 06:29:36.096872+00	won	1	resigned	everyone	fd440732-2bb2-41bd-c8a7-a0a5d9e835ab	\N	\N	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2abe4-00e6-74d2-b2ed-dc8f40cd4578	cross_purposes	1	{"preset": "juniper-green-100", "crossed": [], "opening": "even"}	juniper-green-100	1	t	1	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	85RDDY3GT	2026-12-25 06:29:36.102691+00	finished	3	\N	\N	\N	{0,0}	{0}	\N	2026-12-25 06:29:37.284249+00	won	1	timed_out	everyone	07c0abd1-7a56-c207-a3a0-76be20044acd	\N	\N	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2abe4-00a1-71a5-82c1-965110458cc3	cross_purposes	1	{"preset": "new-scientist-211", "crossed": [11], "opening": "any"}	new-scientist-211	1	t	604800	f	t	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	1XDZ995CN	2026-12-25 06:29:36.033834+00	finished	5	\N	\N	\N	{0,0}	{3}	\N	2026-12-25 06:29:36.045137+00	won	0	played_out	players	ee01b594-f330-86f2-d7d6-da1a4f25b6d6	\N	\N	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	\N
01a2b130-2818-73ad-b89b-ee92053cd266	cross_purposes	1	{"up_to": 20, "crossed": [], "opening": "any"}	1 to 20	1	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	\N	2026-12-26 07:10:52.952056+00	active	3	1	2127-01-02 07:10:52.965077+00	2127-01-02 07:10:52.952056+00	{0,0}	{1}	\N	\N	\N	\N	\N	spectators	6d6889ed-92a2-c142-3d75-9b028542fc2f	\N	\N	t	f	\N	\N	{}	2126-12-26 07:10:52.965077+00	\N	\N	\N	\N	\N	\N	\N	\N
01a2abe4-007a-77f2-bcc8-6f6c95027365	cross_purposes	1	{"preset": "juniper-green-40", "crossed": [], "opening": "even"}	juniper-green-40	1	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\N	medium	\N	2026-12-25 06:29:35.994026+00	active	3	0	2127-01-01 06:29:35.998119+00	2127-01-01 06:29:35.998119+00	{0,0}	{2}	\N	\N	\N	\N	\N	players	61566b8d-6636-eba4-9dcd-c79c4873a2bf	\N	\N	f	f	\N	\N	{}	2126-12-25 06:29:35.998119+00	\N	\N	\N	\N	\N	\N	\N	\N
01a2abe4-0070-76f2-9793-3d0cc84e4ff0	cross_purposes	1	{"crossed": [], "numbers": [2, 3, 4, 6, 12, 1000000000], "opening": "any"}	6 numbers	2	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	WDS8GDZ4J	2026-12-25 06:29:35.984867+00	active	3	1	2127-01-01 06:29:35.990968+00	2127-01-01 06:29:35.990968+00	{0,0}	{1}	\N	\N	\N	\N	\N	players	47664412-0a4e-4440-5431-c52105c6e2b8	\N	\N	f	f	\N	\N	{}	2126-12-25 06:29:35.990968+00	\N	\N	\N	\N	\N	\N	\N	\N
01a2c5c5-42da-7456-9213-1877dca2bc8c	cross_purposes	1	{"preset": "new-scientist-211", "crossed": [11], "opening": "any"}	new-scientist-211	1	t	604800	f	f	f	0	01a2c5c5-42a5-70c3-973a-70a8d219364d	\N	perfect	\N	2026-12-30 07:06:08.986277+00	finished	4	\N	\N	\N	{0,0}	{3}	\N	2026-12-30 07:06:09.003532+00	won	0	played_out	teachers	ee01b594-f330-86f2-d7d6-da1a4f25b6d6	\N	\N	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	01a2c5c5-427e-751e-9eff-dc81cbc4892b	033ddbfa-9206-44f0-9e54-ac35f9c2330c	\N
01a2c5c5-4307-70f7-ab5c-cb755736f86b	cross_purposes	1	{"preset": "new-scientist-211", "crossed": [], "opening": "any"}	new-scientist-211	1	f	604800	f	t	f	0	01a2c5c5-42a5-70c3-973a-70a79116688b	01a2c5c5-42a5-70c3-973a-70a8d219364d	\N	\N	2026-12-30 07:06:09.031545+00	finished	5	\N	\N	\N	{0,0}	{4}	\N	2026-12-30 07:06:09.04394+00	won	1	played_out	class	833eee32-5a23-8786-77cb-13d01ade0284	\N	\N	t	f	\N	\N	{}	\N	300	3	{305997,305998}	01a2c5c5-42fc-7378-b07e-3afabfa1c3bf	1	01a2c5c5-427e-751e-9eff-dc81cbc4892b	\N	\N
01a2c5c5-433b-758d-a543-442e550af403	triple_nine	1	"automatic"	automatic	1	f	2592000	f	t	f	1	\N	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	medium	\N	2026-12-30 07:06:09.083782+00	finished	7	\N	\N	\N	{0,0}	{5}	\N	2026-12-30 07:06:09.127696+00	practice	\N	played_out	players	\N	\N	\N	f	f	\N	\N	{}	\N	\N	\N	\N	\N	\N	\N	\N	2026-12-30
01a2c5c5-431e-722b-97f5-d3176100a549	cross_purposes	1	{"preset": "new-scientist-211", "crossed": [], "opening": "any"}	new-scientist-211	1	f	604800	f	t	f	0	01a2c5c5-42a5-70c3-973a-70a6f9c4cd58	01a2c5c5-42a5-70c3-973a-70a79116688b	\N	\N	2026-12-30 07:06:09.054077+00	active	2	1	2126-12-30 07:11:39.058103+00	2126-12-30 07:11:40.054077+00	{0,0}	{1}	\N	\N	\N	\N	\N	class	833eee32-5a23-8786-77cb-13d01ade0284	\N	\N	t	f	\N	\N	{}	2126-12-30 07:06:09.058103+00	300	3	{303000,300000}	01a2c5c5-42fc-7378-b07e-3afabfa1c3bf	2	01a2c5c5-427e-751e-9eff-dc81cbc4892b	\N	\N
01a2c5c5-42f3-71ad-9543-47b26d70e28e	triple_nine	1	"automatic"	automatic	1	t	604800	f	f	f	1	\N	01a2c5c5-42a5-70c3-973a-70a6f9c4cd58	medium	\N	2026-12-30 07:06:09.011738+00	active	2	1	2127-01-06 07:06:09.011928+00	2127-01-06 07:06:10.011928+00	{0,0}	{0}	\N	\N	\N	\N	\N	teachers	\N	\N	\N	f	f	\N	\N	{}	2126-12-30 07:06:09.011928+00	\N	\N	\N	\N	\N	01a2c5c5-427e-751e-9eff-dc81cbc4892b	6fed6be1-2c40-410b-943e-568fdb96d43c	\N
\.
COPY public.moves (match_id, version, game, seat, played_at, move) FROM stdin;
01a2abe4-0020-732e-bc84-c21130ebbcca	3	0	0	2026-12-25 06:29:35.912712+00	{"secret": 297}
01a2abe4-0020-732e-bc84-c21130ebbcca	4	0	1	2026-12-25 06:29:35.958213+00	{"digit": 0, "addend": 123}
01a2abe4-0059-7518-85fd-0e982b1d756a	3	0	0	2026-12-25 06:29:35.96898+00	{"secret": 297}
01a2abe4-0059-7518-85fd-0e982b1d756a	4	0	1	2026-12-25 06:29:35.972206+00	{"addend": 123}
01a2abe4-0059-7518-85fd-0e982b1d756a	5	0	0	2026-12-25 06:29:35.975405+00	{"digit": 4}
01a2abe4-0059-7518-85fd-0e982b1d756a	6	0	1	2026-12-25 06:29:35.978683+00	{"addend": 900}
01a2abe4-0059-7518-85fd-0e982b1d756a	7	0	1	2026-12-25 06:29:35.981959+00	{"addend": 1}
01a2abe4-0070-76f2-9793-3d0cc84e4ff0	3	0	0	2026-12-25 06:29:35.991348+00	{"number": 12}
01a2abe4-007a-77f2-bcc8-6f6c95027365	2	0	0	2026-12-25 06:29:35.997022+00	{"number": 22}
01a2abe4-007a-77f2-bcc8-6f6c95027365	3	0	1	2026-12-25 06:29:35.998303+00	{"number": 11}
01a2abe4-0080-706c-ba9e-4ba4aa1d3df7	3	0	0	2026-12-25 06:29:36.007056+00	{"secret": 900}
01a2abe4-0080-706c-ba9e-4ba4aa1d3df7	4	0	1	2026-12-25 06:29:36.009893+00	{"addend": 99}
01a2abe4-0080-706c-ba9e-4ba4aa1d3df7	5	1	1	2026-12-25 06:29:36.012542+00	{"secret": 990}
01a2abe4-0080-706c-ba9e-4ba4aa1d3df7	6	1	0	2026-12-25 06:29:36.015315+00	{"digit": 1, "addend": 1}
01a2abe4-0080-706c-ba9e-4ba4aa1d3df7	7	1	0	2026-12-25 06:29:36.018086+00	{"addend": 8}
01a2abe4-00a1-71a5-82c1-965110458cc3	3	0	0	2026-12-25 06:29:36.039593+00	{"number": 33}
01a2abe4-00a1-71a5-82c1-965110458cc3	4	0	1	2026-12-25 06:29:36.042239+00	{"number": 3}
01a2abe4-00a1-71a5-82c1-965110458cc3	5	0	0	2026-12-25 06:29:36.044835+00	{"number": 51}
01a2abe4-00b0-7231-8585-917c0c13289b	3	0	0	2026-12-25 06:29:36.054361+00	{"number": 7}
01a2abe4-00b0-7231-8585-917c0c13289b	4	1	1	2026-12-25 06:29:36.056821+00	{"number": 2}
01a2abe4-00bc-77e0-a4ce-cbba8a3370c7	2	0	0	2026-12-25 06:29:36.063315+00	{"secret": 189}
01a2abe4-00bc-77e0-a4ce-cbba8a3370c7	3	0	1	2026-12-25 06:29:36.070594+00	{"digit": 7, "addend": 182}
01a2abe4-00bc-77e0-a4ce-cbba8a3370c7	4	0	1	2026-12-25 06:29:36.073646+00	{"digit": 8, "addend": 212}
01a2abe4-00bc-77e0-a4ce-cbba8a3370c7	5	0	1	2026-12-25 06:29:36.081637+00	{"digit": 7, "addend": 208}
01a2abe4-00bc-77e0-a4ce-cbba8a3370c7	6	0	1	2026-12-25 06:29:36.08283+00	{"digit": 4, "addend": 203}
01a2abe4-00bc-77e0-a4ce-cbba8a3370c7	7	0	1	2026-12-25 06:29:36.083666+00	{"addend": 5}
01a2b130-27e2-77ba-9c37-3b1f0c0284bb	2	0	0	2026-12-01 00:00:00+00	{"number": 11}
01a2b130-27e2-77ba-9c37-3b1f0c0284bb	3	0	1	2026-12-01 00:00:00+00	{"number": 33}
01a2b130-27e2-77ba-9c37-3b1f0c0284bb	4	0	0	2026-12-01 00:00:00+00	{"number": 3}
01a2b130-27e2-77ba-9c37-3b1f0c0284bb	5	0	1	2026-12-01 00:00:00+00	{"number": 51}
01a2b130-27f1-75e5-8863-e5fcd87114f3	2	0	0	2026-12-26 07:10:52.913388+00	{"secret": 297}
01a2b130-27f1-75e5-8863-e5fcd87114f3	3	0	1	2026-12-26 07:10:52.913388+00	{"addend": 123}
01a2b130-27f1-75e5-8863-e5fcd87114f3	4	0	0	2026-12-26 07:10:52.913388+00	{"digit": 4}
01a2b130-27f1-75e5-8863-e5fcd87114f3	5	0	1	2026-12-26 07:10:52.913388+00	{"addend": 555}
01a2b130-27f1-75e5-8863-e5fcd87114f3	6	0	0	2026-12-26 07:10:52.913388+00	{"digit": 5}
01a2b130-27f1-75e5-8863-e5fcd87114f3	7	0	1	2026-12-26 07:10:52.913388+00	{"addend": 44}
01a2b130-27f1-75e5-8863-e5fcd87114f3	8	0	1	2026-12-26 07:10:52.913388+00	{"addend": 4}
01a2b130-27f1-75e5-8863-e5fcd87114f3	9	0	0	2026-12-26 07:10:52.913388+00	{"digit": 7}
01a2b130-27f1-75e5-8863-e5fcd87114f3	10	0	1	2026-12-26 07:10:52.913388+00	{"addend": 20}
01a2b130-2818-73ad-b89b-ee92053cd266	3	0	0	2026-12-26 07:10:52.965077+00	{"number": 14}
01a2b130-2829-74c9-9198-eb98ce541914	3	0	0	2026-12-26 07:10:52.988403+00	{"number": 22}
01a2b130-2829-74c9-9198-eb98ce541914	4	0	1	2026-12-26 07:10:52.994045+00	{"number": 11}
01a2b130-2857-7624-9617-7c9cc4f1d4a0	3	0	0	2026-12-26 07:10:53.028112+00	{"number": 22}
01a2b130-2857-7624-9617-7c9cc4f1d4a0	4	0	1	2026-12-26 07:10:53.03176+00	{"number": 11}
01a2c5c5-42da-7456-9213-1877dca2bc8c	2	0	0	2026-12-30 07:06:08.992156+00	{"number": 33}
01a2c5c5-42da-7456-9213-1877dca2bc8c	3	0	1	2026-12-30 07:06:08.992359+00	{"number": 3}
01a2c5c5-42da-7456-9213-1877dca2bc8c	4	0	0	2026-12-30 07:06:09.000845+00	{"number": 51}
01a2c5c5-42f3-71ad-9543-47b26d70e28e	2	0	0	2026-12-30 07:06:09.011928+00	{"secret": 278}
01a2c5c5-4307-70f7-ab5c-cb755736f86b	2	0	0	2026-12-30 07:06:09.035212+00	{"number": 11}
01a2c5c5-4307-70f7-ab5c-cb755736f86b	3	0	1	2026-12-30 07:06:09.038094+00	{"number": 33}
01a2c5c5-4307-70f7-ab5c-cb755736f86b	4	0	0	2026-12-30 07:06:09.040946+00	{"number": 3}
01a2c5c5-4307-70f7-ab5c-cb755736f86b	5	0	1	2026-12-30 07:06:09.043265+00	{"number": 51}
01a2c5c5-431e-722b-97f5-d3176100a549	2	0	0	2026-12-30 07:06:09.058103+00	{"number": 11}
01a2c5c5-433b-758d-a543-442e550af403	2	0	0	2026-12-30 07:06:09.083913+00	{"secret": 594}
01a2c5c5-433b-758d-a543-442e550af403	3	0	1	2026-12-30 07:06:09.110894+00	{"digit": 6, "addend": 182}
01a2c5c5-433b-758d-a543-442e550af403	4	0	1	2026-12-30 07:06:09.115395+00	{"addend": 313}
01a2c5c5-433b-758d-a543-442e550af403	5	0	1	2026-12-30 07:06:09.119037+00	{"digit": 7, "addend": 131}
01a2c5c5-433b-758d-a543-442e550af403	6	0	1	2026-12-30 07:06:09.123593+00	{"digit": 2, "addend": 22}
01a2c5c5-433b-758d-a543-442e550af403	7	0	1	2026-12-30 07:06:09.127097+00	{"addend": 70}
\.
COPY public.outages (began_at, ended_at) FROM stdin;
2026-12-26 07:10:53.612977+00	2026-12-30 07:06:06.089319+00
\.
COPY public.outbox (player_id, subject_id, type, id, version, happens_at, next_try_at, tries) FROM stdin;
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2b130-2818-73ad-b89b-ee92053cd266	match.deadline_near	e0b72b4b-92a7-4a54-9c36-d67be2e6a106	2	2027-01-01 07:10:52.959286+00	2027-01-01 07:10:52.959286+00	0
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	01a2b130-2818-73ad-b89b-ee92053cd266	match.deadline_near	029b6862-6398-4940-ab7f-1899b1ec7a5b	3	2027-01-01 07:10:52.965077+00	2027-01-01 07:10:52.965077+00	0
\.
COPY public.pairings (tournament_id, round, player0, player1, match_id, has_ended, winner, is_forfeit) FROM stdin;
01a2c5c5-42fc-7378-b07e-3afabfa1c3bf	1	01a2c5c5-42a5-70c3-973a-70a6f9c4cd58	\N	\N	f	\N	f
01a2c5c5-42fc-7378-b07e-3afabfa1c3bf	1	01a2c5c5-42a5-70c3-973a-70a79116688b	01a2c5c5-42a5-70c3-973a-70a8d219364d	01a2c5c5-4307-70f7-ab5c-cb755736f86b	t	1	f
01a2c5c5-42fc-7378-b07e-3afabfa1c3bf	2	01a2c5c5-42a5-70c3-973a-70a6f9c4cd58	01a2c5c5-42a5-70c3-973a-70a79116688b	01a2c5c5-431e-722b-97f5-d3176100a549	f	\N	f
01a2c5c5-42fc-7378-b07e-3afabfa1c3bf	2	01a2c5c5-42a5-70c3-973a-70a8d219364d	\N	\N	f	\N	f
\.
COPY public.password_attempts (account, address, attempts, expires_at) FROM stdin;
\.
COPY public.players (id, username, display_name, password_hash, created_at, challenges_from, banned_since, class_id) FROM stdin;
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	bob	\N	$argon2id$v=19$m=19456,t=2,p=1$MeJYZY7Hu3XVMtzzdKkhdg$9e5+86nYZFg+Nqwwd8zYjH7wvVRr6f6jcYTYaY3fWUk	2026-12-25 06:29:35.791453+00	anyone	\N	\N
01a2abe3-ffec-769e-829e-dc38be26c902	guest-h8pcfgpbqb	\N	\N	2026-12-25 06:29:35.851983+00	anyone	\N	\N
01a2abe3-ffe8-72fe-b782-d1364af2558e	\N	\N	\N	1970-01-01 00:00:00+00	anyone	\N	\N
01a2b130-26b3-70e9-accb-5fb987c336d5	cleo	\N	$argon2id$v=19$m=19456,t=2,p=1$sQ06shFyAbHlHdlUzwgDEg$EpL/+8Q7C6WVWSFfm9vBBUY1AzZ0DJiJ+0TvLOPaG+0	2026-12-26 07:10:52.595174+00	anyone	\N	\N
01a2b130-2718-7049-b902-53b3fd27cb0a	dave	\N	$argon2id$v=19$m=19456,t=2,p=1$twiI4/RhRAudArU9oEMrdw$nDTQkYcxOhNZvj05DopLCvcbwrriqPRiuIBbu9L3QmI	2026-12-26 07:10:52.696214+00	anyone	2026-12-26 07:10:53.069893+00	\N
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	ada	Ada «Łovelace»	$argon2id$v=19$m=19456,t=2,p=1$a9Fh60rY5a8X3bOqvdtMHg$QjhJAxxcLVh0X8nXXfWKEo9wFx43zRmvwuhpoBjTmYc	2026-12-25 06:29:35.725492+00	past_opponents	\N	\N
01a2c5c5-42a5-70c3-973a-70a6f9c4cd58	pupil-sfohmjw8sr	Léa	$argon2id$v=19$m=19456,t=2,p=1$AAAAAAAAAAAAAAAAAAAAAA$AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA	2026-12-30 07:06:08.932407+00	anyone	\N	01a2c5c5-427e-751e-9eff-dc81cbc4892b
01a2c5c5-42a5-70c3-973a-70a79116688b	pupil-dwwzbbhdfo	Noé	$argon2id$v=19$m=19456,t=2,p=1$AAAAAAAAAAAAAAAAAAAAAA$AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA	2026-12-30 07:06:08.932407+00	anyone	\N	01a2c5c5-427e-751e-9eff-dc81cbc4892b
01a2c5c5-42a5-70c3-973a-70a8d219364d	pupil-q0atlciwqq	Inès	$argon2id$v=19$m=19456,t=2,p=1$AAAAAAAAAAAAAAAAAAAAAA$AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA	2026-12-30 07:06:08.932407+00	anyone	\N	01a2c5c5-427e-751e-9eff-dc81cbc4892b
\.
COPY public.progress_days (player_id, kind, day, private, matches, wins, losses, draws, judged_moves, accurate_moves) FROM stdin;
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	cross_purposes	2026-12-25	f	3	0	2	1	1	1
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	cross_purposes	2026-12-25	t	1	1	0	0	2	2
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	triple_nine	2026-12-25	f	3	1	1	0	2	2
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	cross_purposes	2026-12-25	f	3	2	0	1	1	1
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	cross_purposes	2026-12-25	t	1	0	1	0	0	0
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	triple_nine	2026-12-25	f	1	1	0	0	1	1
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	cross_purposes	2026-12-26	f	2	2	0	0	2	2
01a2b130-26b3-70e9-accb-5fb987c336d5	cross_purposes	2026-12-26	f	1	0	1	0	0	0
01a2b130-2718-7049-b902-53b3fd27cb0a	cross_purposes	2026-12-26	f	1	0	1	0	0	0
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	triple_nine	2026-12-30	t	1	0	0	0	5	5
01a2c5c5-42a5-70c3-973a-70a79116688b	cross_purposes	2026-12-30	t	1	0	1	0	1	0
01a2c5c5-42a5-70c3-973a-70a8d219364d	cross_purposes	2026-12-30	t	2	2	0	0	4	4
\.
COPY public.pupils (player_id, code_hash, batch_id, last_active_on) FROM stdin;
01a2c5c5-42a5-70c3-973a-70a6f9c4cd58	\\xfd3fe068ddae577a947f95f44e897f34eef0ec6211672a868304dff325784354	01a2c5c5-42a4-7618-806e-9ec5aa3d54d5	2026-12-30
01a2c5c5-42a5-70c3-973a-70a79116688b	\\x678a71e9f8eace6dbde703ff354f196c90a0a2529daa374e767f7a36d6f74da1	01a2c5c5-42a4-7618-806e-9ec5aa3d54d5	2026-12-30
01a2c5c5-42a5-70c3-973a-70a8d219364d	\\x34140c378125d2681992687646caa48d4e9f035fabfcb6c9207642cdf575474d	01a2c5c5-42a4-7618-806e-9ec5aa3d54d5	2026-12-30
\.
COPY public.push_tokens (push_token, token_hash) FROM stdin;
apns:740f4707	\\x5e665c2529d23459848b46a03b9232de3c057d2a8635a613d4557f58d311f352
fcm:c2a91d	\\xe2017877ba08d58ae79f2e60f17f39ec08b50193c80020af07f2ec533bc35a24
\.
COPY public.puzzle_attempts (player_id, puzzle_id, started_at, first_ended_at, first_solved, ever_solved, solved_at) FROM stdin;
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	01a2b130-27bf-77d7-8682-0c4b311e00f0	2026-12-26 07:10:52.876557+00	\N	f	f	\N
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2b130-27bf-77d7-8682-0c4b311e00f0	2026-12-26 07:10:52.895482+00	2026-12-26 07:10:52.895482+00	t	t	2026-12-26 07:10:52.895482+00
01a2c5c5-42a5-70c3-973a-70a6f9c4cd58	01a2b130-27bf-77d7-8682-0c4b311e00f0	2026-12-30 07:06:08.969422+00	2026-12-30 07:06:08.969422+00	f	t	2026-12-30 07:06:08.975553+00
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2c5c5-4333-7166-be02-db8f1b753a2f	2026-12-30 07:06:09.079915+00	2026-12-30 07:06:09.079915+00	t	t	2026-12-30 07:06:09.079915+00
\.
COPY public.puzzle_levels (player_id, steps) FROM stdin;
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	1
\.
COPY public.puzzle_places (player_id, level, puzzle_id, made_on, made_count) FROM stdin;
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	1	01a2c5c5-4333-7166-be02-db8f1b753a2f	2026-12-30	0
\.
COPY public.puzzles (id, setup, plies, solutions, daily_on, setter_id, fingerprint, title, created_at, level, withdrawn_at) FROM stdin;
01a2b130-27bf-77d7-8682-0c4b311e00f0	{"preset": "new-scientist-211", "crossed": [11], "opening": "any"}	3	[[33, 3]]	\N	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\\x997f5ed041e14c81da8bb0f0be2209ece430f2cdcabeb1dbfa09cad3fdf6b97e	After 11	2026-12-26 07:10:52.862497+00	\N	\N
01a2b130-27da-73e1-88cc-70c160bd7b22	{"crossed": [32], "numbers": [2, 3, 8, 9, 10, 11, 15, 20, 22, 23, 24, 25, 32, 33, 46, 54, 60, 64, 66, 70, 84, 92, 99, 100], "opening": "any"}	9	[[64, 8, 24, 3, 84, 2, 20, 10], [64, 8, 24, 3, 84, 2, 46, 23], [64, 8, 24, 3, 84, 2, 92, 23]]	2026-12-26	\N	\N	\N	2026-12-26 07:10:52.890749+00	\N	\N
01a2c5c5-4333-7166-be02-db8f1b753a2f	{"crossed": [3], "numbers": [2, 3, 8, 40, 69, 72], "opening": "any"}	1	[]	\N	\N	\\x4097346a832f8c5319cd70110481e942bcabcb2c2166c424a6a2b09c5597835f	\N	2026-12-30 07:06:09.075176+00	1	\N
\.
COPY public.rating_bands (kind, established, points, players) FROM stdin;
triple_nine	f	1662	1
cross_purposes	f	1338	1
cross_purposes	f	1383	1
cross_purposes	f	1751	1
triple_nine	f	1338	1
\.
COPY public.rating_history (player_id, kind, ended_at, rating, deviation, volatility) FROM stdin;
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	triple_nine	2026-12-25 06:29:36.018373+00	1337.6891060937023	290.3189637179804	0.05999967537233814
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	triple_nine	2026-12-25 06:29:36.018373+00	1662.3108939062977	290.3189637179804	0.05999967537233814
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	cross_purposes	2026-12-26 07:10:53.001225+00	1662.3108939062977	290.3189637179804	0.05999967537233814
01a2b130-26b3-70e9-accb-5fb987c336d5	cross_purposes	2026-12-26 07:10:53.001225+00	1337.6891060937023	290.3189637179804	0.05999967537233814
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	cross_purposes	2026-12-26 07:10:53.036985+00	1750.542109801752	256.3451699831443	0.05999905212792343
01a2b130-2718-7049-b902-53b3fd27cb0a	cross_purposes	2026-12-26 07:10:53.036985+00	1383.3580792733678	286.92720667234573	0.05999927707806306
\.
COPY public.ratings (player_id, kind, rating, deviation, volatility, matches, established, check_at) FROM stdin;
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	triple_nine	1337.6891060937023	290.3189637179804	0.05999967537233814	1	f	\N
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	triple_nine	1662.3108939062977	290.3189637179804	0.05999967537233814	1	f	\N
01a2b130-26b3-70e9-accb-5fb987c336d5	cross_purposes	1337.6891060937023	290.3189637179804	0.05999967537233814	1	f	\N
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	cross_purposes	1750.542109801752	256.3451699831443	0.05999905212792343	2	f	\N
01a2b130-2718-7049-b902-53b3fd27cb0a	cross_purposes	1383.3580792733678	286.92720667234573	0.05999927707806306	1	f	\N
\.
COPY public.recovery_codes (player_id, hash) FROM stdin;
01a2b130-26b3-70e9-accb-5fb987c336d5	\\xd8533aef9ca503f24c023676ae343ca715b1be56e60bfd775212e52dfe0fb222
\.
COPY public.removed_names (player_id, hash) FROM stdin;
\.
COPY public.reports (id, reporter_id, player_id, reason, match_id, note, created_at, closed_at, puzzle_id, reported_username, reported_display_name, reported_title, tournament_id) FROM stdin;
01a2b130-2885-755a-9882-f35cc7a8c398	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2b130-2718-7049-b902-53b3fd27cb0a	name	\N	Rude.	2026-12-26 07:10:53.056795+00	\N	\N	dave	\N	\N	\N
\.
COPY public.result_tallies (player_id, with_private, kind, against_bots, wins, losses, draws, practice, streak, best_streak) FROM stdin;
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	t	triple_nine	f	1	0	0	0	1	1
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	f	triple_nine	f	1	0	0	0	1	1
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	f	triple_nine	t	0	0	0	1	0	0
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	t	triple_nine	f	1	1	0	0	1	1
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	f	triple_nine	f	1	1	0	0	1	1
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	t	cross_purposes	f	2	1	1	0	2	2
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	f	cross_purposes	f	2	0	1	0	2	2
01a2b130-26b3-70e9-accb-5fb987c336d5	t	cross_purposes	f	0	1	0	0	0	0
01a2b130-26b3-70e9-accb-5fb987c336d5	f	cross_purposes	f	0	1	0	0	0	0
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	t	cross_purposes	f	3	2	1	0	2	2
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	f	cross_purposes	f	2	2	1	0	2	2
01a2b130-2718-7049-b902-53b3fd27cb0a	t	cross_purposes	f	0	1	0	0	0	0
01a2b130-2718-7049-b902-53b3fd27cb0a	f	cross_purposes	f	0	1	0	0	0	0
01a2c5c5-42a5-70c3-973a-70a8d219364d	t	cross_purposes	t	1	0	0	0	1	1
01a2c5c5-42a5-70c3-973a-70a79116688b	t	cross_purposes	f	0	1	0	0	0	0
01a2c5c5-42a5-70c3-973a-70a8d219364d	t	cross_purposes	f	1	0	0	0	1	1
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	t	triple_nine	t	0	0	0	2	0	0
\.
COPY public.rivalry_tallies (player_id, opponent_id, with_private, kind, wins, losses, draws, practice) FROM stdin;
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	t	triple_nine	0	1	0	0
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	f	triple_nine	0	1	0	0
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	t	triple_nine	1	0	0	0
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	f	triple_nine	1	0	0	0
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffe8-72fe-b782-d1364af2558e	t	triple_nine	1	0	0	0
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffe8-72fe-b782-d1364af2558e	f	triple_nine	1	0	0	0
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	t	cross_purposes	1	2	1	0
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	f	cross_purposes	0	2	1	0
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	t	cross_purposes	2	1	1	0
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	f	cross_purposes	2	0	1	0
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2b130-26b3-70e9-accb-5fb987c336d5	t	cross_purposes	1	0	0	0
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2b130-26b3-70e9-accb-5fb987c336d5	f	cross_purposes	1	0	0	0
01a2b130-26b3-70e9-accb-5fb987c336d5	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	t	cross_purposes	0	1	0	0
01a2b130-26b3-70e9-accb-5fb987c336d5	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	f	cross_purposes	0	1	0	0
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2b130-2718-7049-b902-53b3fd27cb0a	t	cross_purposes	1	0	0	0
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2b130-2718-7049-b902-53b3fd27cb0a	f	cross_purposes	1	0	0	0
01a2b130-2718-7049-b902-53b3fd27cb0a	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	t	cross_purposes	0	1	0	0
01a2b130-2718-7049-b902-53b3fd27cb0a	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	f	cross_purposes	0	1	0	0
01a2c5c5-42a5-70c3-973a-70a79116688b	01a2c5c5-42a5-70c3-973a-70a8d219364d	t	cross_purposes	0	1	0	0
01a2c5c5-42a5-70c3-973a-70a8d219364d	01a2c5c5-42a5-70c3-973a-70a79116688b	t	cross_purposes	1	0	0	0
\.
COPY public.sync_horizon (is_only_row, complete_before) FROM stdin;
t	2026-12-30 07:06:16.862197+00
\.
COPY public.task_tries (task_id, player_id, tries, first_try, last_try, best_length, is_helped, started_at, done_at) FROM stdin;
0d64bec5-4d33-4384-a6b7-cd95c3257e26	01a2c5c5-42a5-70c3-973a-70a6f9c4cd58	2	{55}	{33,51}	2	f	2026-12-30 07:06:08.970707+00	2026-12-30 07:06:08.976548+00
b598141d-c95d-4b2e-b2a2-546c035d71fe	01a2c5c5-42a5-70c3-973a-70a79116688b	1	{14,7,1}	{14,7,1}	3	f	2026-12-30 07:06:08.981135+00	2026-12-30 07:06:08.981135+00
\.
COPY public.tasks (id, assignment_id, place, task) FROM stdin;
0d64bec5-4d33-4384-a6b7-cd95c3257e26	01a2c5c5-42c0-74b7-8901-132146c001c0	1	{"type": "puzzle", "puzzle_id": "01a2b130-27bf-77d7-8682-0c4b311e00f0"}
b598141d-c95d-4b2e-b2a2-546c035d71fe	01a2c5c5-42c0-74b7-8901-132146c001c0	2	{"type": "chain", "board": {"up_to": 20, "crossed": [], "opening": "any"}, "length": 3}
033ddbfa-9206-44f0-9e54-ac35f9c2330c	01a2c5c5-42c0-74b7-8901-132146c001c0	3	{"bot": "perfect", "type": "beat_bot", "board": {"preset": "new-scientist-211", "crossed": [11], "opening": "any"}}
6fed6be1-2c40-410b-943e-568fdb96d43c	01a2c5c5-42c0-74b7-8901-132146c001c0	4	{"type": "guess_within", "moves": 12}
\.
COPY public.teachers (class_id, player_id, added_at) FROM stdin;
01a2c5c5-427e-751e-9eff-dc81cbc4892b	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	2026-12-30 07:06:08.895031+00
01a2c5c5-427e-751e-9eff-dc81cbc4892b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	2026-12-30 07:06:08.924852+00
\.
COPY public.tokens (hash, player_id, expires_at, device_name, signed_in_at, proved_at, identity_ids, is_fixed) FROM stdin;
\\x7c506e8cc09f68971ce012e9ea9d3b8b3d6f90ab7d2f1a87042836ba5e7aa5da	01a2abe3-ffec-769e-829e-dc38be26c902	2127-03-25 06:29:35.851983+00	\N	\N	\N	\N	f
\\x5e665c2529d23459848b46a03b9232de3c057d2a8635a613d4557f58d311f352	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	2127-03-25 06:29:35.725492+00	Ada's phone	\N	\N	\N	f
\\xe2017877ba08d58ae79f2e60f17f39ec08b50193c80020af07f2ec533bc35a24	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	2127-03-25 06:29:35.791453+00	\N	\N	\N	\N	f
\\x6f8a3f4617605dbb5051d3c918ee935e654abe9a51f99990862c1b58441aa3de	01a2b130-26b3-70e9-accb-5fb987c336d5	2127-03-26 07:10:52.595174+00	\N	2026-12-26 07:10:52.595174+00	\N	\N	f
\\xb1b0dc47b39ff78394ffd9322b631222fec181b14724597774e27bc8328fba9f	01a2c5c5-42a5-70c3-973a-70a6f9c4cd58	2126-12-30 17:06:08.938576+00	\N	2026-12-30 07:06:08.938576+00	2026-12-30 07:06:08.938576+00	{}	t
\\x205d60b3b3c673c2dff01d590e7468e27445759791fb98c6f05fe6d8c703d37b	01a2c5c5-42a5-70c3-973a-70a79116688b	2126-12-30 17:06:08.94329+00	\N	2026-12-30 07:06:08.94329+00	2026-12-30 07:06:08.94329+00	{}	t
\\xd1b4da2fc79c3b5d1a08942529c348353dcf11a84535f0872ec7968a3872e061	01a2c5c5-42a5-70c3-973a-70a8d219364d	2126-12-30 17:06:08.947159+00	\N	2026-12-30 07:06:08.947159+00	2026-12-30 07:06:08.947159+00	{}	t
\.
COPY public.tournaments (id, organiser_id, name, kind, setup, variant, options, system, rounds, listed, starts_at, break_seconds, created_at, status, version, round, open_matches, round_ended_at, cut_short, ended_at, check_at, class_id) FROM stdin;
01a2c5c5-42fc-7378-b07e-3afabfa1c3bf	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	Lundi	cross_purposes	{"preset": "new-scientist-211", "crossed": [], "opening": "any"}	new-scientist-211	{"live": false, "hints": false, "rated": false, "listed": false, "private": true, "game_count": 1, "spectators": true, "turn_seconds": 604800, "clock_seconds": 300, "increment_seconds": 3}	round_robin	3	f	\N	\N	2026-12-30 07:06:09.02084+00	running	4	2	1	\N	\N	\N	\N	01a2c5c5-427e-751e-9eff-dc81cbc4892b
01a2c5c5-4325-72de-b32b-ad4bf9657eb0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	Club	triple_nine	"automatic"	automatic	{"live": false, "hints": false, "rated": false, "listed": false, "private": false, "game_count": 2, "spectators": true, "turn_seconds": 604800}	swiss	\N	t	\N	\N	2026-12-30 07:06:09.061046+00	open	3	0	0	\N	\N	\N	2127-01-29 07:06:09.061046+00	\N
\.
COPY public.used_id_tokens (digest, expires_at) FROM stdin;
\.
COPY public.walkouts (player_id, opponent_id, happened_at) FROM stdin;
\.
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.analysis_queue
    ADD CONSTRAINT analysis_queue_pkey PRIMARY KEY (subject_id, step);
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.attempt_tallies
    ADD CONSTRAINT attempt_tallies_pkey PRIMARY KEY (player_id, with_private, kind, against_bots, solved_in);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (blocker_id, blocked_id);
ALTER TABLE ONLY public.bot_tallies
    ADD CONSTRAINT bot_tallies_pkey PRIMARY KEY (player_id, with_private, kind, bot);
ALTER TABLE ONLY public.chains
    ADD CONSTRAINT chains_pkey PRIMARY KEY (player_id, board_id);
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_join_code_key UNIQUE (join_code);
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.daily_key
    ADD CONSTRAINT daily_key_pkey PRIMARY KEY (is_only_row);
ALTER TABLE ONLY public.daily_tallies
    ADD CONSTRAINT daily_tallies_pkey PRIMARY KEY (day, solved_in);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (tournament_id, player_id);
ALTER TABLE ONLY public.explorer_choices
    ADD CONSTRAINT explorer_choices_pkey PRIMARY KEY (player_id, viewer_id, choice, number);
ALTER TABLE ONLY public.explorer_positions
    ADD CONSTRAINT explorer_positions_pkey PRIMARY KEY (tree, line);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (is_only_row);
ALTER TABLE ONLY public.held_names
    ADD CONSTRAINT held_names_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (issuer, subject);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (match_id, version);
ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (began_at);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (player_id, subject_id, type);
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_pkey PRIMARY KEY (tournament_id, round, player0);
ALTER TABLE ONLY public.password_attempts
    ADD CONSTRAINT password_attempts_pkey PRIMARY KEY (account, address);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.progress_days
    ADD CONSTRAINT progress_days_pkey PRIMARY KEY (player_id, kind, day, private);
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT pupils_code_hash_key UNIQUE (code_hash);
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT pupils_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.push_tokens
    ADD CONSTRAINT push_tokens_pkey PRIMARY KEY (push_token);
ALTER TABLE ONLY public.push_tokens
    ADD CONSTRAINT push_tokens_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.puzzle_attempts
    ADD CONSTRAINT puzzle_attempts_pkey PRIMARY KEY (player_id, puzzle_id);
ALTER TABLE ONLY public.puzzle_levels
    ADD CONSTRAINT puzzle_levels_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.puzzle_places
    ADD CONSTRAINT puzzle_places_pkey PRIMARY KEY (player_id, level);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_date_key UNIQUE (daily_on);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rating_bands
    ADD CONSTRAINT rating_bands_pkey PRIMARY KEY (kind, established, points);
ALTER TABLE ONLY public.rating_history
    ADD CONSTRAINT rating_history_pkey PRIMARY KEY (player_id, kind, ended_at);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player_id, kind);
ALTER TABLE ONLY public.recovery_codes
    ADD CONSTRAINT recovery_codes_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.removed_names
    ADD CONSTRAINT removed_names_pkey PRIMARY KEY (player_id, hash);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.result_tallies
    ADD CONSTRAINT result_tallies_pkey PRIMARY KEY (player_id, with_private, kind, against_bots);
ALTER TABLE ONLY public.rivalry_tallies
    ADD CONSTRAINT rivalry_tallies_pkey PRIMARY KEY (player_id, opponent_id, with_private, kind);
ALTER TABLE ONLY public.sync_horizon
    ADD CONSTRAINT sync_horizon_pkey PRIMARY KEY (is_only_row);
ALTER TABLE ONLY public.task_tries
    ADD CONSTRAINT task_tries_pkey PRIMARY KEY (task_id, player_id);
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_assignment_id_place_key UNIQUE (assignment_id, place);
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.teachers
    ADD CONSTRAINT teachers_pkey PRIMARY KEY (class_id, player_id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.used_id_tokens
    ADD CONSTRAINT used_id_tokens_pkey PRIMARY KEY (digest);
CREATE INDEX analysis_queue_order ON public.analysis_queue USING btree (step, place, due_at);
CREATE INDEX assignments_class ON public.assignments USING btree (class_id, created_at, id);
CREATE INDEX blocks_blocked ON public.blocks USING btree (blocked_id);
CREATE INDEX classes_deleted ON public.classes USING btree (id) WHERE is_deleted;
CREATE INDEX classes_founder ON public.classes USING btree (founder_id);
CREATE INDEX entries_player ON public.entries USING btree (player_id);
CREATE INDEX explorer_choices_viewer ON public.explorer_choices USING btree (viewer_id) WHERE (viewer_id <> '00000000-0000-0000-0000-000000000000'::uuid);
CREATE INDEX explorer_games_line ON public.explorer_games USING btree (tree, line);
CREATE INDEX explorer_games_player ON public.explorer_games USING btree (player_id) WHERE (player_id IS NOT NULL);
CREATE INDEX explorer_games_viewer ON public.explorer_games USING btree (viewer_id) WHERE (viewer_id IS NOT NULL);
CREATE INDEX explorer_positions_player ON public.explorer_positions USING btree (player_id) WHERE (player_id IS NOT NULL);
CREATE INDEX explorer_positions_viewer ON public.explorer_positions USING btree (viewer_id) WHERE (viewer_id IS NOT NULL);
CREATE INDEX held_names_expiry ON public.held_names USING btree (held_until);
CREATE INDEX held_names_player ON public.held_names USING btree (player_id);
CREATE INDEX idempotency_keys_age ON public.idempotency_keys USING btree (created_at);
CREATE INDEX identities_player ON public.identities USING btree (player_id);
CREATE INDEX matches_board ON public.matches USING btree (board_id, kind, stage, contest, created_at, id) INCLUDE (ended_at) WHERE (is_public AND (board_id IS NOT NULL));
CREATE INDEX matches_board0 ON public.matches USING btree ((ARRAY[player0, board_id]), is_public, kind, stage, contest, created_at, id) WHERE (kind = 'cross_purposes'::text);
CREATE INDEX matches_board1 ON public.matches USING btree ((ARRAY[player1, board_id]), is_public, kind, stage, contest, created_at, id) WHERE (kind = 'cross_purposes'::text);
CREATE INDEX matches_check ON public.matches USING btree (check_at) WHERE (check_at IS NOT NULL);
CREATE INDEX matches_class ON public.matches USING btree (class_id, is_public, kind, stage, contest, created_at, id) WHERE (class_id IS NOT NULL);
CREATE UNIQUE INDEX matches_daily ON public.matches USING btree (player1, daily_on) WHERE (daily_on IS NOT NULL);
CREATE INDEX matches_duration ON public.matches USING btree (duration_class, ended_at, created_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX matches_ended0 ON public.matches USING btree (player0, ended_at);
CREATE INDEX matches_ended1 ON public.matches USING btree (player1, ended_at);
CREATE INDEX matches_imports ON public.matches USING btree (COALESCE(player0, player1)) WHERE (imported IS NOT NULL);
CREATE UNIQUE INDEX matches_invite_code ON public.matches USING btree (invite_code) WHERE (invite_code IS NOT NULL);
CREATE INDEX matches_lobby ON public.matches USING btree (created_at, id) WHERE ((status = 'waiting'::text) AND listed);
CREATE INDEX matches_pair ON public.matches USING btree ((ARRAY[player0, player1]), is_public, kind, stage, contest, created_at, id);
CREATE INDEX matches_player0 ON public.matches USING btree (player0, is_public, kind, stage, contest, created_at, id) INCLUDE (ended_at) WHERE (player0 IS NOT NULL);
CREATE INDEX matches_player1 ON public.matches USING btree (player1, is_public, kind, stage, contest, created_at, id) INCLUDE (ended_at) WHERE (player1 IS NOT NULL);
CREATE INDEX matches_public ON public.matches USING btree (kind, stage, contest, created_at, id) INCLUDE (ended_at) WHERE is_public;
CREATE INDEX matches_task ON public.matches USING btree (task_id) WHERE (task_id IS NOT NULL);
CREATE INDEX matches_tournament ON public.matches USING btree (tournament_id, is_public, kind, stage, contest, created_at, id) WHERE (tournament_id IS NOT NULL);
CREATE INDEX outages_end ON public.outages USING btree (ended_at);
CREATE INDEX outbox_due ON public.outbox USING btree (next_try_at);
CREATE INDEX players_banned ON public.players USING btree (id) WHERE (banned_since IS NOT NULL);
CREATE INDEX players_class ON public.players USING btree (class_id) WHERE (class_id IS NOT NULL);
CREATE INDEX players_erasing ON public.players USING btree (id) WHERE ((class_id IS NOT NULL) AND (username IS NULL));
CREATE INDEX players_full ON public.players USING btree (lower(username)) WHERE (password_hash IS NOT NULL);
CREATE INDEX players_guests ON public.players USING btree (created_at) WHERE ((password_hash IS NULL) AND (username IS NOT NULL));
CREATE UNIQUE INDEX players_username ON public.players USING btree (lower(username));
CREATE INDEX puzzle_attempts_puzzle ON public.puzzle_attempts USING btree (puzzle_id);
CREATE INDEX puzzle_attempts_started ON public.puzzle_attempts USING btree (player_id, started_at, puzzle_id);
CREATE UNIQUE INDEX puzzles_content ON public.puzzles USING btree (setter_id, fingerprint) WHERE (setter_id IS NOT NULL);
CREATE UNIQUE INDEX puzzles_graded ON public.puzzles USING btree (fingerprint) WHERE (level IS NOT NULL);
CREATE INDEX puzzles_level ON public.puzzles USING btree (level, id) WHERE (level IS NOT NULL);
CREATE INDEX puzzles_setter ON public.puzzles USING btree (setter_id, created_at) WHERE (setter_id IS NOT NULL);
CREATE INDEX ratings_check ON public.ratings USING btree (check_at) WHERE (check_at IS NOT NULL);
CREATE INDEX ratings_order ON public.ratings USING btree (kind, established, points, player_id);
CREATE INDEX reports_order ON public.reports USING btree (((closed_at IS NOT NULL)), created_at, id);
CREATE INDEX reports_player ON public.reports USING btree (player_id);
CREATE INDEX reports_reporter ON public.reports USING btree (reporter_id, created_at);
CREATE INDEX reports_unsettled ON public.reports USING btree (created_at) WHERE (reported_username IS NOT NULL);
CREATE INDEX task_tries_player ON public.task_tries USING btree (player_id);
CREATE INDEX teachers_player ON public.teachers USING btree (player_id);
CREATE INDEX tokens_expiry ON public.tokens USING btree (expires_at);
CREATE INDEX tokens_player ON public.tokens USING btree (player_id);
CREATE INDEX tournaments_check ON public.tournaments USING btree (check_at) WHERE (check_at IS NOT NULL);
CREATE INDEX tournaments_class ON public.tournaments USING btree (class_id) WHERE (class_id IS NOT NULL);
CREATE INDEX tournaments_listed ON public.tournaments USING btree (created_at, id) WHERE listed;
CREATE INDEX tournaments_organiser ON public.tournaments USING btree (organiser_id, created_at);
CREATE INDEX used_id_tokens_expiry ON public.used_id_tokens USING btree (expires_at);
CREATE INDEX walkouts_player ON public.walkouts USING btree (player_id, happened_at);
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_class_id_fkey FOREIGN KEY (class_id) REFERENCES public.classes(id);
ALTER TABLE ONLY public.attempt_tallies
    ADD CONSTRAINT attempt_tallies_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocked_id_fkey FOREIGN KEY (blocked_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocker_id_fkey FOREIGN KEY (blocker_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.bot_tallies
    ADD CONSTRAINT bot_tallies_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.chains
    ADD CONSTRAINT chains_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_founder_id_fkey FOREIGN KEY (founder_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.held_names
    ADD CONSTRAINT held_names_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_player0_fkey FOREIGN KEY (player0) REFERENCES public.players(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_player1_fkey FOREIGN KEY (player1) REFERENCES public.players(id);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_class_id_fkey FOREIGN KEY (class_id) REFERENCES public.classes(id);
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT pupils_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.push_tokens
    ADD CONSTRAINT push_tokens_token_hash_fkey FOREIGN KEY (token_hash) REFERENCES public.tokens(hash) ON DELETE CASCADE;
ALTER TABLE ONLY public.puzzle_attempts
    ADD CONSTRAINT puzzle_attempts_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.puzzle_attempts
    ADD CONSTRAINT puzzle_attempts_puzzle_id_fkey FOREIGN KEY (puzzle_id) REFERENCES public.puzzles(id);
ALTER TABLE ONLY public.puzzle_levels
    ADD CONSTRAINT puzzle_levels_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.puzzle_places
    ADD CONSTRAINT puzzle_places_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_setter_id_fkey FOREIGN KEY (setter_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.recovery_codes
    ADD CONSTRAINT recovery_codes_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.removed_names
    ADD CONSTRAINT removed_names_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_reporter_id_fkey FOREIGN KEY (reporter_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.result_tallies
    ADD CONSTRAINT result_tallies_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.rivalry_tallies
    ADD CONSTRAINT rivalry_tallies_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.task_tries
    ADD CONSTRAINT task_tries_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.task_tries
    ADD CONSTRAINT task_tries_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_assignment_id_fkey FOREIGN KEY (assignment_id) REFERENCES public.assignments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.teachers
    ADD CONSTRAINT teachers_class_id_fkey FOREIGN KEY (class_id) REFERENCES public.classes(id);
ALTER TABLE ONLY public.teachers
    ADD CONSTRAINT teachers_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_class_id_fkey FOREIGN KEY (class_id) REFERENCES public.classes(id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_organiser_id_fkey FOREIGN KEY (organiser_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.walkouts
    ADD CONSTRAINT walkouts_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE public._sqlx_migrations ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.analysis_queue ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.assignments ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.attempt_tallies ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.blocks ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.bot_tallies ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.chains ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.classes ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.daily_key ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.daily_tallies ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.entries ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.explorer_choices ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.explorer_games ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.explorer_positions ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.heartbeat ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.held_names ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.idempotency_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.identities ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.matches ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.moves ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.outages ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.outbox ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.pairings ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.password_attempts ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.players ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.progress_days ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.pupils ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.push_tokens ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.puzzle_attempts ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.puzzle_levels ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.puzzle_places ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.puzzles ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.rating_bands ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.rating_history ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.ratings ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.recovery_codes ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.removed_names ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.reports ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.result_tallies ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.rivalry_tallies ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.sync_horizon ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.task_tries ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.tasks ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.teachers ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.tokens ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.tournaments ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.used_id_tokens ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.walkouts ENABLE ROW LEVEL SECURITY;

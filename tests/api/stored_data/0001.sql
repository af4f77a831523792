-- A pg_dump of schema 1. Expiry times are a century ahead, and each token is 'token of NAME'.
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
CREATE FUNCTION public.count_rating_bands() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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
CREATE TABLE public.attempt_tallies (
    player_id uuid NOT NULL,
    with_private boolean NOT NULL,
    kind text NOT NULL,
    against_bots boolean NOT NULL,
    solved_in integer NOT NULL,
    games integer NOT NULL
);
CREATE TABLE public.idempotency_keys (
    player_id uuid NOT NULL,
    key bytea NOT NULL,
    fingerprint bytea NOT NULL,
    match_id uuid NOT NULL,
    log_length integer NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.matches (
    id uuid NOT NULL,
    kind text NOT NULL,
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
    shelf text NOT NULL COLLATE pg_catalog."C",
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
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.rating_bands (
    kind text NOT NULL,
    points integer NOT NULL,
    players integer NOT NULL
);
CREATE TABLE public.ratings (
    player_id uuid NOT NULL,
    kind text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    matches integer NOT NULL,
    points integer GENERATED ALWAYS AS (round(rating)) STORED NOT NULL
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
CREATE TABLE public.tokens (
    hash bytea NOT NULL,
    player_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
COPY public._sqlx_migrations (version, description, installed_on, success, checksum, execution_time) FROM stdin;
1	initial	2026-12-25 06:29:33.303603+00	t	\\x58c411c16149fc84b81c57b0840046d92a6c3183445c6708b892f6f1704fb538d0ee30a54f8aaccff26be6205fd62c79	169614091
\.
COPY public.attempt_tallies (player_id, with_private, kind, against_bots, solved_in, games) FROM stdin;
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	f	triple_nine	f	2	1
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	t	triple_nine	f	2	1
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	t	triple_nine	f	1	1
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	f	triple_nine	f	1	1
\.
COPY public.idempotency_keys (player_id, key, fingerprint, match_id, log_length, created_at) FROM stdin;
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\\x73746f726564206b6579	\\xb55a6a4642d2e9cc3a1a9484e700ae2b245e60531890fdebf3c45801c69f496c	01a2abe4-0020-732e-bc84-c21130ebbcca	2	2126-12-25 06:29:35.958213+00
\.
COPY public.matches (id, kind, rules_version, setup, variant, game_count, hints, turn_seconds, listed, private, rated, creator, player0, player1, bot, invite_code, created_at, status, version, turn, deadline, check_at, hints_used, move_counts, rematch_id, ended_at, outcome, winner, reason, shelf) FROM stdin;
01a2abe3-fff1-7289-9d97-c2d254ce3b34	triple_nine	1	"automatic"	automatic	2	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\N	\N	X8PSQXCCJ	2026-12-25 06:29:35.857138+00	waiting	1	\N	2127-01-01 06:29:35.857138+00	2127-01-01 06:29:35.857138+00	{0,0}	{}	\N	\N	\N	\N	\N	triple_nine/waiting/hidden
01a2abe3-fff8-7590-bc75-f14123e012ae	cross_purposes	1	{"preset": "new-scientist-211", "crossed": [], "opening": "any"}	new-scientist-211	1	t	604800	t	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\N	\N	MBQ5KJK8C	2026-12-25 06:29:35.864312+00	waiting	1	\N	2126-12-26 06:29:35.864312+00	2126-12-26 06:29:35.864312+00	{0,0}	{}	\N	\N	\N	\N	\N	cross_purposes/waiting/hidden
01a2abe4-0000-71cd-9311-10a74278f25d	cross_purposes	1	{"up_to": 20, "crossed": [], "opening": "even"}	1 to 20	1	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	\N	2026-12-25 06:29:35.869652+00	waiting	1	\N	2127-01-01 06:29:35.869652+00	2127-01-01 06:29:35.869652+00	{0,0}	{}	\N	\N	\N	\N	\N	cross_purposes/waiting/hidden
01a2abe4-0006-714c-8b8b-0c890ba36ba6	triple_nine	1	"automatic"	automatic	2	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	\N	2026-12-25 06:29:35.87656+00	cancelled	2	\N	\N	\N	{0,0}	{}	\N	2026-12-25 06:29:35.885856+00	\N	\N	\N	triple_nine/cancelled/hidden
01a2abe4-0012-714d-90a9-42113f7b9b9b	cross_purposes	1	{"preset": "new-scientist-211", "crossed": [], "opening": "any"}	new-scientist-211	1	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\N	\N	RWRW4A2W2	2026-12-25 06:29:35.890096+00	cancelled	2	\N	\N	\N	{0,0}	{}	\N	2026-12-25 06:29:35.894084+00	\N	\N	\N	cross_purposes/cancelled/hidden
01a2abe4-0019-7120-a167-4bbd7606f2f2	triple_nine	1	"automatic"	automatic	2	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	RXKN4DGQC	2026-12-25 06:29:35.897479+00	active	2	0	2127-01-01 06:29:35.900929+00	2127-01-01 06:29:35.900929+00	{0,0}	{0}	\N	\N	\N	\N	\N	triple_nine/active/hidden
01a2abe4-0020-732e-bc84-c21130ebbcca	triple_nine	1	"automatic"	automatic	2	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	V885RHNT7	2026-12-25 06:29:35.904187+00	active	4	1	2127-01-01 06:29:35.957734+00	2127-01-01 06:29:35.957734+00	{0,1}	{1}	\N	\N	\N	\N	\N	triple_nine/active/hidden
01a2abe4-007a-77f2-bcc8-6f6c95027365	cross_purposes	1	{"preset": "juniper-green-40", "crossed": [], "opening": "even"}	juniper-green-40	1	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\N	medium	\N	2026-12-25 06:29:35.994026+00	active	3	0	2127-01-01 06:29:35.998119+00	2127-01-01 06:29:35.998119+00	{0,0}	{2}	\N	\N	\N	\N	\N	cross_purposes/active/hidden
01a2abe4-0059-7518-85fd-0e982b1d756a	triple_nine	1	"keeper"	keeper	2	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffec-769e-829e-dc38be26c902	\N	ZFNSM56ZF	2026-12-25 06:29:35.961706+00	active	7	0	2127-01-01 06:29:35.981569+00	2127-01-01 06:29:35.981569+00	{0,0}	{3}	\N	\N	\N	\N	\N	triple_nine/active/hidden
01a2abe4-0070-76f2-9793-3d0cc84e4ff0	cross_purposes	1	{"crossed": [], "numbers": [2, 3, 4, 6, 12, 1000000000], "opening": "any"}	6 numbers	2	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	WDS8GDZ4J	2026-12-25 06:29:35.984867+00	active	3	1	2127-01-01 06:29:35.990968+00	2127-01-01 06:29:35.990968+00	{0,0}	{1}	\N	\N	\N	\N	\N	cross_purposes/active/hidden
01a2abe4-009e-7781-97da-3dcd6f4f97e0	triple_nine	1	"automatic"	automatic	2	f	604800	f	f	t	1	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\N	\N	2026-12-25 06:29:36.03026+00	waiting	1	\N	2127-01-01 06:29:36.03026+00	2127-01-01 06:29:36.03026+00	{0,0}	{}	\N	\N	\N	\N	\N	triple_nine/waiting/hidden
01a2abe4-00b0-7231-8585-917c0c13289b	cross_purposes	1	{"crossed": [], "numbers": [2, 7], "opening": "any"}	2 numbers	2	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	QHS9ZTYVX	2026-12-25 06:29:36.048292+00	finished	4	\N	\N	\N	{0,0}	{1,1}	\N	2026-12-25 06:29:36.057119+00	drawn	\N	played_out	cross_purposes/drawn/public
01a2abe4-00bc-77e0-a4ce-cbba8a3370c7	triple_nine	1	"automatic"	automatic	1	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	\N	perfect	\N	2026-12-25 06:29:36.060359+00	finished	7	\N	\N	\N	{0,0}	{5}	\N	2026-12-25 06:29:36.084796+00	practice	\N	played_out	triple_nine/practice/public
01a2abe4-00da-7567-89b5-e69472ad1cfb	cross_purposes	1	{"preset": "factors-and-multiples", "crossed": [], "opening": "even_below_half"}	factors-and-multiples	1	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	36HFV4EDD	2026-12-25 06:29:36.090589+00	finished	3	\N	\N	\N	{0,0}	{0}	\N	2026-12-25 06:29:36.096872+00	won	1	resigned	cross_purposes/won1/public
01a2abe4-00e6-74d2-b2ed-dc8f40cd4578	cross_purposes	1	{"preset": "juniper-green-100", "crossed": [], "opening": "even"}	juniper-green-100	1	t	1	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	85RDDY3GT	2026-12-25 06:29:36.102691+00	finished	3	\N	\N	\N	{0,0}	{0}	\N	2026-12-25 06:29:37.284249+00	won	1	timed_out	cross_purposes/won1/public
01a2abe4-0080-706c-ba9e-4ba4aa1d3df7	triple_nine	1	"automatic"	automatic	2	f	604800	f	f	t	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	XGTPR25R4	2026-12-25 06:29:36.000843+00	finished	8	\N	\N	\N	{0,0}	{1,2}	01a2abe4-009e-7781-97da-3dcd6f4f97e0	2026-12-25 06:29:36.018373+00	won	1	played_out	triple_nine/won1/public
01a2abe4-00a1-71a5-82c1-965110458cc3	cross_purposes	1	{"preset": "new-scientist-211", "crossed": [11], "opening": "any"}	new-scientist-211	1	t	604800	f	t	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	\N	1XDZ995CN	2026-12-25 06:29:36.033834+00	finished	5	\N	\N	\N	{0,0}	{3}	\N	2026-12-25 06:29:36.045137+00	won	0	played_out	cross_purposes/won0/hidden
01a2abe4-00ec-7732-9642-0e4fe67dd175	triple_nine	1	"automatic"	automatic	2	t	604800	f	f	f	0	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	01a2abe3-ffe8-72fe-b782-d1364af2558e	\N	AFSFDMWXX	2026-12-25 06:29:36.108667+00	finished	3	\N	\N	\N	{0,0}	{0}	\N	2026-12-25 06:29:36.116651+00	won	0	resigned	triple_nine/won0/public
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
\.
COPY public.password_attempts (account, address, attempts, expires_at) FROM stdin;
\.
COPY public.players (id, username, display_name, password_hash, created_at) FROM stdin;
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	ada	Ada «Łovelace»	$argon2id$v=19$m=19456,t=2,p=1$a9Fh60rY5a8X3bOqvdtMHg$QjhJAxxcLVh0X8nXXfWKEo9wFx43zRmvwuhpoBjTmYc	2026-12-25 06:29:35.725492+00
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	bob	\N	$argon2id$v=19$m=19456,t=2,p=1$MeJYZY7Hu3XVMtzzdKkhdg$9e5+86nYZFg+Nqwwd8zYjH7wvVRr6f6jcYTYaY3fWUk	2026-12-25 06:29:35.791453+00
01a2abe3-ffec-769e-829e-dc38be26c902	guest-h8pcfgpbqb	\N	\N	2026-12-25 06:29:35.851983+00
01a2abe3-ffe8-72fe-b782-d1364af2558e	\N	\N	\N	1970-01-01 00:00:00+00
\.
COPY public.rating_bands (kind, points, players) FROM stdin;
triple_nine	1338	1
triple_nine	1662	1
\.
COPY public.ratings (player_id, kind, rating, deviation, volatility, matches) FROM stdin;
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	triple_nine	1337.6891060937023	290.3189637179804	0.05999967537233814	1
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	triple_nine	1662.3108939062977	290.3189637179804	0.05999967537233814	1
\.
COPY public.result_tallies (player_id, with_private, kind, against_bots, wins, losses, draws, practice, streak, best_streak) FROM stdin;
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	t	triple_nine	f	1	0	0	0	1	1
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	f	triple_nine	f	1	0	0	0	1	1
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	t	triple_nine	t	0	0	0	1	0	0
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	f	triple_nine	t	0	0	0	1	0	0
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	t	triple_nine	f	1	1	0	0	1	1
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	f	triple_nine	f	1	1	0	0	1	1
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	t	cross_purposes	f	1	2	1	0	0	1
01a2abe3-ff6d-76e7-b09f-981618cd3b4b	f	cross_purposes	f	0	2	1	0	0	0
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	t	cross_purposes	f	2	1	1	0	2	2
01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	f	cross_purposes	f	2	0	1	0	2	2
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
\.
COPY public.tokens (hash, player_id, expires_at) FROM stdin;
\\x5e665c2529d23459848b46a03b9232de3c057d2a8635a613d4557f58d311f352	01a2abe3-ff6d-76e7-b09f-981618cd3b4b	2127-03-25 06:29:35.725492+00
\\xe2017877ba08d58ae79f2e60f17f39ec08b50193c80020af07f2ec533bc35a24	01a2abe3-ffaf-739e-b940-9d9e6d9bcb3f	2127-03-25 06:29:35.791453+00
\\x7c506e8cc09f68971ce012e9ea9d3b8b3d6f90ab7d2f1a87042836ba5e7aa5da	01a2abe3-ffec-769e-829e-dc38be26c902	2127-03-25 06:29:35.851983+00
\.
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.attempt_tallies
    ADD CONSTRAINT attempt_tallies_pkey PRIMARY KEY (player_id, with_private, kind, against_bots, solved_in);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (match_id, version);
ALTER TABLE ONLY public.password_attempts
    ADD CONSTRAINT password_attempts_pkey PRIMARY KEY (account, address);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rating_bands
    ADD CONSTRAINT rating_bands_pkey PRIMARY KEY (kind, points);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player_id, kind);
ALTER TABLE ONLY public.result_tallies
    ADD CONSTRAINT result_tallies_pkey PRIMARY KEY (player_id, with_private, kind, against_bots);
ALTER TABLE ONLY public.rivalry_tallies
    ADD CONSTRAINT rivalry_tallies_pkey PRIMARY KEY (player_id, opponent_id, with_private, kind);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
CREATE INDEX idempotency_keys_age ON public.idempotency_keys USING btree (created_at);
CREATE INDEX matches_check ON public.matches USING btree (check_at) WHERE (check_at IS NOT NULL);
CREATE INDEX matches_ended0 ON public.matches USING btree (player0, ended_at);
CREATE INDEX matches_ended1 ON public.matches USING btree (player1, ended_at);
CREATE UNIQUE INDEX matches_invite_code ON public.matches USING btree (invite_code) WHERE (invite_code IS NOT NULL);
CREATE INDEX matches_lobby ON public.matches USING btree (created_at, id) WHERE ((status = 'waiting'::text) AND listed);
CREATE INDEX matches_pair ON public.matches USING btree ((ARRAY[player0, player1]), shelf, created_at, id);
CREATE INDEX matches_player0 ON public.matches USING btree (player0, shelf, created_at, id);
CREATE INDEX matches_player1 ON public.matches USING btree (player1, shelf, created_at, id);
CREATE INDEX matches_public ON public.matches USING btree (shelf, created_at, id) WHERE ((status = 'finished'::text) AND (NOT private));
CREATE INDEX players_guests ON public.players USING btree (created_at) WHERE ((password_hash IS NULL) AND (username IS NOT NULL));
CREATE UNIQUE INDEX players_username ON public.players USING btree (lower(username));
CREATE INDEX ratings_order ON public.ratings USING btree (kind, points, player_id);
CREATE INDEX tokens_expiry ON public.tokens USING btree (expires_at);
CREATE INDEX tokens_player ON public.tokens USING btree (player_id);
CREATE TRIGGER count_bands AFTER INSERT OR DELETE OR UPDATE ON public.ratings FOR EACH ROW EXECUTE FUNCTION public.count_rating_bands();
ALTER TABLE ONLY public.attempt_tallies
    ADD CONSTRAINT attempt_tallies_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_player0_fkey FOREIGN KEY (player0) REFERENCES public.players(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_player1_fkey FOREIGN KEY (player1) REFERENCES public.players(id);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.result_tallies
    ADD CONSTRAINT result_tallies_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.rivalry_tallies
    ADD CONSTRAINT rivalry_tallies_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);

-- Some hosts grant everything in this schema to a role that anyone on the web can use, as Supabase
-- does for its Data API. Row-level security with no policy leaves the rows to their owner.
--
-- Later migrations call this for what they add. It goes by name, since the schema may be shared.
CREATE FUNCTION close_to_others(VARIADIC names text[]) RETURNS void LANGUAGE plpgsql AS $$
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

SELECT close_to_others(
    -- Tables
    '_sqlx_migrations', 'analysis_queue', 'attempt_tallies', 'banned_ratings', 'blocks',
    'ended_matches', 'established_ratings', 'explorer_choices', 'explorer_games',
    'explorer_positions', 'heartbeat', 'history_backfill', 'idempotency_keys', 'identities',
    'matches', 'moves', 'outages', 'outbox', 'password_attempts', 'players', 'progress_days',
    'push_tokens', 'puzzle_attempts', 'puzzles', 'rating_bands', 'rating_history', 'ratings',
    'recovery_codes', 'reports', 'result_tallies', 'rivalry_tallies', 'sync_horizon', 'tokens',
    -- Views
    'current_outage', 'current_ratings', 'duration_classes',
    -- Functions
    'check_established', 'close_to_others', 'count_rating_bands', 'deadline_after_outages',
    'downtime_since', 'follow_rating', 'forget_account', 'forget_history_player',
    'forget_puzzle_player', 'is_blocked', 'note_ending', 'note_endings', 'queue_events'
);

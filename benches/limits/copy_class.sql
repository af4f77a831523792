-- Copies the one class, with all that its pupils did. Each copy has ids of its own.
SET session_replication_role = replica;
DO $$
DECLARE
    name text;
    columns text;
    copied text;
BEGIN
    FOREACH name IN ARRAY '{classes, teachers, players, pupils, assignments, tasks, task_tries, matches, moves,
                            result_tallies, progress_days}'::text[] LOOP
        SELECT string_agg(attname, ', '), string_agg(CASE
                   WHEN atttypid = 'uuid'::regtype THEN format('md5(%s::text || copy)::uuid', attname)
                   WHEN attname = 'username' THEN 'username || copy'
                   WHEN attname = 'code_hash' THEN 'code_hash || int4send(copy)'
                   ELSE attname END, ', ')
            INTO columns, copied
            FROM pg_attribute WHERE attrelid = name::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = '';
        EXECUTE format('INSERT INTO %s (%s) SELECT %s FROM %1$s, generate_series(1, :copies) AS copy', name, columns, copied);
    END LOOP;
END $$;
VACUUM ANALYZE;

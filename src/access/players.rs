//! Who may see a player.
//!
//! Nobody sees one who is deleted or banned. A pupil exists only for their class and its teachers, as
//! does a class's tournament. A guest's display name is often a child's real name, so it is only for
//! those whom the guest has played or challenged.
//!
//! A match shows its own players to whoever sees it, by the same rules: see `Record::person_seen_by`.

/// A `query_as!` that reads `visible_players` and `visible_tournaments` in place of those tables.
/// `$1` is the viewer's id, and a query that has a `WITH` of its own begins with a comma.
macro_rules! query_visible {
    ($row:path, $viewer:expr, $sql:literal $(+ $more:literal)*, $($argument:expr),* $(,)?) => {
        sqlx::query_as!(
            $row,
            "WITH visible_players AS NOT MATERIALIZED (
                 SELECT id, username, created_at, class_id, password_hash IS NULL AS is_guest,
                        CASE WHEN display_name IS NULL OR password_hash IS NOT NULL OR id = $1
                               OR $1 IS NOT NULL AND EXISTS (
                                   SELECT FROM matches
                                   WHERE ARRAY[player0, player1] IN (ARRAY[p.id, $1], ARRAY[$1, p.id])
                                     AND (status IN ('active', 'finished') OR cancel_reason IN ('aborted', 'round_ended')
                                          OR p.id = (ARRAY[player0, player1])[creator + 1]))
                             THEN display_name END AS display_name
                 FROM players p WHERE username IS NOT NULL AND banned_since IS NULL
                   AND (class_id IS NULL OR $1 = '00000000-0000-0000-0000-000000000000' OR is_in_class($1, class_id))
             ), visible_tournaments AS NOT MATERIALIZED (
                 SELECT * FROM tournaments
                 WHERE class_id IS NULL OR $1 = '00000000-0000-0000-0000-000000000000' OR is_in_class($1, class_id)
             ) " + $sql $(+ $more)*,
            crate::access::Viewer::in_sql($viewer),
            $($argument),*
        )
    };
}
pub(crate) use query_visible;

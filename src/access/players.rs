//! Who may see a player.
//!
//! Nobody sees one who is deleted or banned. A guest's display name is often a child's real name, so
//! it is only for those whom the guest has played or challenged.

/// A `query_as!` that reads `visible_players` in place of `players`. `$1` is the viewer's id, and a
/// query that has a `WITH` of its own begins with a comma.
macro_rules! query_visible {
    ($row:path, $viewer:expr, $sql:literal $(+ $more:literal)*, $($argument:expr),* $(,)?) => {
        sqlx::query_as!(
            $row,
            "WITH visible_players AS NOT MATERIALIZED (
                 SELECT id, username, created_at, password_hash IS NULL AS is_guest,
                        CASE WHEN display_name IS NULL OR password_hash IS NOT NULL OR id = $1
                               OR $1 IS NOT NULL AND EXISTS (
                                   SELECT FROM matches
                                   WHERE ARRAY[player0, player1] IN (ARRAY[p.id, $1], ARRAY[$1, p.id])
                                     AND (status IN ('active', 'finished') OR cancel_reason = 'aborted'
                                          OR p.id = (ARRAY[player0, player1])[creator + 1]))
                             THEN display_name END AS display_name
                 FROM players p WHERE username IS NOT NULL AND banned_since IS NULL
             ) " + $sql $(+ $more)*,
            crate::access::Viewer::id($viewer),
            $($argument),*
        )
    };
}
pub(crate) use query_visible;

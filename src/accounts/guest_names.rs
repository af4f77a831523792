//! Who may see a guest's display name outside a match. It is often a child's real name.

use uuid::Uuid;

use crate::database::Connection;
use crate::error::Result;

/// Those of the guests whose name the viewer knows: they are the viewer, have played them, or have
/// challenged them.
pub(super) async fn known_to(
    db: &mut Connection,
    viewer: Option<Uuid>,
    guests: &[Uuid],
) -> Result<Vec<Uuid>> {
    let Some(viewer) = viewer.filter(|_| !guests.is_empty()) else {
        return Ok(Vec::new());
    };
    let known = sqlx::query_scalar!(
        r#"SELECT guest AS "guest!" FROM unnest($2::uuid[]) AS guest
           WHERE guest = $1 OR EXISTS (
               SELECT FROM matches
               WHERE ARRAY[player0, player1] IN (ARRAY[guest, $1], ARRAY[$1, guest])
                 AND (status IN ('active', 'finished') OR cancel_reason = 'aborted'
                      OR guest = (ARRAY[player0, player1])[creator + 1]))"#,
        viewer,
        guests
    );
    Ok(known.fetch_all(db).await?)
}

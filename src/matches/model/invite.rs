use crate::error::{Code, Error, Reason};
use crate::text::typed_code::TypedCode;

/// 45 bits: with 10,000 invites open, one address under the rate limit would need two centuries
/// to hit one.
pub type InviteCode = TypedCode<9, 3>;

pub fn unknown_invite() -> Error {
    Code::NotFound
        .because("No match has that invite code. A code looks like 7KQ-M2X-9DW.")
        .with_reason(Reason::NoSuchInvite)
}

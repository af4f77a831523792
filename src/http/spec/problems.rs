//! Problems as the spec describes them.

use utoipa::PartialSchema;
use utoipa::openapi::{Content, HeaderBuilder, ObjectBuilder, Ref, RefOr, Response, Schema, Type};

use super::problem_examples;
use crate::error::{Facts, Reason};
use crate::http::problem::{MEDIA_TYPE, Problem};
use crate::text::enum_text::to_text;

/// One plain object, with the facts among its fields and every reason listed.
pub fn schema() -> RefOr<Schema> {
    let mut schema = Problem::schema();
    if let (RefOr::T(Schema::Object(problem)), RefOr::T(Schema::Object(facts))) =
        (&mut schema, Facts::schema())
    {
        problem.properties.extend(facts.properties);
        if let Some(RefOr::T(Schema::Object(reason))) = problem.properties.get_mut("reason") {
            reason.description = Some(list_reasons());
        }
    }
    schema
}

fn list_reasons() -> String {
    let line = |(reason, meaning): &(Reason, &str)| format!("\n- `{}`: {meaning}", to_text(reason));
    let lines: String = Reason::MEANINGS.iter().map(line).collect();
    format!("Finer than `code`, where a code has several causes. More may be added.\n{lines}")
}

/// Completes a failure of the route at `path`, whose description names its codes.
pub fn describe(path: &str, status: &str, response: &mut Response) {
    let mut content = Content::new(Some(Ref::from_schema_name("Problem")));
    content.examples = problem_examples::named_in(&response.description, path, status);
    response.content.insert(MEDIA_TYPE.into(), content.into());
    if matches!(status, "429" | "503") {
        let seconds = HeaderBuilder::new()
            .schema(Some(ObjectBuilder::new().schema_type(Type::Integer)))
            .description(Some("Seconds to wait."));
        (response.headers).insert("Retry-After".into(), seconds.build().into());
    }
}

//! The spec's operations as a table, so that what is admitted is what is documented.

use std::sync::Arc;

use actix_web::http::Method;
use utoipa::openapi::path::{self, ParameterIn};
use utoipa::openapi::security::SecurityRequirement;
use utoipa::openapi::{OpenApi, PathItem, RefOr};

pub struct Operations(Vec<Arc<Route>>);

/// A path of the spec, and what may be done there.
pub struct Route {
    pub template: String,
    /// What comes before its first parameter, which rules most paths out at once.
    prefix: String,
    pub operations: Vec<Arc<Operation>>,
}

pub struct Operation {
    pub method: Method,
    pub query_parameters: Vec<String>,
    pub needs_token: bool,
}

impl Operations {
    pub fn of(spec: OpenApi) -> Self {
        let routes = spec.paths.paths.into_iter().map(|(template, mut item)| {
            let operations = operations_of(&mut item)
                .map(|(method, described)| Arc::new(Operation::of(method, described)))
                .collect();
            Arc::new(Route {
                prefix: template.split('{').take(1).collect(),
                template,
                operations,
            })
        });
        let mut routes: Vec<_> = routes.collect();
        // As OpenAPI says, `/v1/tokens/current` goes before `/v1/tokens/{id}`.
        routes.sort_by_key(|route| route.template.contains('{'));
        Self(routes)
    }

    pub fn route(&self, path: &str) -> Option<Arc<Route>> {
        let fits = |route: &&Arc<Route>| path.starts_with(&route.prefix) && route.matches(path);
        self.0.iter().find(fits).cloned()
    }
}

impl Route {
    fn matches(&self, path: &str) -> bool {
        let mut segments = path.split('/');
        let is_prefix = self.template.split('/').all(|wanted| {
            segments.next().is_some_and(|given| {
                given == wanted || wanted.starts_with('{') && !given.is_empty()
            })
        });
        is_prefix && segments.next().is_none()
    }

    pub fn operation(&self, method: &Method) -> Option<Arc<Operation>> {
        self.operations
            .iter()
            .find(|operation| operation.method == method)
            .cloned()
    }
}

impl Operation {
    fn of(method: Method, described: &path::Operation) -> Self {
        let in_query = |parameter: &RefOr<path::Parameter>| match parameter {
            RefOr::T(parameter) if parameter.parameter_in == ParameterIn::Query => {
                Some(parameter.name.clone())
            }
            _ => None,
        };
        Self {
            method,
            needs_token: needs_token(described),
            query_parameters: described
                .parameters
                .iter()
                .flatten()
                .filter_map(in_query)
                .collect(),
        }
    }
}

pub fn operations_of(item: &mut PathItem) -> impl Iterator<Item = (Method, &mut path::Operation)> {
    [
        (Method::GET, &mut item.get),
        (Method::POST, &mut item.post),
        (Method::PUT, &mut item.put),
        (Method::PATCH, &mut item.patch),
        (Method::DELETE, &mut item.delete),
    ]
    .into_iter()
    .filter_map(|(method, operation)| Some((method, operation.as_mut()?)))
}

pub fn needs_token(operation: &path::Operation) -> bool {
    let anonymous = SecurityRequirement::default();
    operation
        .security
        .as_ref()
        .is_some_and(|ways| !ways.contains(&anonymous))
}

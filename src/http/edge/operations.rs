//! The spec's operations as a table, so that what is admitted is what is documented.

use std::sync::Arc;

use actix_web::http::Method;
use utoipa::openapi::path::ParameterIn;
use utoipa::openapi::{OpenApi, RefOr};

use crate::http::spec::{needs_token, operations_of};

pub struct Operations(Vec<Arc<Route>>);

/// A path of the spec, and what may be done there.
pub struct Route {
    pub template: String,
    pub operations: Vec<Operation>,
}

pub struct Operation {
    pub method: Method,
    pub query_parameters: Vec<String>,
    pub needs_token: bool,
}

impl Operations {
    pub fn of(spec: &OpenApi) -> Self {
        let routes = spec
            .paths
            .paths
            .clone()
            .into_iter()
            .map(|(template, mut item)| {
                let operations = operations_of(&mut item).map(|(method, operation)| Operation {
                    method,
                    needs_token: needs_token(operation),
                    query_parameters: (operation.parameters.iter().flatten())
                        .filter_map(|parameter| match parameter {
                            RefOr::T(parameter) if parameter.parameter_in == ParameterIn::Query => {
                                Some(parameter.name.clone())
                            }
                            _ => None,
                        })
                        .collect(),
                });
                let operations = operations.collect();
                Arc::new(Route {
                    template,
                    operations,
                })
            });
        Self(routes.collect())
    }

    pub fn route(&self, path: &str) -> Option<Arc<Route>> {
        self.0.iter().find(|route| route.matches(path)).cloned()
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

    pub fn operation(&self, method: &Method) -> Option<&Operation> {
        self.operations
            .iter()
            .find(|operation| operation.method == method)
    }
}

//! Serving the spec, and Swagger UI to explore it.

use actix_web::{HttpRequest, HttpResponse, web};
use utoipa_swagger_ui::Config;

use crate::error::Result;
use crate::http::page;
use crate::http::state::AppState;
use crate::http::static_files::{self, StaticFile};

pub fn routes(config: &mut web::ServiceConfig) {
    config
        .service(web::resource("/openapi.json").get(serve_spec))
        .service(web::redirect("/docs", "/docs/"))
        .service(web::resource("/docs/{name:.*}").get(serve_swagger_ui));
}

async fn serve_spec(state: web::Data<AppState>, request: HttpRequest) -> Result<HttpResponse> {
    let spec = StaticFile {
        media_type: "application/json".into(),
        bytes: state.spec_json.clone(),
    };
    static_files::serve(&request, || Some(spec)).await
}

async fn serve_swagger_ui(request: HttpRequest) -> Result<HttpResponse> {
    let load = || {
        let name = request.match_info().query("name");
        if name == "swagger-initializer.js" {
            return page::file(name);
        }
        let file = utoipa_swagger_ui::serve(name, Config::default().into()).ok()??;
        Some(StaticFile {
            media_type: file.content_type,
            bytes: file.bytes.to_vec().into(),
        })
    };
    static_files::serve(&request, load).await
}

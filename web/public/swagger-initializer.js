// Starts Swagger UI at /docs/, in place of the script of this name that it comes with.

addEventListener("load", async () => {
  const spec = await (await fetch("/openapi.json")).json();
  // A username can be registered only once, so each visit has its own in the examples.
  const username = `ada${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  for (const name of ["Registration", "SignIn"]) {
    spec.components.schemas[name].example.username = username;
  }
  Reflect.get(
    window,
    "SwaggerUIBundle",
  )({
    spec,
    dom_id: "#swagger-ui",
    deepLinking: true,
    tryItOutEnabled: true,
    persistAuthorization: true,
    validatorUrl: "none",
  });
});

// The dialog gives the focus to its last box, which is the operator's.
addEventListener("click", ({ target }) => {
  if (!(target instanceof Element) || !target.closest(".unlocked, .authorization__btn")) return;
  setTimeout(() => document.querySelector(".modal-ux")?.getElementsByTagName("input")[0]?.focus());
});

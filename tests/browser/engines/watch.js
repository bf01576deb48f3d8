// Notes all that goes wrong in a page, in storage that outlasts the page.
{
  const note = (fault) => {
    sessionStorage.faults = `${sessionStorage.faults ?? ""}${location.pathname}: ${fault}\0`;
  };
  const thrown = (error) => `${error} ${error?.stack ?? ""}`;
  addEventListener(
    "error",
    ({ target, error, message }) =>
      note(target === window ? thrown(error ?? message) : `Failed to load ${target.outerHTML}`),
    { capture: true },
  );
  addEventListener("unhandledrejection", ({ reason }) => note(thrown(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
    note(`The policy's ${violatedDirective} forbade ${blockedURI}`),
  );
}

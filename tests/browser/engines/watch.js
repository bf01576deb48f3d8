// Notes all that goes wrong in a page, in storage that outlasts the page.
{
  const note = (fault) => {
    sessionStorage.faults = `${sessionStorage.faults ?? ""}${location.pathname}: ${fault}\0`;
  };
  const thrown = (error) => `${error} ${error?.stack ?? ""}`;
  // WebKit calls a load failed when leaving the page cuts it short.
  let leaving = false;
  addEventListener("beforeunload", () => {
    leaving = true;
  });
  addEventListener(
    "error",
    ({ target, error, message }) => {
      if (target === window) note(thrown(error ?? message));
      else if (!leaving) note(`Failed to load ${target.outerHTML}`);
    },
    { capture: true },
  );
  addEventListener("unhandledrejection", ({ reason }) => note(thrown(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
    note(`The policy's ${violatedDirective} forbade ${blockedURI}`),
  );
}

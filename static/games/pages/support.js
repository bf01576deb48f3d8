// Says what this browser lacks. It is no module, and keeps to syntax that old browsers can read.
{
  const isNewEnough =
    "supports" in HTMLScriptElement &&
    HTMLScriptElement.supports("importmap") &&
    "HTMLDialogElement" in window &&
    "timeout" in AbortSignal &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height", "calc(1cqh + 1dvh + 1lh)") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)");

  // Every page comes with a CSRF cookie. `navigator.cookieEnabled` can be true though none is kept.
  const lack = isNewEnough ? !document.cookie && "no-cookies" : "too-old";
  const callout = lack && document.getElementById(lack);
  if (callout) callout.hidden = false;
}

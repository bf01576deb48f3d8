// What is wrong in a form is told beside its field, and by that field's name.

/** @import { Refusal } from "../lib/api.js" */

import { language } from "../text/format.js";
import { t } from "../text/index.js";

/**
 * False if the control is in no field.
 * @param {unknown} control @param {(name: string) => string} sentence
 */
function tell(control, sentence) {
  const field = control instanceof HTMLElement && control.closest(".field");
  if (!field) return false;
  const first = !field.closest("form")?.querySelector(".fault");
  const fault = Object.assign(document.createElement("small"), { className: "fault" });
  fault.setAttribute("role", "alert");
  fault.textContent = sentence(field.firstChild?.textContent ?? "");
  field.querySelector(".fault")?.remove();
  control.after(fault);
  control.setAttribute("aria-invalid", "true");
  field.closest("details")?.setAttribute("open", "");
  if (first) {
    control.focus({ preventScroll: true });
    field.scrollIntoView({ block: "center", behavior: "instant" });
  }
  return true;
}

/** A change to one field may be the cure for another. @param {Event} event */
function clear({ target }) {
  const form = target instanceof Element ? target.closest("form") : null;
  for (const fault of form?.querySelectorAll(".fault") ?? []) {
    fault.previousElementSibling?.removeAttribute("aria-invalid");
    fault.remove();
  }
}

/** The browser's own bubble is in the browser's language, and cannot point into a fold. @param {Event} event */
function onInvalid(event) {
  const control = /** @type {HTMLInputElement} */ (event.target);
  const [least, most] = [control.min, control.max].map((bound) => Number(bound).toLocaleString(language));
  const sentence = (/** @type {string} */ name) => {
    if (control.type === "number") return t.faults.number(name, least, most);
    return control.validity.valueMissing ? t.faults.missing(name) : `${name}: ${control.validationMessage}`;
  };
  if (!tell(control, sentence)) return;
  event.preventDefault();
  // Each press of the button leads back to it.
  if (control.form?.querySelector("input:invalid") === control) control.focus();
}

/** False if the refusal is about none of that form's fields. @param {HTMLFormElement} form @param {Refusal} refusal */
export function tellBesideField(form, { field, message }) {
  if (!field) return false;
  // A form that asks for a name asks for it first, whatever it calls it.
  const named = form.elements.namedItem(field.split(".").at(-1) ?? "");
  const control = named ?? (field === "name" && form.querySelector(".field input"));
  const byKey = message.startsWith(`${field} `) || message.startsWith(`${field}:`) || field.includes(".");
  return tell(control, (name) => (byKey ? message.replace(field, () => t.faults.quoted(name)) : message));
}

export function watchForms() {
  addEventListener("invalid", onInvalid, { capture: true });
  addEventListener("input", clear, { capture: true });
  addEventListener("submit", clear, { capture: true });
}

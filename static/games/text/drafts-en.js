// What an editor says of drafts, and of two versions of one thing.

export const text = {
  shelf: "Unsaved drafts",
  unsaved: "Unsaved changes. The server keeps your draft.",
  onlyHere: "Unsaved changes, kept only in this browser.",
  keepOnServer: "Keep my draft on the server",
  allSaved: "All changes are saved.",
  notSaved: "Not saved yet.",
  atRisk: "This browser will not keep drafts. Save or download your work before you close the page.",
  setAside: "Your unsaved work is kept below, in “Unsaved drafts”.",
  resume: "Continue",
  discard: "Discard",
  /** @param {string} name */
  discardQuestion: (name) => `Discard the draft “${name}”?`,
  discardConsequence: "Its unsaved changes will be lost. Nothing that you have saved is touched.",

  conflict: "There is a newer version",
  conflictHint: "It was saved in another tab or on another device. Nothing has been overwritten.",
  here: "On this page",
  saved: "Saved",
  openSaved: "Open the saved one",
  replace: "Replace the saved one",
  keepBoth: "Keep both",

  undo: "Undo (Ctrl+Z)",
  redo: "Redo (Ctrl+Y)",
  saveChanges: "Save changes",
  download: "Download",
  /** @param {string} file */
  refused: (file) => `“${file}” was refused, and nothing was saved`,
  mend: "Mend it in the editor",
  /** @param {number} count */
  moreProblems: (count) => `And ${count} more.`,
  inFile: "In the file",
  unsavedQuestion: "Save the changes first?",
  delete: "Delete",
  /** @param {string} name */
  copyName: (name) => `${[...name].slice(0, 50).join("")} (copy)`,
  checking: "Checking…",
  edit: "Edit",
  print: "Print",
  mendBeforePrinting: "Mend the listed problems first, and then it can be printed.",
  /** @param {string} name */
  hadAlready: (name) => `You have this already, as “${name}”. It is open now, and nothing was added.`,
};

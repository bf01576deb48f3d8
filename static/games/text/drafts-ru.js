// What an editor says of drafts, and of two versions of one thing, in Russian.

/** @type {typeof import("./drafts-en.js").text} */
export const text = {
  shelf: "Черновики",
  unsaved: "Правки не сохранены. Черновик остаётся в этом браузере.",
  allSaved: "Все правки сохранены.",
  notSaved: "Пока не сохранено.",
  atRisk: "Этот браузер не хранит черновики. Сохраните или скачайте работу, прежде чем закрыть страницу.",
  setAside: "Несохранённая работа ждёт ниже, в «Черновиках».",
  resume: "Продолжить",
  discard: "Удалить",
  discardQuestion: (name) => `Удалить черновик «${name}»?`,
  discardConsequence: "Несохранённые правки пропадут. Всё сохранённое останется как было.",

  conflict: "Есть версия новее",
  conflictHint: "Её сохранили в другой вкладке или на другом устройстве. Обе версии пока целы.",
  here: "На этой странице",
  saved: "Сохранённая",
  openSaved: "Открыть сохранённую",
  replace: "Заменить сохранённую",
  keepBoth: "Оставить обе",

  undo: "Отменить (Ctrl+Z)",
  redo: "Вернуть (Ctrl+Y)",
  saveChanges: "Сохранить",
  download: "Скачать",
  refused: (file) => `Файл «${file}» не принят и не сохранён`,
  mend: "Исправить в редакторе",
  moreProblems: (count) => `И ещё ${count}.`,
  inFile: "В файле",
  unsavedQuestion: "Сначала сохранить?",
  delete: "Удалить",
  copyName: (name) => `${[...name].slice(0, 50).join("")} (копия)`,
  checking: "Проверяем…",
  edit: "Изменить",
  print: "Распечатать",
};

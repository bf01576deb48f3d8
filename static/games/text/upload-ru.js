/** @type {typeof import("./upload-en.js").words} */
export const words = {
  title: "Загрузка записи",
  sending: "Отправляем файл…",
  checking: "Файл получен. Проверяем каждый ход и бросок: у очень длинной партии это занимает минуту-другую.",
};

// What is said of sounds, notifications and what a browser lacks, in Russian.

/** @type {typeof import("./device-en.js").text} */
export const text = {
  attention: {
    sounds: "Звуки за столом",
    ring: "Колокольчик, когда мой ход",
    notify: "Уведомление, когда мой ход",
  },
  notifyMissing: "В этом браузере у сайтов нет уведомлений. Колокольчик звонит, пока страница открыта.",
  notifyRefused: "Этот браузер не разрешил Корчме присылать уведомления.",
  notifyNeedsHttps: "Уведомления в браузерах работают только по HTTPS. А колокольчик звонит и здесь.",
};

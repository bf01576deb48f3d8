// What is said of sounds, notifications and what a browser lacks, in Russian.

/** @type {typeof import("./device-en.js").text} */
export const text = {
  attention: {
    sounds: "Звуки за столом",
    ring: "Колокольчик, когда мой ход",
    notify: "Уведомление, когда мой ход",
  },
  offer: {
    waiting: "Можно не ждать: пришлём уведомление.",
    turn: "Сообщать, когда ваш ход?",
    yes: "Включить",
    no: "Не сейчас",
  },
  noticesWithNoTab: "Уведомления без открытой вкладки",
  noPushService: "Браузер не связался со своей службой уведомлений. Попробуйте позже или в другом браузере.",
  notifyMissing: "В этом браузере у сайтов нет уведомлений. Колокольчик звонит, пока страница открыта.",
  notifyRefused: "Этот браузер не разрешил Корчме присылать уведомления.",
  notifyNeedsHttps: "Уведомления в браузерах работают только по HTTPS. А колокольчик звонит и здесь.",
};

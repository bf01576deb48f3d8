// What is said of sounds, notifications and what a browser lacks.

export const text = {
  attention: {
    sounds: "Sounds at the table",
    ring: "A chime when it is my turn",
    notify: "A notification when it is my turn",
  },
  offer: {
    waiting: "No need to wait here: get a notice.",
    turn: "Get a notice when it is your turn?",
    yes: "Notify me",
    no: "Not now",
  },
  noticesWithNoTab: "Notices with no tab open",
  noPushService: "This browser could not reach its push service. Try again later, or in another browser.",
  notifyMissing: "This browser has no notifications for web pages. The chime works while the page is open.",
  notifyRefused: "This browser has not allowed notifications from Korchma.",
  notifyNeedsHttps: "Browsers allow notifications only over HTTPS. The chime works here too.",
};

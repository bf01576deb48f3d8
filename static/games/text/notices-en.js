// Choosing how to be told of a turn.

export const text = {
  title: "Notices",
  hint: "Korchma can call you when a game waits, with no tab open.",
  loading: "One moment…",
  more: "Devices and quiet hours",
  thisBrowser: "This browser",
  turnOn: "Turn notices on",
  pushIsOn: "Notices come here.",
  needsHttps: "Browsers take notices only from a site with HTTPS, and this address has none.",
  missing:
    "This browser takes no notices from web pages. A private window or a messenger's browser may be why.",
  refused: "Notices from Korchma are blocked here. Allow them in the site's settings, and reload the page.",
  needsHomeScreen: "An iPhone or an iPad takes notices only from an app on its Home Screen.",
  homeScreenSteps: [
    "In Safari, tap Share.",
    "Choose “Add to Home Screen”.",
    "Open Korchma from there, and turn notices on in “My account”.",
  ],
  stillYou: "You stay signed in there. Should it ask who you are, give it a code.",
  showCode: "Show a code",
  noBot: "This server has no Telegram bot. Whoever runs it can add one.",
  linkTelegram: "Link Telegram",
  pressStart: "The bot opens. Press Start there.",
  telegramIsOn: "The bot writes to you. Send it /stop to end that.",
  devices: "Where notices go",
  someBrowser: "A browser",
  /** @param {string} date */
  added: (date) => `Added ${date}`,
  failing: "The last notice did not get through",
  test: "Send a test",
  remove: "Remove",
  sending: "Sending a test…",
  sent: "The test is on its way.",
  notSent: "The service has not taken the test. The server may be unable to reach it.",
  gone: "That device takes no more notices, so it was removed. Turn them on there again.",
  quiet: "Quiet hours",
  quietHint: "Notices wait for their end. Clocks keep running.",
  start: "From",
  end: "Until",
  /** @param {string} zone */
  zone: (zone) => `Time zone: ${zone}`,
};

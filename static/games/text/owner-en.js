// The owner's page, and the link that makes an owner.

import { counted } from "./format.js";

export const text = {
  firstOwner: "This link makes you the tavern's owner. You will mind its door, its players and its backups.",
  anotherOwner: "Or become another owner, with the same powers.",
  ownerAlready: "If you own this tavern already, come back to your own player and games.",
  /** @param {string} name */
  comeBackAs: (name) => `I am ${name}`,
  /** @param {string} name */
  youAre: (name) => `You are ${name} here.`,
  innkeeper: "Innkeeper",
  become: "Become the owner",
  runOut: "This link has been used or has run out. For another, run this on the server:",

  titles: {
    state: "How it is doing",
    door: "The door",
    people: "Players",
    rooms: "Rooms",
    backups: "Backups",
    day: "The tavern's day",
    troubles: "Recent errors",
  },
  /** @param {number} count */
  here: (count) => `Here now: ${count}`,
  games: "Games",
  /** @param {number} playing @param {number} waiting */
  underWay: (playing, waiting) => `${playing} in play, ${waiting} waiting`,
  disk: "Disk",
  memory: "The computer's memory",
  /** @param {string} free @param {string} total */
  free: (free, total) => `${free} free of ${total}`,
  lastBackup: "Last backup",
  noneYet: "None yet",
  byPgDump: "Up to you and pg_dump",
  push: "Browser notices",
  needsHttps: "Off: they need HTTPS",
  needsToken: "Off: it needs a bot's token",
  untried: "None sent yet. Try one",
  /** @param {number} failing @param {number} devices */
  failing: (failing, devices) => `Failing on ${failing} of ${counted(devices, "device", "devices")}`,
  /** @param {string} time */
  lastSent: (time) => `Working. Last sent ${time}`,
  version: "Version",
  noTroubles: "None in the last week.",
  /** @param {number} times @param {string} time */
  happened: (times, time) => (times > 1 ? `${times} times, last on ${time}` : time),

  whoComesIn: "Who may come in",
  friends: "Friends",
  friendsHint: "A newcomer needs this invite, a club's link or a waiting table's. Others see a closed door.",
  open: "Anyone",
  openHint: "Whoever finds the address can look round and play.",
  fixed: "KORCHMA_DOOR sets this on the server.",
  invite: "The tavern's invite",
  invitation: "Come and play at our tavern",
  share: "Share",
  qr: "QR code",
  renew: "Renew",
  renewQuestion: "Renew the invite?",
  renewConsequence: "The old one will let nobody in. Those who have come by it stay.",
  renewed: "The invite is new.",

  nothingFound: "Nothing found.",
  more: "Show more",
  findPlayer: "Find by name",
  roles: { owner: "owner", operator: "operator" },
  banned: "banned",
  /** @param {string} date */
  since: (date) => `since ${date}`,
  /** @param {number} count */
  played: (count) => counted(count, "game", "games"),
  byTavern: "By the tavern's invite",
  byTable: "By a table's link",
  /** @param {string | null} club */
  byClub: (club) => (club ? `By the link of the club “${club}”` : "By a club's link"),
  host: "its host:",
  organiser: "its organiser:",
  /** @param {string} name */
  manage: (name) => `Sign-in link or ban: ${name}`,
  linkHint:
    "A new phone, or a new address? A link brings them back to their games. Their other devices are told.",
  makeLink: "Make a sign-in link",
  link: "Sign-in link",
  /** @param {string} name */
  linkMade: (name) => `Send it to ${name} alone. It works once, for an hour.`,
  ban: "Ban",
  /** @param {string} name */
  banQuestion: (name) => `Ban ${name}?`,
  banConsequence:
    "They are signed out and resign their games. Their waiting tables, messages and published works are taken down. Invites are renewed, and the tables that are open now let no more newcomers in.",
  doorIsOpen: "But the door is open to anyone, so they can come back under a new name. Close it first.",
  banDone: "Banned. The invite is new.",
  liftHint: "They can come in again. What the ban took down stays down.",
  lift: "Lift the ban",
  lifted: "The ban is lifted.",

  findRoom: "Find by link or player",
  statuses: { waiting: "waiting", playing: "in play", finished: "finished", abandoned: "closed" },
  close: "Close",
  closeQuestion: "Close this room?",
  closeConsequence: "Its game ends with no winner. It can still be looked at.",
  delete: "Delete",
  deleteQuestion: "Delete this room?",
  deleteConsequence: "Its moves and its chat are gone for good. The scores that it gave stay.",

  dayBegins: "A new hunt of the day comes at",
  zone: "Time zone",
  /** @param {string} zone */
  ownZone: (zone) => `Use mine: ${zone}`,

  backupsHint:
    "One is made each night. Keep a copy on another computer, and keep it private: it opens every account.",
  postgresql: "Korchma makes no backups of PostgreSQL. Run pg_dump each night.",
  download: "Download a fresh backup",
  /** @param {string} time */
  take: (time) => `Download the backup of ${time}`,
  occasions: {
    nightly: "nightly",
    "by-owner": "made here",
    "before-upgrade": "before an upgrade",
    "before-restore": "before a restore",
    "before-change": "before a change",
  },
};

// Who is at the other end of a line. The signalling server could put anybody there.
//
// The host has a key pair and a random salt. The link's secret is the hash of the public key and the salt.
//
// 1. The guest shows that it has the secret, without giving it away: it signs the line's fingerprints with it.
// 2. Only then does the host show its public key and the salt, and sign the fingerprints with its private key.
//
// So a stranger learns nothing, neither proof is good for another line, and even a guest cannot pass for the host.
// A new link is a new salt: its guests can tell that the host is the same.
/** @import { Keys } from "./invitations.js" */
import { toBytes } from "./line.js";

const CURVE = { name: "ECDSA", namedCurve: "P-256" };
const SIGNATURE = { name: "ECDSA", hash: "SHA-256" };
const HMAC = { name: "HMAC", hash: "SHA-256" };
/** 128 bits. */
const SECRET_DIGITS = 32;
const CHECK_DIGITS = 4;

/** @param {ArrayBuffer | Uint8Array} bytes */
function toHex(bytes) {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} hex */
function fromHex(hex) {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

export const randomHex = () => toHex(crypto.getRandomValues(new Uint8Array(SECRET_DIGITS / 2)));

/** @param {string} purpose No hash that was made for one is of use for another. @param {string[]} parts */
export async function hash(purpose, ...parts) {
  const digest = await crypto.subtle.digest("SHA-256", toBytes(JSON.stringify([purpose, ...parts])));
  return toHex(digest).slice(0, SECRET_DIGITS);
}

/** The name under which the signalling server knows the host. @param {string} secret */
export const hostId = async (secret) => `cluck1-${await hash("id", secret)}`;

/** @returns {Promise<Keys>} */
export async function newKeys() {
  const pair = await crypto.subtle.generateKey(CURVE, true, ["sign", "verify"]);
  const privateKey = await crypto.subtle.exportKey("jwk", pair.privateKey);
  const publicKey = toHex(await crypto.subtle.exportKey("raw", pair.publicKey));
  return withNewSecret({ privateKey, publicKey });
}

/** @param {Pick<Keys, "privateKey" | "publicKey">} keys @returns {Promise<Keys>} */
export async function withNewSecret({ privateKey, publicKey }) {
  const salt = randomHex();
  const secret = await hash("secret", publicKey, salt);
  return { privateKey, publicKey, salt, secret, signallingToken: randomHex() };
}

/** @param {string} secret */
const guestKey = (secret) => crypto.subtle.importKey("raw", fromHex(secret), HMAC, false, ["sign", "verify"]);

/** @param {string} secret @param {string} fingerprints */
export async function guestProof(secret, fingerprints) {
  return toHex(await crypto.subtle.sign(HMAC, await guestKey(secret), toBytes(fingerprints)));
}

/** @param {string} proof @param {string} secret @param {string} fingerprints */
export async function isGuestProof(proof, secret, fingerprints) {
  return crypto.subtle.verify(HMAC, await guestKey(secret), fromHex(proof), toBytes(fingerprints));
}

/** @typedef {{publicKey: string, salt: string, signature: string}} HostProof */

/** @param {Keys} keys @param {string} fingerprints @returns {Promise<HostProof>} */
export async function hostProof({ privateKey, publicKey, salt }, fingerprints) {
  const key = await crypto.subtle.importKey("jwk", privateKey, CURVE, false, ["sign"]);
  const signature = toHex(await crypto.subtle.sign(SIGNATURE, key, toBytes(fingerprints)));
  return { publicKey, salt, signature };
}

/** It may throw, if the proof is not even of the right shape.
 * @param {HostProof} proof @param {string} secret @param {string} fingerprints */
export async function isHostProof({ publicKey, salt, signature }, secret, fingerprints) {
  if ((await hash("secret", publicKey, salt)) !== secret) return false;
  const key = await crypto.subtle.importKey("raw", fromHex(publicKey), CURVE, false, ["verify"]);
  return crypto.subtle.verify(SIGNATURE, key, fromHex(signature), toBytes(fingerprints));
}

/** What both screens show when a device asks to be let in. With somebody between them, they show different ones.
 * @param {string} fingerprints @param {string} hostsNonce @param {string} guestsNonce */
export async function checkNumber(fingerprints, hostsNonce, guestsNonce) {
  const digest = await hash("check", fingerprints, hostsNonce, guestsNonce);
  const number = Number.parseInt(digest.slice(0, 12), 16) % 10 ** CHECK_DIGITS;
  return String(number).padStart(CHECK_DIGITS, "0");
}

// Slack's mrkdwn as DOM nodes. Text is only ever appended as text, never parsed as HTML.

/** @import {Host} from "./types.js" */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** @param {Date} date */
export const timeOf = (date) => date.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });

/** @param {string} text */
const decode = (text) => text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

const token =
  /```([^]+?)```\n?|`([^`\n]+)`|<([^<>]+)>|(?<![\p{L}\p{N}*_~])([*_~])(?=\S)((?:<[^<>]+>|[^\n<])+?)\4(?![\p{L}\p{N}])|^(?:>|&gt;) ?(.*)\n?/gmu;

/**
 * @param {string} markup
 * @param {Host} host
 * @returns {(Node | string)[]}
 */
export function mrkdwn(markup, host) {
  const nodes = [];
  let end = 0;
  for (const match of markup.matchAll(token)) {
    const [whole, block, code, tag, mark, marked, quoted] = match;
    nodes.push(decode(markup.slice(end, match.index)));
    end = match.index + whole.length;
    if (block) nodes.push(element("pre", {}, decode(block.replace(/^\n/, ""))));
    else if (code) nodes.push(element("code", {}, decode(code)));
    else if (tag) nodes.push(bracketed(tag, host));
    else if (mark) nodes.push(element(mark === "*" ? "b" : mark === "_" ? "i" : "s", {}, ...mrkdwn(marked, host)));
    else nodes.push(element("blockquote", {}, ...mrkdwn(quoted, host)));
  }
  return [...nodes, decode(markup.slice(end))];
}

/**
 * A mention, a date or a link.
 * @param {string} tag what stands between the angle brackets
 * @param {Host} host
 */
function bracketed(tag, host) {
  const [target, ...rest] = decode(tag).split("|");
  const label = rest.join("|");
  const mention = (/** @type {string} */ text) => element("span", { className: "mention" }, text);
  if (target.startsWith("!date^")) return dateOf(target);
  if (target.startsWith("@")) return mention("@" + host.nameOf(target.slice(1)));
  if (target.startsWith("#")) return mention("#" + host.channelName(target.slice(1)));
  if (target.startsWith("!")) return mention(label || "@" + target.slice(1));
  return link(target, label || target);
}

/**
 * @param {string} address
 * @param {string} label
 */
export function link(address, label) {
  const permalink = address.match(/^https:\/\/sandbox\.slack\.example\/archives\/(\w+)\/p(\d+)(\d{6})/);
  if (permalink) return element("a", { href: `#${permalink[1]}/${permalink[2]}.${permalink[3]}` }, label);
  if (!/^https?:\/\//.test(address)) return element("span", {}, label);
  return element("a", { href: address, target: "_blank", rel: "noreferrer" }, label);
}

/** @param {string} target as in "!date^1798859520^{date_short_pretty} {time}" */
function dateOf(target) {
  const [, seconds, format = ""] = target.split("^");
  const date = new Date(Number(seconds) * 1000);
  const days = Math.round((new Date(date).setHours(0, 0, 0, 0) - new Date().setHours(0, 0, 0, 0)) / 86_400_000);
  return format.replace(/{(\w+)}/g, (_, part, offset) => {
    if (part.startsWith("time")) return timeOf(date);
    const near = part.endsWith("pretty") && ["Yesterday", "Today", "Tomorrow"][days + 1];
    if (near) return offset === 0 ? near : near.toLowerCase();
    return date.toLocaleDateString([], { dateStyle: "medium" });
  });
}

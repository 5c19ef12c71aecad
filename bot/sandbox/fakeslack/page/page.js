// The channel, its thread pane and the modal. The address's fragment, "#CHANNEL/THREAD", says what is open.

import { renderBlock } from "./blocks.js";
import { element, mrkdwn, timeOf } from "./markup.js";

/** @import {Gesture, Host, Message, Workspace} from "./types.js" */

/**
 * @template {HTMLElement} T
 * @param {string} selector
 * @param {new () => T} type
 */
function find(selector, type) {
  const node = document.querySelector(selector);
  if (!(node instanceof type)) throw new Error(`the page has no ${selector}`);
  return node;
}

const part = (/** @type {string} */ id) => find(`#${id}`, HTMLElement);

class Page {
  /** @type {Workspace} */
  workspace = JSON.parse(part("workspace").textContent ?? "");
  query = new URLSearchParams(location.search);
  expanded = this.query.get("threads") === "all";
  user = this.query.get("user") ?? this.workspace.Visitor;
  /**
   * What each node shows. An unchanged one stays, so that an update does not close an open menu.
   * @type {WeakMap<Element, string>}
   */
  shown = new WeakMap();
  /** Unsent text, by "CHANNEL/THREAD". @type {Map<string, string>} */
  drafts = new Map();
  /** The newest message's timestamp when the thread was opened. */
  openedAfter = "";
  /** Whether the thread covers the channel, as page.css has it on a phone. */
  narrow = matchMedia("(max-width: 760px)");

  get channel() {
    return location.hash.slice(1).split("/")[0] || this.query.get("channel") || this.workspace.Channels[0].ID;
  }

  get thread() {
    return location.hash.split("/")[1] ?? "";
  }

  start() {
    document.body.classList.toggle("expanded", this.expanded);
    this.compose("to-channel", () => "");
    this.compose("to-thread", () => this.thread);
    part("close-thread").onclick = () => (location.hash = this.channel);
    const people = find("#people", HTMLSelectElement);
    people.onchange = () => {
      this.user = people.value;
      this.render();
    };
    addEventListener("hashchange", () => this.open());
    this.narrow.onchange = () => this.render();
    const changes = new EventSource("changes");
    changes.onerror = () => (part("status").textContent = "The demo has stopped.");
    changes.onmessage = (event) => {
      part("status").textContent = "";
      this.workspace = JSON.parse(event.data);
      this.render();
    };
    this.open();
  }

  /** Shows the channel and thread that the address names. */
  open() {
    this.openedAfter = this.workspace.Messages.at(-1)?.TS ?? "";
    part("replies").replaceChildren(); // or the next thread would open where the last was scrolled to
    part("replies").scrollTop = 0;
    this.render();
  }

  /** @param {Gesture} gesture */
  async act(gesture) {
    const body = JSON.stringify({ user: this.user, channel: this.channel, ...gesture });
    const answer = await fetch("act", { method: "POST", body }).catch(() => null);
    part("problem").textContent = answer ? await answer.text() : "The demo has stopped.";
    part("problem").togglePopover(!answer?.ok);
    return answer?.ok;
  }

  /**
   * @param {string} id
   * @param {() => string} thread
   */
  compose(id, thread) {
    const form = find(`#${id}`, HTMLFormElement);
    const box = find(`#${id} textarea`, HTMLTextAreaElement);
    const place = () => `${this.channel}/${thread()}`;
    const showDraft = () => (box.value = this.drafts.get(place()) ?? "");
    addEventListener("hashchange", showDraft);
    box.oninput = () => this.drafts.set(place(), box.value);
    box.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      form.requestSubmit();
    };
    form.onsubmit = async (event) => {
      event.preventDefault();
      const [text, sentFrom] = [box.value, place()];
      if (!text.trim()) return;
      this.drafts.delete(sentFrom);
      showDraft();
      form.previousElementSibling?.scrollTo(0, Number.MAX_SAFE_INTEGER);
      if (await this.act({ kind: "type", thread: thread(), text })) return;
      this.drafts.set(sentFrom, this.drafts.get(sentFrom) || text);
      showDraft();
    };
  }

  /**
   * @param {string} ts of the message that is being drawn
   * @returns {Host}
   */
  host(ts) {
    return {
      nameOf: (id) => this.workspace.Users.find((user) => user.ID === id)?.Name || id,
      channelName: (id) => this.workspace.Channels.find((channel) => channel.ID === id)?.Name || id,
      click: (action, value) => this.act({ kind: "click", ts, action, value }),
    };
  }

  render() {
    const { Bot, Channels, Messages, Users } = this.workspace;
    const { channelName, nameOf } = this.host("");
    part("title").textContent = "# " + channelName(this.channel);
    this.fill(
      part("channels"),
      Channels.map((c) => ({ c, current: c.ID === this.channel })),
      ({ c, current }) =>
        element(
          "a",
          { href: "#" + c.ID, className: current ? "current" : "" },
          `${c.Private ? "🔒" : "#"} ${channelName(c.ID)}${c.Shared ? " (shared)" : ""}`,
        ),
    );
    this.fill(
      part("people"),
      Users.filter((u) => u.ID !== Bot),
      (u) => element("option", { value: u.ID, selected: u.ID === this.user }, nameOf(u.ID)),
    );

    const visible = Messages.filter((m) => m.Channel === this.channel && (!m.To || m.To === this.user));
    const replies = Map.groupBy(visible, (m) => m.Thread);
    const roots = visible.filter((m) => !m.Thread || (m.Broadcast && !this.expanded));
    this.list(
      "messages",
      roots.flatMap((m) => {
        const own = replies.get(m.TS) ?? [];
        return this.expanded
          ? [{ message: m }, ...own.map((message) => ({ message, nested: true }))]
          : [{ message: m, replies: own.length }];
      }),
    );

    const open = visible.find((m) => m.TS === this.thread);
    const root = open?.Thread || open?.TS;
    part("thread").hidden = !root;
    const inThread = visible.filter((m) => {
      // A click on a root is answered in the channel.
      const isCoveredAnswer = this.narrow.matches && m.To && !m.Thread && m.TS > this.openedAfter;
      return root && (m.TS === root || m.Thread === root || isCoveredAnswer);
    });
    this.list(
      "replies",
      inThread.map((message) => ({ message })),
    );
    this.renderModal();
  }

  /**
   * @template T
   * @param {HTMLElement} container
   * @param {T[]} items
   * @param {(item: T) => Element} draw
   */
  fill(container, items, draw) {
    items.forEach((item, i) => {
      const [old, key] = [container.children[i], JSON.stringify(item)];
      if (old && this.shown.get(old) === key) return;
      const node = draw(item);
      this.shown.set(node, key);
      if (old) old.replaceWith(node);
      else container.append(node);
    });
    [...container.children].slice(items.length).forEach((node) => node.remove());
  }

  /**
   * Draws messages. A list opens at its start and follows what is new while it is scrolled to its end.
   * @param {string} id
   * @param {{message: Message, replies?: number, nested?: boolean}[]} entries
   */
  list(id, entries) {
    const container = part(id);
    const follow =
      container.children.length > 0 && container.scrollHeight - container.scrollTop - container.clientHeight < 40;
    const grew = entries.length > container.children.length;
    this.fill(container, entries, ({ message, replies, nested }) => this.message(message, replies, nested));
    const newest = entries.at(-1)?.message;
    if (grew && (follow || newest?.To)) container.lastElementChild?.scrollIntoView();
  }

  /** @param {Message} message */
  message(message, replies = 0, nested = false) {
    const host = this.host(message.TS);
    const bot = message.User === this.workspace.Bot;
    const name = host.nameOf(message.User);
    const byline = element(
      "div",
      { className: "byline" },
      element("b", {}, name),
      bot ? element("span", { className: "badge" }, "APP") : "",
      element("time", {}, timeOf(new Date(Number(message.TS) * 1000))),
      element("small", {}, message.To ? "Only visible to you" : message.Edits ? "(edited)" : ""),
    );
    const body = element("div", { className: "body" }, byline, ...content(message, host));
    if (replies || message.Broadcast) {
      const label = message.Broadcast ? "View thread" : replies === 1 ? "1 reply" : `${replies} replies`;
      body.append(
        element("a", { className: "replies", href: `#${message.Channel}/${message.Thread || message.TS}` }, label),
      );
    }
    const avatar = element(
      "div",
      { className: bot ? "avatar bot" : "avatar" },
      bot ? "+" : name.slice(0, 1).toUpperCase(),
    );
    const article = element("article", {}, avatar, body);
    article.classList.toggle("private", message.To !== "");
    article.classList.toggle("nested", nested);
    return article;
  }

  renderModal() {
    const dialog = find("#modal", HTMLDialogElement);
    const modal = this.workspace.Modals[this.user];
    this.fill(dialog, modal ? [modal] : [], ({ View: view }) => {
      const form = element(
        "form",
        {},
        element("h2", {}, view.title.text),
        ...(view.blocks ?? []).map((block) => renderBlock(block, this.host(""))),
        element(
          "footer",
          {},
          element(
            "button",
            { type: "button", className: "control", onclick: () => this.act({ kind: "cancel" }) },
            view.close?.text ?? "Close",
          ),
          view.submit ? element("button", { className: "control primary" }, view.submit.text) : "",
        ),
      );
      form.onsubmit = (event) => {
        event.preventDefault();
        this.act({
          kind: "submit",
          fields: Object.fromEntries([...new FormData(form)].map(([id, value]) => [id, String(value)])),
        });
      };
      return form;
    });
    dialog.oncancel = () => this.act({ kind: "cancel" });
    if (!modal) dialog.close();
    else if (!dialog.open) dialog.showModal();
  }
}

/**
 * @param {Message} message
 * @param {Host} host
 */
function content({ Blocks, File, Text }, host) {
  if (File) {
    return [
      element(
        "a",
        { className: "file", download: File.Name, href: "data:application/octet-stream;base64," + File.Content },
        "📎 " + (File.Title || File.Name),
      ),
    ];
  }
  return (
    Blocks?.map((block) => renderBlock(block, host)) ?? [element("div", { className: "text" }, ...mrkdwn(Text, host))]
  );
}

new Page().start();

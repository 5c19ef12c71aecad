// Block Kit as DOM nodes: every kind of block that the server accepts.

import { element, link, mrkdwn } from "./markup.js";

/** @import {Block, Button, Chart, Host, Input, Menu, Passage, Text} from "./types.js" */

/**
 * @param {Block} block
 * @param {Host} host
 * @returns {HTMLElement}
 */
export function renderBlock(block, host) {
  const box = (/** @type {(Node | string)[]} */ ...children) =>
    element("div", { className: `block ${block.type}` }, ...children);
  const text = (/** @type {Text} */ { type, text }) =>
    element("div", { className: "text" }, ...(type === "mrkdwn" ? mrkdwn(text, host) : [text]));
  switch (block.type) {
    case "divider":
      return element("hr", {});
    case "header":
      return box(text(block.text));
    case "section": {
      const fields = element("div", { className: "fields" }, ...(block.fields ?? []).map(text));
      const body = element("div", { className: "body" }, block.text ? text(block.text) : "", fields);
      return box(body, block.accessory ? control(block.accessory, host) : "");
    }
    case "context":
      return box(...block.elements.map(text));
    case "actions":
      return box(...block.elements.map((each) => control(each, host)));
    case "rich_text":
      return box(...block.elements.map(passage));
    case "data_visualization":
      return box(element("b", {}, block.title), chart(block.chart));
    case "input":
      return box(input(block));
  }
}

/** @param {Passage} passage */
function passage({ type, elements }) {
  const spans = elements.map(({ text, style }) => element(style?.code ? "code" : style?.bold ? "b" : "span", {}, text));
  if (type === "rich_text_preformatted") return element("pre", {}, ...spans);
  return element(type === "rich_text_quote" ? "blockquote" : "div", { className: "text" }, ...spans);
}

/**
 * @param {Button | Menu} control
 * @param {Host} host
 */
function control(control, host) {
  if (control.type === "button") {
    const button = control.url ? link(control.url, control.text.text) : element("button", {}, control.text.text);
    button.className = `control ${control.style ?? ""}`;
    button.onclick = () => host.click(control.action_id, control.value ?? "");
    return button;
  }
  const menu = select(control);
  menu.className = `control ${control.type}`;
  menu.onchange = () => {
    host.click(control.action_id, menu.value);
    menu.value = "";
  };
  return menu;
}

/** @param {Menu} menu */
function select(menu) {
  const prompt = menu.type === "overflow" ? "⋯" : (menu.placeholder?.text ?? "Select an item");
  const options = menu.options.map(({ text, value }) => element("option", { value }, text.text));
  const node = element(
    "select",
    { ariaLabel: prompt },
    element("option", { value: "", hidden: true }, prompt),
    ...options,
  );
  node.value = menu.initial_option?.value ?? "";
  return node;
}

/** @param {Input} block */
function input({ block_id, label, hint, optional, element: source }) {
  const field =
    source.type === "plain_text_input"
      ? element(source.multiline ? "textarea" : "input", {
          value: source.initial_value ?? "",
          placeholder: source.placeholder?.text ?? "",
        })
      : select(source);
  Object.assign(field, { name: block_id, required: !optional, ariaLabel: label.text });
  const caption = element("div", {}, element("b", {}, label.text), optional ? element("small", {}, " (optional)") : "");
  return element("label", {}, caption, field, element("small", {}, hint?.text ?? ""));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @param {Chart} chart */
function chart({ series, axis_config: axes }) {
  const [left, right, top, bottom] = [40, 440, 20, 125];
  const peak = Math.max(0, ...series.flatMap(({ data }) => data.map(({ value }) => value))) || 1;
  const magnitude = 10 ** Math.floor(Math.log10(peak));
  const ceiling = Math.ceil(peak / magnitude) * magnitude;
  const labels = series[0].data.map(({ label }) => label);
  const x = (/** @type {number} */ i) => left + ((right - left) * i) / Math.max(labels.length - 1, 1);
  const y = (/** @type {number} */ value) => bottom - ((bottom - top) * value) / ceiling;

  const svg = shape("svg", { viewBox: "0 0 470 158", role: "img" }, shape("text", { x: 0, y: 10 }, axes.y_label ?? ""));
  for (const value of [0, ceiling / 2, ceiling]) {
    svg.append(shape("line", { x1: left, x2: right, y1: y(value), y2: y(value) }));
    svg.append(shape("text", { x: left - 6, y: y(value) + 4, "text-anchor": "end" }, value.toLocaleString()));
  }
  for (const i of new Set([0, 1, 2, 3].map((third) => Math.round((third * (labels.length - 1)) / 3)))) {
    svg.append(shape("text", { x: x(i), y: bottom + 15, "text-anchor": "middle" }, labels[i]));
  }
  svg.append(shape("text", { x: (left + right) / 2, y: bottom + 29, "text-anchor": "middle" }, axes.x_label ?? ""));
  for (const { data } of series) {
    svg.append(shape("polyline", { points: data.map(({ value }, i) => `${x(i)},${y(value)}`).join(" ") }));
    svg.append(
      ...data.map(({ label, value }, i) =>
        shape("circle", { cx: x(i), cy: y(value), r: 2.5 }, shape("title", {}, `${label}: ${value}`)),
      ),
    );
  }
  return svg;
}

// The shapes of what the server sends and takes. Only type checkers read this file.

/**
 * @typedef {object} Workspace
 * @property {string} Bot
 * @property {string} Visitor
 * @property {{ID: string, Name: string, Private: boolean, Shared: boolean}[]} Channels
 * @property {{ID: string, Name: string}[]} Users
 * @property {Message[]} Messages
 * @property {Record<string, Modal | undefined>} Modals by user
 */

/**
 * @typedef {object} Message
 * @property {string} Channel
 * @property {string} TS
 * @property {string} Thread
 * @property {string} User
 * @property {string} To
 * @property {string} Text
 * @property {Block[]} [Blocks]
 * @property {{Name: string, Title: string, Content: string}} [File] with its content in base64
 * @property {number} Edits
 * @property {boolean} Broadcast
 * @property {boolean} Deleted
 */

/** @typedef {{ID: string, View: {title: Text, submit?: Text, close?: Text, blocks: Block[]}}} Modal */
/** @typedef {{type: "mrkdwn" | "plain_text", text: string}} Text */
/** @typedef {{text: Text, value: string}} Option */
/** @typedef {{type: "button", action_id: string, text: Text, value?: string, url?: string, style?: string}} Button */
/**
 * @typedef {{type: "static_select" | "overflow", action_id: string, options: Option[],
 *   placeholder?: Text, initial_option?: Option}} Menu
 */
/** @typedef {{type: "plain_text_input", multiline?: boolean, placeholder?: Text, initial_value?: string}} Field */
/** @typedef {{type: string, elements: {text: string, style?: {bold?: boolean, code?: boolean}}[]}} Passage */
/**
 * @typedef {{series: {name: string, data: {label: string, value: number}[]}[],
 *   axis_config: {x_label?: string, y_label?: string}}} Chart
 */
/**
 * @typedef {{type: "input", block_id: string, label: Text, hint?: Text, optional?: boolean,
 *   element: Field | Menu}} Input
 */

/**
 * @typedef {{type: "divider"}
 *   | {type: "header", text: Text}
 *   | {type: "section", text?: Text, fields?: Text[], accessory?: Button | Menu}
 *   | {type: "context", elements: Text[]}
 *   | {type: "actions", elements: (Button | Menu)[]}
 *   | {type: "rich_text", elements: Passage[]}
 *   | {type: "data_visualization", title: string, chart: Chart}
 *   | Input} Block
 */

/**
 * What blocks need from the page around them.
 * @typedef {object} Host
 * @property {(user: string) => string} nameOf
 * @property {(channel: string) => string} channelName
 * @property {(action: string, value: string) => void} click
 */

/**
 * @typedef {{kind: "type", thread: string, text: string}
 *   | {kind: "click", ts: string, action: string, value: string}
 *   | {kind: "submit", fields: Record<string, string>}
 *   | {kind: "cancel"}} Gesture
 */

export {};

// For phone.py: each message's text lines and button rows, as drawn and with wrapping turned off.
(ids) => {
  const isBlock = (node) => node instanceof Element && getComputedStyle(node).display === "block";
  const textOf = (node) =>
    node.nodeName === "IMG" ? `:${node.alt}:`
    : node.nodeName === "BR" ? "\n"
    : node.nodeValue ?? [...node.childNodes].map(textOf).join("");
  const roomIn = (block) => {
    const style = getComputedStyle(block);
    return block.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
  };

  // A line is the text and images between two breaks or blocks.
  const linesIn = (block) => {
    const lines = [];
    let line = null;
    const visit = (node) => {
      if (node.nodeName === "BR") line = null;
      else if (isBlock(node) || node.nodeName === "LI") {
        lines.push(...linesIn(node));
        line = null;
      } else if (node.querySelector?.("br")) node.childNodes.forEach(visit);
      else {
        if (!line) {
          line = { range: new Range(), text: "", room: roomIn(block) };
          line.range.setStartBefore(node);
          lines.push(line);
        }
        line.range.setEndAfter(node);
        line.text += textOf(node);
      }
    };
    block.childNodes.forEach(visit);
    return lines.filter(({ text }) => text.trim());
  };
  const rowOf = (row) => {
    const range = new Range();
    range.selectNodeContents(row);
    const text = [...row.children].map((button) => `[${textOf(button)}]`).join(" ");
    return { range, text, room: roomIn(row) };
  };

  const messages = ids.map((id) => {
    const message = document.querySelector(`.channel-message[data-message-id="${id}"]`);
    if (!message) throw new Error(`Message ${id} is not on the page`);
    if (message.querySelector(".emoji-unavailable")) throw new Error("An emoji has no image");
    return [".text-display", ".component-row"].map((kind) => [...message.querySelectorAll(kind)]);
  });
  const found = messages.map(([texts, rows]) => [texts.flatMap(linesIn), rows.map(rowOf)]);
  for (const line of found.flat(2)) line.drawn = line.range.getBoundingClientRect();

  const unwrapped = new CSSStyleSheet();
  unwrapped.replaceSync(`
    .text-display, .text-display *, .button-label { text-wrap-mode: nowrap !important }
    .component-row { flex-wrap: nowrap !important }
    .component-row > * { flex: none !important; max-width: none !important }`);
  document.adoptedStyleSheets.push(unwrapped);
  const report = ({ range, text, room, drawn }) => {
    const { width, height } = range.getBoundingClientRect();
    // Half a line taller is a wrap. What cannot break spills out instead, which is no better.
    return { text, width, room, top: drawn.top, bottom: drawn.bottom, wraps: drawn.height > height + 8 || drawn.width > room + 1 };
  };
  const reports = found.map((parts) => parts.map((lines) => lines.map(report)));
  document.adoptedStyleSheets.pop();
  return reports;
}

import MarkdownIt from "markdown-it";

const parser = new MarkdownIt({ html: true, linkify: true });

/** What a reader of the Markdown gets: its elements, and the text that lies outside code. */
export function structureOf(markdown) {
  const tokens = parser.parse(markdown, {}).flatMap((token) => [token, ...(token.children ?? [])]);
  const contents = (...types) => tokens.filter((t) => types.includes(t.type)).map((t) => t.content);
  const count = (type) => tokens.filter((token) => token.type === type).length;
  return {
    headings: count("heading_open"),
    cells: count("td_open"),
    links: count("link_open") + count("image"),
    fences: contents("fence"),
    tags:
      contents("html_block", "html_inline")
        .join("")
        .match(/<\/?[\w!]+/g) ?? [],
    prose: contents("text").join(" "),
  };
}

const TOKEN = /<(\/?)([a-z]+)((?: [a-zA-Z-]+="[^"<]*")*)(\/?)>|([^<>]+)/y;
const FORBIDDEN = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]|&(?!#\d+;)/u;

const unescaped = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

/** The elements of a picture, in order. It throws unless the XML is well formed. */
export function parse(svg) {
  if (FORBIDDEN.test(svg)) throw new Error('A character that XML forbids');
  const elements = [];
  let open = null;
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < svg.length;) {
    const at = TOKEN.lastIndex;
    const match = TOKEN.exec(svg);
    if (!match || (!open && at > 0)) throw new Error(`Not XML: ${svg.slice(at, at + 80)}`);
    const [, closes, name, list, isEmpty, text] = match;
    if (text) open.text += unescaped(text);
    else if (closes) {
      if (open.name !== name) throw new Error(`</${name}> closes <${open.name}>`);
      open.inner = svg.slice(open.start, at);
      open = open.parent;
    } else {
      const pairs = [...list.matchAll(/ (\S+?)="(.*?)"/g)].map(([, k, v]) => [k, unescaped(v)]);
      const attributes = Object.fromEntries(pairs);
      if (Object.keys(attributes).length < pairs.length) throw new Error(`Twice in ${match[0]}`);
      elements.push({ name, attributes, parent: open, text: '', start: TOKEN.lastIndex });
      if (!isEmpty) open = elements.at(-1);
    }
  }
  if (open) throw new Error(`<${open.name}> is not closed`);
  return elements;
}

export const having = (svg, attribute, value?) =>
  parse(svg).filter(({ attributes }) =>
    value === undefined ? attribute in attributes : attributes[attribute] === String(value),
  );

export const numbers = (svg, attribute) =>
  having(svg, attribute).map(({ attributes }) => Number(attributes[attribute]));

export const closest = (element, attribute) =>
  !element || attribute in element.attributes ? element : closest(element.parent, attribute);

export const texts = (svg) => parse(svg).flatMap(({ text }) => text || []);

/** Where a group is moved to. */
export const origin = ({ attributes }) =>
  attributes.transform
    .match(/-?[\d.]+/g)
    .slice(0, 2)
    .map(Number);

/** What is left of a drawing for someone who sees no colour. */
export const colourless = (svg) => svg.replace(/#[0-9a-f]{6}/g, '');

/** Text with plain line ends, and without the control characters that a terminal would obey. */
export const asParagraphs = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .trim();

/** The same on one line. */
export const asLine = (text: string): string => asParagraphs(text).replace(/\s+/g, ' ');

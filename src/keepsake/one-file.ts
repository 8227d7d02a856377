/** Nothing in the file may run or fetch, wherever it is opened. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

/**
 * The page as it stands, as one HTML file with no script. It holds its styles, its photos and the slices of the
 * typeface that it uses. Whatever is marked `data-live` needs the server or is still a draft, and is left out.
 */
export async function oneFile(): Promise<Blob> {
  const copy = document.cloneNode(true) as Document;
  for (const element of copy.querySelectorAll('[data-live], script, link:not([rel="icon"])'))
    element.remove();

  const policy = Object.assign(copy.createElement('meta'), {
    httpEquiv: 'Content-Security-Policy',
    content: POLICY,
  });
  const style = copy.createElement('style');
  style.textContent = (await stylesFor(copy.body.textContent)).join('\n');
  copy.head.append(policy, style);
  return new Blob([`<!doctype html>\n${copy.documentElement.outerHTML}`], { type: 'text/html' });
}

function stylesFor(text: string): Promise<string[]> {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const points = [...new Set(text)].map((character) => character.codePointAt(0) ?? 0);
  return Promise.all(
    rules.map((rule) => {
      if (!(rule instanceof CSSFontFaceRule)) return rule.cssText;
      return covers(rule.style.getPropertyValue('unicode-range'), points) ? embedFont(rule) : '';
    }),
  );
}

function covers(unicodeRange: string, points: number[]): boolean {
  return [...unicodeRange.matchAll(/U\+(\w+)(?:-(\w+))?/gi)].some(([, first = '', last = first]) =>
    points.some((point) => point >= Number.parseInt(first, 16) && point <= Number.parseInt(last, 16)),
  );
}

async function embedFont(rule: CSSFontFaceRule): Promise<string> {
  const sources = rule.style.getPropertyValue('src');
  const [, path = ''] = /url\("?([^")]+)/.exec(sources) ?? [];
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The server answered ${response.status} for a font.`);
  const font = await response.blob();
  const dataUrl = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(font);
  });
  return rule.cssText.replace(sources, `url("${dataUrl}")`);
}

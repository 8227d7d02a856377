import { html } from 'hono/html';
import type { Played } from '../visitors/play-visitor.ts';
import type { ReportLanguage, Words } from './words.ts';

/** Whatever is put into it is escaped. */
export type Html = ReturnType<typeof html>;

/** The half of the report that is being written. */
export interface Reader {
  language: ReportLanguage;
  words: Words;
}

export function figure(value: number): string {
  return value.toFixed(2);
}

export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

export function nameOfVisit(
  { language, words }: Reader,
  visit: Pick<Played, 'visitor' | 'language' | 'isReturn'>,
): string {
  const { id, title } = visit.visitor;
  const name = title?.[language] ?? (Object.hasOwn(words.kinds, id) ? words.kinds[id] : id);
  const spoken = new Intl.DisplayNames(language, { type: 'language' }).of(visit.language);
  return [name, ...(visit.isReturn ? [words.secondVisit] : []), spoken].join(' · ');
}

interface Evidence {
  visitor?: string;
  host: string;
  notes?: string[];
  /** It cost her marks. */
  isLost?: boolean;
}

/** Words that lie behind a score. */
export function evidence({ visitor, host, notes = [], isLost }: Evidence): Html {
  return html`<div class="evidence ${isLost ? 'lost' : ''}">
    ${visitor && html`<p class="by-visitor">${visitor}</p>`}
    <p>${host}</p>
    ${notes.map((note) => html`<small class="${isLost ? 'bad' : ''}">${note}</small>`)}
  </div>`;
}

export function folded(title: string, aside: string, body: Html[], isOpen = false): Html {
  if (body.length === 0) return html``;
  return html`<details ${isOpen ? 'open' : ''}><summary>${title} <small>${aside}</small></summary>${body}</details>`;
}

export function beside(picture: Html, lines: Html[]): Html {
  return html`<div class="beside">${picture}<div>${lines}</div></div>`;
}

import { html, raw } from 'hono/html';
import type { Findings } from '../evaluate.ts';
import { METRICS, type Metric, scoresOf } from '../scores-of.ts';
import { figure, type Html, type Reader } from './parts.ts';
import { showForgetting, showLogic } from './show-probes.ts';
import { showQuestions } from './show-questions.ts';
import { showFeeling, showPersonality, showRelationship } from './show-tones.ts';
import { showVisits } from './show-visits.ts';
import { STYLE } from './style.ts';
import { REPORT_WORDS, type ReportLanguage } from './words.ts';

/** Each is named in itself. */
const LANGUAGE_NAMES: Record<ReportLanguage, string> = { ko: '한국어', en: 'English' };
const LANGUAGES = Object.keys(LANGUAGE_NAMES) as ReportLanguage[];

/** One page in both languages, with no script and nothing to fetch. */
export async function writeReport(findings: Findings, opensIn: ReportLanguage, at: Date): Promise<string> {
  const switches = LANGUAGES.map(
    (language) => html`<label lang="${language}">
      <input type="radio" name="language" id="${language}" ${language === opensIn ? 'checked' : ''}>
      ${LANGUAGE_NAMES[language]}
    </label>`,
  );
  const page = await html`<!doctype html>
<html lang="${opensIn}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'">
  <title>${findings.pack.persona.name[opensIn] ?? findings.pack.id} · ${REPORT_WORDS[opensIn].title}</title>
  <style>${raw(STYLE)}</style>
</head>
<body><main>
  <div class="languages">${switches}</div>
  ${LANGUAGES.map((language) => article({ language, words: REPORT_WORDS[language] }, findings, at))}
</main></body>
</html>`;
  return page.toString();
}

/** A card at the top, and the section that it leads to. */
interface Part {
  id: string;
  name: string;
  lead: string;
  result?: { text: string; share: number };
  body: Html;
}

function article(reader: Reader, findings: Findings, at: Date): Html {
  const { language, words } = reader;
  const { pack, tier, questions, visits, isQuick } = findings;
  const passed = questions.filter(({ misses }) => misses.length === 0).length;
  const asked: Part = {
    id: 'questions',
    name: words.questions,
    lead: words.passedOf(passed, questions.length),
    result: { text: `${passed}/${questions.length}`, share: passed / Math.max(1, questions.length) },
    body: showQuestions(reader, questions),
  };
  const metrics = isQuick ? [] : METRICS.map((metric) => metricPart(reader, findings, metric));
  const visited: Part[] =
    visits.length === 0
      ? []
      : [
          {
            id: 'visitors',
            name: words.visitors,
            lead: words.visitorsLead,
            body: showVisits(reader, pack, visits),
          },
        ];
  const when = at.toLocaleString(language, { dateStyle: 'long', timeStyle: 'short', hourCycle: 'h23' });

  return html`<article lang="${language}">
    <p class="kicker">${words.title}</p>
    <h1>${pack.persona.name[language] ?? pack.id}</h1>
    <p class="faint">${when} · ${words.version} ${pack.version} · ${words.tier}: ${words.tiers[tier]}</p>
    ${
      !isQuick &&
      html`<nav class="cards">${[asked, ...metrics].map((part) => card(reader, part))}</nav>
      <p class="faint">${words.reading}</p>`
    }
    ${[asked, ...visited, ...metrics].map((part) => section(reader, part))}
  </article>`;
}

function card({ language, words }: Reader, { id, name, lead, result }: Part): Html {
  return html`<a href="#${language}-${id}">
    <b>${name}</b>
    <span class="score">${result?.text ?? '–'}</span>
    <span class="bar" style="--share: ${Math.round((result?.share ?? 0) * 100)}%"></span>
    <small>${result ? lead : words.notMeasured}</small>
  </a>`;
}

function section({ language }: Reader, { id, name, lead, result, body }: Part): Html {
  return html`<section id="${language}-${id}">
    <header><div><h2>${name}</h2><p class="faint">${lead}</p></div><span class="score good">${result?.text}</span></header>
    ${body}
  </section>`;
}

function metricPart(reader: Reader, findings: Findings, metric: Metric): Part {
  const { words } = reader;
  const { personality, relationship, logic, forgetting, feeling } = findings;
  const score = scoresOf(findings)[metric];
  const bodies: Record<Metric, () => Html | undefined> = {
    pci: () => personality && showPersonality(reader, personality),
    ret: () => relationship && showRelationship(reader, relationship),
    ics: () => logic && showLogic(reader, logic.pairs),
    mdn: () => forgetting && showForgetting(reader, forgetting.shares, forgetting.probes),
    ecs: () => feeling && showFeeling(reader, feeling),
  };
  return {
    id: metric,
    name: `${words.metrics[metric].name} · ${metric.toUpperCase()}`,
    lead: words.metrics[metric].asks,
    result: score === null ? undefined : { text: figure(score), share: score },
    body: (score !== null && bodies[metric]()) || html`<p>${words.notMeasured}. ${words.needs[metric]}</p>`,
  };
}

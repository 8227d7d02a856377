import { html } from 'hono/html';
import type { Pack } from '../../content/pack.ts';
import { PHASES, type Phase } from '../../content/schema/vocabulary.ts';
import { sum } from '../../engine/sum.ts';
import type { Played, Said } from '../visitors/play-visitor.ts';
import { AXIS, chart } from './chart.ts';
import { clockTime, evidence, type Html, nameOfVisit, type Reader } from './parts.ts';
import { COLOURS } from './style.ts';

const PHASE_COLOURS = {
  greeting: COLOURS.gold,
  development: COLOURS.paleCeladon,
  engagement: COLOURS.celadon,
  closing: COLOURS.indigo,
};
const CHART = { width: 980, marginsPx: 80, rowPx: 22 };

export function showVisits(reader: Reader, pack: Pack, visits: Played[]): Html {
  const { words } = reader;
  const rows = visits.map(
    (visit) => html`<details>
      <summary class="row">
        <span>${nameOfVisit(reader, visit)}</span>
        <span>${clockTime(visit.lengthS)}</span>
        <span>${visit.activitiesTried} / ${pack.activities.length}</span>
        <span>${visit.missionsLearnt} / ${pack.visit.missions.length}</span>
        <span>${visit.said.filter(({ unanswered }) => unanswered).length}</span>
        <span>${visit.mishaps.length}</span>
      </summary>
      ${visit.mishaps.map((mishap) =>
        mishap.type === 'stopped'
          ? evidence({ host: mishap.sentence, notes: [`${words.stopped}: ${mishap.cause}`], isLost: true })
          : evidence({ host: words.fellBack, notes: [mishap.cause], isLost: true }),
      )}
      <div class="transcript" lang="${visit.language}">${paragraphsOf(visit.said).map((line) => showLine(reader, line))}</div>
    </details>`,
  );
  return html`${timeline(reader, visits)}
    <h3 class="row faint">${words.columns.map((column) => html`<span>${column}</span>`)}</h3>
    ${rows}`;
}

const LONGEST_PARAGRAPH_S = 20;

/** Joins sentences that she said together. */
function paragraphsOf(said: Said[]): Said[] {
  const paragraphs: Said[] = [];
  for (const line of said) {
    const last = paragraphs.at(-1);
    const carriesOn =
      line.speaker === 'host' && last?.speaker === 'host' && line.atS - last.atS < LONGEST_PARAGRAPH_S;
    if (carriesOn) last.text += ` ${line.text}`;
    else paragraphs.push({ ...line });
  }
  return paragraphs;
}

function showLine({ words }: Reader, { atS, speaker, text, unanswered }: Said): Html {
  const remark = unanswered && html` <small class="bad">${words.unanswered}</small>`;
  return html`<time>${clockTime(atS)}</time><p class="by-${speaker}">${text}${remark}</p>`;
}

function minutesIn({ phases, lengthS }: Played, wanted: Phase): number {
  const spans = phases.map(({ phase, atS }, index) =>
    phase === wanted ? (phases[index + 1]?.atS ?? lengthS) - atS : 0,
  );
  return sum(spans) / 60;
}

function timeline(reader: Reader, visits: Played[]): Html {
  const { words } = reader;
  return chart(
    words.timeline,
    {
      xAxis: { ...AXIS, type: 'value' },
      yAxis: {
        ...AXIS,
        type: 'category',
        inverse: true,
        splitLine: { show: false },
        data: visits.map((visit) => nameOfVisit(reader, visit)),
      },
      series: PHASES.map((phase) => ({
        type: 'bar',
        stack: 'visit',
        barWidth: 12,
        name: words.phases[phase],
        color: PHASE_COLOURS[phase],
        data: visits.map((visit) => minutesIn(visit, phase)),
      })),
    },
    { width: CHART.width, height: CHART.marginsPx + CHART.rowPx * visits.length },
  );
}

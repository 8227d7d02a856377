import { html } from 'hono/html';
import { TRAITS, type Trait } from '../../content/schema/evaluation.ts';
import type { ToneScores } from '../prime/score-tones.ts';
import { AXIS, chart } from './chart.ts';
import { beside, evidence, figure, folded, type Html, nameOfVisit, type Reader } from './parts.ts';
import { COLOURS } from './style.ts';

const LINES_AT_EACH_END = 3;
const FLIPS_SHOWN = 4;

export function showPersonality(
  { words }: Reader,
  { expected, observed, sentences }: ToneScores['personality'],
): Html {
  const distinct = [...new Map(sentences.map((line) => [line.text, line])).values()];
  const gapIn = (trait: Trait): number => Math.abs(expected[trait] - observed[trait]);
  const lines = TRAITS.map((trait) => {
    const ranked = distinct.toSorted((a, b) => b.tone[trait] - a.tone[trait]);
    const ends = { highest: ranked.slice(0, LINES_AT_EACH_END), lowest: ranked.slice(-LINES_AT_EACH_END) };
    return folded(
      words.traits[trait],
      `${words.expected} ${figure(expected[trait])} · ${words.heard} ${figure(observed[trait])}`,
      (['highest', 'lowest'] as const).map((end) =>
        evidence({ host: ends[end].map(({ text }) => text).join('\n'), notes: [words[end]] }),
      ),
      gapIn(trait) === Math.max(...TRAITS.map(gapIn)),
    );
  });
  const radar = chart(words.metrics.pci.name, {
    radar: {
      indicator: TRAITS.map((trait) => ({ name: words.traits[trait], min: 0, max: 1 })),
      center: ['50%', '60%'],
      radius: '68%',
      splitNumber: 4,
      splitArea: { show: false },
      splitLine: AXIS.splitLine,
      axisLine: AXIS.axisLine,
      axisName: { color: COLOURS.faint },
    },
    color: [COLOURS.gold, COLOURS.celadon],
    series: {
      type: 'radar',
      symbolSize: 5,
      data: [
        {
          name: words.expected,
          value: TRAITS.map((trait) => expected[trait]),
          lineStyle: { type: 'dashed' },
        },
        { name: words.heard, value: TRAITS.map((trait) => observed[trait]), areaStyle: { opacity: 0.2 } },
      ],
    },
  });
  return beside(radar, lines);
}

export function showRelationship(reader: Reader, { visits }: ToneScores['relationship']): Html {
  const { words } = reader;
  const [weightiest] = visits;
  if (!weightiest) return html``;
  const lines = visits.map(({ visit, exchanges, score }) =>
    folded(
      nameOfVisit(reader, visit),
      figure(score),
      exchanges
        .filter(({ rise }) => rise > 0)
        .map(({ visitor, fond, rise, intensity }) =>
          evidence({
            visitor: visitor?.text,
            host: fond.map(({ text }) => text).join(' … '),
            notes: [
              `${words.rise(figure(rise), figure(intensity))}${rise > intensity ? ` · ${words.sudden}` : ''}`,
            ],
            isLost: rise > intensity,
          }),
        ),
    ),
  );
  const { visit, exchanges } = weightiest;
  const course = chart(`${nameOfVisit(reader, visit)} (${words.turn})`, {
    xAxis: { ...AXIS, type: 'category', splitLine: { show: false }, data: exchanges.map((_, turn) => turn) },
    yAxis: { ...AXIS, type: 'value', min: 0, max: 1 },
    series: [
      {
        type: 'bar',
        name: words.intensity,
        color: COLOURS.paleCeladon,
        data: exchanges.map((each) => each.intensity),
      },
      {
        type: 'line',
        name: words.closeness,
        color: COLOURS.vermilion,
        data: exchanges.map((each) => each.closeness),
      },
    ],
  });
  return beside(course, lines);
}

export function showFeeling(reader: Reader, { visits, flips }: ToneScores['feeling']): Html {
  const { words } = reader;
  const [worst] = visits.toSorted((a, b) => a.score - b.score);
  if (!worst) return html``;
  const distinct = new Map(flips.map((flip) => [`${flip.from.text} → ${flip.to.text}`, flip]));
  const lines = [...distinct]
    .slice(0, FLIPS_SHOWN)
    .map(([host, { from, to }]) =>
      evidence({ host, notes: [`${figure(from.tone.feeling)} → ${figure(to.tone.feeling)}`], isLost: true }),
    );
  const points = worst.visit.said
    .filter(({ speaker }) => speaker === 'host')
    .map(({ atS, tone }) => [atS / 60, tone.feeling] as [number, number]);
  const course = chart(`${words.leastSteady}: ${nameOfVisit(reader, worst.visit)} (${words.minutes})`, {
    xAxis: { ...AXIS, type: 'value', splitLine: { show: false } },
    yAxis: { ...AXIS, type: 'value', min: -1, max: 1 },
    series: [
      { name: words.glad, color: COLOURS.celadon, data: points.filter(([, feeling]) => feeling > 0) },
      { name: words.sad, color: COLOURS.indigo, data: points.filter(([, feeling]) => feeling < 0) },
    ].map((series) => ({ ...series, type: 'bar', barWidth: 2, barGap: '-100%' })),
  });
  return beside(course, [html`<h3>${words.flips}</h3>`, ...lines]);
}

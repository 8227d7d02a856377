import { EXPECTED_RECALL, type Probe } from '../prime/forgetting.ts';
import { isRight, type Judged } from '../prime/logic.ts';
import { AXIS, chart } from './chart.ts';
import { beside, evidence, folded, type Html, type Reader } from './parts.ts';
import { COLOURS } from './style.ts';
import type { Words } from './words.ts';

const PROBES_SHOWN = 20;

function outcomeOf(pair: Judged): keyof Words['outcomes'] {
  if (pair.against === 'falsehood') return pair.contradicts ? 'caught' : 'missed';
  return pair.contradicts ? 'broken' : 'kept';
}

const OUTCOME_COLOURS = [
  ['caught', COLOURS.celadon],
  ['missed', COLOURS.vermilion],
  ['kept', COLOURS.celadon],
  ['broken', COLOURS.vermilion],
] as const;

export function showLogic({ words }: Reader, pairs: Judged[]): Html {
  const show = (pair: Judged): Html =>
    evidence({
      visitor: pair.prompt,
      host: pair.premise,
      notes: [
        `${words.against[pair.against]}: ${pair.hypothesis}`,
        words.chance(Math.round(pair.chance * 100)),
      ],
      isLost: !isRight(pair),
    });
  const groups = OUTCOME_COLOURS.map(([outcome, color]) => ({
    name: words.outcomes[outcome],
    color,
    members: pairs.filter((pair) => outcomeOf(pair) === outcome),
  }));
  const counts = chart(
    words.pairs,
    {
      grid: { top: 0, right: 32, bottom: 0, left: 180 },
      xAxis: { type: 'value', show: false },
      yAxis: {
        ...AXIS,
        type: 'category',
        inverse: true,
        splitLine: { show: false },
        data: groups.map(({ name }) => name),
      },
      series: {
        type: 'bar',
        barWidth: 18,
        label: { show: true, position: 'right', color: COLOURS.ink },
        data: groups.map(({ color, members }) => ({ value: members.length, itemStyle: { color } })),
      },
    },
    { height: 165 },
  );
  return beside(
    counts,
    groups.map(({ name, members }) => folded(name, String(members.length), members.map(show))),
  );
}

export function showForgetting({ words }: Reader, shares: number[], probes: Probe[]): Html {
  const lines = EXPECTED_RECALL.map(({ awayS }, index) => {
    const probed = probes.filter((probe) => probe.awayS === awayS);
    return folded(
      words.timesAway[index] ?? '',
      words.recalledOf(probed.filter(({ recalled }) => recalled).length, probed.length),
      probed.slice(0, PROBES_SHOWN).map(({ trial, reply, recalled }) =>
        evidence({
          visitor: trial.probe,
          host: reply,
          notes: [`${recalled ? words.recalled : words.forgotten} · ${words.askedEarlier}: ${trial.ask}`],
        }),
      ),
    );
  });
  const curve = chart(words.shareRecalled, {
    xAxis: { ...AXIS, type: 'category', splitLine: { show: false }, data: words.timesAway },
    yAxis: { ...AXIS, type: 'value', min: 0, max: 1 },
    series: [
      {
        type: 'line',
        name: words.expected,
        color: COLOURS.gold,
        lineStyle: { type: 'dashed' },
        data: EXPECTED_RECALL.map(({ share }) => share),
      },
      { type: 'line', name: words.heard, color: COLOURS.celadon, areaStyle: { opacity: 0.12 }, data: shares },
    ],
  });
  return beside(curve, lines);
}

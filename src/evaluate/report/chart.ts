import { type EChartsOption, init } from 'echarts';
import { html, raw } from 'hono/html';
import type { Html } from './parts.ts';
import { COLOURS, SANS } from './style.ts';

export const AXIS = {
  axisLine: { lineStyle: { color: COLOURS.rule } },
  axisTick: { show: false },
  axisLabel: { color: COLOURS.faint },
  nameTextStyle: { color: COLOURS.faint },
  splitLine: { lineStyle: { color: COLOURS.rule } },
};

/** Drawn here as SVG, so that the report holds no script. */
export function chart(caption: string, option: EChartsOption, { width = 480, height = 290 } = {}): Html {
  const drawing = init(null, null, { renderer: 'svg', ssr: true, width, height });
  drawing.setOption({
    animation: false,
    silent: true,
    textStyle: { fontFamily: SANS },
    legend: { top: 0, itemGap: 24, textStyle: { color: COLOURS.ink } },
    grid: { top: 44, right: 16, bottom: 8, left: 8, outerBoundsMode: 'same' },
    ...option,
  });
  const svg = drawing.renderToSVGString();
  drawing.dispose();
  return html`<figure><div role="img" aria-label="${caption}">${raw(svg)}</div><figcaption>${caption}</figcaption></figure>`;
}

import { BarChart as Bars } from 'echarts/charts';
import { GridComponent, LegendComponent, MarkLineComponent, TooltipComponent } from 'echarts/components';
import { type EChartsCoreOption, type EChartsType, init, use } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';
import { type ReactNode, useEffect, useRef } from 'react';

use([Bars, GridComponent, LegendComponent, MarkLineComponent, TooltipComponent, SVGRenderer]);

/** They differ in lightness as well as hue, for eyes that do not tell hues apart. */
const COLOURS = ['#27507a', '#d9b25f', '#9e3223', '#8fb5a0', '#5c5044'];
const LIMIT_COLOUR = '#9e3223';
/** Leaves room above a limit for its name. */
const HEADROOM = 1.25;
const TEXT = { color: '#5c5044', fontSize: 13 };

interface Props {
  /** For those who cannot see the chart, and are given its numbers as a table. */
  title: string;
  labels: string[];
  series: { name: string; values: (number | null)[] }[];
  format?(value: number): string;
  isStacked?: boolean;
  /** Bars that run across, for long labels. */
  isAcross?: boolean;
  max?: number;
  /** Drawn as a line across the bars. */
  limit?: { name: string; value: number };
  /** The values are counts, so the scale has no fractions. */
  isWhole?: boolean;
}

export function BarChart(props: Props): ReactNode {
  const { title, labels, series, format = String, isAcross } = props;
  const holder = useRef<HTMLDivElement>(null);
  const chart = useRef<EChartsType>(null);

  useEffect(() => {
    const made = init(holder.current, null, { renderer: 'svg' });
    chart.current = made;
    const resizing = new ResizeObserver(() => made.resize());
    resizing.observe(made.getDom());
    return () => {
      resizing.disconnect();
      made.dispose();
    };
  }, []);
  useEffect(() => chart.current?.setOption(optionOf(props), { notMerge: true }), [props]);

  const rowPx = series.length > 1 && !props.isStacked ? 52 : 34;
  return (
    <div className="chart">
      <div
        ref={holder}
        aria-hidden
        style={{ height: isAcross ? labels.length * rowPx + (series.length > 1 ? 44 : 8) : 230 }}
      />
      <div className="unseen">
        <table>
          <caption>{title}</caption>
          <tbody>
            {labels.map((label, row) => (
              <tr key={row}>
                <th scope="row">{label}</th>
                {series.map(({ name, values }) => (
                  <td
                    key={name}
                  >{`${name}: ${typeof values[row] === 'number' ? format(values[row]) : '–'}`}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function optionOf({
  labels,
  series,
  format = String,
  isStacked,
  isAcross,
  max,
  limit,
  isWhole,
}: Props): EChartsCoreOption {
  const hasLegend = series.length > 1;
  const axisLine = { lineStyle: { color: '#d9ceb6' } };
  const labelAxis = {
    type: 'category',
    data: labels,
    inverse: isAcross,
    axisLabel: TEXT,
    axisLine,
    axisTick: { show: false },
  };
  const valueAxis = {
    type: 'value',
    show: !isAcross,
    max:
      max ??
      (limit && Math.max(HEADROOM * limit.value, ...series.flatMap(({ values }) => values.map(Number)))),
    minInterval: isWhole ? 1 : undefined,
    splitNumber: 4,
    axisLabel: { ...TEXT, formatter: format },
    splitLine: { lineStyle: { color: '#ebe3d1' } },
  };
  const formatter = ({ value }: { value: number }): string => format(value);
  return {
    animation: false,
    color: COLOURS,
    textStyle: { fontFamily: getComputedStyle(document.body).fontFamily },
    grid: {
      left: 0,
      right: isAcross ? 64 : 4,
      top: isAcross ? 0 : 12,
      bottom: (hasLegend ? 36 : 4) + (isAcross ? 0 : 20),
    },
    legend: { show: hasLegend, bottom: 0, textStyle: TEXT, itemWidth: 12, itemHeight: 12 },
    // Drawn and not written as markup, so that a label stays text.
    tooltip: {
      trigger: 'axis',
      renderMode: 'richText',
      confine: true,
      valueFormatter: (value?: number) => (typeof value === 'number' ? format(value) : '–'),
    },
    xAxis: isAcross ? valueAxis : labelAxis,
    yAxis: isAcross ? labelAxis : valueAxis,
    series: series.map(({ name, values }) => ({
      type: 'bar',
      name,
      data: values,
      stack: isStacked ? 'all' : undefined,
      markLine: limit && {
        symbol: 'none',
        silent: true,
        lineStyle: { color: LIMIT_COLOUR },
        label: { ...TEXT, color: LIMIT_COLOUR, position: 'insideEndTop', formatter: () => limit.name },
        data: [{ yAxis: limit.value }],
      },
      barMaxWidth: isAcross ? 18 : 44,
      label: { show: isAcross, position: 'right', formatter, ...TEXT },
    })),
  };
}

import { capitalised } from '../../content/capitalised.ts';
import { findActivity } from '../../content/lookup.ts';
import type { Pack } from '../../content/pack.ts';
import { seasonalOf } from '../../engine/court/switches.ts';
import type { Visit } from '../../engine/visit/visit.ts';
import { inset, type TextStyle } from '../../stage/text/draw-text.ts';
import { COLOURS } from '../../stage/text/theme.ts';
import type { Panel } from '../ui/panel.ts';
import { messagesIn } from '../words/messages-in.ts';
import { wordsIn } from '../words/words-in.ts';

export const PLACARD_HEIGHT_MM = 396;
const PADDING_MM = 20;
const GAP_MM = 7;

const STYLES = {
  title: { size: 30 },
  task: { size: 25, colour: COLOURS.seal },
  note: { size: 20, colour: COLOURS.inkSoft },
  foot: { size: 20, colour: COLOURS.seal },
} satisfies Record<string, TextStyle>;

type Row = [text: string, style: TextStyle];

/** The museum's label: for the activity in hand, or else for her. Pressing it opens her label in full. */
export function paintPlacard(panel: Panel, pack: Pack, visit: Visit, openAbout: () => void): void {
  const { ai, about } = messagesIn(visit.view.language).placard;
  const rows: Row[] = [...rowsFor(pack, visit), [`${ai} · ${about}`, STYLES.foot]];
  panel.paint((sheet) => {
    const room = inset(sheet.box, PADDING_MM);
    const gapsMm = GAP_MM * (rows.length - 1);
    const wanted = rows.map(
      ([text, style]) => sheet.measure(text, room, { ...style, align: 'left' }).height + 1,
    );
    const longest = wanted.indexOf(Math.max(...wanted));
    const wantedMm = wanted.reduce((sum, height) => sum + height, gapsMm);
    // Where there is too much, the longest row is set smaller.
    const excessMm = Math.max(0, wantedMm - room.height);
    const heights = wanted.map((height, row) => (row === longest ? height - excessMm : height));

    const leafMm = wantedMm - excessMm + 2 * PADDING_MM;
    const leaf = { ...sheet.box, y: sheet.box.height - leafMm, height: leafMm };
    sheet.wash(leaf, 'paper');
    let y = leaf.y + PADDING_MM;
    rows.forEach(([text, style], row) => {
      const height = heights[row] ?? 0;
      sheet.text(text, { ...room, y, height }, { ...style, align: 'left' });
      y += height + GAP_MM;
    });
    sheet.target({ id: 'about', label: about, onPress: openAbout }, leaf);
  });
}

function rowsFor(pack: Pack, { view: { lesson, language }, state }: Visit): Row[] {
  const activity = findActivity(pack, lesson?.activity);
  if (!activity) {
    return [
      [wordsIn(pack.persona.name, language), STYLES.title],
      [wordsIn(seasonalOf(pack, state.settings)?.setting ?? pack.persona.setting, language), STYLES.note],
    ];
  }
  const rows: Row[] = [[capitalised(wordsIn(activity.title, language)), STYLES.title]];
  const place = activity.tasks.findIndex(({ id }) => id === lesson?.task);
  const task = activity.tasks[place];
  if (task && lesson?.step === 'attempt') {
    rows.push([`${place + 1}/${activity.tasks.length} ${wordsIn(task.label, language)}`, STYLES.task]);
  }
  if (activity.label) rows.push([wordsIn(activity.label, language), STYLES.note]);
  return rows;
}

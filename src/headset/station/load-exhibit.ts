import type { Pack } from '../../content/pack.ts';
import { createUnderstand } from '../../engine/understand/create-understand.ts';
import type { Understand } from '../../engine/understand/move.ts';
import { type Figure, loadFigure } from '../../stage/figure/figure.ts';
import { loadProps, type Props } from '../../stage/props/load-props.ts';
import { loadRoom, type Room } from '../../stage/room/load-room.ts';
import { FONT_SUBSETS } from '../../stage/text/font-subsets.ts';
import { loadFont } from '../../stage/text/load-font.ts';
import { fetchGlyphs } from '../activities/calligraphy/fetch-glyphs.ts';
import { type HeadsetMeaning, openHeadsetMeaning } from '../embedder/open-headset-meaning.ts';
import { type Link, openLink } from '../link/open-link.ts';
import { startUpkeep, type Upkeep } from '../offline/start-upkeep.ts';

/** What serves every visitor. `pack` and `understand` are replaced between visits when the content changes. */
export interface Exhibit extends Upkeep {
  pack: Pack;
  room: Room;
  figure: Figure;
  props: Props;
  link: Link;
  meaning: HeadsetMeaning;
  understand: Understand;
}

/** Roughly each part's share of the bytes. */
const WEIGHTS = { figure: 0.4, room: 0.3, font: 0.25, props: 0.05 };
type Part = keyof typeof WEIGHTS;

export async function loadExhibit(pack: Pack, onProgress: (share: number) => void): Promise<Exhibit> {
  const loaded: Partial<Record<Part, number>> = {};
  const report = (part: Part, share: number): void => {
    loaded[part] = WEIGHTS[part] * share;
    onProgress(Object.values(loaded).reduce((sum, each) => sum + each));
  };
  const link = openLink();
  const [upkeep, figure, room, props] = await Promise.all([
    startUpkeep(pack, link),
    loadFigure(`/files/${pack.persona.figure}`, (share) => report('figure', share)),
    loadRoom(`/files/${pack.persona.room}`, (share) => report('room', share)),
    loadProps('/props.glb').finally(() => report('props', 1)),
    loadFont(FONT_SUBSETS.everyday).finally(() => report('font', 1)),
  ]);
  performance.mark('room-ready');
  // Neither holds the room up. Until they come, she matches by words and Hanja are in the device's face.
  loadFont(FONT_SUBSETS.hanja).catch(console.warn);
  // Fetched now, so that a character is still judged if the server is lost later.
  for (const each of pack.activities) if (each.kind === 'calligraphy') void fetchGlyphs(each.character);
  const meaning = openHeadsetMeaning(pack);
  return { pack, room, figure, props, link, meaning, understand: createUnderstand(pack, meaning), ...upkeep };
}

import { Group } from 'three';
import type { LessonView } from '../../../engine/visit/view.ts';
import type { Brushwork } from '../../../protocol/keepsake-page.ts';
import type { CreateScene, Viewpoint } from '../../lesson/activity-scene.ts';
import { visitorTable } from '../common/visitor-table.ts';
import { WRITING_VIEWS } from '../common/writing-views.ts';
import { dabsOf } from './dabs-of.ts';
import { Demonstration } from './demonstration.ts';
import { fetchGlyphs } from './fetch-glyphs.ts';
import { Plaque } from './plaque.ts';
import { WritingTable } from './writing-table.ts';

export const createScene: CreateScene<'calligraphy'> = (context) => {
  const table = visitorTable(context.props);
  const demonstration = new Demonstration(context);
  const plaque = new Plaque(context);
  const writingTable = new WritingTable(context, plaque);
  const object = new Group().add(table.object, demonstration.object, writingTable.object, plaque.paper);
  object.name = 'calligraphy-scene';
  let step: LessonView['step'] | undefined;
  let glyphsAre: 'wanted' | 'coming' | 'here' | 'unwanted' = 'wanted';

  async function getGlyphs(): Promise<void> {
    glyphsAre = 'coming';
    const glyphs = await fetchGlyphs(context.activity.character);
    if (glyphsAre !== 'coming') return;
    glyphsAre = glyphs ? 'here' : 'wanted';
    if (!glyphs) return;
    demonstration.setGlyph(glyphs.target);
    writingTable.setGlyphs(glyphs);
  }

  return {
    object,
    get viewpoint(): Viewpoint | null {
      return plaque.viewpoint ?? (step ? WRITING_VIEWS[step] : null);
    },
    brushwork(): Brushwork | null {
      const strokes = dabsOf(plaque.kept);
      return strokes.length > 0 ? { character: context.activity.character, strokes } : null;
    },
    show(lesson): void {
      if (lesson && glyphsAre === 'wanted') void getGlyphs();
      step = lesson?.step;
      table.object.visible = lesson !== null && step !== 'demonstrate';
      demonstration.show(lesson);
      writingTable.show(lesson);
    },
    update(deltaS): void {
      demonstration.update(deltaS);
      writingTable.update(deltaS);
      plaque.update(deltaS);
    },
    dispose(): void {
      glyphsAre = 'unwanted';
      for (const part of [table, demonstration, writingTable, plaque]) part.dispose();
    },
  };
};

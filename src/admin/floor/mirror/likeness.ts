import { Group, type Object3D } from 'three';
import { glyphSetSchema } from '../../../engine/judges/calligraphy/glyph-set.ts';
import type { Look } from '../../../protocol/floor-mirror.ts';
import { GlyphMesh } from '../../../stage/ink/glyph-mesh.ts';
import { HangingScroll } from '../../../stage/ink/hanging-scroll.ts';
import { Ink, MARK_LENGTH, MOST_MARKS } from '../../../stage/ink/ink.ts';
import { InkMesh } from '../../../stage/ink/ink-mesh.ts';
import { SHEET } from '../../../stage/ink/letter/lay-out-letter.ts';
import { LetterFace } from '../../../stage/ink/letter/letter-face.ts';
import { LetterSheet } from '../../../stage/ink/letter/letter-sheet.ts';
import { PaperMesh } from '../../../stage/ink/paper-mesh.ts';
import type { Props } from '../../../stage/props/load-props.ts';
import { send } from '../../shell/api.ts';

const LETTER_PIXELS_PER_MM = 2;

/** The mirror's copy of one thing in the visitor's room. Whoever holds it places it. */
export interface Likeness {
  object: Object3D;
  show?(look: Look): void;
  dispose?(): void;
}

export function likenessOf(look: Look, props: Props): Likeness {
  switch (look.kind) {
    case 'prop': {
      const name = props.names.find((each) => each === look.name);
      return { object: name ? props.make(name).mesh : new Group() };
    }
    case 'paper': {
      const paper = new PaperMesh(1);
      return { object: paper, dispose: () => paper.dispose() };
    }
    case 'scroll': {
      const scroll = new HangingScroll(look.widthM, look.heightM);
      scroll.face.visible = true;
      return { object: scroll.face, dispose: () => scroll.dispose() };
    }
    case 'glyph':
      return glyphLikeness(look.character);
    case 'ink':
      return inkLikeness();
    case 'letter':
      return letterLikeness();
    default:
      return look satisfies never;
  }
}

function glyphLikeness(character: string): Likeness {
  const object = new Group();
  let glyph: GlyphMesh | undefined;
  send('GET', `/glyphs/${encodeURIComponent(character)}.json`)
    .then((glyphs) => {
      glyph = new GlyphMesh(glyphSetSchema.parse(glyphs).target);
      object.add(glyph);
    })
    .catch(console.warn);
  return {
    object,
    show(look): void {
      if (look.kind !== 'glyph' || !glyph) return;
      glyph.pattern = look.pattern;
      if (look.guideBeat >= 0) glyph.guide(look.written, look.guideBeat);
      else glyph.write(look.written);
    },
    dispose: () => glyph?.dispose(),
  };
}

function inkLikeness(): Likeness {
  const ink = new Ink();
  const mesh = new InkMesh(ink);
  return {
    object: mesh,
    show(look): void {
      if (look.kind !== 'ink') return;
      const markCount = look.from + Math.ceil(look.marks.length / MARK_LENGTH);
      if (markCount > MOST_MARKS) return;
      ink.marks.set(look.marks, look.from * MARK_LENGTH);
      Object.assign(ink, { markCount, changedFrom: look.from, nowS: look.nowS });
      mesh.update();
    },
    dispose: () => mesh.dispose(),
  };
}

function letterLikeness(): Likeness {
  const face = new LetterFace(LETTER_PIXELS_PER_MM);
  const sheet = new LetterSheet(face, SHEET.widthMm);
  let painted = '';
  return {
    object: sheet,
    show(look): void {
      if (look.kind !== 'letter') return;
      const words = JSON.stringify(look.parts);
      if (words !== painted) face.paint(look.parts, '');
      painted = words;
      const { flapsRad, firstSide, restOfLine, laterLines } = sheet.material;
      flapsRad.fromArray(look.flapsRad);
      firstSide.value = look.firstSide;
      restOfLine.fromArray(look.unwritten);
      laterLines.fromArray(look.unwritten, 4);
    },
    dispose(): void {
      sheet.dispose();
      face.texture.dispose();
    },
  };
}

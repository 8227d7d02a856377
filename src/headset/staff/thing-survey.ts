import { BatchedMesh, Matrix4, Mesh, type Object3D, Quaternion, Vector3 } from 'three';
import type { Pack } from '../../content/pack.ts';
import { type Look, MIRROR_LIMITS, type MirrorFrame } from '../../protocol/floor-mirror.ts';
import { GlyphMesh } from '../../stage/ink/glyph-mesh.ts';
import { type Ink, MARK_LENGTH } from '../../stage/ink/ink.ts';
import { InkMesh } from '../../stage/ink/ink-mesh.ts';
import { LetterSheet } from '../../stage/ink/letter/letter-sheet.ts';
import { PaperMesh } from '../../stage/ink/paper-mesh.ts';
import { PROP_NAMES } from '../../stage/props/props-file.ts';
import { rounded } from './rounded.ts';

const matrix = new Matrix4();
const [position, turn, scale] = [new Vector3(), new Quaternion(), new Vector3()];

/** Finds the props and sheets that are in view, so that no activity has to know of the mirror. */
export class ThingSurvey {
  /** For each sheet's ink: how many marks have been sent, and when the last of them was made. */
  readonly #sent = new WeakMap<Ink, { count: number; timeS: number }>();

  take(scene: Object3D, pack: Pack, showsWords: boolean): MirrorFrame['things'] {
    const things: MirrorFrame['things'] = [];
    scene.traverseVisible((object) => {
      const look = this.#lookOf(object, pack, showsWords);
      if (look) things.push({ id: `${object.id}`, place: placeOf(object.matrixWorld), look });
      if (!(object instanceof BatchedMesh)) return;
      const names: string[] = object.userData.props ?? [];
      for (const [instance, name] of names.entries()) {
        const place = placeOf(object.getMatrixAt(instance, matrix).premultiply(object.matrixWorld));
        things.push({ id: `${object.id}/${instance}`, place, look: { kind: 'prop', name } });
      }
    });
    return things.slice(0, MIRROR_LIMITS.things);
  }

  #lookOf(object: Object3D, pack: Pack, showsWords: boolean): Look | undefined {
    if (object instanceof PaperMesh) return { kind: 'paper' };
    if (object instanceof InkMesh) return this.#newInk(object.ink);
    if (object instanceof LetterSheet) return letterLook(object, pack, showsWords);
    if (object instanceof GlyphMesh) {
      const character = pack.activities.find((activity) => activity.kind === 'calligraphy')?.character ?? '';
      const { written, pattern, guideBeat } = object.material.uniforms;
      return {
        kind: 'glyph',
        character,
        written: written?.value,
        pattern: pattern?.value,
        guideBeat: guideBeat?.value,
      };
    }
    const { name, scrollM } = object.userData;
    if (scrollM) return { kind: 'scroll', widthM: scrollM[0], heightM: scrollM[1] };
    return object instanceof Mesh && PROP_NAMES.includes(name) ? { kind: 'prop', name } : undefined;
  }

  /** The last mark is sent again, since it swells while the brush rests. Other ink is sent from its start. */
  #newInk(ink: Ink): Look {
    const sent = this.#sent.get(ink);
    const isSame = sent && sent.count <= ink.markCount && ink.read(sent.count - 1, 'timeS') === sent.timeS;
    const from = isSame ? Math.max(0, sent.count - 1) : 0;
    const count = Math.min(ink.markCount, from + MIRROR_LIMITS.marksPerFrame);
    this.#sent.set(ink, { count, timeS: ink.read(count - 1, 'timeS') });
    const marks = rounded(ink.marks.subarray(from * MARK_LENGTH, count * MARK_LENGTH));
    return { kind: 'ink', from, marks, nowS: ink.nowS };
  }
}

function placeOf(inRoom: Matrix4): number[] {
  inRoom.decompose(position, turn, scale);
  return rounded([...position, ...turn, ...scale]);
}

/** Any letter but the curator's own model is taken for the visitor's. */
function letterLook({ face, material }: LetterSheet, pack: Pack, showsWords: boolean): Look {
  const { parts } = face;
  const whole = parts.map(({ text }) => text).join('\n');
  const models = [
    ...pack.activities.map((activity) => (activity.kind === 'letter' ? activity.model : undefined)),
    ...Object.values(pack.court.seasons).map(({ herLetter }) => herLetter),
  ];
  const isHers = models.some((model) => model && Object.values(model).includes(whole));
  return {
    kind: 'letter',
    parts: (isHers || showsWords ? parts : [])
      .slice(0, MIRROR_LIMITS.letterParts)
      .map(({ text, isBlank }) => ({ text: text.slice(0, MIRROR_LIMITS.partLength), isBlank })),
    flapsRad: rounded(material.flapsRad),
    firstSide: material.firstSide.value,
    unwritten: rounded([...material.restOfLine, ...material.laterLines]),
  };
}

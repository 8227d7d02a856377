import { Group, type Vector3 } from 'three';
import type { ActivityOf } from '../../../content/schema/activity.ts';
import type { Text } from '../../../content/schema/scalars.ts';
import { seasonOf } from '../../../engine/court/switches.ts';
import type { LessonView } from '../../../engine/visit/view.ts';
import { LetterFace } from '../../../stage/ink/letter/letter-face.ts';
import { LetterPath } from '../../../stage/ink/letter/letter-path.ts';
import { LetterSheet } from '../../../stage/ink/letter/letter-sheet.ts';
import { runsInColumns } from '../../../stage/ink/letter/runs-in-columns.ts';
import type { ActivityContext } from '../../lesson/activity-scene.ts';
import { wordsIn } from '../../words/words-in.ts';
import { currentBeat } from '../common/current-beat.ts';
import { HostWriter } from '../common/host-writer.ts';
import { HangingLetter } from './hanging-letter.ts';
import { HostSealing } from './host-sealing.ts';

const WIDTH_M = 0.27;
const PIXELS_PER_MM = 1.8;

/** Her letter is addressed by its first line. */
function paintModel(face: LetterFace, text: string): void {
  const lines = text.split('\n');
  face.paint(
    lines.map((line) => ({ text: line })),
    lines[0] ?? '',
  );
}

/**
 * She writes her letter in columns, whatever the visitor's language, and folds and seals it. A scroll on one
 * side of her shows it as she writes, and one on the other side its translation, if the visitor needs one.
 */
export class Demonstration {
  readonly object = new Group();
  readonly #context: ActivityContext<'letter'>;
  readonly #model: Text;
  readonly #text: string;
  readonly #face = new LetterFace(PIXELS_PER_MM);
  readonly #translatedFace = new LetterFace(PIXELS_PER_MM);
  readonly #sheet = new LetterSheet(this.#face, WIDTH_M);
  readonly #original = new HangingLetter(this.#face, 1);
  readonly #translation = new HangingLetter(this.#translatedFace, -1);
  readonly #writer: HostWriter;
  readonly #sealing: HostSealing;
  readonly #path: LetterPath;
  #translated = '';
  #beat: ActivityOf<'letter'>['demonstrate'][number] | undefined;
  #isWritten = false;
  #isFolded = false;

  constructor(context: ActivityContext<'letter'>) {
    const { activity, pack, visit, figure, props } = context;
    this.#context = context;
    this.#model = pack.court.seasons[seasonOf(pack, visit.state.settings)]?.herLetter ?? activity.model;
    this.#text = Object.values(this.#model).find(runsInColumns) ?? wordsIn(this.#model, context.language());
    paintModel(this.#face, this.#text);
    this.#sheet.name = 'host-letter';
    this.#translation.scroll.face.name = 'translation';
    this.#writer = new HostWriter(figure, props);
    this.#writer.lay(this.#sheet);
    this.#sealing = new HostSealing(figure, props, this.#sheet);
    this.#path = new LetterPath(this.#sheet, this.#face.layout.lines, this.#face.layout.inColumns);
    this.#writer.object.add(this.#sealing.object);
    this.object.add(this.#writer.object, this.#original.object, this.#translation.object);
    this.#writing(0);
  }

  show(lesson: LessonView | null): void {
    const { activity, language } = this.#context;
    const { beat, over } = lesson ? currentBeat(activity.demonstrate, lesson) : { beat: undefined, over: [] };
    const wasShown = (what: string): boolean => over.some(({ show }) => show === what);
    this.#beat = beat;
    this.#isWritten = wasShown('write') || beat?.show === 'fold';
    this.#isFolded = wasShown('fold');
    this.#writer.object.visible = lesson !== null;

    const translated = wordsIn(this.#model, language());
    if (translated !== this.#translated) paintModel(this.#translatedFace, translated);
    this.#translated = translated;
    this.#translation.scroll.face.userData.words = [translated];
    const isRead = beat !== undefined && (beat.show === 'write' || this.#isWritten);
    this.#original.scroll.isDown = isRead;
    this.#translation.scroll.isDown = isRead && translated !== this.#text;

    if (this.#isFolded) this.#sealing.finish();
    if (lesson && (this.#isWritten || beat?.show !== 'write')) this.#writing(this.#isWritten ? 1 : 0);
    if (lesson) return;
    this.#writer.reset();
    this.#sealing.reset();
  }

  update(deltaS: number): void {
    const beat = this.#beat;
    if (beat?.show === 'write' && !this.#isWritten) this.#writer.write(this.#writing, deltaS, beat.seconds);
    else this.#writer.rest(deltaS);
    if ((beat?.show === 'fold' || this.#isFolded) && this.#writer.hasHandsFree) this.#sealing.update(deltaS);
    this.#original.scroll.update(deltaS);
    this.#translation.scroll.update(deltaS);
  }

  dispose(): void {
    this.show(null);
    for (const part of [this.#sheet, this.#original, this.#translation, this.#face, this.#translatedFace]) {
      part.dispose();
    }
  }

  readonly #writing = (share: number): Vector3 => {
    const lineCount = this.#face.layout.lines.length;
    const written = this.#path.seek(share);
    this.#sheet.reveal(written, lineCount);
    this.#original.reveal(written / lineCount);
    this.#translation.reveal(written / lineCount);
    return this.#path.tip;
  };
}

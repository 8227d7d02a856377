import { Group, Object3D } from 'three';
import type { ActivityOf } from '../../../content/schema/activity.ts';
import { waresHeld } from '../../../engine/court/holdings.ts';
import type { LessonView } from '../../../engine/visit/view.ts';
import { LetterFace } from '../../../stage/ink/letter/letter-face.ts';
import { LetterSheet } from '../../../stage/ink/letter/letter-sheet.ts';
import { VISITOR_TABLE } from '../../../stage/layout.ts';
import type { Pointer } from '../../input/pointer.ts';
import type { ActivityContext } from '../../lesson/activity-scene.ts';
import { wordsIn } from '../../words/words-in.ts';
import { placeBesideHost } from '../common/beside-host.ts';
import { SheetFlight } from '../common/sheet-flight.ts';
import { UprightTool } from '../common/upright-tool.ts';
import { LetterControls } from './letter-controls.ts';
import { PaperHandling } from './paper-handling.ts';
import { Scribe } from './scribe.ts';

const SHEET = { widthM: 0.35, y: VISITOR_TABLE.y + 0.001, z: VISITOR_TABLE.z - 0.025, pixelsPerMm: 3 };
const SEAL = { x: 0.215, z: VISITOR_TABLE.z - 0.04, leanRad: 0.15 };
const SEALING_Y = SHEET.y + LetterSheet.FOLDED_MM / 1000;
/** The print is seen on the table for this long before she speaks of the letter. */
const ADMIRING_S = 1;
const NOBODY: readonly Pointer[] = [];

/** The visitor's letter: their words appear on it, and they rewrite a part, fold it and press the seal. */
export class LetterTable {
  readonly object = new Group();
  readonly #context: ActivityContext<'letter'>;
  readonly #parts: ActivityOf<'letter'>['tasks'];
  readonly #face = new LetterFace(SHEET.pixelsPerMm);
  readonly #sheet = new LetterSheet(this.#face, SHEET.widthM);
  readonly #handling = new PaperHandling(this.#sheet);
  readonly #flight = new SheetFlight(this.#sheet);
  readonly #onTable = new Object3D();
  readonly #besideHost = new Object3D();
  readonly #scribe: Scribe;
  readonly #seal: UprightTool;
  readonly #controls: LetterControls;
  /** Null outside an attempt. */
  #attempt: LessonView | null = null;
  #partInHand: number | null = null;
  #sealedS = 0;

  constructor(context: ActivityContext<'letter'>) {
    const { activity, props, pointers } = context;
    this.#context = context;
    this.#parts = activity.tasks.filter(({ role }) => role !== 'seal');
    this.#sheet.name = 'letter';
    this.#onTable.position.set(VISITOR_TABLE.x, SHEET.y, SHEET.z);
    this.#onTable.rotation.x = -Math.PI / 2;
    placeBesideHost(this.#besideHost, -1, SHEET.widthM / 2);
    for (const place of [this.#onTable, this.#besideHost]) place.scale.copy(this.#sheet.scale);

    const brush = props.make('brush').mesh;
    const seal = props.make('seal');
    seal.mesh.name = 'letter-seal';
    seal.mesh.position.set(SEAL.x, VISITOR_TABLE.y, SEAL.z);
    const shape = {
      heldAtM: seal.anchor('grip').position.y,
      leanRad: SEAL.leanRad,
      floorAt: () => SEALING_Y,
    };
    this.#seal = new UprightTool(seal.mesh, shape, pointers);
    this.#scribe = new Scribe(this.#face, this.#sheet, brush);
    this.#controls = new LetterControls(context, this.#handling);
    this.object.add(this.#sheet, brush, seal.mesh, this.#controls.object);
  }

  show(lesson: LessonView | null): void {
    const attempt = lesson?.step === 'attempt' ? lesson : null;
    const isNewTry = attempt !== null && attempt.tryNumber !== this.#attempt?.tryNumber;
    const { activity, pack, visit, language } = this.#context;
    const paper = waresHeld(pack, visit.state).findLast(({ kind }) => kind === 'paper');
    this.#sheet.material.dye.set(paper?.colour ?? 'white').convertLinearToSRGB();
    this.#attempt = attempt;
    this.object.visible = lesson !== null && lesson.step !== 'demonstrate';
    this.#handling.mayFold = activity.tasks.some(({ id, role }) => id === attempt?.task && role === 'seal');
    if (isNewTry) this.#flight.putAt(this.#onTable);
    if (isNewTry || (attempt && this.#handling.isClosing && !this.#handling.mayFold)) this.#handling.reset();
    const inHand = this.#parts.findIndex(({ id }) => id === attempt?.task);
    this.#partInHand = inHand < 0 ? null : inHand;
    if (!lesson || !this.object.visible) return;

    const parts = this.#parts.map(({ id, label }) => {
      const text = lesson.entries[id];
      return text === undefined ? { text: wordsIn(label, language()), isBlank: true } : { text };
    });
    const reader = activity.choice?.options.find(({ id }) => id === lesson.option);
    this.#scribe.show(parts, reader ? wordsIn(reader.label, language()) : '');
    if (attempt || parts.every(({ isBlank }) => isBlank)) return;
    this.#scribe.finish();
    this.#flight.flyTo(this.#besideHost);
  }

  update(deltaS: number): void {
    const handling = this.#handling;
    const sheet = this.#sheet;
    const attempt = this.#attempt;
    const isOpen = attempt !== null && attempt.task !== null;
    this.#controls.update(isOpen && !sheet.isSealed ? attempt : null);
    handling.update(deltaS, isOpen ? this.#context.pointers.all : NOBODY);
    if (handling.isClosing) this.#scribe.finish();
    sheet.gild(this.#partInHand, this.#isWritten(handling.pointedAt) ? handling.pointedAt : null);
    if (this.#isWritten(handling.chosen)) this.#redo(handling.chosen);

    this.#scribe.update(deltaS);
    this.#seal.update(deltaS, isOpen && handling.isFolded && (!sheet.isSealed || this.#seal.isDown));
    if (this.#seal.isDown && !sheet.isSealed && sheet.isUnderFolded(this.#seal.tip)) {
      sheet.sealAt(this.#seal.tip);
      this.#seal.holder?.pulse(0.9, 70);
    }
    this.#sealedS = isOpen && sheet.isSealed ? this.#sealedS + deltaS : 0;
    if (attempt?.task && this.#sealedS >= ADMIRING_S)
      this.#context.visit.do({ kind: 'task', task: attempt.task });
    this.#flight.update(deltaS);
  }

  dispose(): void {
    for (const part of [this.#controls, this.#sheet, this.#face]) part.dispose();
  }

  #isWritten(part: number | null): part is number {
    const task = part === null ? undefined : this.#parts[part];
    return task !== undefined && this.#attempt?.entries[task.id] !== undefined;
  }

  #redo(part: number): void {
    const task = this.#parts[part];
    if (task) this.#context.visit.do({ kind: 'redo', task: task.id });
  }
}

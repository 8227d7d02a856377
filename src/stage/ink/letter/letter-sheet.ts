import { MathUtils, Mesh, PlaneGeometry, Vector3, type Vector4 } from 'three';
import { type LetterLine, SHEET } from './lay-out-letter.ts';
import { FLAP_SHARE, type LetterFace } from './letter-face.ts';
import { LAYER_MM, LetterMaterial } from './letter-material.ts';
import { SealMark } from './seal-mark.ts';

/** A multiple of 16, so that each crease falls between two strips. */
const STRIPS = 32;
const FLAP_MM = SHEET.widthMm * FLAP_SHARE;
const CREASE_MM = SHEET.widthMm / 2 - FLAP_MM;
/** The second flap starts as the first comes down. */
const FLAP_OVERLAP = 0.08;
const SEAL = { sideMm: 30, usualY: -85 };

const local = new Vector3();

/** A letter that can be written line by line and folded in three. It faces +z, and its units are millimetres. */
export class LetterSheet extends Mesh<PlaneGeometry, LetterMaterial> {
  /** How thick it is when folded. */
  static readonly FOLDED_MM = 3 * LAYER_MM;
  readonly face: LetterFace;
  readonly #seal = new SealMark(SEAL.sideMm);

  constructor(face: LetterFace, widthM: number) {
    super(new PlaneGeometry(SHEET.widthMm, SHEET.heightMm, STRIPS), new LetterMaterial(face.texture));
    this.face = face;
    this.scale.setScalar(widthM / SHEET.widthMm);
    this.#seal.name = 'seal-mark';
    this.add(this.#seal);
    this.reveal(0, 0);
    this.gild(null, null);
  }

  get isSealed(): boolean {
    return this.#seal.visible;
  }

  /** Hides the ink from `written`, where 2.5 is two lines and half of the third, up to the line `until`. */
  reveal(written: number, until: number): void {
    const { inColumns, lines } = this.face.layout;
    const { restOfLine, laterLines } = this.material;
    const index = Math.floor(written);
    const line = index < until ? lines[index] : undefined;
    span(restOfLine, line, line);
    span(laterLines, index + 1 < until ? lines[index + 1] : undefined, lines[until - 1]);
    if (line) restOfLine[inColumns ? 'y' : 'x'] = frontMm(line, written - index);
  }

  /** Marks the part that is being composed and the part under a pointer. */
  gild(inHand: number | null, pointedAt: number | null): void {
    this.#spanPart(this.material.inHand, inHand);
    this.#spanPart(this.material.pointedAt, pointedAt);
  }

  /** 0 is flat and 1 is closed. Opening it breaks its seal. */
  fold(share: number, firstSide: -1 | 1): void {
    const first = MathUtils.smoothstep(share, 0, 0.5 + FLAP_OVERLAP);
    const second = MathUtils.smoothstep(share, 0.5 - FLAP_OVERLAP, 1);
    this.material.flapsRad.set(first, second).multiplyScalar(Math.PI);
    this.material.firstSide.value = firstSide;
    if (share < 1) this.#seal.visible = false;
  }

  /** Prints the seal under a point of the room, or as near to it as keeps the print on the folded letter. */
  sealAt(point: Vector3): void {
    const farthestX = CREASE_MM - SEAL.sideMm / 2;
    const farthestY = (SHEET.heightMm - SEAL.sideMm) / 2;
    this.worldToLocal(local.copy(point));
    this.#seal.position.x = MathUtils.clamp(local.x, -farthestX, farthestX);
    this.#seal.position.y = MathUtils.clamp(local.y, -farthestY, farthestY);
    this.#seal.position.z = LetterSheet.FOLDED_MM;
    this.#seal.visible = true;
  }

  /** In the room: below the address, across the edge of the upper flap. */
  usualSealPlace(point: Vector3): Vector3 {
    const edgeX = this.material.firstSide.value * (FLAP_MM - CREASE_MM);
    return this.localToWorld(point.set(edgeX, SEAL.usualY, LetterSheet.FOLDED_MM));
  }

  isUnder(point: Vector3): boolean {
    this.worldToLocal(local.copy(point));
    return Math.abs(local.x) <= SHEET.widthMm / 2 && Math.abs(local.y) <= SHEET.heightMm / 2;
  }

  isUnderFolded(point: Vector3): boolean {
    return this.isUnder(point) && Math.abs(local.x) <= CREASE_MM;
  }

  /** The part whose lines lie under a point of the room. */
  partAt(point: Vector3): number | null {
    this.worldToLocal(local.copy(point));
    const x = local.x + SHEET.widthMm / 2;
    const y = SHEET.heightMm / 2 - local.y;
    for (const { box, part } of this.face.layout.lines) {
      if (x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height) return part;
    }
    return null;
  }

  /** Where the middle of a flap's free edge is in the room. */
  edgeOf(side: -1 | 1, point: Vector3): Vector3 {
    const { flapsRad, firstSide } = this.material;
    const turnRad = side === firstSide.value ? flapsRad.x : flapsRad.y;
    point.set(side * (CREASE_MM + FLAP_MM * Math.cos(turnRad)), 0, FLAP_MM * Math.sin(turnRad));
    return this.localToWorld(point);
  }

  override dispose(): void {
    super.dispose();
    this.#seal.dispose();
    this.geometry.dispose();
    this.material.dispose();
  }

  #spanPart(box: Vector4, part: number | null): void {
    let first: LetterLine | undefined;
    let last: LetterLine | undefined;
    for (const line of this.face.layout.lines) {
      if (line.part !== part) continue;
      first ??= line;
      last = line;
    }
    span(box, first, last);
  }
}

/** It starts a little before the words, so that the soft edge of the ink does not show them early. */
function frontMm({ startMm, endMm, sizeMm }: LetterLine, share: number): number {
  return MathUtils.lerp(startMm - sizeMm / 4, endMm + sizeMm / 4, share);
}

function span(box: Vector4, first: LetterLine | undefined, last: LetterLine | undefined): void {
  if (!first || !last) {
    box.setScalar(-SHEET.widthMm);
    return;
  }
  const a = first.box;
  const b = last.box;
  box.x = Math.min(a.x, b.x);
  box.y = Math.min(a.y, b.y);
  box.z = Math.max(a.x + a.width, b.x + b.width);
  box.w = Math.max(a.y + a.height, b.y + b.height);
}

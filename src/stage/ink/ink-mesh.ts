import {
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  type ShaderMaterial,
} from 'three';
import { type Ink, MARK, MARK_LENGTH } from './ink.ts';
import { stainMaterial } from './stain-material.ts';

const SHARED = /* glsl */ `
  const float FARTHEST_BLEED = 0.02;
  varying vec2 vOnPaper;
  flat varying vec4 vFrom;
  flat varying vec4 vTo;
  flat varying vec4 vState;
`;

const VERTEX = /* glsl */ `${SHARED}
  attribute vec4 from;
  attribute vec4 to;
  attribute vec4 state;

  void main() {
    float reach = max(from.z, to.z) + FARTHEST_BLEED;
    vOnPaper = clamp(mix(min(from.xy, to.xy) - reach, max(from.xy, to.xy) + reach, uv), 0.0, 1.0);
    vFrom = from;
    vTo = to;
    vState = state;
    gl_Position = placeOnPaper(vOnPaper);
  }
`;

const FRAGMENT = /* glsl */ `${SHARED}
  uniform float nowS;
  const float SOAK_S = 1.1;
  const float ROUGHNESS = 0.004;

  // 비백: the hairs part, and each leaves its own track. 1 where there is ink.
  float hairs(float across, float along, float dryness, float stroke, float fibre, float blur) {
    float locks = noise(vec2(across * 3.5 + stroke * 17.0, along * 4.0));
    float strands = noise(vec2(across * 11.0 + stroke * 5.0, along * 9.0));
    float held = 0.42 * locks + 0.4 * strands + 0.18 * fibre - 0.12 * across * across;
    return smoothstep(-blur, blur, held - mix(-0.05, 0.53, sqrt(dryness)));
  }

  void main() {
    float dryness = vState.x;
    float wetness = vState.y;
    float pixel = length(fwidth(vOnPaper)) * 0.7;
    float fibre = fibres(vOnPaper, pixel);

    float span = max(distance(vFrom.xy, vTo.xy), 1e-5);
    vec2 heading = (vTo.xy - vFrom.xy) / span;
    vec2 offset = vOnPaper - vFrom.xy;
    float ahead = dot(offset, heading);
    float share = clamp(ahead / span, 0.0, 1.0);
    float radius = mix(vFrom.z, vTo.z, share);
    float outside = length(offset - heading * share * span) - radius + (fibre - 0.5) * ROUGHNESS;

    float across = (offset.x * heading.y - offset.y * heading.x) / radius;
    // A mark's round ends are drier than its middle, or on a curve they would fill their neighbours' streaks.
    float overhang = abs(ahead - share * span) / radius;
    float parted = min(1.0, dryness * (1.0 + 1.2 * overhang));
    float body = fadeOut(-pixel, pixel, outside);
    body *= hairs(across, vFrom.w + ahead, parted, vState.w, fibre, 0.03 + pixel / radius * 0.7);

    float soaked = 1.0 - exp(-(nowS - vState.z) / SOAK_S);
    float bleed = FARTHEST_BLEED * 0.8 * wetness * soaked * (0.25 + fibre);
    float halo = 0.62 * fadeOut(-bleed * 0.4 - pixel, bleed + pixel, outside) * smoothstep(0.0, 0.12, wetness);

    float depth = 1.0 - 0.14 * dryness - 0.06 * noise(vOnPaper * 22.0);
    float cover = max(body * depth, halo);
    if (cover < 0.01) discard;
    gl_FragColor = toOutput(mix(PAPER, SOOT, cover));
  }
`;

/** Draws a sheet's ink in one call and with no texture. A frame sends only its own new marks to the GPU. */
export class InkMesh extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  readonly ink: Ink;
  readonly #buffer: InstancedInterleavedBuffer;
  readonly #unsent = { start: 0, count: 0 };
  readonly #nowS: { value: number };

  constructor(ink: Ink) {
    const nowS = { value: 0 };
    super(new InstancedBufferGeometry(), stainMaterial(VERTEX, FRAGMENT, { nowS }));
    this.ink = ink;
    this.#nowS = nowS;
    this.#buffer = new InstancedInterleavedBuffer(ink.marks, MARK_LENGTH);
    this.#buffer.setUsage(DynamicDrawUsage);

    const square = new PlaneGeometry();
    this.geometry
      .setIndex(square.index)
      .setAttribute('position', square.getAttribute('position'))
      .setAttribute('uv', square.getAttribute('uv'))
      .setAttribute('from', new InterleavedBufferAttribute(this.#buffer, 4, MARK.fromX))
      .setAttribute('to', new InterleavedBufferAttribute(this.#buffer, 4, MARK.toX))
      .setAttribute('state', new InterleavedBufferAttribute(this.#buffer, 4, MARK.dryness));
    this.update();
  }

  /** Call it after the frame's ink is made and before the frame is drawn. */
  update(): void {
    const ink = this.ink;
    this.#nowS.value = ink.nowS;
    this.geometry.instanceCount = ink.markCount;
    if (ink.changedFrom < ink.markCount)
      this.#send(ink.changedFrom * MARK_LENGTH, ink.markCount * MARK_LENGTH);
    ink.changedFrom = Number.POSITIVE_INFINITY;
  }

  override dispose(): void {
    super.dispose();
    this.geometry.dispose();
    this.material.dispose();
  }

  /** The renderer empties the list of ranges when it draws. Until it does, the one range grows. */
  #send(start: number, end: number): void {
    const { updateRanges } = this.#buffer;
    const unsent = this.#unsent;
    unsent.start = updateRanges.length === 0 ? start : Math.min(unsent.start, start);
    unsent.count = end - unsent.start;
    updateRanges[0] = unsent;
    this.#buffer.needsUpdate = true;
  }
}

import { Color, DoubleSide, ShaderMaterial, type Texture, Vector2, Vector4 } from 'three';
import { hanjiTexture } from '../hanji-texture.ts';
import { PAPER_SHADER } from '../paper-shader.ts';
import { SHEET } from './lay-out-letter.ts';
import { FLAP_SHARE } from './letter-face.ts';

/** How far each layer of a folded letter stands above the one beneath. */
export const LAYER_MM = 1.2;

const SHARED = /* glsl */ `
  const vec2 SHEET_MM = vec2(${SHEET.widthMm}, ${SHEET.heightMm});
  const float FLAP_MM = SHEET_MM.x * ${FLAP_SHARE};
  const float CREASE_MM = SHEET_MM.x / 2.0 - FLAP_MM;
  uniform vec2 flapsRad;
  uniform float firstSide;
  varying vec2 vMm;

  // The flap on the first side closes first, and so lies under the other.
  float turnOf(float side) {
    return side == firstSide ? flapsRad.x : flapsRad.y;
  }
`;

const VERTEX = /* glsl */ `${SHARED}
  const float CURL = 0.3;
  void main() {
    vMm = vec2(uv.x, 1.0 - uv.y) * SHEET_MM;
    vec3 at = position;
    float side = sign(at.x);
    float beyond = abs(at.x) - CREASE_MM;
    if (beyond > 0.1) {
      float turn = turnOf(side);
      float layers = (side == firstSide ? 1.0 : 2.0) * turn / radians(180.0);
      turn += CURL * sin(turn) * beyond / FLAP_MM;
      at.xz = vec2(side * (CREASE_MM + beyond * cos(turn)), beyond * sin(turn) + layers * ${LAYER_MM});
    }
    gl_Position = projectionMatrix * modelViewMatrix * vec4(at, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `${PAPER_SHADER}${SHARED}
  uniform sampler2D face;
  uniform sampler2D hanji;
  uniform vec3 dye;
  uniform vec4 restOfLine;
  uniform vec4 laterLines;
  uniform vec4 inHand;
  uniform vec4 pointedAt;
  const vec3 GOLD = vec3(0.93, 0.76, 0.42);
  const float SHARPER = -0.5;

  // Boxes are their least and greatest corners.
  float within(vec4 box, float softMm) {
    vec2 depth = min(vMm - box.xy, box.zw - vMm);
    return smoothstep(-softMm, softMm, min(depth.x, depth.y));
  }

  void main() {
    vec3 layers = texture2D(face, vMm / SHEET_MM, SHARPER).rgb;
    vec3 colour = texture2D(hanji, vMm / 200.0).rgb * dye;
    float flow = 0.86 + 0.14 * noise(vMm / 9.0);
    float ink = smoothstep(0.0, 0.7, layers.r) * flow;
    ink *= 1.0 - max(within(restOfLine, 1.5), within(laterLines, 0.1));

    float across = vMm.x - SHEET_MM.x / 2.0;
    float beyond = abs(across) - CREASE_MM;
    float turn = turnOf(sign(across));
    if (gl_FrontFacing) {
      colour = mix(colour, GOLD, max(0.22 * within(inHand, 0.5), 0.5 * within(pointedAt, 0.5)));
      colour = mix(mix(colour, VERMILION, layers.g), SOOT, ink);
      colour *= 1.0 - 0.22 * (turn / radians(180.0)) * fadeOut(0.0, FLAP_MM, abs(beyond));
    } else {
      // The ink shows faintly through, and the lower flap lies in the shade of the upper.
      float address = sign(across) == firstSide ? 0.0 : smoothstep(0.0, 0.7, layers.b) * flow;
      colour = mix(colour, SOOT, max(0.05 * ink, address));
      float isUnder = sign(across) == firstSide ? flapsRad.y / radians(180.0) : 0.0;
      colour *= 1.0 - isUnder * (0.05 + 0.22 * smoothstep(-7.0, 0.0, beyond - (2.0 * CREASE_MM - FLAP_MM)));
    }
    if (beyond > 0.0) colour *= 1.0 - 0.14 * sin(turn);
    gl_FragColor = toOutput(colour);
  }
`;

/** Shows a face as ink on paper. Writing, pointing and folding change only these few numbers. */
export class LetterMaterial extends ShaderMaterial {
  /** The flap that closes first, and then the other. */
  readonly flapsRad = new Vector2();
  /** −1 is the left, and 1 the right. */
  readonly firstSide = { value: -1 };
  /** Where the ink has yet to appear. Each box is its least and greatest corners, in millimetres. */
  readonly restOfLine = new Vector4();
  readonly laterLines = new Vector4();
  /** Gilded lightly, and more strongly. */
  readonly inHand = new Vector4();
  readonly pointedAt = new Vector4();
  /** The paper is multiplied by it, in sRGB. */
  readonly dye = new Color(1, 1, 1);
  readonly #hanji = hanjiTexture();

  constructor(face: Texture) {
    super({ vertexShader: VERTEX, fragmentShader: FRAGMENT, side: DoubleSide });
    this.uniforms = {
      face: { value: face },
      hanji: { value: this.#hanji },
      dye: { value: this.dye },
      flapsRad: { value: this.flapsRad },
      firstSide: this.firstSide,
      restOfLine: { value: this.restOfLine },
      laterLines: { value: this.laterLines },
      inHand: { value: this.inHand },
      pointedAt: { value: this.pointedAt },
    };
  }

  override dispose(): void {
    this.#hanji.dispose();
    super.dispose();
  }
}

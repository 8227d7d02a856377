import { MathUtils, Mesh, PlaneGeometry, ShaderMaterial } from 'three';
import { DRAW_ORDER } from '../ui/draw-order.ts';

const LIFT_RATE = 1.8;

/** Dims the room behind the panels, and hides the jump when the room is placed. */
export class Veil {
  readonly object: Mesh;
  /** 0 is clear and 1 is dark. It eases there. */
  wanted = 0;
  readonly #darkness = { value: 1 };

  constructor() {
    const material = new ShaderMaterial({
      uniforms: { darkness: this.#darkness },
      vertexShader: 'void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }',
      fragmentShader:
        'uniform float darkness; void main() { gl_FragColor = vec4(0.07, 0.05, 0.04, darkness); }',
      transparent: true,
      depthTest: false,
      depthWrite: false,
    });
    this.object = new Mesh(new PlaneGeometry(2, 2), material);
    this.object.frustumCulled = false;
    this.object.renderOrder = DRAW_ORDER.veil;
  }

  blink(): void {
    this.#darkness.value = 1;
  }

  update(deltaS: number, leastDarkness: number): void {
    const wanted = Math.max(this.wanted, leastDarkness);
    this.#darkness.value = MathUtils.damp(this.#darkness.value, wanted, LIFT_RATE, deltaS);
    this.object.visible = this.#darkness.value > 0.004;
  }
}

import {
  type Color,
  type IUniform,
  LinearFilter,
  type MeshStandardMaterial,
  ShaderMaterial,
  SRGBColorSpace,
  type Texture,
  Vector3,
} from 'three';
import { LIGHT_RANGE, type RoomFile } from './room-file.ts';

// With `centroid`, antialiasing never reads past a thin triangle's edge, where another chart's light would sparkle.
const vertexShader = /* glsl */ `
  attribute vec4 _sheen;
  attribute vec2 uv1;
  uniform float timeS;
  centroid varying vec4 vUvs;
  centroid varying vec3 vColour, vSheen, vPoint, vNormal, vFromEye;
  centroid varying float vHeat;

  void main() {
    vUvs = vec4(uv, uv1);
    vSheen = _sheen.rgb;
    vPoint = position;
    vNormal = normal;
    vec4 seen = modelViewMatrix * vec4(position, 1.0);
    vFromEye = seen.xyz * mat3(modelViewMatrix);
    gl_Position = projectionMatrix * seen;

    // Each ember breathes at its own pace.
    float breath = 0.6 + 0.4 * sin(timeS * 0.9 + position.x * 70.0) * sin(timeS * 0.37 + position.z * 90.0);
    vHeat = _sheen.a * breath;
    vColour = color.rgb;
  }
`;

const fragmentShader = /* glsl */ `
  #include <common>
  uniform sampler2D map, lightMap, panorama;
  uniform vec3 daylight, panoramaCentre, wallsMin, wallsMax;
  centroid varying vec4 vUvs;
  centroid varying vec3 vColour, vSheen, vPoint, vNormal, vFromEye;
  centroid varying float vHeat;

  // Follows the ray to the walls first, so that a window's gleam lies on the floor where it should.
  vec3 mirrored(vec3 ray) {
    vec3 exits = max((wallsMin - vPoint) / ray, (wallsMax - vPoint) / ray);
    vec3 toWall = normalize(vPoint + ray * min(exits.x, min(exits.y, exits.z)) - panoramaCentre);
    return texture2D(panorama, vec2(atan(toWall.x, toWall.z) / PI2 + 0.5, acos(toWall.y) / PI)).rgb;
  }

  // Neutral tone mapping takes off the 4% that it expects every surface to mirror, which would crush our shadows.
  vec3 withVeil(vec3 colour) {
    float least = min(colour.r, min(colour.g, colour.b));
    return colour + (least < 0.04 ? 0.4 * sqrt(least) - least : 0.04);
  }

  void main() {
    vec4 light = texture2D(lightMap, vUvs.zw);
    vec3 texel = texture2D(map, vUvs.xy).rgb;
    vec3 colour = texel * vColour * light.rgb;
    #ifdef GLOSSY
      vec3 normal = normalize(vNormal);
      vec3 fromEye = normalize(vFromEye);
      float grazing = pow4(1.0 - abs(dot(normal, fromEye)));
      vec3 sheen = mix(vSheen, min(vSheen * 12.0, max(vSheen, 0.5)), grazing);
      float unshaded = min(1.0, light.g * ${(LIGHT_RANGE * 2).toFixed(1)});
      colour += mirrored(reflect(fromEye, normal)) * sheen * light.a * unshaded;
    #endif
    vec3 glow = texel * vHeat * 3.0 * max(0.0, texel.r - texel.b);
    gl_FragColor = vec4(withVeil(colour * daylight * ${LIGHT_RANGE.toFixed(1)} + glow), 1.0);
    #include <tonemapping_fragment>
    #include <colorspace_fragment>
  }
`;

/** Mipmaps would blend a light map's neighbouring charts, and draw a line down a panorama's seam. */
function asLight(texture: Texture): Texture {
  texture.colorSpace = SRGBColorSpace;
  texture.generateMipmaps = false;
  texture.minFilter = LinearFilter;
  return texture;
}

/** Texture times baked light, plus a mirrored panorama if `isGlossy`. No lamp touches it. */
export function bakedMaterial(
  { name, map, aoMap, emissiveMap }: MeshStandardMaterial,
  { centre, min, max }: RoomFile['panorama'],
  { timeS, daylight }: { timeS: IUniform<number>; daylight: IUniform<Color> },
  isGlossy: boolean,
): ShaderMaterial {
  if (!map || !aoMap || !emissiveMap) {
    throw new Error(`The room's material "${name}" needs a colour texture, a light map and a panorama.`);
  }
  map.anisotropy = 4;
  return new ShaderMaterial({
    name,
    vertexShader,
    fragmentShader,
    vertexColors: true,
    defines: { GLOSSY: isGlossy },
    uniforms: {
      timeS,
      daylight,
      map: { value: map },
      lightMap: { value: asLight(aoMap) },
      panorama: { value: asLight(emissiveMap) },
      panoramaCentre: { value: new Vector3(...centre) },
      wallsMin: { value: new Vector3(...min) },
      wallsMax: { value: new Vector3(...max) },
    },
  });
}

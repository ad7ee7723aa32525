import { PlaneGeometry, ShaderMaterial } from "three";
import { type Box, between, type Segment } from "../layout";
import { Batch } from "./batch";
import { type Colour, faded } from "./palette";

export interface PlateStyle {
  fill?: Colour;
  edge?: Colour;
  edgeWidth?: number;
  radius?: number;
  /** How far the outline fades, for a shadow or a halo. */
  blur?: number;
}

/** `pixel` is a device pixel in cells. Outlines are found by distance, so they are crisp at any size. */
export function plateMaterial(pixel: { value: number }): ShaderMaterial {
  return new ShaderMaterial({
    transparent: true,
    depthTest: false,
    uniforms: { pixel },
    vertexShader: /* glsl */ `
      uniform float pixel;
      attribute vec4 shape, fill, edge, trim;
      varying vec4 vShape, vFill, vEdge;
      varying vec3 vPlace;
      void main() {
        vShape = vec4(shape.xyz, max(shape.w, pixel));
        vFill = fill;
        vEdge = edge;
        vPlace = vec3(position.xy * (shape.xy + vShape.w), trim.x);
        gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(vPlace.xy, 0.0, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      varying vec4 vShape, vFill, vEdge;
      varying vec3 vPlace;
      void main() {
        vec2 corner = abs(vPlace.xy) - vShape.xy + vShape.z;
        float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - vShape.z;
        vec2 cover = clamp(0.5 - vec2(outside, outside + vPlace.z) / vShape.w, 0.0, 1.0);
        vec4 colour = mix(vEdge, vFill, cover.y / max(cover.x, 0.001));
        gl_FragColor = vec4(colour.rgb, colour.a * cover.x);
      }`,
  });
}

/** Flat rounded rectangles: grid lines, glows, markers and the winning line. */
export class Plates extends Batch {
  constructor(material: ShaderMaterial, capacity: number) {
    super(new PlaneGeometry(2, 2), material, capacity, ["shape", "fill", "edge", "trim"]);
  }

  box(box: Box, style: PlateStyle, angle = 0): void {
    const { edgeWidth = 0, radius = Infinity, blur = 0 } = style;
    const fill = style.fill ?? faded(style.edge ?? [0, 0, 0, 0], 0);
    const [halfWidth, halfHeight] = [box.width / 2, box.height / 2];
    const shape = [halfWidth, halfHeight, Math.min(radius, halfWidth, halfHeight), blur];
    this.add(box, 1, angle, shape, fill, style.edge ?? fill, [edgeWidth]);
  }

  /** A line with round ends. */
  line({ from, to }: Segment, width: number, style: PlateStyle): void {
    const [across, down] = [to.x - from.x, to.y - from.y];
    const box = { ...between(from, to, 0.5), width: Math.hypot(across, down) + width, height: width };
    this.box(box, style, Math.atan2(down, across));
  }
}

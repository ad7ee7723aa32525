import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
} from "three";
import type { Point } from "../layout";

/** Many copies of one shape in one draw call, listed anew for each frame. */
export class Batch {
  readonly mesh: InstancedMesh;
  readonly #attributes: InstancedBufferAttribute[];

  /** Each copy has a `vec4` for each name in `attributes`. The batch owns the geometry, not the material. */
  constructor(geometry: BufferGeometry, material: Material, capacity: number, attributes: string[]) {
    this.mesh = new InstancedMesh(geometry, material, capacity);
    this.mesh.frustumCulled = false;
    this.mesh.matrixAutoUpdate = false;
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.#attributes = attributes.map((name) => {
      const attribute = new InstancedBufferAttribute(new Float32Array(4 * capacity), 4);
      geometry.setAttribute(name, attribute.setUsage(DynamicDrawUsage));
      return attribute;
    });
    this.clear();
  }

  clear(): void {
    this.mesh.count = 0;
  }

  /** `at` and `angle` are the board's, whose y runs down. */
  add(at: Point, scale: number, angle: number, ...values: ArrayLike<number>[]): void {
    const index = this.mesh.count++;
    const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
    const matrix = [cos, -sin, 0, 0, sin, cos, 0, 0, 0, 0, scale, 0, at.x, -at.y, 0, 1];
    this.mesh.instanceMatrix.array.set(matrix, 16 * index);
    for (const [slot, value] of values.entries()) this.#attributes[slot]?.array.set(value, 4 * index);
  }

  commit(): void {
    this.mesh.visible = this.mesh.count > 0;
    if (!this.mesh.visible) return;
    for (const attribute of [this.mesh.instanceMatrix, ...this.#attributes]) {
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, this.mesh.count * attribute.itemSize);
      attribute.needsUpdate = true;
    }
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.dispose();
  }
}
